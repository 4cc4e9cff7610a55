import * as tf from "@tensorflow/tfjs";
import { sizeOf } from "../../tree.js";
import { broadcast, canWait, computed, dense, expanded } from "../term.js";
import type { Kernel, Kernels } from "./kernel.js";

const reduction =
  (
    op: string,
    linear: boolean,
  ): Kernel<"x", { axis?: number | number[]; reductionIndices?: number | number[]; keepDims?: boolean }> =>
  (graph, { x }, { axis, reductionIndices, keepDims }) => {
    // TensorFlow.js reads a missing axis as all axes, and Max alone calls it reductionIndices.
    const axes = tf.util.parseAxisParam((axis ?? reductionIndices)!, [...x.shape]);
    if (axes.length === 0) return x;
    const shape = x.shape.flatMap((size, index) => (!axes.includes(index) ? [size] : keepDims ? [1] : []));
    const waits = linear && canWait(x.factor);
    const source = waits ? expanded(graph, x) : dense(graph, x);
    const node = graph.node(op, [source, graph.ints(axes)], { keepdims: keepDims ? 1 : 0 });
    return computed(node, shape, waits ? x.factor : 1);
  };

const matMul: Kernel<"a" | "b", { transposeA: boolean; transposeB: boolean }> = (
  graph,
  { a, b },
  { transposeA, transposeB },
) => {
  const [rows, inner] = transposeA ? a.shape.slice(-2).reverse() : a.shape.slice(-2);
  const [innerB, columns] = transposeB ? b.shape.slice(-2).reverse() : b.shape.slice(-2);
  if (inner !== innerB) throw new Error(`matMul cannot multiply shapes [${a.shape.join()}] and [${b.shape.join()}].`);
  const attributes = { transA: Number(transposeA), transB: Number(transposeB), alpha: { float: a.factor * b.factor } };
  const node = graph.node("com.microsoft.FusedMatMul", [expanded(graph, a), expanded(graph, b)], attributes);
  const shape = [...broadcast(a.shape.slice(0, -2), b.shape.slice(0, -2)), rows!, columns!];
  graph.charge(node, sizeOf(shape) * inner!);
  return computed(node, shape);
};

const softmax: Kernel<"logits", { dim: number }> = (graph, { logits }, { dim }) =>
  computed(graph.node("Softmax", [dense(graph, logits)], { axis: dim }), logits.shape);

export const reductions: Kernels = {
  Sum: reduction("ReduceSum", true),
  Mean: reduction("ReduceMean", true),
  Max: reduction("ReduceMax", false),
  Min: reduction("ReduceMin", false),
  BatchMatMul: matMul,
  Softmax: softmax,
};
