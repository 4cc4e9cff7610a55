// A toy problem and network, with a twin in fixtures/toy.py.
import { MOVES } from "@lob-papers/lob-core";
import * as tf from "@tensorflow/tfjs";
import { BATCH, filled } from "../src/index.js";

const HIDDEN = 4;

export const wavy = (phase, shape) => filled(shape, (index) => Math.sin(index ** 1.5 + phase));
export const range = (start, end) => Int32Array.from({ length: end - start }, (_, index) => start + index);

export function toyData(trainRows, classify) {
  const rows = trainRows + 200;
  const features = wavy(0, [rows, 3]).data;
  const signal = Float32Array.from(
    range(0, rows),
    (row) => features[3 * row] - features[3 * row + 1] * features[3 * row + 2],
  );
  return {
    shape: { window: 1, featureCount: 3, outputNames: ["y"], classes: classify ? MOVES : null },
    features,
    outputs: [{ truth: classify ? signal.map((value) => Number(value > -0.5) + Number(value > 0.2)) : signal }],
    samples: {
      train: range(0, trainRows),
      validation: range(trainRows, trainRows + 100),
      test: range(trainRows + 100, rows),
    },
  };
}

function batchNorm(x, state, training) {
  const normalise = (mean, variance) => tf.mul(tf.sub(x, mean), tf.rsqrt(tf.add(variance, 1e-5)));
  if (!training) return { y: normalise(state.mean, state.variance), state };
  const { mean, variance } = tf.moments(x, 0);
  const blend = (old, latest) => tf.add(tf.mul(old, 0.9), tf.mul(latest, 0.1));
  const unbiased = tf.mul(variance, x.shape[0] / (x.shape[0] - 1));
  return {
    y: normalise(mean, variance),
    state: { mean: blend(state.mean, mean), variance: blend(state.variance, unbiased) },
  };
}

/** One hidden layer with a bounded head; for real values, a Cauchy loss. */
export function toyNetwork({ classes }, { normalised = true, noisy = false } = {}) {
  const width = classes?.length ?? 1;
  const jitter = (random, sample) => sample.forEach((_, index) => (sample[index] = 0.02 * random.normal()));
  return {
    init: () => ({ hidden: wavy(1, [3, HIDDEN]), head: wavy(2, [HIDDEN, width]) }),
    initState: normalised ? () => ({ mean: filled([HIDDEN], 0), variance: filled([HIDDEN], 1) }) : undefined,
    draw: noisy
      ? (draws) => ({ jitter: draws.each([BATCH, 1, 3], jitter), mask: draws.dropout([BATCH, HIDDEN], 0.02) })
      : undefined,
    apply({ hidden, head }, before, { x, noise }, training) {
      const linear = tf.matMul(tf.reshape(noise ? tf.add(x, noise.jitter) : x, [-1, 3]), hidden);
      const { y, state } = normalised ? batchNorm(linear, before, training) : { y: linear, state: undefined };
      return { outputs: tf.reshape(tf.matMul(tf.mul(tf.tanh(y), noise?.mask ?? 1), head), [-1, 1, width]), state };
    },
    loss: classes
      ? undefined
      : ({ outputs, targets }) => tf.log(tf.add(tf.sum(tf.squaredDifference(outputs, targets), [1, 2]), 1)),
    constrain: ({ hidden, head }) => ({ hidden, head: tf.clipByValue(head, -0.8, 0.8) }),
  };
}
