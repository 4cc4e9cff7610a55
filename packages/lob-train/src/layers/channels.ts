// Channels are the last axis, and short. Broadcasting or summing along so short an axis is slow, so these layers see
// a tensor as a few long rows, and repeat each channel's number along a row.
import * as tf from "@tensorflow/tfjs";

/** [channels] to [length] */
export function alongRow(perChannel: tf.Tensor, length: number): tf.Tensor {
  return tf.reshape(tf.add(perChannel, tf.fill([length / perChannel.size, perChannel.size], 0)), [length]);
}

/** [rows, length] to [channels] */
export function channelSums(rows: tf.Tensor, channels: number): tf.Tensor {
  return tf.sum(tf.reshape(tf.sum(rows, 0), [-1, channels]), 0);
}
