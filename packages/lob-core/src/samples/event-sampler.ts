import { openData, openMarket, type DataSource } from "../data.js";
import { InputError } from "../errors.js";
import type { BookView, Instant, InstrumentSink } from "../market/events.js";
import { replayMarket, type Market } from "../market/market.js";
import { copyBook, levelsOf, thinWarnings } from "./book-rows.js";
import { SeriesBuilder, type RowWriter } from "./series-builder.js";
import { withLevels, type BookSeries } from "./series.js";

export interface EventSampling {
  eventsPerRow: number;
  /** The most levels to keep. */
  levels: number;
  /** Also keeps FI-2010's 104 hand-made features. Other data has none. */
  allFeatures?: boolean;
}

/** Keeps the last book of every block of events. A book that is one-sided, locked or crossed is not an event. */
export class EventSampler<Columns extends { book: Float64Array }> implements InstrumentSink {
  protected readonly writer: RowWriter<Columns>;
  private readonly shared: EventSampling & { thinRows: number };
  private events = 0;

  constructor(writer: RowWriter<Columns>, shared: EventSampler<Columns>["shared"]) {
    this.writer = writer;
    this.shared = shared;
  }

  startSegment(day?: string): void {
    this.writer.endSegment(day);
    this.events = 0;
  }

  book(time: Instant, book: BookView): void {
    const { writer, shared } = this;
    if (++this.events < shared.eventsPerRow) return;
    this.events = 0;
    const row = writer.addRow(time);
    if (copyBook(book, shared.levels, writer.block.book, 4 * shared.levels * row)) shared.thinRows++;
    this.completeRow(row);
  }

  /** For a sampler with further columns. */
  protected completeRow(_row: number): void {}
}

/** Plays a market into one `Sampler` for each instrument. */
export async function sampleEvents<Columns extends Record<string, Float64Array> & { book: Float64Array }>(
  { selection }: DataSource,
  market: Market,
  { eventsPerRow, levels: wanted }: EventSampling,
  columns: (rows: number, levels: number) => Columns,
  Sampler: new (...args: ConstructorParameters<typeof EventSampler<Columns>>) => InstrumentSink,
): Promise<{ series: BookSeries & Columns & { time: BigInt64Array }; hasTrades: boolean }> {
  const levels = levelsOf(market, wanted);
  const shared = { eventsPerRow, levels, thinRows: 0 };
  const builder = new SeriesBuilder(
    (rows) => columns(rows, levels),
    "Use fewer days or levels, or a larger eventsPerRow.",
  );
  const { warnings, counts } = await replayMarket(
    market,
    (instrument, venue) => new Sampler(builder.writer(instrument, venue), shared),
    selection,
  );
  warnings.push(...thinWarnings(shared.thinRows, levels));
  return {
    series: { ...builder.finish(), levels, eventsPerRow, supplied: null, warnings },
    hasTrades: [...counts.values()].some(({ trades }) => trades > 0),
  };
}

/** One book for every `eventsPerRow` events, to `levels` levels or as many as the data has. */
export async function readBookSeries(source: DataSource, sampling: EventSampling): Promise<BookSeries> {
  const { eventsPerRow } = sampling;
  const data = await openData(source);
  if (data.kind === "fi-2010") {
    const series = await data.readSeries(sampling.allFeatures);
    if (eventsPerRow === series.eventsPerRow) return withLevels(series, sampling.levels);
    throw new InputError(
      `This data comes as one row for every ${series.eventsPerRow} events, so eventsPerRow cannot be ${eventsPerRow}.`,
    );
  }
  const market = data.kind === "books" ? data : await openMarket(source, "A series of books");
  const columns = (rows: number, levels: number): { book: Float64Array } => ({
    book: new Float64Array(4 * levels * rows),
  });
  return (await sampleEvents(source, market, sampling, columns, EventSampler)).series;
}
