import { filled, fused, type Host } from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";
import { withGradient } from "../differentiable.js";

/** Each is [width]. */
export type LayerNorm = Record<"gain" | "bias", tf.Tensor>;

export function initLayerNorm(width: number): Host<LayerNorm> {
  return { gain: filled([width], 1), bias: filled([width], 0) };
}

const rowMean = (x: tf.Tensor): tf.Tensor => tf.mean(x, -1, true);

/** The z-scores along the last axis, and one over their deviations. */
function zScores(x: tf.Tensor, epsilon: number): tf.Tensor[] {
  return fused(
    (onnx) => {
      const [inputs, perRow] = [[x, tf.fill(x.shape.slice(-1), 1)], x.shape.with(-1, 1)];
      const attributes = { epsilon: { float: epsilon } };
      return onnx({ op: "LayerNormalization", inputs, attributes, shapes: [x.shape, perRow, perRow] }).toSpliced(1, 1);
    },
    () => {
      const centred = tf.sub(x, rowMean(x));
      const scale = tf.rsqrt(tf.add(rowMean(tf.square(centred)), epsilon));
      return [tf.mul(centred, scale), scale];
    },
  );
}

/** LayerNorm along the last axis, without a gain or a bias. */
export function standardise(x: tf.Tensor, epsilon = 1e-5): tf.Tensor {
  return withGradient([x], () => {
    const saved = zScores(x, epsilon);
    return {
      value: saved[0]!,
      saved,
      gradient: (slope, [y, scale]) => [
        tf.mul(scale!, tf.sub(tf.sub(slope, rowMean(slope)), tf.mul(y!, rowMean(tf.mul(slope, y!))))),
      ],
    };
  });
}

export function layerNorm({ gain, bias }: LayerNorm, x: tf.Tensor): tf.Tensor {
  return tf.add(tf.mul(standardise(x), gain), bias);
}
