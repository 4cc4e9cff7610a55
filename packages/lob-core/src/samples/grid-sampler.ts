import { openMarket, type DataSource } from "../data.js";
import { counted, InputError } from "../errors.js";
import type { BookView, Instant, InstrumentSink, Trade } from "../market/events.js";
import { replayMarket } from "../market/market.js";
import type { Venue } from "../market/venue.js";
import { copyBook, levelsOf, thinWarnings } from "./book-rows.js";
import { SeriesBuilder, type RowWriter } from "./series-builder.js";
import type { BookSeries } from "./series.js";
import { tradedBookColumns, TradeSums, type TradeColumns } from "./trade-columns.js";

export interface GridSampling {
  /** The width of a bin, in whole seconds. Bins are counted from the epoch, so they line up with UTC. */
  seconds: number;
  /** The most levels to keep. */
  levels: number;
  /** The most seconds of empty bins that are filled with the book before them; 60 by default. */
  longestRepeat?: number;
}

/**
 * One row a bin: its last book, and its trades. A row's time is its bin's last nanosecond,
 * when all of it is known. Each bin counts as one event.
 */
export interface GridSeries extends BookSeries, TradeColumns {
  time: BigInt64Array;
  seconds: number;
  venue: Venue;
  hasTrades: boolean;
}

export const LONGEST_REPEAT = 60;
const NO_TRADES = /* @__PURE__ */ new TradeSums();

export class GridSampler implements InstrumentSink {
  private readonly writer: RowWriter<TradeColumns & { book: Float64Array }>;
  private readonly shared: Required<GridSampling> & { thinRows: number; gaps: number };
  private readonly lastBook: Float64Array;
  private thin = false;
  /** The bin of `lastBook`, which has not been written yet. */
  private bin = NaN;
  /** The trades of the bins that may still become rows, in time order. */
  private readonly flows = new Map<number, TradeSums>();

  constructor(writer: GridSampler["writer"], shared: GridSampler["shared"]) {
    this.writer = writer;
    this.shared = shared;
    this.lastBook = new Float64Array(4 * shared.levels);
  }

  startSegment(day?: string): void {
    this.finish();
    this.writer.endSegment(day);
  }

  finish(): void {
    if (!Number.isNaN(this.bin)) this.write(this.bin);
    this.bin = NaN;
    this.flows.clear();
  }

  book(time: Instant, book: BookView): void {
    const bin = Math.floor(time.seconds / this.shared.seconds);
    if (bin > this.bin) {
      this.write(this.bin);
      if (this.reaches(bin)) {
        for (let empty = this.bin + 1; empty < bin; empty++) this.write(empty);
      } else {
        this.writer.endSegment();
        this.shared.gaps++;
      }
    }
    this.bin = bin;
    this.thin = copyBook(book, this.shared.levels, this.lastBook, 0);
  }

  trade(time: Instant, trade: Trade): void {
    const bin = Math.floor(time.seconds / this.shared.seconds);
    let flow = this.flows.get(bin);
    if (!flow) {
      for (const old of this.flows.keys()) {
        if (old !== this.bin && !(old > this.bin && this.reaches(bin))) this.flows.delete(old);
      }
      this.flows.set(bin, (flow = new TradeSums()));
    }
    flow.add(trade);
  }

  /** Whether the last book may be repeated through the bins before this one. */
  private reaches(bin: number): boolean {
    return (bin - this.bin - 1) * this.shared.seconds <= this.shared.longestRepeat;
  }

  private write(bin: number): void {
    const row = this.writer.addRow({ seconds: (bin + 1) * this.shared.seconds - 1, nanos: 999_999_999 });
    const { block } = this.writer;
    block.book.set(this.lastBook, row * this.lastBook.length);
    (this.flows.get(bin) ?? NO_TRADES).write(block, row);
    if (this.thin) this.shared.thinRows++;
  }
}

/** Books and trades on a clock grid. An empty bin repeats the book before it, and too many in a row end the segment. */
export async function readGridSeries(source: DataSource, sampling: GridSampling): Promise<GridSeries> {
  const { seconds, longestRepeat = LONGEST_REPEAT } = sampling;
  if (!Number.isInteger(seconds) || seconds < 1) {
    throw new InputError(`A grid's bins must be a whole number of seconds, not ${seconds}.`);
  }
  const market = await openMarket(source, "A clock grid");
  const levels = levelsOf(market, sampling.levels);
  const shared = { seconds, levels, longestRepeat, thinRows: 0, gaps: 0 };
  const builder = new SeriesBuilder(
    (rows) => tradedBookColumns(rows, levels),
    "Use fewer days or levels, or wider bins.",
  );
  const samplers: GridSampler[] = [];
  const { warnings, counts } = await replayMarket(
    market,
    (instrument, venue) => {
      samplers.push(new GridSampler(builder.writer(instrument, venue), shared));
      return samplers.at(-1)!;
    },
    source.selection,
  );
  for (const sampler of samplers) sampler.finish();
  if (shared.gaps > 0) {
    warnings.push(
      `${counted(shared.gaps, "stretch", "stretches")} of over ${longestRepeat} s without a book ${shared.gaps > 1 ? "each " : ""}ended a segment.`,
    );
  }
  warnings.push(...thinWarnings(shared.thinRows, levels));
  const { venue } = market;
  const hasTrades = [...counts.values()].some(({ trades }) => trades > 0);
  return { ...builder.finish(), levels, eventsPerRow: 1, supplied: null, seconds, venue, hasTrades, warnings };
}
