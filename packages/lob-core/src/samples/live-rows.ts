// One instrument's events as they happen, through the same tape and samplers as a file's.
import { InputError } from "../errors.js";
import { instantOf } from "../market/clock.js";
import { ASK, BID, type Instant } from "../market/events.js";
import { FlatBook } from "../market/flat-book.js";
import { Tape } from "../market/tape.js";
import { allDayVenue, type Venue } from "../market/venue.js";
import { GridSampler, LONGEST_REPEAT } from "./grid-sampler.js";
import { RowWriter } from "./series-builder.js";
import { tradedBookColumns } from "./trade-columns.js";
import { TradedEventSampler, type RowSampling, type TradedSeries } from "./traded-series.js";

export interface LiveFeed {
  instrument: string;
  /** The most levels a side that its books hold. */
  levels: number;
  /** Whether its trades are passed on too. */
  hasTrades?: boolean;
  /** Its opens and closes end a segment. By default it never closes. */
  venue?: Venue;
  /** Seconds without a sound book that end a segment: 300 by default. With null, neither they nor the venue do. */
  longestSilence?: number | null;
}

export type Level = readonly [price: number, size: number];

/** The book after one event. Each side has its best level first. */
export interface BookUpdate {
  /** Epoch nanoseconds. */
  time: bigint;
  asks: readonly Level[];
  bids: readonly Level[];
}

/** It comes before the book that it changed. */
export interface TradeUpdate {
  time: bigint;
  price: number;
  size: number;
  /** 1 if the buyer was the aggressor and -1 if the seller was. Without it, the trade is signed by the quote before. */
  sign?: number;
}

/** Times before this are in a coarser unit than nanoseconds, if they are epoch times at all. */
const EARLIEST = 10n ** 17n;

type RowHandler = (series: TradedSeries, startsSegment: boolean) => void;
type Columns = ReturnType<typeof tradedBookColumns>;
type Row = Columns & { time: BigInt64Array };

const emptyRows = (rows: number, levels: number): Row => ({
  ...tradedBookColumns(rows, levels),
  time: new BigInt64Array(rows),
});

/** Gives each row a block of its own, and keeps it only until it is taken. */
class LiveWriter extends RowWriter<Columns> {
  readonly fresh: { row: Row; startsSegment: boolean }[] = [];

  override addRow(time: Instant): number {
    const place = super.addRow(time);
    this.fresh.push({ row: this.block, startsSegment: this.segments.at(-1)!.start === this.rows - 1 });
    this.blocks.length = 0;
    this.segments.splice(0, this.segments.length - 1);
    return place;
  }
}

/**
 * Calls `onRow` for each new row, with a series that ends in it and holds up to `history` earlier rows of its
 * segment. That series is valid during the call only. Memory and time do not grow with the stream.
 */
export class LiveRows {
  private readonly feed: LiveFeed;
  private readonly history: number;
  private readonly onRow: RowHandler;
  private readonly heading: Pick<TradedSeries, "levels" | "eventsPerRow" | "seconds">;
  private readonly writer: LiveWriter;
  private readonly sampler: GridSampler | TradedEventSampler;
  private readonly tape: Tape;
  private readonly flatBook: FlatBook;
  /** Twice what is needed, so that rows are moved to the front once in a while and not every time. */
  private readonly kept: Row;
  private count = 0;

  constructor(feed: LiveFeed, sampling: RowSampling, history: number, onRow: RowHandler) {
    const { instrument, venue = allDayVenue("live"), longestSilence = 300 } = feed;
    const { levels } = sampling;
    if (!(feed.levels >= levels))
      throw new InputError(`The model reads ${levels} levels of the book, but the feed's levels are ${feed.levels}.`);
    this.feed = feed;
    this.history = history;
    this.onRow = onRow;
    this.writer = new LiveWriter(instrument, venue, () => emptyRows(1, levels));
    if ("seconds" in sampling) {
      this.heading = { levels, eventsPerRow: 1, seconds: sampling.seconds };
      this.sampler = new GridSampler(this.writer, { longestRepeat: LONGEST_REPEAT, ...sampling, thinRows: 0, gaps: 0 });
    } else {
      this.heading = { levels, eventsPerRow: sampling.eventsPerRow };
      this.sampler = new TradedEventSampler(this.writer, { ...sampling, thinRows: 0 });
    }
    const period = { start: -Infinity, end: Infinity };
    this.tape = new Tape({ instrument, venue, period, longestSilence, where: () => "The stream" }, this.sampler);
    this.flatBook = new FlatBook(levels);
    this.kept = emptyRows(2 * (history + 1), levels);
  }

  book({ time, asks, bids }: BookUpdate): void {
    const { cells } = this.flatBook;
    const copySide = (side: number, levels: readonly Level[]): void => {
      for (let level = 0, at = 2 * side; at < cells.length; level++, at += 4) {
        cells[at] = levels[level]?.[0] ?? 0;
        cells[at + 1] = level < levels.length ? levels[level]![1] : 0;
      }
    };
    copySide(ASK, asks);
    copySide(BID, bids);
    const broken = cells.findIndex((cell) => !Number.isFinite(cell));
    const fault = broken >= 0 ? broken : this.flatBook.firstFault();
    if (fault >= 0) {
      throw new InputError(
        `Level ${(fault >> 2) + 1} of the ${fault & 2 ? "bids" : "asks"} at ${time} is malformed or out of order. A side is [price, size] pairs, the best first.`,
      );
    }
    this.tape.book(this.instant(time), this.flatBook);
    this.takeRows();
  }

  trade({ time, price, size, sign = 0 }: TradeUpdate): void {
    if (!this.feed.hasTrades) throw new InputError("This stream was opened without `hasTrades`.");
    if (!(Number.isFinite(price) && Number.isFinite(size) && size > 0 && [-1, 0, 1].includes(sign)))
      throw new InputError(`The trade at ${time} needs a price, a size above 0, and a sign of 1 or -1 if any.`);
    this.tape.trade(this.instant(time), price, size, sign);
    this.takeRows();
  }

  /** Ends the segment, as a halt or a lost message does. A grid's open bin becomes a row. */
  interrupt(): void {
    this.tape.interrupt();
    this.sampler.startSegment();
    this.takeRows();
  }

  private instant(time: bigint): Instant {
    if (typeof time === "bigint" && time >= EARLIEST) return instantOf(time);
    throw new InputError(`A time must be a bigint of epoch nanoseconds, and ${time} is not.`);
  }

  private takeRows(): void {
    const names = Object.keys(this.kept) as (keyof Row)[];
    for (const { row, startsSegment } of this.writer.fresh.splice(0)) {
      if (startsSegment) this.count = 0;
      if (this.count === this.kept.time.length) {
        for (const name of names) this.kept[name].copyWithin(0, (this.count - this.history) * row[name].length);
        this.count = this.history;
      }
      const [first, end] = [Math.max(0, this.count - this.history), ++this.count];
      const columns = names.map((name) => {
        const width = row[name].length;
        this.kept[name].set(row[name] as never, (end - 1) * width);
        return [name, this.kept[name].subarray(first * width, end * width)];
      });
      const { instrument, hasTrades = false } = this.feed;
      const segments = [{ instrument, day: "", start: 0, end: end - first }];
      const rest = { ...this.heading, rows: end - first, segments, hasTrades, supplied: null, warnings: [] };
      this.onRow({ ...(Object.fromEntries(columns) as Row), ...rest }, startsSegment);
    }
  }
}
