// What a data set holds, from one pass over it.
import { openData, openMarket, type DataSource } from "./data.js";
import { isoTime } from "./market/clock.js";
import type { Counts } from "./market/counts.js";
import { ASK, BID, type BookView, type Instant, type InstrumentSink } from "./market/events.js";
import { replayMarket } from "./market/market.js";
import type { Venue } from "./market/venue.js";
import { byInstrument, type BookSeries } from "./samples/series.js";

export interface InstrumentSummary {
  name: string;
  /** Every state of the book, unsound ones included. */
  books: number;
  trades: number;
  /** The most levels seen on one side. */
  levels: number;
  /** Those that hold a sound book. */
  segments: number;
  /** ISO UTC; null where the data has no times. */
  first: string | null;
  last: string | null;
  /** The smallest step seen between prices at the top of the book. */
  tick: number | null;
  /** The mean over sound books. */
  spreadTicks: number | null;
  /** Those that are not 0. */
  counts: Partial<Counts>;
}

export interface Inspection {
  format: string;
  kind: "books" | "fi-2010";
  venue: Venue | null;
  instruments: InstrumentSummary[];
  /** Rows or frames read, by their type. */
  rows: Record<string, number>;
  warnings: string[];
}

class Inspector implements InstrumentSink {
  private first: Instant | undefined;
  private readonly last: Instant = { seconds: NaN, nanos: 0 };
  private levels = 0;
  private segments = 0;
  private newSegment = true;
  private soundBooks = 0;
  private spreads = 0;
  private tick = Infinity;
  private lastBid = NaN;

  startSegment(): void {
    this.newSegment = true;
  }

  trade(time: Instant): void {
    this.first ??= { ...time };
    this.last.seconds = time.seconds;
    this.last.nanos = time.nanos;
  }

  unsoundBook(time: Instant, book: BookView): void {
    this.trade(time);
    while (book.size(ASK, this.levels) > 0 || book.size(BID, this.levels) > 0) this.levels++;
  }

  book(time: Instant, book: BookView): void {
    this.unsoundBook(time, book);
    if (this.newSegment) this.segments++;
    this.newSegment = false;
    const ask = book.price(ASK, 0);
    const bid = book.price(BID, 0);
    this.soundBooks++;
    this.spreads += ask - bid;
    const move = Math.abs(bid - this.lastBid);
    this.lastBid = bid;
    this.seeStep(ask - bid);
    this.seeStep(book.price(ASK, 1) - ask);
    this.seeStep(bid - book.price(BID, 1));
    this.seeStep(move);
  }

  private seeStep(step: number): void {
    // A smaller one is the binary noise of a price that was computed.
    if (step > 1e-12 * Math.abs(this.lastBid) && step < this.tick) this.tick = step;
  }

  summary(name: string, { books, trades, ...others }: Counts): InstrumentSummary {
    const tick = this.soundBooks > 0 ? Number(this.tick.toPrecision(6)) : null;
    return {
      name,
      books,
      trades,
      levels: this.levels,
      segments: this.segments,
      first: this.first ? isoTime(this.first) : null,
      last: this.first ? isoTime(this.last) : null,
      tick,
      spreadTicks: tick && this.spreads / this.soundBooks / tick,
      counts: Object.fromEntries(Object.entries(others).filter(([, count]) => count > 0)),
    };
  }
}

function summariesOf({ segments, levels }: BookSeries): InstrumentSummary[] {
  const unknown = { first: null, last: null, tick: null, spreadTicks: null, counts: {} };
  return Array.from(byInstrument(segments), ([name, own]) => {
    const books = own.reduce((sum, { start, end }) => sum + end - start, 0);
    return { name, books, trades: 0, levels, segments: own.length, ...unknown };
  });
}

/** Reads the whole of the selected data, in constant memory unless it is FI-2010. Daily panels are refused. */
export async function inspect(source: DataSource): Promise<Inspection> {
  const format = "simulation" in source ? "simulated" : source.format;
  const data = await openData(source);
  if (data.kind === "fi-2010") {
    const series = await data.readSeries();
    const { rows, warnings } = series;
    return {
      format,
      kind: data.kind,
      venue: null,
      instruments: summariesOf(series),
      rows: { columns: rows },
      warnings,
    };
  }
  const market = await openMarket(source, "Inspection");
  const inspectors = new Map<string, Inspector>();
  const { counts, rows, warnings } = await replayMarket(
    market,
    (instrument) => inspectors.set(instrument, new Inspector()).get(instrument)!,
    source.selection,
  );
  const instruments = [...counts.keys()].sort().map((name) => inspectors.get(name)!.summary(name, counts.get(name)!));
  return { format, kind: market.kind, venue: market.venue, instruments, rows, warnings };
}
