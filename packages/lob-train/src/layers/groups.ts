import { isForGpu, leaves, mapLeaves } from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";

/**
 * Computes on at most `size` samples at a time, and joins the results along `axis`. Wide layers then stay in the cache,
 * while a recurrent layer beside them gets the whole piece. Every tensor of the tree has the batch as its first axis.
 * A GPU takes them all at once.
 */
export function inGroups<Tree>(tree: Tree, size: number, compute: (group: Tree) => tf.Tensor, axis = 0): tf.Tensor {
  const wholes = [...leaves<tf.Tensor>(tree)];
  const batch = wholes[0]![1].shape[0]!;
  const count = Math.ceil(batch / size);
  if (count === 1 || isForGpu()) return compute(tree);
  const sizes = Array.from({ length: count }, (_, group) => Math.floor((batch + group) / count));
  const parts = new Map(wholes.map(([path, whole]) => [path, tf.split(whole, sizes)]));
  const groups = sizes.map((_, group) => mapLeaves(tree, (_, path) => parts.get(path)![group]) as Tree);
  return tf.concat(groups.map(compute), axis);
}
