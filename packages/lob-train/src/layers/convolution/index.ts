// Convolution and pooling along time, for time-major tensors with channels last: [time, …, channels].
// A convolution across a short axis beside the channels is a reshape and a dense layer.
import type { Random } from "@lob-papers/lob-core";
import { filled, isCompiling, type Host } from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";
import { dense, initDense, type Dense } from "../dense.js";
import type { Initialiser } from "../init.js";
import { winograd, WINOGRAD_TAPS } from "./winograd.js";

/** The weight is [taps · in, out], earliest tap first. Start values are as `initDense` gives them. */
export function initConvolution(
  random: Random,
  taps: number,
  inputs: number,
  outputs: number,
  initialiser?: Initialiser,
): Host<Dense> {
  if (!initialiser) return initDense(random, taps * inputs, outputs);
  return {
    weight: initialiser(random, [taps * inputs, outputs], taps * inputs, taps * outputs),
    bias: filled([outputs], 0),
  };
}

/** `count` views of `x`, each one step later than the one before. */
function shifts(x: tf.Tensor, count: number): tf.Tensor[] {
  return Array.from({ length: count }, (_, shift) => tf.slice(x, shift, x.shape[0]! - count + 1));
}

export interface ConvolutionOptions {
  /** `same` keeps the length by adding zeros, the odd one at the end. `valid` adds none. */
  padding?: "same" | "valid";
  /** An elementwise function of the result. Given here, it saves reordering the result for the next convolution. */
  activation?: (y: tf.Tensor) => tf.Tensor;
}

/** [time, …, in] to [time or less, …, out] */
export function convolveTime(
  layer: Dense,
  x: tf.Tensor,
  { padding = "same", activation = (y) => y }: ConvolutionOptions = {},
): tf.Tensor {
  const taps = layer.weight.shape[0]! / x.shape.at(-1)!;
  if (taps === 1) return activation(dense(layer, x));
  const before = padding === "same" ? (taps - 1) >> 1 : 0;
  const time = x.shape[0]! - (padding === "same" ? 0 : taps - 1);
  if (isCompiling() && WINOGRAD_TAPS.includes(taps)) return winograd(layer, x, before, time, activation);
  const edges = x.shape.map((_, axis): [number, number] =>
    axis === 0 && padding === "same" ? [before, taps - 1 - before] : [0, 0],
  );
  return activation(dense(layer, tf.concat(shifts(tf.pad(x, edges), taps), -1)));
}

/** The largest of each step and its two neighbours. */
export function maxPoolTime(x: tf.Tensor): tf.Tensor {
  const edged = tf.concat([tf.slice(x, 0, 1), x, tf.slice(x, x.shape[0]! - 1)]);
  return shifts(edged, 3).reduce((largest, next) => tf.maximum(largest, next));
}
