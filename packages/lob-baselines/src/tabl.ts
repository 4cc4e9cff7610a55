// Bilinear layers with temporal attention (Tran et al., arXiv 1712.00975), perhaps behind BiN (arXiv 2003.00598).
// Tensors are [time, features, batch].
import type { DataShape, Learner, Random } from "@lob-papers/lob-core";
import {
  asOutputs,
  BATCH,
  bin,
  collapseBin,
  collapseSoftmaxBin,
  constrainBin,
  dropout,
  filled,
  headWidth,
  neuralFrom,
  type NeuralOptions,
} from "@lob-papers/lob-train";
import { he, initBin, matMulEach, xavier } from "@lob-papers/lob-train";
import type { BinParams, BinWeights, Host, Initialiser, Network, Recipe } from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";

const DROPOUT = 0.1;

export interface TablOptions extends NeuralOptions {
  /** `maxNorm` caps the norm of each unit's incoming weights. */
  recipe: Recipe & { maxNorm?: number };
  /** The output of each hidden layer. */
  layers: Size[];
  bin?: boolean;
  /** StochLOB's code mixes BiN by a softmax, starts from Xavier weights, and frees the attention's diagonal. */
  form?: "published" | "stochlob";
}

type Size = Record<"features" | "steps", number>;

/** W1 is [features out, in], W2 [steps out, in], and B [steps out, features out, 1]. */
type Bilinear = Record<"features" | "time" | "bias", tf.Tensor>;

interface Params<Bin = BinParams> {
  bin?: Bin;
  hidden: Bilinear[];
  head: Bilinear;
  /** W: [steps, steps] */
  attention: tf.Tensor;
  /** λ */
  share: tf.Tensor;
}

function initBilinear(random: Random, draw: Initialiser, from: Size, to: Size): Host<Bilinear> {
  return {
    features: draw(random, [to.features, from.features], from.features, to.features),
    time: draw(random, [to.steps, from.steps], from.steps, to.steps),
    bias: filled([to.steps, to.features, 1], 0),
  };
}

function alongTime(matrix: tf.Tensor, x: tf.Tensor): tf.Tensor {
  return tf.reshape(tf.matMul(matrix, tf.reshape(x, [x.shape[0]!, -1])), x.shape.with(0, matrix.shape[0]!));
}

function bilinear({ features, time, bias }: Bilinear, x: tf.Tensor): tf.Tensor {
  return tf.relu(tf.add(matMulEach(features, alongTime(time, x)), bias));
}

function attend({ head, attention, share }: Params<BinWeights>, x: tf.Tensor): tf.Tensor {
  const y = matMulEach(head.features, x);
  const weights = tf.transpose(tf.softmax(tf.transpose(alongTime(attention, y)))); // over time
  const mixed = tf.mul(y, tf.add(tf.mul(weights, share), tf.sub(1, share)));
  return tf.add(alongTime(head.time, mixed), head.bias);
}

function capNorms(layer: Bilinear, cap: number | undefined): Bilinear {
  if (cap === undefined) return layer;
  const capped = (weight: tf.Tensor): tf.Tensor =>
    tf.mul(weight, tf.div(cap, tf.maximum(tf.sqrt(tf.sum(tf.square(weight), 1, true)), cap)));
  return { ...layer, features: capped(layer.features), time: capped(layer.time) };
}

function tablNetwork(
  shape: DataShape,
  { layers, bin: normalised, form = "published", recipe }: TablOptions,
): Network<Params, Params<BinWeights>, undefined, tf.Tensor[]> {
  const published = form === "published";
  const sizes = [{ features: shape.featureCount, steps: shape.window }, ...layers];
  const { steps } = sizes.at(-1)!;
  const draw = published ? he : xavier;
  return {
    init: (random) => ({
      bin: normalised ? initBin(shape.window, shape.featureCount) : undefined,
      hidden: layers.map((size, index) => initBilinear(random, draw, sizes[index]!, size)),
      head: initBilinear(random, draw, sizes.at(-1)!, { features: headWidth(shape), steps: 1 }),
      attention: filled([steps, steps], (at) => (published ? 1 / steps : Number(at % (steps + 1) === 0))),
      share: filled([], 0.5),
    }),
    collapse: (params) => ({
      ...params,
      bin: params.bin && (published ? collapseBin : collapseSoftmaxBin)(params.bin),
      attention: published
        ? tf.add(tf.mul(params.attention, tf.sub(1, tf.eye(steps))), tf.div(tf.eye(steps), steps))
        : params.attention,
    }),
    draw: (draws) => layers.map((size) => draws.dropout([size.steps, size.features, BATCH], DROPOUT)),
    apply(weights, _state, { x, noise }) {
      const raw = tf.transpose(x, [1, 2, 0]);
      const input = weights.bin ? bin(weights.bin, raw, published ? "replace" : "offset") : raw;
      const hidden = weights.hidden.reduce((h, layer, index) => dropout(bilinear(layer, h), noise?.[index]), input);
      return asOutputs(shape, tf.transpose(tf.squeeze(attend(weights, hidden), [0])));
    },
    constrain: (params) => ({
      ...params,
      bin: params.bin && published ? constrainBin(params.bin) : params.bin,
      hidden: params.hidden.map((layer) => capNorms(layer, recipe.maxNorm)),
      head: capNorms(params.head, recipe.maxNorm),
      share: tf.clipByValue(params.share, 0, 1),
    }),
  };
}

export function tabl(options: TablOptions): Learner {
  return neuralFrom(tablNetwork, options);
}
