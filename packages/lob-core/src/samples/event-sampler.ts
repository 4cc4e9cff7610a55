import { formatCount, InputError } from "../errors.js";
import { ASK, BID, type BookView, type Instant, type Market, type MarketSink } from "../market/events.js";
import type { BookSeries, Segment } from "./series.js";

export interface EventSampling {
  eventsPerRow: number;
  /** The most levels to keep. */
  levels: number;
}

/** 8 GB of prices and sizes: 26 million rows of 10 levels. */
const MAX_CELLS = 2 ** 30;
const BLOCK_ROWS = 8192;

/** Keeps the last book of every block of events. A book that is one-sided, locked or crossed is not an event. */
class EventSampler implements MarketSink {
  private readonly sampling: EventSampling;
  private readonly blocks: { book: Float64Array; time: BigInt64Array }[] = [];
  private readonly segments: Segment[] = [];
  private readonly counts = { oneSided: 0, crossed: 0, thin: 0 };
  private rows = 0;
  private events = 0;

  constructor(sampling: EventSampling) {
    this.sampling = sampling;
  }

  startSegment(instrument: string, day: string): void {
    this.segments.push({ instrument, day, start: this.rows, end: this.rows });
    this.events = 0;
  }

  book(time: Instant, book: BookView): void {
    const spread = book.price(ASK, 0) - book.price(BID, 0);
    if (Number.isNaN(spread)) this.counts.oneSided++;
    else if (spread <= 0) this.counts.crossed++;
    else if (++this.events % this.sampling.eventsPerRow === 0) this.keep(time, book);
  }

  private keep({ seconds, nanos }: Instant, book: BookView): void {
    const { levels } = this.sampling;
    const row = this.rows % BLOCK_ROWS;
    if (row === 0) this.addBlock();
    const { book: cells, time } = this.blocks.at(-1)!;
    time[row] = BigInt(seconds) * 1_000_000_000n + BigInt(nanos);
    let thin = false;
    for (let slot = 0, at = 4 * levels * row; slot < 2 * levels; slot++, at += 2) {
      const side = slot & 1 ? BID : ASK;
      const price = book.price(side, slot >> 1);
      const missing = Number.isNaN(price);
      cells[at] = missing ? cells[at - 4]! : price;
      cells[at + 1] = book.size(side, slot >> 1);
      thin ||= missing;
    }
    if (thin) this.counts.thin++;
    this.segments.at(-1)!.end = ++this.rows;
  }

  private addBlock(): void {
    const width = 4 * this.sampling.levels;
    if (this.rows * width >= MAX_CELLS) {
      throw new InputError(
        `The data passes the limit of ${formatCount(this.rows)} rows at this depth. Use fewer days or levels, or a larger eventsPerRow.`,
      );
    }
    this.blocks.push({ book: new Float64Array(BLOCK_ROWS * width), time: new BigInt64Array(BLOCK_ROWS) });
  }

  finish(readerWarnings: string[]): BookSeries {
    const { rows, sampling, counts } = this;
    const width = 4 * sampling.levels;
    const book = new Float64Array(rows * width);
    const time = new BigInt64Array(rows);
    for (let first = 0; first < rows; first += BLOCK_ROWS) {
      const block = this.blocks.shift()!;
      book.set(block.book.subarray(0, (rows - first) * width), first * width);
      time.set(block.time.subarray(0, rows - first), first);
    }
    const found: [number, string][] = [
      [counts.oneSided, "books with an empty side were left out."],
      [counts.crossed, "locked or crossed books were left out."],
      [
        counts.thin,
        `rows had under ${sampling.levels} levels on a side; each missing level repeats the last price, with size 0.`,
      ],
    ];
    const warnings = found.filter(([count]) => count > 0).map(([count, text]) => `${formatCount(count)} ${text}`);
    const segments = this.segments.filter(({ start, end }) => end > start);
    return { rows, ...sampling, book, time, segments, supplied: null, warnings: [...readerWarnings, ...warnings] };
  }
}

export async function sampleEvents(market: Market, { eventsPerRow, levels }: EventSampling): Promise<BookSeries> {
  const sampler = new EventSampler({ eventsPerRow, levels: Math.min(levels, market.levels) });
  return sampler.finish(await market.replay(sampler));
}
