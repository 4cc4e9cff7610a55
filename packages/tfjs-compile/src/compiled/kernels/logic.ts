// Booleans and integers are held as floats, so every other kernel sees one type.
import { BOOL, FLOAT, type Graph } from "../graph.js";
import { broadcast, scaled, uniform, type Term } from "../term.js";
import { combine } from "./arithmetic.js";
import type { Kernel, Kernels } from "./kernel.js";
import { map } from "./unary.js";

const LARGEST_FLOAT = 3.4e38;
const zero = uniform(0, []);

function compare(graph: Graph, op: string, a: Term, b: Term): Term {
  return map(graph, "Cast", combine(graph, op, a, b), { to: FLOAT });
}

function not(graph: Graph, x: Term): Term {
  return compare(graph, "Equal", x, zero);
}

function select(graph: Graph, condition: Term, t: Term, e: Term): Term {
  const flags = map(graph, "Cast", condition, { to: BOOL });
  const terms = [flags, t, e];
  return {
    node: graph.node(
      "Where",
      terms.map((term) => scaled(graph, term)),
    ),
    factor: 1,
    stored: terms.map((term) => term.stored).reduce(broadcast),
    shape: terms.map((term) => term.shape).reduce(broadcast),
  };
}

const comparison =
  (op: string): Kernel<"a" | "b"> =>
  (graph, { a, b }) =>
    compare(graph, op, a, b);

const cast: Kernel<"x", { dtype: string }> = (graph, { x }, { dtype }) => {
  if (dtype === "float32") return x;
  if (dtype === "bool") return not(graph, not(graph, x));
  throw new Error(`The compiled engine cannot cast to ${dtype}: it holds float32 and bool tensors only.`);
};

const step: Kernel<"x", { alpha: number }> = (graph, { x }, { alpha }) => {
  // One pass, where a comparison and a cast take two slow ones. It overflows, which a shader may not.
  const positive =
    graph.target === "gpu"
      ? compare(graph, "Greater", x, zero)
      : map(graph, "HardSigmoid", x, { alpha: { float: LARGEST_FLOAT }, beta: { float: 0 } });
  if (alpha === 0) return positive;
  if (alpha > 0 && alpha < 1) return map(graph, "Clip", positive, {}, [alpha, 1]);
  return select(graph, positive, uniform(1, []), uniform(alpha, []));
};

/** WebGPU's provider has no Sign. */
const sign: Kernel<"x"> = (graph, { x }) =>
  graph.target === "gpu"
    ? combine(graph, "Sub", compare(graph, "Greater", x, zero), compare(graph, "Less", x, zero))
    : map(graph, "Sign", x);

export const logic: Kernels = {
  Equal: comparison("Equal"),
  Greater: comparison("Greater"),
  GreaterEqual: comparison("GreaterOrEqual"),
  Less: comparison("Less"),
  LessEqual: comparison("LessOrEqual"),
  NotEqual: ((graph, { a, b }) => not(graph, compare(graph, "Equal", a, b))) satisfies Kernel<"a" | "b">,
  LogicalAnd: ((graph, { a, b }) => combine(graph, "Min", a, b)) satisfies Kernel<"a" | "b">,
  LogicalOr: ((graph, { a, b }) => combine(graph, "Max", a, b)) satisfies Kernel<"a" | "b">,
  LogicalNot: ((graph, { x }) => not(graph, x)) satisfies Kernel<"x">,
  Select: ((graph, { condition, t, e }) => select(graph, condition, t, e)) satisfies Kernel<"condition" | "t" | "e">,
  Cast: cast,
  Sign: sign,
  Step: step,
};
