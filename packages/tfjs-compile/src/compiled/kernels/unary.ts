import type { Attributes, Graph } from "../graph.js";
import { scaled, type Term } from "../term.js";
import type { Kernel, Kernels } from "./kernel.js";

/** An elementwise node over a term's true values, with any further scalar operands. */
export function map(graph: Graph, op: string, x: Term, attributes: Attributes = {}, scalars: number[] = []): Term {
  const operands = [scaled(graph, x), ...scalars.map((value) => graph.scalar(value))];
  return { ...x, node: graph.node(op, operands, attributes), factor: 1 };
}

const chain =
  (...ops: string[]): Kernel<"x"> =>
  (graph, { x }) =>
    ops.reduce((term, op) => map(graph, op, term), x);

const sameInOnnx = [
  "Abs",
  "Cos",
  "Erf",
  "Exp",
  "Log",
  "Reciprocal",
  "Relu",
  "Sigmoid",
  "Sin",
  "Softplus",
  "Sqrt",
  "Tanh",
];

export const unary: Kernels = {
  ...Object.fromEntries(sameInOnnx.map((op) => [op, chain(op)])),
  Rsqrt: chain("Sqrt", "Reciprocal"),
  Identity: chain(),
  LeakyRelu: ((graph, { x }, { alpha }) => map(graph, "LeakyRelu", x, { alpha: { float: alpha } })) satisfies Kernel<
    "x",
    { alpha: number }
  >,
  ClipByValue: ((graph, { x }, { clipValueMin, clipValueMax }) =>
    map(graph, "Clip", x, {}, [clipValueMin, clipValueMax])) satisfies Kernel<
    "x",
    { clipValueMin: number; clipValueMax: number }
  >,
};
