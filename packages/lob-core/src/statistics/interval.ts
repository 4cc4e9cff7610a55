import { createRequire } from "node:module";
import { mean, sum, variance } from "./moments.js";

export const SIGNIFICANCE = 0.05;
/** Half the width of a normal 95% interval, in standard deviations. */
export const Z_95 = 1.959964;

/** One independent source of error. */
export interface VariancePart {
  variance: number;
  degreesOfFreedom: number;
}

export interface StandardError {
  standardError: number;
  degreesOfFreedom: number;
}

/** Stands for infinitely many degrees of freedom, which JSON cannot hold. */
const MOST_DEGREES = 1e6;

/** Loaded on first use: stdlib's hundreds of small modules would double the command line's start-up. */
function studentT(name: "cdf" | "quantile"): (x: number, degreesOfFreedom: number) => number {
  return createRequire(import.meta.url)(`@stdlib/stats-base-dists-t-${name}`) as (x: number, df: number) => number;
}

/** Adds independent variances, with the degrees of freedom of Welch (1947) and Satterthwaite (1946). */
export function combineVariances(parts: readonly VariancePart[]): StandardError {
  const present = parts.filter((part) => part.variance !== 0);
  const total = sum(present.map(({ variance }) => variance));
  const inverse = sum(present.map(({ variance, degreesOfFreedom }) => (variance / total) ** 2 / degreesOfFreedom));
  return { standardError: Math.sqrt(total), degreesOfFreedom: Math.min(MOST_DEGREES, 1 / inverse) };
}

/** Half the width of the 95% interval, by Student's t. */
export function halfWidth({ standardError, degreesOfFreedom }: StandardError): number {
  return standardError * studentT("quantile")(1 - SIGNIFICANCE / 2, degreesOfFreedom);
}

/** The two-sided p-value of an estimate that lies `distance` from its null value. */
export function pValue(distance: number, { standardError, degreesOfFreedom }: StandardError): number {
  if (distance === 0) return 1;
  const t = Math.abs(distance) / standardError;
  return t === Infinity ? 0 : 2 * studentT("cdf")(-t, degreesOfFreedom);
}

/** Holm's (1979) adjusted p-values, which bound the chance of any false rejection under any dependence. */
export function holm(pValues: readonly number[]): number[] {
  const adjusted = Array<number>(pValues.length);
  let floor = 0;
  for (const [rank, index] of [...pValues.keys()].sort((a, b) => pValues[a]! - pValues[b]!).entries()) {
    floor = Math.max(floor, Math.min(1, (pValues.length - rank) * pValues[index]!));
    adjusted[index] = floor;
  }
  return adjusted;
}

/** The mean over groups of normal values of the log of their sd, without its bias, and its variance group by group. */
function meanLogSpread(groups: number[][]): { value: number; parts: VariancePart[] } {
  const varied = groups.filter((group) => new Set(group).size > 1);
  const logs = varied.map((group) => {
    // The first terms of the digamma and trigamma series, which give the moments of a log chi-square.
    const df = group.length - 1;
    return {
      value: Math.log(variance(group)) / 2 + 1 / (2 * df) + 1 / (6 * df ** 2),
      variance: (1 / (2 * df) + 1 / (2 * df ** 2) + 1 / (3 * df ** 3)) / varied.length ** 2,
      degreesOfFreedom: df,
    };
  });
  return { value: mean(logs.map(({ value }) => value)), parts: logs };
}

/**
 * The log of the ratio of two typical standard deviations, each the geometric mean over groups. Unlike a pooled
 * variance, it lets no one wild group decide, and its error holds where the groups' spreads differ. A group of equal
 * values, such as the scores of a model that always calls one class, is left out.
 */
export function logSpreadRatio(own: number[][], other: number[][]): { value: number } & StandardError {
  const [a, b] = [meanLogSpread(own), meanLogSpread(other)];
  return { value: a.value - b.value, ...combineVariances([...a.parts, ...b.parts]) };
}
