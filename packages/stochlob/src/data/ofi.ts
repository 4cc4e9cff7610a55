import type { BookSeries } from "@lob-papers/lob-core";

const NANOS_A_DAY = 86_400_000_000_000n;

/** What one side gained, given how far its price moved towards the other side. */
function flow(advance: number, size: number, sizeBefore: number): number {
  return advance > 0 ? size : advance < 0 ? -sizeBefore : size - sizeBefore;
}

/** One level's bid flow less its ask flow. `now` and `before` are where its ask price lies in each of two books. */
export function orderFlowImbalance(book: Float64Array, now: number, before: number): number {
  const ask = flow(book[before]! - book[now]!, book[now + 1]!, book[before + 1]!);
  const bid = flow(book[now + 2]! - book[before + 2]!, book[now + 3]!, book[before + 3]!);
  return bid - ask;
}

/** 1 at the first row of each segment and of each UTC day, where OFI and the return are 0. */
export function firstRowsOfDays({ rows, time, segments }: BookSeries & { time: BigInt64Array }): Uint8Array {
  const isFirst = new Uint8Array(rows);
  for (const { start, end } of segments) {
    for (let row = start, midnight = 0n; row < end; row++) {
      if (row > start && time[row]! < midnight) continue;
      isFirst[row] = 1;
      midnight = (time[row]! / NANOS_A_DAY + 1n) * NANOS_A_DAY;
    }
  }
  return isFirst;
}

export function ofiColumn({ rows, levels, book }: BookSeries, level: number, isFirst: Uint8Array): Float64Array {
  const column = new Float64Array(rows);
  for (let row = 0, at = 4 * level; row < rows; row++, at += 4 * levels)
    if (!isFirst[row]) column[row] = orderFlowImbalance(book, at, at - 4 * levels);
  return column;
}

export function logReturns(mids: Float64Array, isFirst: Uint8Array): Float64Array {
  return mids.map((mid, row) => (isFirst[row] ? 0 : Math.log(mid / mids[row - 1]!)));
}
