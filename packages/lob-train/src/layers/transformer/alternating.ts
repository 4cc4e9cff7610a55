// TLOB's frame (Berti and Kasneci, arXiv 2502.15757): blocks that act along a window's features and along time in turn.
import * as tf from "@tensorflow/tfjs";
import { flattened } from "../../outputs.js";
import { bin, type BinGuard, type BinWeights } from "../bin.js";

/** A block of `width`, then one of `window`, for each pair. The last pair is the one that narrows both axes. */
export function initPairs<Block>(
  pairs: number,
  [width, window]: [number, number],
  initBlock: (size: number, isLast: boolean) => Block,
): Block[] {
  return Array.from({ length: 2 * pairs }, (_, index) =>
    initBlock(index % 2 === 0 ? width : window, index >= 2 * pairs - 2),
  );
}

/** BiN of [batch, time, features], in that layout. */
export function binSequences(weights: BinWeights, x: tf.Tensor, guard?: BinGuard): tf.Tensor {
  return tf.transpose(bin(weights, tf.transpose(x, [1, 2, 0]), guard), [2, 0, 1]);
}

/** A skip connection, except around a block that narrows its axis. */
export function skip(x: tf.Tensor, y: tf.Tensor): tf.Tensor {
  return x.size === y.size ? tf.add(x, y) : y;
}

/** Each block acts on the last axis, and then the last two trade places. Gives [batch, all that is left]. */
export function throughPairs<Block>(
  blocks: Block[],
  x: tf.Tensor,
  apply: (block: Block, x: tf.Tensor) => tf.Tensor,
): tf.Tensor {
  return flattened(blocks.reduce((input, block) => tf.transpose(apply(block, input), [0, 2, 1]), x));
}
