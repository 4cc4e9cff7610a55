import { forecastWidth, type DataShape } from "@lob-papers/lob-core";
import * as tf from "@tensorflow/tfjs";

/** The units of a last layer: one for each class of each output. */
export function headWidth(shape: DataShape): number {
  return shape.outputNames.length * forecastWidth(shape);
}

/** [batch, `headWidth`] as a network's result. */
export function asOutputs(shape: DataShape, head: tf.Tensor): { outputs: tf.Tensor } {
  return { outputs: tf.reshape(head, [head.shape[0]!, shape.outputNames.length, -1]) };
}

/** [batch, time, features] to [time, batch, features] */
export function timeMajor(x: tf.Tensor): tf.Tensor {
  return tf.transpose(x, [1, 0, 2]);
}

/** [batch, time, features] to [batch, time · features] */
export function flattened(x: tf.Tensor): tf.Tensor {
  return tf.reshape(x, [x.shape[0]!, -1]);
}
