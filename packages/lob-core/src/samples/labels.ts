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

/** mid[t] / mid[t−k] − 1 for each row of the span, or the move since its start. */
export function lastMoves(mids: Float64Array, { start, end }: Span, k: number): Float64Array {
  return mids.subarray(start, end).map((mid, index) => mid / mids[start + Math.max(0, index - k)]! - 1);
}

/** What a label measures, as relative changes of the mid. Both start at the span's first row, and read only its rows. */
export interface MoveMeasure {
  /** For each row that has k rows after it. NaN leaves a row without a label. */
  changes(mids: Float64Array, span: Span, k: number): Float64Array;
  /** For each row, the part that is known by then: what the `known-move` rule reads. */
  known(mids: Float64Array, span: Span, k: number): Float64Array;
}

export const futureMean: MoveMeasure = { changes: futureMeanChanges, known: lastMoves };

/** The sizes of the changes within the spans. */
export function changeSizes(measure: MoveMeasure, mids: Float64Array, spans: readonly Span[], k: number): Float64Array {
  const parts = spans.map((span) => measure.changes(mids, span, k));
  const sizes = new Float64Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) for (const change of part) if (!Number.isNaN(change)) sizes[at++] = Math.abs(change);
  return sizes.subarray(0, at);
}

/** Down or up where the change leaves the instrument's band. A segment's last k rows have no label. */
export function moveLabels(
  measure: MoveMeasure,
  mids: Float64Array,
  segments: readonly Segment[],
  k: number,
  bandOf: (instrument: string) => number,
): Omit<Output, "name"> {
  const truth = new Float32Array(mids.length).fill(NaN);
  const knownMove = new Float32Array(mids.length);
  for (const segment of segments) {
    const band = bandOf(segment.instrument) + ROUNDING;
    measure.changes(mids, segment, k).forEach((change, index) => {
      if (!Number.isNaN(change)) truth[segment.start + index] = change > band ? UP : change < -band ? DOWN : FLAT;
    });
    measure.known(mids, segment, k).forEach((move, index) => {
      knownMove[segment.start + index] = Math.abs(move) >= ROUNDING ? move / band : 0;
    });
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
