// The paper's network: 40 → 64 → 64 → 32 → 2, with tanh between the layers.
import { truthOf, mean, type Dataset, type DataShape } from "@lob-papers/lob-core";
import {
  dense,
  initDense,
  neural,
  xavier,
  type Dense,
  type Host,
  type Network,
  type NeuralLearner,
  type Recipe,
} from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";

const HIDDEN_UNITS = [64, 64, 32];

export interface NetworkOptions {
  recipe: Recipe;
  /** If fewer than the dataset's window. */
  lags?: number;
  /** Trains on inputs less their training means. */
  centred?: boolean;
}

export function tradeNetwork({ window, featureCount, outputNames }: DataShape, lags = window): Network<Dense[]> {
  const sizes = [lags * featureCount, ...HIDDEN_UNITS, outputNames.length];
  return {
    window: lags,
    init: (random) => sizes.slice(1).map((units, layer) => initDense(random, sizes[layer]!, units, xavier)),
    apply(layers, _state, { x }) {
      const batch = x.shape[0]!;
      const hidden = layers.slice(0, -1).reduce((h, layer) => tf.tanh(dense(layer, h)), tf.reshape(x, [batch, -1]));
      return { outputs: tf.reshape(dense(layers.at(-1)!, hidden), [batch, -1, 1]) };
    },
  };
}

/** The means end up in the first layer's bias, so the trained network takes plain inputs like any other. */
function centring(learner: NeuralLearner): NeuralLearner["fit"] {
  return async (dataset: Dataset, context) => {
    const means = dataset.outputs.map((output) => mean(truthOf(output, dataset.samples.train)));
    const features = dataset.features.map((value, at) => value - means[at % means.length]!);
    const fitted = await learner.fit({ ...dataset, features }, context);
    const [{ weight, bias }] = fitted.model.params as unknown as [Host<Dense>];
    const units = bias.data.length;
    weight.data.forEach(
      (value, at) => (bias.data[at % units]! -= value * means[Math.floor(at / units) % means.length]!),
    );
    return fitted;
  };
}

export function network({ recipe, lags, centred }: NetworkOptions): NeuralLearner {
  const learner = neural((shape) => tradeNetwork(shape, lags), recipe);
  return centred ? { ...learner, fit: centring(learner) } : learner;
}
