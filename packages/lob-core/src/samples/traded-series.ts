// Books with their trades, on a clock of events or of seconds.
import { describeData, openMarket, type DataSource } from "../data.js";
import type { Instant, Trade } from "../market/events.js";
import { replayMarket } from "../market/market.js";
import { levelsOf, thinWarnings } from "./book-rows.js";
import { EventSampler, readBookSeries, type EventSampling } from "./event-sampler.js";
import { readGridSeries, type GridSampling } from "./grid-sampler.js";
import { SeriesBuilder } from "./series-builder.js";
import type { BookSeries } from "./series.js";
import { tradedBookColumns, TradeSums, type TradeColumns } from "./trade-columns.js";

export type RowSampling = EventSampling | GridSampling;

/** A row holds a book and the trades since the row before. */
export interface TradedSeries extends BookSeries, TradeColumns {
  time: BigInt64Array;
  /** Between rows, on a grid. */
  seconds?: number;
  hasTrades: boolean;
}

export class TradedEventSampler extends EventSampler<TradeColumns & { book: Float64Array }> {
  private sums = new TradeSums();

  override startSegment(day?: string): void {
    super.startSegment(day);
    this.sums = new TradeSums();
  }

  trade(_time: Instant, trade: Trade): void {
    this.sums.add(trade);
  }

  protected override completeRow(row: number): void {
    this.sums.write(this.writer.block, row);
    this.sums = new TradeSums();
  }
}

/** The rows of `readBookSeries` or `readGridSeries`, with their trades. FI-2010 has none, and comes as it is. */
export async function readTradedSeries(source: DataSource, sampling: RowSampling): Promise<TradedSeries | BookSeries> {
  if ("seconds" in sampling) return readGridSeries(source, sampling);
  if ((await describeData(source)).kind === "fi-2010") return readBookSeries(source, sampling);
  const market = await openMarket(source, "A series of books");
  const [levels, { eventsPerRow }] = [levelsOf(market, sampling.levels), sampling];
  const shared = { eventsPerRow, levels, thinRows: 0 };
  const builder = new SeriesBuilder(
    (rows) => tradedBookColumns(rows, levels),
    "Use fewer days or levels, or a larger eventsPerRow.",
  );
  const { warnings, counts } = await replayMarket(
    market,
    (instrument, venue) => new TradedEventSampler(builder.writer(instrument, venue), shared),
    source.selection,
  );
  warnings.push(...thinWarnings(shared.thinRows, levels));
  const hasTrades = [...counts.values()].some(({ trades }) => trades > 0);
  return { ...builder.finish(), levels, eventsPerRow, supplied: null, hasTrades, warnings };
}
