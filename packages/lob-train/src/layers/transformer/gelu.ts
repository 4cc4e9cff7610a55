import { fused } from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";
import { dense, type Dense } from "../dense.js";
import { withGradient } from "../differentiable.js";
import { gated } from "../norm-gelu.js";

/** The exact GELU. After a dense layer, `denseGelu` is faster. */
export function gelu(x: tf.Tensor): tf.Tensor {
  return tf.mul(gated(tf.mul(x, Math.SQRT1_2)), Math.SQRT1_2);
}

/** The exact GELU of a dense layer. In training, GELU's inner 1/√2 goes into the weights, which saves two passes. */
export function denseGelu({ weight, bias }: Dense, x: tf.Tensor): tf.Tensor {
  return fused(
    (onnx) => onnx({ op: "Gelu", inputs: [dense({ weight, bias }, x)], shapes: [x.shape.with(-1, bias.size)] })[0]!,
    () => {
      const scaled = { weight: tf.mul(weight, Math.SQRT1_2), bias: tf.mul(bias, Math.SQRT1_2) };
      return tf.mul(gated(dense(scaled, x)), Math.SQRT1_2);
    },
  );
}

/** x·sigmoid(x) */
export function silu(x: tf.Tensor): tf.Tensor {
  return withGradient([x], () => {
    const gate = tf.sigmoid(x);
    const value = tf.mul(x, gate);
    return {
      value,
      saved: [gate, value],
      gradient: (slope, [open, y]) => [tf.mul(slope, tf.add(open!, tf.sub(y!, tf.mul(y!, open!))))],
    };
  });
}
