// Least squares for a model that is linear in some parameters, by variable projection (Golub and Pereyra, 1973):
// those are solved for exactly at every point, and Levenberg–Marquardt searches only the rest, which give its shape.
import { CholeskyDecomposition, Matrix } from "ml-matrix";

/** A weight for each column of the products. */
export type Combination = number[];

export interface SeparableProblem {
  /** XᵀX at a shape, with the target as X's last column. */
  products(shape: number[]): Matrix;
  /** What each linear coefficient multiplies, and whether it is held at or above 0. */
  terms: { columns: Combination; positive: boolean }[];
  /** The prediction's derivative by each shape parameter. */
  slopes(coefficients: number[]): Combination[];
}

export interface Solution {
  shape: number[];
  coefficients: number[];
  /** The sum of squared errors. */
  cost: number;
}

type Point = Solution & { products: Matrix; /** The terms that are off their bounds. */ free: number[] };

/** Shape parameters are logarithms or logits, so one bound and one longest step suit them all. */
const SHAPE_BOUND = 20;
const LONGEST_STEP = 2;
const NEAR = 0.5;
const MOST_STEPS = 100;
/** The search ends when a step would lower the cost by less than this share. */
const TOLERANCE = 1e-10;

const bounded = (value: number): number => Math.max(-SHAPE_BOUND, Math.min(SHAPE_BOUND, value));

/** Undefined where the columns are too nearly dependent. */
function solve(normal: Matrix, right: number[], damping: (index: number) => number = () => 0): number[] | undefined {
  const damped = new Matrix(normal.rows, normal.rows);
  for (let i = 0; i < normal.rows; i++) {
    for (let j = 0; j < normal.rows; j++) damped.set(i, j, normal.get(Math.min(i, j), Math.max(i, j)));
    damped.set(i, i, normal.get(i, i) * (1 + 1e-12) + damping(i));
  }
  const factors = new CholeskyDecomposition(damped);
  return factors.isPositiveDefinite() ? factors.solve(Matrix.columnVector(right)).getColumn(0) : undefined;
}

function dot(a: number[], b: number[]): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += a[index]! * b[index]!;
  return total;
}

/** The normal equations of the combinations against the target. */
function project(products: Matrix, combinations: Combination[]): { normal: Matrix; right: number[] } {
  const rows = products.to2DArray();
  const left = combinations.map((weights) => rows.map((row) => dot(weights, row)));
  return {
    normal: new Matrix(left.map((row) => combinations.map((weights) => dot(weights, row)))),
    right: left.map((row) => row.at(-1)!),
  };
}

/** There are so few bounds that every choice of which ones bind can be tried. */
function pointAt(problem: SeparableProblem, shape: number[]): Point {
  const { terms } = problem;
  const products = problem.products(shape);
  const total = products.get(products.rows - 1, products.rows - 1);
  const { normal, right } = project(
    products,
    terms.map(({ columns }) => columns),
  );
  let best: Point = { shape, products, free: [], coefficients: terms.map(() => 0), cost: total };
  for (let bound = 0; bound < 2 ** terms.length - 1; bound++) {
    if (terms.some(({ positive }, term) => !positive && (bound >> term) & 1)) continue;
    const free = [...terms.keys()].filter((term) => !((bound >> term) & 1));
    const own = free.map((term) => right[term]!);
    const values = solve(normal.selection(free, free), own);
    if (!values || values.some((value, at) => terms[free[at]!]!.positive && value < 0)) continue;
    const cost = total - dot(values, own);
    const coefficients = terms.map((_, term) => values[free.indexOf(term)] ?? 0);
    if (cost < best.cost) best = { shape, products, free, coefficients, cost };
    // At the optimum, no term at its bound would gain by rising.
    if (right.every((value, term) => free.includes(term) || value <= dot(coefficients, normal.getRow(term)))) break;
  }
  return best;
}

/** The damped Gauss–Newton step in the shape, and the gain that it promises. */
function stepsFrom(
  problem: SeparableProblem,
  { products, coefficients, free, shape }: Point,
): (damping: number) => { step: number[]; gain: number } | undefined {
  const linear = free.map((term) => problem.terms[term]!.columns);
  const { normal, right } = project(products, [...linear, ...problem.slopes(coefficients)]);
  const values = free.map((term) => coefficients[term]!);
  const downhill = right.map((value, at) => value - dot(values, normal.getRow(at)));
  const isHeld = (at: number): boolean => Math.sign(downhill[at]!) * shape[at - free.length]! >= SHAPE_BOUND;
  return (damping) => {
    const whole = solve(normal, downhill, (at) => (at < free.length ? 0 : isHeld(at) ? 1e100 : damping));
    return whole && { step: whole.slice(free.length), gain: dot(whole, downhill) };
  };
}

/** It gives up once it nears an optimum that is already `known`. */
function descend(problem: SeparableProblem, start: number[], known: Solution[]): Point {
  let point = pointAt(problem, start.map(bounded));
  const scale = point.products.get(point.products.rows - 1, point.products.rows - 1);
  if (start.length === 0 || !(scale > 0)) return point;
  let damping = 1e-6 * scale;
  let stepAt = stepsFrom(problem, point);
  for (let steps = 0; steps < MOST_STEPS && damping < 1e6 * scale;) {
    const found = stepAt(damping);
    if (!found || found.step.some((length) => Math.abs(length) > LONGEST_STEP)) {
      damping *= 4;
      continue;
    }
    if (found.gain <= TOLERANCE * Math.max(point.cost, 1e-4 * scale)) break;
    steps++;
    const moved = point.shape.map((value, at) => bounded(value + found.step[at]!));
    const isNear = ({ shape, cost }: Solution): boolean =>
      cost <= point.cost - found.gain / 2 && shape.every((value, at) => Math.abs(value - moved[at]!) < NEAR);
    if (known.some(isNear)) break;
    const next = pointAt(problem, moved);
    const promiseKept = (point.cost - next.cost) / found.gain;
    if (promiseKept > 0) {
      point = next;
      stepAt = stepsFrom(problem, point);
    }
    // A step that overshoots is damped by a share of the curvature along it, however small the damping was.
    const curvature = found.gain / dot(found.step, found.step);
    if (promiseKept > 0.6) damping = Math.max(damping / 10, 1e-14 * scale);
    else if (promiseKept < 0.3) damping = Math.max(2 * damping, damping + curvature);
  }
  return point;
}

/** A start near an earlier optimum, but not so far out that the cost is flat and no step could leave. */
export function warmStart(shape: number[]): number[] {
  return shape.map((value) => Math.max(-3, Math.min(3, value)));
}

/** The lowest cost reached from any of the starts. */
export function minimise(problem: SeparableProblem, starts: number[][]): Solution {
  const found: Solution[] = [];
  for (const start of starts) found.push(descend(problem, start, found));
  return found.reduce((best, next) => (next.cost < best.cost ? next : best));
}
