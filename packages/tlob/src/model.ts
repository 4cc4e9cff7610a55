// Only jobs load this module, so it is the place for TensorFlow.
import type { DataShape } from "@lob-papers/lob-core";
import { asOutputs, dense, flattened, headWidth, initDense, neuralFrom } from "@lob-papers/lob-train";
import type { Dense, Network, NeuralLearner, NeuralOptions } from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";

interface Sizes {
  units: number;
}

type Params = Record<"hidden" | "head", Dense>;

/** It takes the sizes of its input and output from the data. */
export function network(shape: DataShape, { units }: Sizes): Network<Params> {
  return {
    init: (random) => ({
      hidden: initDense(random, shape.window * shape.featureCount, units),
      head: initDense(random, units, headWidth(shape)),
    }),
    apply({ hidden, head }, _state, { x }) {
      const activations = tf.relu(dense(hidden, flattened(x))); // [batch, time, features] to [batch, units]
      return asOutputs(shape, dense(head, activations)); // logits; the loss applies softmax
    },
  };
}

export function learner(options: NeuralOptions & Sizes): NeuralLearner {
  return neuralFrom(network, options);
}
