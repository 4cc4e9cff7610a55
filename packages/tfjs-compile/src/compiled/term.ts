import * as tf from "@tensorflow/tfjs";
import { sizeOf } from "../tree.js";
import type { Graph, Shape } from "./graph.js";

/**
 * A traced tensor: `factor` times the graph's `node`, broadcast from `stored` to `shape`.
 *
 * Passes over memory, not arithmetic, bound a training step, and TensorFlow.js's gradients are full of negations,
 * scalar factors and products with ones. Carrying those along unapplied lets most of them cancel, merge, or land
 * on a small operand or in a matrix product.
 */
export interface Term {
  /** Absent for a tensor that is `factor` everywhere. */
  node?: string;
  /** Beside a node, always one that `canWait`. */
  factor: number;
  stored: Shape;
  shape: Shape;
}

export function computed(node: string, shape: Shape, factor = 1): Term {
  return { node, factor, stored: shape, shape };
}

export function uniform(value: number, shape: Shape): Term {
  return { factor: value, stored: [], shape };
}

export function broadcast(a: Shape, b: Shape): Shape {
  return tf.backend_util.assertAndGetBroadcastShape([...a], [...b]);
}

export function sameShape(a: Shape, b: Shape): boolean {
  return a.length === b.length && a.every((size, axis) => size === b[axis]);
}

/** A factor this close to 1 can wait without the stored values overflowing or vanishing on the way. */
export function canWait(factor: number): boolean {
  return Math.abs(factor) > 1e-4 && Math.abs(factor) < 1e4;
}

/** The node with the factor applied, not yet broadcast. */
export function scaled(graph: Graph, { node, factor, stored }: Term): string {
  if (node === undefined) return graph.scalar(factor);
  if (factor === 1) return node;
  const values = graph.valuesOf(node)?.map((value) => value * factor);
  return values ? graph.floats(values, stored) : graph.node("Mul", [node, graph.scalar(factor)]);
}

/** The node broadcast to its full shape, with the factor left for the caller to carry. */
export function expanded(graph: Graph, { node = graph.scalar(1), stored, shape }: Term): string {
  if (sameShape(stored, shape)) return node;
  if (sizeOf(stored) === sizeOf(shape)) return graph.reshape(node, stored, shape);
  return graph.node("Expand", [node, graph.ints(shape)]);
}

/** A node that holds exactly the tensor. */
export function dense(graph: Graph, term: Term): string {
  return expanded(graph, { ...term, node: scaled(graph, term) });
}
