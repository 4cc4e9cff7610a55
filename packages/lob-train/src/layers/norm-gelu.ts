import * as tf from "@tensorflow/tfjs";
import { withGradient } from "./differentiable.js";

const EPSILON = 1e-5;
const LOG_ERF_SLOPE = Math.log(2 / Math.sqrt(Math.PI));

/** Divides by the root mean square along an axis. */
function unitScale(x: tf.Tensor, axis: number): tf.Tensor {
  return withGradient([x], () => {
    const scale = tf.rsqrt(tf.add(tf.mean(tf.square(x), axis, true), EPSILON));
    const value = tf.mul(x, scale);
    return {
      value,
      saved: [value, scale],
      gradient: (slope, [y, factor]) => [
        tf.mul(factor!, tf.sub(slope, tf.mul(y!, tf.mean(tf.mul(slope, y!), axis, true)))),
      ],
    };
  });
}

/** z·(1 + erf z), which is √2·GELU(√2·z). */
export function gated(z: tf.Tensor): tf.Tensor {
  return withGradient([z], () => {
    const gate = tf.add(tf.erf(z), 1);
    const erfSlope = (at: tf.Tensor): tf.Tensor => tf.exp(tf.sub(LOG_ERF_SLOPE, tf.square(at)));
    return {
      value: tf.mul(z, gate),
      saved: [z, gate],
      gradient: (slope, [at, open]) => [tf.mul(slope, tf.add(open!, tf.mul(at!, erfSlope(at!))))],
    };
  });
}

/**
 * The exact GELU of LayerNorm along an axis, for an input whose mean along that axis is already 0. After a linear
 * map, centre its weights instead: that saves passes over the batch, as does folding GELU's 1/√2 into the gain.
 */
export function centredNormGelu(centred: tf.Tensor, axis: number, gain: tf.Tensor, bias: tf.Tensor): tf.Tensor {
  const z = tf.add(tf.mul(unitScale(centred, axis), tf.mul(gain, Math.SQRT1_2)), tf.mul(bias, Math.SQRT1_2));
  return tf.mul(gated(z), Math.SQRT1_2);
}
