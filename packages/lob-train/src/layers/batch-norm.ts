import { filled, type Host } from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";
import { alongRow, channelSums } from "./channels.js";
import { withGradient } from "./differentiable.js";

export type BatchNorm = Record<"gain" | "bias", tf.Tensor>;
export type BatchStatistics = Record<"mean" | "variance", tf.Tensor>;

export function initBatchNorm(channels: number): Host<BatchNorm> {
  return { gain: filled([channels], 1), bias: filled([channels], 0) };
}

export function initBatchStatistics(channels: number): Host<BatchStatistics> {
  return { mean: filled([channels], 0), variance: filled([channels], 1) };
}

/** PyTorch's BatchNorm, for channels on the last axis. `momentum` is the share of the latest batch. */
export function batchNorm(
  { gain, bias }: BatchNorm,
  running: BatchStatistics,
  x: tf.Tensor,
  training: boolean,
  { momentum = 0.1, epsilon = 1e-5 } = {},
): { y: tf.Tensor; running: BatchStatistics } {
  const rows = tf.reshape(x, [x.shape[0]!, -1]);
  const count = x.size / gain.size;
  const row = (perChannel: tf.Tensor): tf.Tensor => alongRow(perChannel, rows.shape[1]!);
  const average = (values: tf.Tensor): tf.Tensor => tf.div(channelSums(values, gain.size), count);
  if (!training) {
    const scale = tf.mul(gain, tf.rsqrt(tf.add(running.variance, epsilon)));
    const y = tf.add(tf.mul(rows, row(scale)), row(tf.sub(bias, tf.mul(running.mean, scale))));
    return { y: tf.reshape(y, x.shape), running };
  }

  const mean = average(rows);
  const centred = tf.sub(rows, row(mean));
  const variance = average(tf.square(centred));
  const y = withGradient([rows, gain, bias], () => {
    const inverse = tf.rsqrt(tf.add(variance, epsilon));
    const scale = tf.mul(gain, inverse);
    return {
      value: tf.add(tf.mul(centred, row(scale)), row(bias)),
      saved: [centred, inverse, scale],
      gradient(slope, [offsets, perDeviation, factor]) {
        const dBias = channelSums(slope, gain.size);
        const dGain = tf.mul(channelSums(tf.mul(slope, offsets!), gain.size), perDeviation!);
        const tilt = tf.mul(offsets!, row(tf.div(tf.mul(dGain, perDeviation!), count)));
        return [tf.mul(tf.sub(tf.sub(slope, tilt), row(tf.div(dBias, count))), row(factor!)), dGain, dBias];
      },
    };
  });
  const blend = (old: tf.Tensor, latest: tf.Tensor): tf.Tensor =>
    tf.add(tf.mul(old, 1 - momentum), tf.mul(latest, momentum));
  const unbiased = tf.mul(variance, count / Math.max(1, count - 1));
  return {
    y: tf.reshape(y, x.shape),
    running: { mean: blend(running.mean, mean), variance: blend(running.variance, unbiased) },
  };
}
