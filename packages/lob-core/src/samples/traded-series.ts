// Books with their trades, on a clock of events or of seconds.
import { describeData, openMarket, type DataSource } from "../data.js";
import type { Instant, Trade } from "../market/events.js";
import { EventSampler, readBookSeries, sampleEvents, type EventSampling } from "./event-sampler.js";
import { readGridSeries, type GridSampling } from "./grid-sampler.js";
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
  const { series, hasTrades } = await sampleEvents(source, market, sampling, tradedBookColumns, TradedEventSampler);
  return { ...series, hasTrades };
}
