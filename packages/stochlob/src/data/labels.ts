// The paper's label: R = mean(m[i … i+k−1]) / mean(m[i−k … i−1]) − 1. Its part m[i] / mean(m[i−k … i−1]) − 1 is known at i.
import {
  DOWN,
  FLAT,
  futureMeanChanges,
  quantile,
  UP,
  type Output,
  type Segment,
  type Span,
} from "@lob-papers/lob-core";

/** Far above the rounding error of a mean of prices, and far below any real move. */
const ROUNDING = 1e-12;

/** mean(m[i … i+k−1]), for each row i of the span from which k rows are left. */
function meansFrom(mids: Float64Array, { start, end }: Span, k: number): Float64Array {
  const padded = new Float64Array(end - start + 1).fill(mids[start]!, 0, 1);
  padded.set(mids.subarray(start, end), 1);
  return futureMeanChanges(padded, { start: 0, end: padded.length }, k).map((change, at) => (1 + change) * padded[at]!);
}

/** R, for the rows of the span from its k-th on that have k − 1 after them. */
function changesOf(means: Float64Array, k: number): Float64Array {
  return means.subarray(k).map((mean, at) => mean / means[at]! - 1);
}

/** The band that makes `flatShare` of the changes in the training spans flat. NaN if they hold no change. */
export function fitSmoothedBand(mids: Float64Array, train: readonly Span[], k: number, flatShare: number): number {
  const sizes = train.flatMap((span) => Array.from(changesOf(meansFrom(mids, span, k), k), Math.abs));
  return quantile(sizes, flatShare);
}

export function smoothedLabels(
  mids: Float64Array,
  segments: readonly Segment[],
  k: number,
  bandOf: (instrument: string) => number,
): Omit<Output, "name"> {
  const truth = new Float32Array(mids.length).fill(NaN);
  const knownMove = new Float32Array(mids.length);
  for (const segment of segments) {
    const [first, band] = [segment.start + k, bandOf(segment.instrument) + ROUNDING];
    const means = meansFrom(mids, segment, k);
    changesOf(means, k).forEach(
      (change, at) => (truth[first + at] = change > band ? UP : change < -band ? DOWN : FLAT),
    );
    for (let row = first; row < segment.end; row++) {
      const move = mids[row]! / means[row - first]! - 1;
      knownMove[row] = Math.abs(move) < ROUNDING ? 0 : move / band;
    }
  }
  return { reach: k, truth, knownMove };
}
