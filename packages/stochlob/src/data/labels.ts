// The paper's label: R = mean(m[i … i+k−1]) / mean(m[i−k … i−1]) − 1. Its part m[i] / mean(m[i−k … i−1]) − 1 is known at i.
import { futureMeanChanges, type MoveMeasure, type Span } from "@lob-papers/lob-core";

/** mean(m[i … i+k−1]), for each row i of the span from which k rows are left. */
function meansFrom(mids: Float64Array, { start, end }: Span, k: number): Float64Array {
  const padded = new Float64Array(end - start + 1).fill(mids[start]!, 0, 1);
  padded.set(mids.subarray(start, end), 1);
  return futureMeanChanges(padded, { start: 0, end: padded.length }, k).map((change, at) => (1 + change) * padded[at]!);
}

/** A span's first k rows have no past mean, and so no label. */
export const smoothedMean: MoveMeasure = {
  changes: (mids, span, k) => meansFrom(mids, span, k).map((mean, at, means) => mean / (means[at - k] ?? NaN) - 1),
  known(mids, span, k) {
    const means = meansFrom(mids, span, k);
    return mids.subarray(span.start, span.end).map((mid, at) => mid / (means[at - k] ?? mid) - 1);
  },
};
