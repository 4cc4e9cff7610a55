// What the one-lag and the multi-lag fit share: both are linear in a, C, A and B − A.
import type { Equation } from "./equation.js";
import { minimise, type Combination, type SeparableProblem, type Solution } from "./separable.js";

export interface FitOptions {
  /** Lifts the constraint B ≥ A, which imposes a reversal. */
  freeB?: boolean;
}

export interface ReducedFit {
  equation: Equation;
  /** The mean squared error on the fitted rows. */
  mse: number;
}

/** Observations made ready once, to be fitted many times. */
export interface Fitter {
  /** From the usual starts. */
  fit(): ReducedFit;
  /** From a fit's optimum alone, with a weight for each fitted row: a bootstrap's refit. */
  refit(start: Equation, weights: ArrayLike<number>): ReducedFit;
}

/**
 * The first columns of the products: 1; the volume's saturation, the sign, and the sign times the move's saturation;
 * and the two saturations' derivatives by ln β and ln λ.
 */
export const [ONE, PUSH, SIGN, SWITCH, PUSH_SLOPE, SWITCH_SLOPE] = [0, 1, 2, 3, 4, 5];

export function combination(...parts: [column: number, weight: number][]): Combination {
  const weights = Array<number>(Math.max(...parts.map(([column]) => column)) + 1).fill(0);
  for (const [column, weight] of parts) weights[column] = weight;
  return weights;
}

/** a, C, A and B − A. */
export function switchingTerms({ freeB }: FitOptions): SeparableProblem["terms"] {
  return [
    { columns: combination([ONE, 1]), positive: false },
    { columns: combination([PUSH, 1]), positive: true },
    { columns: combination([SIGN, 1], [SWITCH, -1]), positive: true },
    { columns: combination([SWITCH, -1]), positive: !freeB },
  ];
}

/** For a shape that begins with ln β. Where C ends at 0, nothing tells β which way to go, so other values are tried. */
export function minimiseSaturating(problem: SeparableProblem, starts: number[][]): Solution {
  const found = minimise(problem, starts);
  if (found.coefficients[1]! > 0) return found;
  return minimise(problem, [found.shape, ...[-3, 0, 1.5, 3].map((logBeta) => found.shape.with(0, logBeta))]);
}

/** Without a fourth term, B is 0. */
export function linearParameters([a, C, A, gap]: Solution["coefficients"]): Pick<Equation, "a" | "C" | "A" | "B"> {
  return { a: a!, C: C!, A: A!, B: gap === undefined ? 0 : A! + gap };
}
