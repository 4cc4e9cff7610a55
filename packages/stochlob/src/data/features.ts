import { midsOf, quotesOf, type GridSeries } from "@lob-papers/lob-core";
import { firstRowsOfDays, logReturns, ofiColumn } from "./ofi.js";

const EPSILON = 1e-8;

/** In the order of `featureColumns`, after each level's OFI. */
export const OTHER_FEATURES = [
  "spread",
  "depth_imbalance",
  "return",
  "buy_volume",
  "sell_volume",
  "trade_imbalance",
  "trades",
  "vwap_offset",
  "trades_again",
  "spread_again",
  "absolute_return",
];

function depthImbalance({ book, levels: stored }: GridSeries, row: number, levels: number): number {
  let [asks, bids] = [EPSILON, EPSILON];
  for (let level = 0, at = 4 * stored * row; level < levels; level++, at += 4) {
    asks += book[at + 1]!;
    bids += book[at + 3]!;
  }
  return Math.log(bids / asks);
}

/** Each level's OFI, then the paper's 11 others, of which two are repeats. One column is in memory at a time. */
export function* featureColumns(series: GridSeries, levels: number): Generator<Float64Array> {
  const { buyVolume, sellVolume, trades, vwap } = series;
  const isFirst = firstRowsOfDays(series);
  for (let level = 0; level < levels; level++) yield ofiColumn(series, level, isFirst);

  const quotes = quotesOf(series)!;
  const mids = midsOf(quotes);
  const spread = mids.map((mid, row) => (quotes.ask[row]! - quotes.bid[row]!) / mid);
  const returns = logReturns(mids, isFirst);
  yield spread;
  yield mids.map((_, row) => depthImbalance(series, row, levels));
  yield returns;
  yield buyVolume.map(Math.log1p);
  yield sellVolume.map(Math.log1p);
  yield buyVolume.map((bought, row) => (bought - sellVolume[row]!) / (bought + sellVolume[row]! + EPSILON));
  yield trades.map(Math.log1p);
  yield mids.map((mid, row) => (vwap[row] === 0 ? 0 : vwap[row]! / mid - 1));
  yield trades.map(Math.log1p);
  yield spread;
  yield returns.map(Math.abs);
}
