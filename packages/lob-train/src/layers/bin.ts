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

/** The form in StochLOB's code, where the two shares are a softmax and need no constraint. */
export function collapseSoftmaxBin({ overTime, overFeatures }: BinParams): BinWeights {
  const [time, features] = tf.unstack(tf.softmax(tf.stack([overTime.mix, overFeatures.mix])));
  return collapseBin({ overTime: { ...overTime, mix: time! }, overFeatures: { ...overFeatures, mix: features! } });
}

/** One over the deviation, from the variance. A tiny deviation counts as 1, or every one has 1e-5 added. */
const guards = {
  replace: (variance: tf.Tensor): tf.Tensor =>
    tf.rsqrt(tf.where(tf.greaterEqual(variance, SMALLEST_SD ** 2), variance, tf.onesLike(variance))),
  offset: (variance: tf.Tensor): tf.Tensor => tf.reciprocal(tf.add(tf.sqrt(variance), 1e-5)),
};

export type BinGuard = keyof typeof guards;

/** `x` is [time, features, batch]. Deviations divide by n − 1. */
export function bin(
  { overTime, overFeatures, bias }: BinWeights,
  x: tf.Tensor,
  guard: BinGuard = "replace",
): tf.Tensor {
  const zScore = (axis: number, gain: tf.Tensor): tf.Tensor => {
    const centred = tf.sub(x, tf.mean(x, axis, true));
    const variance = tf.div(tf.sum(tf.square(centred), axis, true), Math.max(1, x.shape[axis]! - 1));
    return tf.mul(centred, tf.mul(guards[guard](variance), gain));
  };
  return tf.add(tf.add(zScore(0, overTime), zScore(1, overFeatures)), bias);
}

export function constrainBin({ overTime, overFeatures }: BinParams): BinParams {
  const nonNegative = (view: View): View => ({ ...view, mix: tf.relu(view.mix) });
  return { overTime: nonNegative(overTime), overFeatures: nonNegative(overFeatures) };
}
