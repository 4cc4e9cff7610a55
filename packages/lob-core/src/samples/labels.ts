import { quantile } from "../quantile.js";
import type { Output } from "./dataset.js";
import type { Segment, Span } from "./series.js";

/** The class order everywhere, whatever a source's own. */
export const MOVES = ["down", "flat", "up"] as const;
export const DOWN = 0;
export const FLAT = 1;
export const UP = 2;

/** Far above the rounding error of a mean of prices, and far below any real move. */
const ROUNDING = 1e-12;

/** mean(mid[t+1 … t+k]) / mid[t] − 1, for each row t of the span that has k rows after it. */
export function futureMeanChanges(mids: Float64Array, { start, end }: Span, k: number): Float64Array {
  const changes = new Float64Array(Math.max(0, end - start - k));
  let sum = 0;
  for (let index = 0; index < changes.length; index++) {
    const row = start + index;
    if (index % k === 0) {
      // Summing afresh every k rows stops rounding errors from building up.
      sum = 0;
      for (let ahead = 1; ahead <= k; ahead++) sum += mids[row + ahead]!;
    } else sum += mids[row + k]! - mids[row]!;
    changes[index] = sum / k / mids[row]! - 1;
  }
  return changes;
}

/** The band that makes `flatShare` of the changes in the training spans flat. NaN if they hold no change. */
export function fitBand(mids: Float64Array, train: readonly Span[], k: number, flatShare: number): number {
  const parts = train.map((span) => futureMeanChanges(mids, span, k));
  const sizes = new Float64Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) for (const change of part) sizes[at++] = Math.abs(change);
  return quantile(sizes, flatShare);
}

/** Down or up where the future mean leaves the instrument's band. A segment's last k rows have no label. */
export function futureMeanLabels(
  mids: Float64Array,
  segments: readonly Segment[],
  k: number,
  bandOf: (instrument: string) => number,
): Omit<Output, "name"> {
  const truth = new Float32Array(mids.length).fill(NaN);
  const knownMove = new Float32Array(mids.length);
  for (const segment of segments) {
    const { start, end } = segment;
    const band = bandOf(segment.instrument) + ROUNDING;
    futureMeanChanges(mids, segment, k).forEach((change, index) => {
      truth[start + index] = change > band ? UP : change < -band ? DOWN : FLAT;
    });
    for (let row = start; row < end; row++) {
      const move = mids[row]! / mids[Math.max(start, row - k)]! - 1;
      knownMove[row] = Math.abs(move) < ROUNDING ? 0 : move / band;
    }
  }
  return { reach: k, truth, knownMove };
}

/** Labels that came with the data and look k rows ahead. What is known at a row is the label of k rows before. */
export function suppliedLabels(classes: Int8Array, segments: readonly Span[], k: number): Omit<Output, "name"> {
  const knownMove = new Float32Array(classes.length);
  for (const { start, end } of segments) {
    for (let row = start + k; row < end; row++) knownMove[row] = 2 * (classes[row - k]! - FLAT);
  }
  return { reach: k, truth: Float32Array.from(classes), knownMove };
}
