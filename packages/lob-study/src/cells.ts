import {
  combineVariances,
  FEWEST_BLOCKS,
  halfWidth,
  holm,
  mean,
  pValue,
  variance,
  type Estimate,
  type StandardError,
} from "@lob-papers/lob-core";
import type { Cell, Keys } from "./results.js";
import { rangeOf, type Range } from "./tables/metric-styles.js";

/** A job's JSON turns NaN into null, and results.json keeps it so. */
const defined = (value: number | null | undefined): number | null => (Number.isFinite(value) ? value! : null);

type Extras = Partial<Pick<Cell, "published" | "flags" | "limits">>;

/** A value without an interval: one number, or one for each seed. */
export function plainCell(
  keys: Keys,
  metric: string,
  values: number | null | (number | null)[],
  more: Extras = {},
): Cell {
  const seeds = [values].flat().map(defined);
  const numbers = seeds.map((value) => value ?? NaN);
  const { published = null, flags, limits } = more;
  return {
    keys,
    metric,
    value: defined(mean(numbers)),
    low: null,
    high: null,
    seeds,
    sd: defined(Math.sqrt(variance(numbers))),
    published,
    ...(flags?.length ? { flags: [...new Set(flags)] } : {}),
    ...(limits?.length ? { limits: [...new Set(limits)] } : {}),
  };
}

/** An `Estimate`, or any value with a standard error. `seeds` are the values of which it is the mean, if any. */
export type Estimated = { value: number } & StandardError & Partial<Estimate>;

/**
 * A value with its 95% interval, which ends where the metric does. Give the `range` of a bounded metric of your own.
 * Claims can rest only on such cells.
 */
export function estimatedCell(
  keys: Keys,
  metric: string,
  found: Estimated,
  more: Extras & { seeds?: number[]; range?: Range } = {},
): Cell {
  const { standardError, degreesOfFreedom, blocks, blockLength, effectiveSamples } = found;
  const tooShort = blocks !== undefined && blocks < FEWEST_BLOCKS ? [`under ${FEWEST_BLOCKS} blocks of time`] : [];
  const limits = [...(more.limits ?? []), ...tooShort];
  const value = defined(found.value);
  const cell = { ...plainCell(keys, metric, more.seeds ?? [], { ...more, limits }), value };
  if (value === null || defined(standardError) === null) return cell;
  const width = halfWidth(found);
  const uncertainty = {
    standardError,
    degreesOfFreedom,
    blocks: blocks ?? NaN,
    blockLength: blockLength ?? NaN,
    effectiveSamples: defined(effectiveSamples),
  };
  const [least, most] = more.range ?? rangeOf(metric);
  // A value may itself lie a rounding error beyond its range.
  const [low, high] = [Math.min(value, Math.max(least, value - width)), Math.max(value, Math.min(most, value + width))];
  return { ...cell, low, high, uncertainty };
}

/** Adds the p-value against 0 to a difference. */
export function tested(cell: Cell): Cell {
  return cell.uncertainty ? { ...cell, p: pValue(cell.value!, cell.uncertainty) } : cell;
}

/** One cell less another that has other labels or samples, so that their errors are taken as independent. */
export function unpairedMargin(cell: Cell, other: Cell, metric: string): Cell {
  const parts = [cell, other].map(({ uncertainty }) => ({
    variance: (uncertainty?.standardError ?? NaN) ** 2,
    degreesOfFreedom: uncertainty?.degreesOfFreedom ?? NaN,
  }));
  const value = (cell.value ?? NaN) - (other.value ?? NaN);
  const limits = [cell, other].flatMap((own) => own.limits ?? []);
  const range = rangeOf(`${cell.metric}Margin`);
  return tested(estimatedCell(cell.keys, metric, { value, ...combineVariances(parts) }, { limits, range }));
}

/** Holm's correction, with one family for each metric of a table. */
export function withHolm(cells: Cell[]): Cell[] {
  const adjusted = new Map<Cell, number>();
  for (const metric of new Set(cells.map((cell) => cell.metric))) {
    const family = cells.filter((cell) => cell.metric === metric && cell.p !== undefined);
    holm(family.map(({ p }) => p!)).forEach((p, index) => adjusted.set(family[index]!, p));
  }
  return cells.map((cell) => (adjusted.has(cell) ? { ...cell, pHolm: adjusted.get(cell) } : cell));
}
