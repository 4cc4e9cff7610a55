import * as tf from "@tensorflow/tfjs";
import { withGradient } from "./differentiable.js";

/** [out, in] times each matrix of [count, in, n]. TensorFlow.js has no gradient for this broadcast. */
export function matMulEach(matrix: tf.Tensor, stack: tf.Tensor): tf.Tensor {
  const broadcast = tf.expandDims(matrix, 0);
  return withGradient([broadcast, stack], () => ({
    value: tf.matMul(broadcast, stack),
    saved: [broadcast, stack],
    gradient: (slope, [left, right]) => [
      tf.sum(tf.matMul(slope, right!, false, true), 0, true),
      tf.matMul(left!, slope, true),
    ],
  }));
}

/** Each matrix of [count, m, n] times its own transpose. The gradient takes one product, not two. */
export function gram(stack: tf.Tensor): tf.Tensor {
  return withGradient([stack], () => ({
    value: tf.matMul(stack, stack, false, true),
    saved: [stack],
    gradient: (slope, [rows]) => [tf.matMul(tf.add(slope, tf.transpose(slope, [0, 2, 1])), rows!)],
  }));
}

/** Outer products along the last axis, flattened: […, m] and […, n] give […, m·n]. */
export function outer(a: tf.Tensor, b: tf.Tensor): tf.Tensor {
  return tf.reshape(tf.mul(tf.expandDims(a, -1), tf.expandDims(b, -2)), [...a.shape.slice(0, -1), -1]);
}
