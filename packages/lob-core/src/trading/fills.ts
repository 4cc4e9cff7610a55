// The quote at which an order fills: the first raw one after the order has had its latency to arrive.
import { replay, type DataSource } from "../data.js";
import { ASK, BID, type InstrumentSink } from "../market/events.js";
import { byInstrument, type Quotes, type Segment, type Series } from "../samples/series.js";
import { windowEnds } from "../samples/splits.js";

/** For each row of a series, the quote at which an order sent then would fill. */
export interface Fills {
  bid: Float64Array;
  ask: Float64Array;
  /** 0 where the segment ended first. The quote is then its last, at which a position closes and none opens. */
  open: Int8Array;
}

function emptyFills(rows: number): Fills {
  return { bid: new Float64Array(rows).fill(NaN), ask: new Float64Array(rows).fill(NaN), open: new Int8Array(rows) };
}

/** Fills one instrument's rows as its quotes go by. `finish` closes what is left. */
function filler(
  time: BigInt64Array,
  segments: Segment[],
  latencies: number[],
  fills: Fills[],
): InstrumentSink & { finish(): void } {
  const rows = windowEnds(segments, 1, 0);
  // Nanoseconds from the first row's second fit a double.
  const origin = Number(time[rows[0]!]! / 1_000_000_000n);
  const sent = Float64Array.from(rows, (row) => Number(time[row]! - BigInt(origin) * 1_000_000_000n));
  const next = latencies.map(() => 0);
  let [bid, ask, hasEnded] = [NaN, NaN, false];

  function fillSentBefore(which: number, instant: number, open: number): void {
    const own = fills[which]!;
    for (; sent[next[which]!]! < instant; next[which]!++) {
      const row = rows[next[which]!]!;
      own.bid[row] = bid;
      own.ask[row] = ask;
      own.open[row] = open;
    }
  }
  const closeBefore = (instant: number): void => latencies.forEach((_, which) => fillSentBefore(which, instant, 0));
  return {
    startSegment: () => void (hasEnded = true),
    book({ seconds, nanos }, book) {
      const now = (seconds - origin) * 1e9 + nanos;
      if (hasEnded) closeBefore(now);
      hasEnded = false;
      bid = book.price(BID, 0);
      ask = book.price(ASK, 0);
      for (let which = 0; which < latencies.length; which++) fillSentBefore(which, now - 1e6 * latencies[which]!, 1);
    },
    finish: () => closeBefore(Infinity),
  };
}

/** For each latency, in milliseconds. It reads the events that the series was sampled from once more. */
export async function readFills(
  source: DataSource,
  { time, segments, rows }: Series & { time: BigInt64Array },
  latencies: number[],
): Promise<Fills[]> {
  const fills = latencies.map(() => emptyFills(rows));
  const fillers = new Map(
    Array.from(byInstrument(segments), ([name, own]) => [name, filler(time, own, latencies, fills)]),
  );
  await replay(source, (instrument) => fillers.get(instrument) ?? {});
  for (const each of fillers.values()) each.finish();
  return fills;
}

/** For data without times, whose rows are its only quotes. The latency counts rows. */
export function fillsFromRows({ bid, ask }: Pick<Quotes, "bid" | "ask">, segments: Segment[], latency: number): Fills {
  const fills = emptyFills(bid.length);
  for (const { start, end } of segments) {
    for (let row = start; row < end; row++) {
      const arrival = row + 1 + Math.floor(latency);
      fills.bid[row] = bid[Math.min(arrival, end - 1)]!;
      fills.ask[row] = ask[Math.min(arrival, end - 1)]!;
      fills.open[row] = Number(arrival < end);
    }
  }
  return fills;
}
