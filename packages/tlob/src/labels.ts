// The paper's label for data that brings none: w(t+k) / w(t) − 1, where w is the mean of the last min(10, k) mids.
import { bookPreparationWith, lastMoves, mean, type BandEvidence, type Span } from "@lob-papers/lob-core";

const MOST_SMOOTHED = 10;

/** Flat is within half the mean size of a change, or within the mean spread. */
export type Band = "half-mean" | "spread";

/** w for each row of the span. NaN where it would read rows before the span. */
function smoothed(mids: Float64Array, { start, end }: Span, k: number): Float64Array {
  const length = Math.min(MOST_SMOOTHED, k);
  const means = new Float64Array(end - start).fill(NaN);
  for (let row = start + length - 1; row < end; row++) {
    let sum = 0;
    for (let back = 0; back < length; back++) sum += mids[row - back]!;
    means[row - start] = sum / length;
  }
  return means;
}

function changes(mids: Float64Array, span: Span, k: number): Float64Array {
  const means = smoothed(mids, span, k);
  return means.subarray(k).map((later, at) => later / means[at]! - 1);
}

/** The change if the mid stood still from now on. With k = 1 there is none, and the last move stands in. */
function known(mids: Float64Array, span: Span, k: number): Float64Array {
  if (k === 1) return lastMoves(mids, span, k);
  return smoothed(mids, span, k).map((now, at) => mids[span.start + at]! / now - 1);
}

function meanRelativeSpread({ quotes: { ask, bid }, spans }: BandEvidence): number {
  let [sum, count] = [0, 0];
  for (const { start, end } of spans)
    for (let row = start; row < end; row++, count++) sum += (2 * (ask[row]! - bid[row]!)) / (ask[row]! + bid[row]!);
  return sum / count;
}

export const preparation = bookPreparationWith<{ band: Band }>({
  changes,
  known,
  band: (evidence, { band }) => (band === "spread" ? meanRelativeSpread(evidence) : mean(evidence.sizes) / 2),
});
