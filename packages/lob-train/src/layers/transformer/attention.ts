import type { Random } from "@lob-papers/lob-core";
import type { Host } from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";
import { dropout } from "../activations.js";
import { dense, initDense, type Dense } from "../dense.js";
import { uniformFanIn, xavier } from "../init.js";

export type Attention = Record<"query" | "key" | "value" | "output", Dense>;

/** PyTorch's start values, which treat the three input projections as one matrix. */
export function initAttention(random: Random, width: number): Host<Attention> {
  const input = (): Host<Dense> =>
    initDense(random, width, width, (_, shape) => xavier(random, shape, width, 3 * width));
  return { query: input(), key: input(), value: input(), output: initDense(random, width, width, uniformFanIn) };
}

/** Scaled dot-product attention over projected tokens. `mask` drops weights, and is [batch, heads, queries, keys]. */
export function attend(queries: tf.Tensor, keys: tf.Tensor, values: tf.Tensor, heads = 1, mask?: tf.Tensor): tf.Tensor {
  const swap = (x: tf.Tensor): tf.Tensor => tf.transpose(x, [0, 2, 1, 3]);
  const byHead = (x: tf.Tensor): tf.Tensor => swap(tf.reshape(x, [...x.shape.slice(0, 2), heads, -1]));
  const scaled = tf.mul(byHead(queries), (queries.shape[2]! / heads) ** -0.5);
  const weights = dropout(tf.softmax(tf.matMul(scaled, byHead(keys), false, true)), mask);
  return tf.reshape(swap(tf.matMul(weights, byHead(values))), queries.shape.with(2, -1));
}

export function selfAttention(layer: Attention, x: tf.Tensor, heads: number, mask?: tf.Tensor): tf.Tensor {
  const { query, key, value, output } = layer;
  return dense(output, attend(dense(query, x), dense(key, x), dense(value, x), heads, mask));
}
