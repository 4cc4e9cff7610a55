import { Z_95 } from "@lob-papers/lob-core";

const FEWEST_VALUES = 50;
const SHORTEST_TAIL = 10;
const LONGEST_PLOTTED_SHARE = 0.15;

export interface HillIndex {
  index: number;
  /** Of independent values. Where large values come in clusters, the true error is greater. */
  standardError: number;
  /** How many of the largest values it rests on. */
  tail: number;
}

export interface HillPlot {
  tail: number[];
  index: number[];
  low: number[];
  high: number[];
}

/** Largest first, without zeros and gaps. Nothing where too few are left. */
function sizesOf(values: ArrayLike<number>): Float64Array | undefined {
  const sizes = new Float64Array(values.length);
  let count = 0;
  for (let at = 0; at < values.length; at++) {
    const size = Math.abs(values[at]!);
    if (size > 0 && size < Infinity) sizes[count++] = size;
  }
  return count < FEWEST_VALUES ? undefined : sizes.subarray(0, count).sort().reverse();
}

/** For rising `tails`. One whose values are all equal has no index, and is left out. */
function estimates(sizes: Float64Array, tails: number[]): HillIndex[] {
  // Logarithms relative to the largest, so that ties cancel exactly.
  const log = (at: number): number => Math.log(sizes[at]! / sizes[0]!);
  let [taken, sum] = [0, 0];
  return tails.flatMap((tail) => {
    while (taken < tail) sum += log(taken++);
    const excess = sum / tail - log(tail);
    return excess > 1e-12 ? [{ index: 1 / excess, standardError: 1 / excess / Math.sqrt(tail), tail }] : [];
  });
}

/** Hill's (1975) estimate of the power at which the chance of a large |value| falls, from the largest `share`. */
export function hillIndex(values: ArrayLike<number>, share = 0.05): HillIndex | null {
  const sizes = sizesOf(values);
  if (!sizes) return null;
  const tail = Math.min(sizes.length - 1, Math.max(SHORTEST_TAIL, Math.floor(share * sizes.length)));
  return estimates(sizes, [tail])[0] ?? null;
}

/** The index and its 95% band by the tail's length, evenly on a log axis. A power law shows as a level stretch. */
export function hillPlot(values: ArrayLike<number>, points = 60): HillPlot {
  const sizes = sizesOf(values);
  const growth = Math.max(1, (LONGEST_PLOTTED_SHARE * (sizes?.length ?? 0)) / SHORTEST_TAIL);
  const tails = Array.from({ length: points }, (_, at) =>
    Math.round(SHORTEST_TAIL * growth ** (at / (points - 1 || 1))),
  );
  const found = sizes ? estimates(sizes, [...new Set(tails)]) : [];
  return {
    tail: found.map(({ tail }) => tail),
    index: found.map(({ index }) => index),
    low: found.map(({ index, standardError }) => index - Z_95 * standardError),
    high: found.map(({ index, standardError }) => index + Z_95 * standardError),
  };
}
