import type { Segment, Span } from "./series.js";

export const splitNames = ["train", "validation", "test"] as const;
export type SplitName = (typeof splitNames)[number];
export type Splits<T> = Record<SplitName, T>;

export function mapSplits<From, To>(splits: Splits<From>, map: (value: From, name: SplitName) => To): Splits<To> {
  return Object.fromEntries(splitNames.map((name) => [name, map(splits[name], name)])) as Splits<To>;
}

/**
 * Cuts every instrument at the same two instants, so that no instrument trains on a time at which another is
 * tested. The instants give training and validation their shares of all rows.
 */
export function splitInTime(
  segments: readonly Segment[],
  time: BigInt64Array,
  trainShare: number,
  validationShare: number,
): Splits<Segment[]> {
  const sorted = time.toSorted();
  const cutAt = (share: number): ((segment: Segment) => number) => {
    const instant = sorted[Math.floor(share * sorted.length + 1e-6)]; // 0.56 + 0.14 is not quite 0.7
    return ({ start, end }) => {
      let row = start;
      while (row < end && (instant === undefined || time[row]! < instant)) row++;
      return row;
    };
  };
  const [trainEnd, validationEnd] = [
    segments.map(cutAt(trainShare)),
    segments.map(cutAt(trainShare + validationShare)),
  ];
  const between = (starts?: number[], ends?: number[]): Segment[] =>
    segments
      .map((segment, index) => ({
        ...segment,
        start: starts?.[index] ?? segment.start,
        end: ends?.[index] ?? segment.end,
      }))
      .filter(({ start, end }) => end > start);
  return {
    train: between(undefined, trainEnd),
    validation: between(trainEnd, validationEnd),
    test: between(validationEnd),
  };
}

/** At most the first `rows` rows of the spans. */
export function firstRows<T extends Span>(spans: readonly T[], rows: number): T[] {
  let left = rows;
  return spans.flatMap((span) => {
    const length = Math.min(left, span.end - span.start);
    left -= length;
    return length > 0 ? [{ ...span, end: span.start + length }] : [];
  });
}

/**
 * The last row of every window that lies in one span together with the `reach` later rows that its label reads.
 * This is the purge: no row serves two spans.
 */
export function windowEnds(spans: readonly Span[], window: number, reach: number): Int32Array {
  const counts = spans.map(({ start, end }) => Math.max(0, end - start - window + 1 - reach));
  const ends = new Int32Array(counts.reduce((sum, count) => sum + count, 0));
  let at = 0;
  for (const [index, { start }] of spans.entries()) {
    for (let offset = 0; offset < counts[index]!; offset++) ends[at++] = start + window - 1 + offset;
  }
  return ends;
}
