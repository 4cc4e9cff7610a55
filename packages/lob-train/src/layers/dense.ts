import type { Random } from "@lob-papers/lob-core";
import { filled, fused, type Host } from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";
import { withGradient } from "./differentiable.js";
import { uniformFanIn, type Initialiser } from "./init.js";

export interface Dense {
  /** [in, out] */
  weight: tf.Tensor;
  /** [out] */
  bias: tf.Tensor;
}

/** PyTorch's start values or, given an initialiser, its weights and a bias of 0. */
export function initDense(random: Random, inputs: number, outputs: number, initialiser?: Initialiser): Host<Dense> {
  return {
    weight: (initialiser ?? uniformFanIn)(random, [inputs, outputs], inputs, outputs),
    bias: initialiser ? filled([outputs], 0) : uniformFanIn(random, [outputs], inputs),
  };
}

/** […, in] to […, out], in one product. */
export function dense({ weight, bias }: Dense, x: tf.Tensor): tf.Tensor {
  const [inputs, outputs] = weight.shape as [number, number];
  const rows = tf.reshape(x, [-1, inputs]);
  const shapes = [[rows.shape[0]!, outputs]];
  const y = withGradient([rows, weight, bias], () => ({
    value: fused(
      (onnx) => onnx({ op: "Gemm", inputs: [rows, weight, bias], shapes, multiplyAdds: rows.size * outputs })[0]!,
      () => tf.add(tf.matMul(rows, weight), bias),
    ),
    saved: [rows, weight],
    gradient: (slope, [left, right]) => [
      tf.matMul(slope, right!, false, true),
      tf.matMul(left!, slope, true),
      tf.sum(slope, 0),
    ],
  }));
  return tf.reshape(y, x.shape.with(-1, outputs));
}
