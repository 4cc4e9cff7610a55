import * as tf from "@tensorflow/tfjs";
import { sizeOf } from "../../tree.js";
import type { Graph, Shape } from "../graph.js";
import { broadcast, canWait, computed, dense, expanded, type Term } from "../term.js";
import type { Kernel, Kernels } from "./kernel.js";

/** Reduces over some axes. The result may have any shape of the right size. */
type Reducer = (graph: Graph, x: Term, axes: number[]) => Term;

const extreme =
  (op: string): Reducer =>
  (graph, x, axes) =>
    computed(graph.node(op, [dense(graph, x), graph.ints(axes)]), keeping(x.shape, axes));

const keeping = (shape: Shape, axes: number[]): Shape => shape.map((size, axis) => (axes.includes(axis) ? 1 : size));

/** Over axis 1 of [outer, count, inner?]. Over rows, ReduceSum is 10 to 40 times slower than a product. */
function totalMiddle(graph: Graph, node: string, [outer, count, inner]: Shape, average: boolean): string {
  if (outer! > 1 || inner === undefined)
    return graph.node(average ? "ReduceMean" : "ReduceSum", [node, graph.ints([1])]);
  const sums = graph.node("MatMul", [graph.floats(new Float32Array(count!).fill(1), [1, count!]), node]);
  return average ? graph.node("Div", [sums, graph.scalar(count!)]) : sums;
}

/** Takes one run of neighbouring axes at a time, since ONNX Runtime is quick only on those. */
const total =
  (average: boolean): Reducer =>
  (graph, x, axes) => {
    const waits = canWait(x.factor);
    let node = waits ? expanded(graph, x) : dense(graph, x);
    let [shape, held] = [x.shape, x.shape];
    for (let first = 0; first < shape.length; first++) {
      if (!axes.includes(first) || shape[first] === 1) continue;
      let end = first + 1;
      while (axes.includes(end) || shape[end] === 1) end++;
      const after = end < shape.length ? [shape.slice(end)] : [];
      const parts = [shape.slice(0, first), shape.slice(first, end), ...after].map(sizeOf);
      node = totalMiddle(graph, graph.reshape(node, held, parts), parts, average);
      held = parts.with(1, 1);
      shape = [...shape].fill(1, first, end);
    }
    return computed(node, held, waits ? x.factor : 1);
  };

type Attrs = { axis?: number | number[]; reductionIndices?: number | number[]; keepDims?: boolean };

const reduction =
  (reduce: Reducer): Kernel<"x", Attrs> =>
  (graph, { x }, { axis, reductionIndices, keepDims }) => {
    // TensorFlow.js reads a missing axis as all axes, and Max alone calls it reductionIndices.
    const axes = tf.util.parseAxisParam((axis ?? reductionIndices)!, [...x.shape]);
    if (axes.length === 0) return x;
    const shape = keepDims ? keeping(x.shape, axes) : x.shape.filter((_, index) => !axes.includes(index));
    const { node, stored, factor } = reduce(graph, x, axes);
    return computed(graph.reshape(node!, stored, shape), shape, factor);
  };

interface Operand {
  name: string;
  rank: number;
  transposed: boolean;
}

/** alpha · left · right, as one node where ONNX Runtime's own operators are allowed. */
function scaledProduct(graph: Graph, left: Operand, right: Operand, alpha: number): string {
  if (!graph.standard) {
    const attributes = { transA: Number(left.transposed), transB: Number(right.transposed), alpha: { float: alpha } };
    return graph.node("com.microsoft.FusedMatMul", [left.name, right.name], attributes);
  }
  const upright = ({ name, rank, transposed }: Operand): string =>
    transposed ? graph.node("Transpose", [name], { perm: [...Array(rank - 2).keys(), rank - 1, rank - 2] }) : name;
  const product = graph.node("MatMul", [upright(left), upright(right)]);
  return alpha === 1 ? product : graph.node("Mul", [product, graph.scalar(alpha)]);
}

/** The floats in the widest vector register: a narrower right operand leaves it part empty. */
const NARROWEST_TRADE = 16;

const matMul: Kernel<"a" | "b", { transposeA: boolean; transposeB: boolean }> = (
  graph,
  { a, b },
  { transposeA, transposeB },
) => {
  const [rows, inner] = transposeA ? a.shape.slice(-2).reverse() : a.shape.slice(-2);
  const [innerB, columns] = transposeB ? b.shape.slice(-2).reverse() : b.shape.slice(-2);
  if (inner !== innerB) throw new Error(`matMul cannot multiply shapes [${a.shape.join()}] and [${b.shape.join()}].`);
  const shape = [...broadcast(a.shape.slice(0, -2), b.shape.slice(0, -2)), rows!, columns!];
  const product = (left: Operand, right: Operand): string => {
    const node = scaledProduct(graph, left, right, a.factor * b.factor);
    graph.charge(node, sizeOf(shape) * inner!);
    return node;
  };
  const left = { name: expanded(graph, a), rank: a.shape.length, transposed: transposeA };
  const right = { name: expanded(graph, b), rank: b.shape.length, transposed: transposeB };
  // In a weight's gradient, the left operand dates from the forward pass and has left the cache. ONNX Runtime fetches
  // a right operand in order, and a transposed one in slow strides, so the two trade places.
  const isWeightGradient = transposeA && !transposeB && inner! >= 2 * Math.max(rows!, columns!);
  if (isWeightGradient && graph.target === "cpu" && Math.min(rows!, columns!) >= NARROWEST_TRADE) {
    const traded = product({ ...right, transposed: true }, { ...left, transposed: false });
    const perm = [...shape.keys()].toSpliced(-2, 2, shape.length - 1, shape.length - 2);
    return computed(graph.node("Transpose", [traded], { perm }), shape);
  }
  if (columns !== 1 || sizeOf(a.shape.slice(0, -2)) !== 1) return computed(product(left, right), shape);
  // One matrix times single columns, as in a batch of one, is far quicker with the columns as the rows of one product.
  const count = sizeOf(shape.slice(0, -2));
  const node = product(
    { name: graph.reshape(right.name, b.shape, [count, inner!]), rank: 2, transposed: false },
    { name: graph.reshape(left.name, a.shape, a.shape.slice(-2)), rank: 2, transposed: !transposeA },
  );
  return computed(graph.reshape(node, [count, rows!], shape), shape);
};

const softmax: Kernel<"logits", { dim: number }> = (graph, { logits }, { dim }) =>
  computed(graph.node("Softmax", [dense(graph, logits)], { axis: dim }), logits.shape);

export const reductions: Kernels = {
  Sum: reduction(total(false)),
  Mean: reduction(total(true)),
  Max: reduction(extreme("ReduceMax")),
  Min: reduction(extreme("ReduceMin")),
  BatchMatMul: matMul,
  Softmax: softmax,
};
