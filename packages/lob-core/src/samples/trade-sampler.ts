import { openMarket, type DataSource } from "../data.js";
import { counted, InputError } from "../errors.js";
import { Clock, compareInstants, SECONDS_PER_DAY } from "../market/clock.js";
import { ASK, BID, type BookView, type Instant, type InstrumentSink, type Trade } from "../market/events.js";
import { replayMarket } from "../market/market.js";
import { midOf } from "../market/prices.js";
import type { Hours, Venue } from "../market/venue.js";
import { levelsOf } from "./book-rows.js";
import { PriceTable } from "./price-table.js";
import { SeriesBuilder, type RowWriter } from "./series-builder.js";
import type { Series } from "./series.js";

export interface TradeSampling {
  /** In the venue's zone. By default `usualHours`. */
  hours?: Hours | "all";
}

type TradeColumns = {
  /** Positive when the buyer was the aggressor. */
  volume: Float64Array;
  /** The quote that the first print met, which may be locked or crossed. */
  bidBefore: Int32Array;
  askBefore: Int32Array;
  /**
   * The first sound book after the last print, with any more of that book's timestamp. Where the next trade comes
   * sooner, the quote that the last print met.
   */
  bidAfter: Int32Array;
  askAfter: Int32Array;
};

/** One row a trade: consecutive visible prints of one time and sign. Quotes are indices into `prices`: see `pricesOf`. */
export interface TradeSeries extends Series, TradeColumns {
  time: BigInt64Array;
  prices: Float64Array;
  venue: Venue;
  warnings: string[];
}

const HALF_HOUR = 1800;

/** The regular day less its first and last half hour, which is 10:00 to 15:30 in New York; all of a 24-hour venue's. */
export function usualHours({ sessions }: Venue): Hours | "all" {
  return sessions ? [sessions[0]![0] + HALF_HOUR, sessions.at(-1)![1] - HALF_HOUR] : "all";
}

class TradeSampler implements InstrumentSink {
  private readonly writer: RowWriter<TradeColumns>;
  private readonly shared: { table: PriceTable; withoutQuote: number };
  private readonly hours: Hours | "all";
  private readonly clock: Clock;
  /** The epoch second at which the current day's hours end. */
  private closes = -Infinity;
  private row = 0;
  private sign = 0;
  private readonly time: Instant = { seconds: NaN, nanos: 0 };
  private awaits: "a book" | "more of its time" | "nothing" = "nothing";
  private readonly bookTime: Instant = { seconds: NaN, nanos: 0 };

  constructor(writer: RowWriter<TradeColumns>, shared: TradeSampler["shared"], hours: Hours | "all", clock: Clock) {
    this.writer = writer;
    this.shared = shared;
    this.hours = hours;
    this.clock = clock;
  }

  startSegment(day?: string): void {
    this.writer.endSegment(day);
    this.sign = 0;
    this.awaits = "nothing";
  }

  trade(time: Instant, { size, sign, kind, bid, ask }: Trade): void {
    if (kind !== "visible" || sign === 0 || !this.inHours(time.seconds)) return;
    const { writer, shared } = this;
    const sameTrade = sign === this.sign && compareInstants(time, this.time) === 0;
    const quoted = !Number.isNaN(bid + ask);
    if (!sameTrade) {
      if (!quoted) {
        shared.withoutQuote++;
        return;
      }
      this.row = writer.addRow(time);
      this.sign = sign;
      Object.assign(this.time, time);
      writer.block.bidBefore[this.row] = shared.table.indexOf(bid);
      writer.block.askBefore[this.row] = shared.table.indexOf(ask);
    }
    writer.block.volume[this.row]! += sign * size;
    if (quoted) this.setAfter(bid, ask);
    this.awaits = "a book";
  }

  book(time: Instant, book: BookView): void {
    if (this.awaits === "nothing") return;
    if (this.awaits === "a book") Object.assign(this.bookTime, time);
    this.awaits = compareInstants(time, this.bookTime) === 0 ? "more of its time" : "nothing";
    if (this.awaits !== "nothing") this.setAfter(book.price(BID, 0), book.price(ASK, 0));
  }

  private setAfter(bid: number, ask: number): void {
    this.writer.block.bidAfter[this.row] = this.shared.table.indexOf(bid);
    this.writer.block.askAfter[this.row] = this.shared.table.indexOf(ask);
  }

  /** The first trade of each day's hours begins a segment. */
  private inHours(seconds: number): boolean {
    if (this.hours === "all" || seconds < this.closes) return true;
    const [from, to] = this.hours;
    const sinceOpen = (this.clock.secondOfDay(seconds) - from + SECONDS_PER_DAY) % SECONDS_PER_DAY;
    const left = (to > from ? to - from : to - from + SECONDS_PER_DAY) - sinceOpen;
    if (left <= 0) return false;
    this.closes = this.clock.epochOf(seconds + this.clock.offsetAt(seconds) + left);
    this.writer.endSegment();
    return true;
  }
}

/** Hidden and off-exchange prints are left out, as are those whose sign cannot be told. */
export async function readTradeSeries(source: DataSource, { hours }: TradeSampling = {}): Promise<TradeSeries> {
  const market = await openMarket(source, "A series of trades");
  levelsOf(market, 1);
  if (!market.hasTrades) {
    throw new InputError("This data holds order books but no trades. Put the trades files beside the book files.");
  }
  const shared = { table: new PriceTable(), withoutQuote: 0 };
  const builder = new SeriesBuilder(
    (rows) => ({
      volume: new Float64Array(rows),
      bidBefore: new Int32Array(rows),
      askBefore: new Int32Array(rows),
      bidAfter: new Int32Array(rows),
      askAfter: new Int32Array(rows),
    }),
    "Use fewer days or instruments.",
  );
  const { warnings } = await replayMarket(
    market,
    (instrument, venue) =>
      new TradeSampler(builder.writer(instrument, venue), shared, hours ?? usualHours(venue), Clock.of(venue.timeZone)),
    source.selection,
  );
  if (shared.withoutQuote > 0) {
    warnings.push(
      `${counted(shared.withoutQuote, "trade met no two-sided quote, and was", "trades met no two-sided quote, and were")} left out.`,
    );
  }
  return { ...builder.finish(), prices: shared.table.prices(), venue: market.venue, warnings };
}

/** The log change of the mid from before each trade to before the next. NaN at a segment's last trade. */
export function tradeReturns({ rows, segments, prices, bidBefore, askBefore }: TradeSeries): Float64Array {
  const returns = new Float64Array(rows).fill(NaN);
  const midAt = (row: number): number => midOf(prices[bidBefore[row]!]!, prices[askBefore[row]!]!);
  for (const { start, end } of segments) {
    for (let row = start, mid = midAt(start); row < end - 1; row++) {
      const next = midAt(row + 1);
      returns[row] = Math.log(next / mid);
      mid = next;
    }
  }
  return returns;
}
