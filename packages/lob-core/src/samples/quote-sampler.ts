import { openMarket, type DataSource } from "../data.js";
import { ASK, BID, type InstrumentSink } from "../market/events.js";
import { replayMarket } from "../market/market.js";
import type { Venue } from "../market/venue.js";
import { levelsOf } from "./book-rows.js";
import { PriceTable } from "./price-table.js";
import { SeriesBuilder } from "./series-builder.js";
import type { Series } from "./series.js";

/** The best bid and ask at each segment's start and at every change. Both are indices into `prices`: see `pricesOf`. */
export interface QuoteSeries extends Series {
  time: BigInt64Array;
  bid: Int32Array;
  ask: Int32Array;
  prices: Float64Array;
  warnings: string[];
}

/** Books that are one-sided, locked or crossed give no quote. */
export async function readQuoteSeries(source: DataSource): Promise<QuoteSeries> {
  const market = await openMarket(source, "A series of quotes");
  levelsOf(market, 1);
  const table = new PriceTable();
  const builder = new SeriesBuilder(
    (rows) => ({ bid: new Int32Array(rows), ask: new Int32Array(rows) }),
    "Use fewer days or instruments.",
  );
  const sampler = (instrument: string, venue: Venue): InstrumentSink => {
    const writer = builder.writer(instrument, venue);
    const last = { bid: NaN, ask: NaN };
    return {
      startSegment(day) {
        writer.endSegment(day);
        last.bid = NaN;
      },
      book(time, book) {
        if (book.price(BID, 0) === last.bid && book.price(ASK, 0) === last.ask) return;
        const row = writer.addRow(time);
        writer.block.bid[row] = table.indexOf((last.bid = book.price(BID, 0)));
        writer.block.ask[row] = table.indexOf((last.ask = book.price(ASK, 0)));
      },
    };
  };
  const { warnings } = await replayMarket(market, sampler, source.selection);
  return { ...builder.finish(), prices: table.prices(), warnings };
}
