// The columns of daily bars, as Feishu, BaoStock, Tushare and AKShare name them. Names are normalised.
import { PANEL_LEVELS } from "./panel.js";

const SPELLINGS = {
  name: ["assetid", "code", "tscode", "symbol", "ticker", "stockcode", "instrument", "股票代码", "证券代码", "代码"],
  day: ["tradedayid", "date", "tradedate", "tradingday", "day", "datetime", "日期", "交易日期"],
  open: ["open", "openprice", "开盘", "开盘价"],
  high: ["high", "highprice", "最高", "最高价"],
  low: ["low", "lowprice", "最低", "最低价"],
  close: ["close", "closeprice", "收盘", "收盘价"],
  volume: ["volume", "vol", "成交量"],
  morning: ["vwap09300935"],
  factor: ["adjfactor", "复权因子"],
  previousClose: ["preclose", "prevclose", "前收盘", "前收盘价", "昨收价"],
  status: ["tradestatus"],
  special: ["isst"],
};

export type BarColumn = keyof typeof SPELLINGS;

export function columnFor(names: readonly string[], column: BarColumn): string | undefined {
  return SPELLINGS[column].find((spelling) => names.includes(spelling));
}

/** A book's columns in the order of `DayOfBooks`. */
export const BOOK_COLUMNS = Array.from({ length: PANEL_LEVELS }, (_, level) =>
  ["ask_price", "ask_volume", "bid_price", "bid_volume"].map((start) => `${start}_${level + 1}`),
).flat();

export const hasFeishuKeys = (names: string[]): boolean => names.includes("assetid") && names.includes("tradedayid");

export const hasBook = (names: string[]): boolean => names.includes("bidprice1");

/** A table of books may carry the day's open, high and low too. */
export function isBarsTable(names: string[]): boolean {
  const needed = ["day", "open", "high", "low", "close", "volume"] as const;
  return needed.every((column) => columnFor(names, column)) && !names.some((name) => /^(bid|ask|[买卖]一)/.test(name));
}
