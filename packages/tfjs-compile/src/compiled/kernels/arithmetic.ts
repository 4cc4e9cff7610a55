import { sizeOf } from "../../tree.js";
import type { Graph } from "../graph.js";
import { broadcast, canWait, computed, dense, scaled, uniform, type Term } from "../term.js";
import type { Kernel, Kernels } from "./kernel.js";

/** An elementwise node over two terms' true values. */
export function combine(graph: Graph, op: string, a: Term, b: Term): Term {
  const node = graph.node(op, [scaled(graph, a), scaled(graph, b)]);
  return { node, factor: 1, stored: broadcast(a.stored, b.stored), shape: broadcast(a.shape, b.shape) };
}

export function times(graph: Graph, x: Term, multiplier: number): Term {
  const term = { ...x, factor: x.factor * multiplier };
  return x.node === undefined || canWait(term.factor) ? term : { ...x, node: scaled(graph, term), factor: 1 };
}

const withFactor = (term: Term, factor: number): Term => ({ ...term, factor });
const isSmaller = (a: Term, b: Term): boolean => sizeOf(a.stored) < sizeOf(b.stored);

function multiply(graph: Graph, a: Term, b: Term): Term {
  const shape = broadcast(a.shape, b.shape);
  if (b.node === undefined) return times(graph, { ...a, shape }, b.factor);
  if (a.node === undefined) return times(graph, { ...b, shape }, a.factor);
  const factor = a.factor * b.factor;
  if (isSmaller(a, b)) return combine(graph, "Mul", withFactor(b, 1), withFactor(a, factor));
  if (isSmaller(b, a)) return combine(graph, "Mul", withFactor(a, 1), withFactor(b, factor));
  return times(graph, combine(graph, "Mul", withFactor(a, 1), withFactor(b, 1)), factor);
}

function divide(graph: Graph, a: Term, b: Term): Term {
  if (b.node === undefined) return times(graph, { ...a, shape: broadcast(a.shape, b.shape) }, 1 / b.factor);
  if (a.node === undefined) return combine(graph, "Div", withFactor(a, a.factor / b.factor), withFactor(b, 1));
  return times(graph, combine(graph, "Div", withFactor(a, 1), withFactor(b, 1)), a.factor / b.factor);
}

/** Of two terms to add, the better one to rescale: a constant, then the smaller, then one that needs a pass anyway. */
function rescalesCheaper(a: Term, b: Term): boolean {
  if (a.node === undefined || b.node === undefined) return a.node === undefined;
  return isSmaller(a, b) || (!isSmaller(b, a) && Math.abs(b.factor) === 1);
}

/** Keeps one operand's factor pending, and rescales the other to match. */
function add(graph: Graph, a: Term, b: Term): Term {
  if (a.node === undefined && b.node === undefined) return uniform(a.factor + b.factor, broadcast(a.shape, b.shape));
  const [kept, other] = rescalesCheaper(a, b) ? [b, a] : [a, b];
  const overflows = !Number.isFinite(Math.fround(other.factor / kept.factor));
  if (overflows) return combine(graph, "Add", a, b);
  const [unit, rescaled] = [withFactor(kept, 1), withFactor(other, Math.abs(other.factor / kept.factor))];
  if (kept.factor < 0 === other.factor < 0) return withFactor(combine(graph, "Add", unit, rescaled), kept.factor);
  const difference = kept.factor < 0 ? combine(graph, "Sub", rescaled, unit) : combine(graph, "Sub", unit, rescaled);
  return withFactor(difference, Math.abs(kept.factor));
}

function subtract(graph: Graph, a: Term, b: Term): Term {
  return add(graph, a, withFactor(b, -b.factor));
}

function square(graph: Graph, x: Term): Term {
  return multiply(graph, x, x);
}

/** WebGPU's provider fails on some exponents that it has to broadcast. */
function power(graph: Graph, base: Term, exponent: Term): Term {
  const shape = broadcast(base.shape, exponent.shape);
  const spread = graph.target === "gpu" ? computed(dense(graph, { ...exponent, shape }), shape) : exponent;
  return combine(graph, "Pow", base, spread);
}

const binary =
  (operation: (graph: Graph, a: Term, b: Term) => Term): Kernel<"a" | "b"> =>
  (graph, { a, b }) =>
    operation(graph, a, b);
const direct = (op: string): Kernel<"a" | "b"> => binary((graph, a, b) => combine(graph, op, a, b));

export const arithmetic: Kernels = {
  Add: binary(add),
  Sub: binary(subtract),
  Multiply: binary(multiply),
  RealDiv: binary(divide),
  Maximum: direct("Max"),
  Minimum: direct("Min"),
  Pow: binary(power),
  SquaredDifference: binary((graph, a, b) => square(graph, subtract(graph, a, b))),
  AddN: ((graph, terms) => Object.values(terms).reduce((a, b) => add(graph, a, b))) satisfies Kernel<string>,
  Neg: ((_, { x }) => withFactor(x, -x.factor)) satisfies Kernel<"x">,
  Square: ((graph, { x }) => square(graph, x)) satisfies Kernel<"x">,
};
