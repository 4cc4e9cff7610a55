import {
  firstRows,
  midOf,
  readTradeSeries,
  tradeReturns,
  type DataSource,
  type Series,
  type TradeSampling,
  type TradeSeries,
} from "@lob-papers/lob-core";

/** What the models see of trades. A return is the move that follows its trade, and NaN at a day's last one. */
export interface Flow extends Series {
  time: BigInt64Array;
  returns: Float64Array;
  volume: Float64Array;
}

export type QuotedFlow = TradeSeries & Flow;

export interface Sampling extends TradeSampling {
  /** The most trades to keep. */
  stretch?: number;
}

function shortened(series: TradeSeries, rows: number): TradeSeries {
  const names = ["time", "volume", "bidBefore", "askBefore", "bidAfter", "askAfter"] as const;
  const columns = Object.fromEntries(names.map((name) => [name, series[name].subarray(0, rows)]));
  return { ...series, ...columns, rows, segments: firstRows(series.segments, rows) };
}

export async function readTrades(source: DataSource, { stretch = Infinity, hours }: Sampling): Promise<QuotedFlow> {
  const whole = await readTradeSeries(source, { hours });
  const series = shortened(whole, Math.min(stretch, whole.rows));
  const [alone, other] = source.selection?.instruments ?? [];
  const warnings = series.warnings.map((warning) => (alone && !other ? `${alone}: ${warning}` : warning));
  return { ...series, returns: tradeReturns(series), warnings };
}

export function midBefore({ prices, bidBefore, askBefore }: TradeSeries, row: number): number {
  return midOf(prices[bidBefore[row]!]!, prices[askBefore[row]!]!);
}

export function midAfter({ prices, bidAfter, askAfter }: TradeSeries, row: number): number {
  return midOf(prices[bidAfter[row]!]!, prices[askAfter[row]!]!);
}

export function spreadBefore({ prices, bidBefore, askBefore }: TradeSeries, row: number): number {
  return prices[askBefore[row]!]! - prices[bidBefore[row]!]!;
}
