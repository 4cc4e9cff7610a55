// Bilinear normalisation (Tran et al., arXiv 2003.00598): each window's z-scores over time and over features, mixed.
import { filled, type Host } from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";

type View = Record<"gain" | "bias" | "mix", tf.Tensor>;

export interface BinParams {
  /** A gain and a bias for each feature. */
  overTime: View;
  /** A gain and a bias for each time step. */
  overFeatures: View;
}

export type BinWeights = Record<"overTime" | "overFeatures" | "bias", tf.Tensor>;

const SMALLEST_SD = 1e-4;

export function initBin(steps: number, features: number): Host<BinParams> {
  const view = (size: number): Host<View> => ({
    gain: filled([size], 1),
    bias: filled([size], 0),
    mix: filled([], 0.5),
  });
  return { overTime: view(features), overFeatures: view(steps) };
}

export function collapseBin({ overTime, overFeatures }: BinParams): BinWeights {
  const byFeature = (values: tf.Tensor): tf.Tensor => tf.reshape(tf.mul(values, overTime.mix), [1, -1, 1]);
  const byStep = (values: tf.Tensor): tf.Tensor => tf.reshape(tf.mul(values, overFeatures.mix), [-1, 1, 1]);
  return {
    overTime: byFeature(overTime.gain),
    overFeatures: byStep(overFeatures.gain),
    bias: tf.add(byFeature(overTime.bias), byStep(overFeatures.bias)),
  };
}

/** The deviation divides by n − 1, and counts as 1 where it is tiny. */
function zScore(x: tf.Tensor, axis: number, gain: tf.Tensor): tf.Tensor {
  const centred = tf.sub(x, tf.mean(x, axis, true));
  const variance = tf.div(tf.sum(tf.square(centred), axis, true), x.shape[axis]! - 1);
  const guarded = tf.where(tf.greaterEqual(variance, SMALLEST_SD ** 2), variance, tf.onesLike(variance));
  return tf.mul(centred, tf.mul(tf.rsqrt(guarded), gain));
}

/** `x` is [time, features, batch]. */
export function bin({ overTime, overFeatures, bias }: BinWeights, x: tf.Tensor): tf.Tensor {
  return tf.add(tf.add(zScore(x, 0, overTime), zScore(x, 1, overFeatures)), bias);
}

export function constrainBin({ overTime, overFeatures }: BinParams): BinParams {
  const nonNegative = (view: View): View => ({ ...view, mix: tf.relu(view.mix) });
  return { overTime: nonNegative(overTime), overFeatures: nonNegative(overFeatures) };
}
