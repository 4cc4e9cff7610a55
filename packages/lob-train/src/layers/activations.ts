import * as tf from "@tensorflow/tfjs";
import { withGradient } from "./differentiable.js";

/** `tf.leakyRelu` with a faster gradient. `leak` is from 0 to 1. */
export function leakyRelu(x: tf.Tensor, leak = 0.01): tf.Tensor {
  return withGradient([x], () => {
    const value = tf.leakyRelu(x, leak);
    return { value, saved: [value], gradient: (slope, [y]) => [tf.mul(slope, tf.step(y!, leak))] };
  });
}

/** Applies a mask from `draws.dropout`. Outside training there is none. */
export function dropout(x: tf.Tensor, mask: tf.Tensor | undefined): tf.Tensor {
  return mask ? tf.mul(x, mask) : x;
}
