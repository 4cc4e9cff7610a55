import { countBelow, variance } from "@lob-papers/lob-core";

/** A value on an edge belongs to the bin under it. */
export const binOf: (edges: ArrayLike<number>, value: number) => number = countBelow;

/** The edges between bins of about equal counts. Tied values share a bin, so there may be fewer. */
export function quantileEdges(values: ArrayLike<number>, bins: number): number[] {
  const sorted = new Float64Array(values).sort();
  const edges = Array.from(
    { length: bins - 1 },
    (_, bin) => sorted[Math.floor(((bin + 1) * (sorted.length - 1)) / bins)]!,
  );
  return [...new Set(edges)].filter((edge) => edge < sorted.at(-1)!);
}

/** Zero alone, and quantile bins on each side of it: fewer, where they would hold under `fewest` values each. */
export function signedEdges(values: Float32Array, binsEachSide: number, fewest = 1): number[] {
  const side = (sign: number): number[] => {
    const own = values.filter((value) => sign * value > 0);
    return quantileEdges(own, Math.max(1, Math.min(binsEachSide, Math.floor(own.length / fewest))));
  };
  return [...side(-1), -Number.MIN_VALUE, 0, ...side(1)];
}

/** Means of values by bin. */
export class BinnedMeans {
  readonly counts: Float64Array;
  private readonly sums: Float64Array;

  constructor(bins: number) {
    this.counts = new Float64Array(bins);
    this.sums = new Float64Array(bins);
  }

  add(bin: number, value: number): void {
    this.counts[bin]!++;
    this.sums[bin]! += value;
  }

  /** NaN for an empty bin. */
  means(): Float64Array {
    return this.sums.map((sum, bin) => sum / this.counts[bin]!);
  }
}

/** The local minima of a Gaussian kernel density, at `factor` times Silverman's bandwidth. */
export function densityMinima(values: ArrayLike<number>, factor: number): number[] {
  const sorted = new Float64Array(values).sort();
  const at = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))]!;
  const sd = Math.sqrt(variance(sorted));
  // Where most returns are zero, the quartiles coincide.
  const bandwidth = factor * 0.9 * (Math.min(sd, (at(0.75) - at(0.25)) / 1.34) || sd) * sorted.length ** -0.2;
  if (!(bandwidth > 0)) return [];

  const [STEPS, REACH, MOST_POINTS] = [4, 16, 2 ** 16];
  const [first, last] = [at(0.001), at(0.999)];
  const step = Math.max(bandwidth / STEPS, (last - first) / MOST_POINTS);
  const counts = new Float64Array(Math.round((last - first) / step) + 1);
  for (const value of sorted) if (value >= first && value <= last) counts[Math.round((value - first) / step)]!++;
  const density = counts.map((_, point) => {
    let total = 0;
    for (let by = -REACH; by <= REACH; by++) total += (counts[point + by] ?? 0) * Math.exp(-0.5 * (by / STEPS) ** 2);
    return total;
  });
  const minima: number[] = [];
  // A valley may have a flat floor, whose middle is taken.
  for (let point = 1, floor = -1; point < density.length; point++) {
    if (density[point]! < density[point - 1]!) floor = point;
    else if (density[point]! > density[point - 1]! && floor >= 0) {
      minima.push(first + (step * (floor + point - 1)) / 2);
      floor = -1;
    }
  }
  return minima;
}
