// TLOB's attention (Berti and Kasneci, arXiv 2502.15757): one head, and two linear layers in a row for each projection.
import type { Random } from "@lob-papers/lob-core";
import type { Host } from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";
import { dense, initDense, type Dense } from "../dense.js";
import { attend, initAttention, type Attention } from "./attention.js";

/** The outer projections come before the inner query, key and value, and after the inner output. */
export type StackedAttention = Record<"inner" | "outer", Attention>;

export type SingleHead = Omit<Attention, "output">;

/** One dense layer that does what these do in turn. */
export function composeDense(...layers: Dense[]): Dense {
  return layers.reduce((first, second) => ({
    weight: tf.matMul(first.weight, second.weight),
    bias: dense(second, first.bias),
  }));
}

export function initStackedAttention(random: Random, width: number): Host<StackedAttention> {
  const square = (): Host<Dense> => initDense(random, width, width);
  return {
    inner: initAttention(random, width),
    outer: { query: square(), key: square(), value: square(), output: square() },
  };
}

/** Eight products become three. A token's weights add up to 1, so the output layers may act before them. */
export function collapseStackedAttention({ inner, outer }: StackedAttention): SingleHead {
  return {
    query: composeDense(outer.query, inner.query),
    key: composeDense(outer.key, inner.key),
    value: composeDense(outer.value, inner.value, inner.output, outer.output),
  };
}

export function singleHeadAttention({ query, key, value }: SingleHead, x: tf.Tensor): tf.Tensor {
  return attend(dense(query, x), dense(key, x), dense(value, x));
}
