import type { Trade } from "../market/events.js";

/** Each row's trades of every kind. One without a sign counts in `trades` and `vwap` only. `vwap` is 0 without any. */
export type TradeColumns = Record<"buyVolume" | "sellVolume" | "trades" | "vwap", Float64Array>;

export function tradedBookColumns(rows: number, levels: number): TradeColumns & { book: Float64Array } {
  return {
    book: new Float64Array(4 * levels * rows),
    buyVolume: new Float64Array(rows),
    sellVolume: new Float64Array(rows),
    trades: new Float64Array(rows),
    vwap: new Float64Array(rows),
  };
}

/** The trades that go into one row. */
export class TradeSums {
  private bought = 0;
  private sold = 0;
  private trades = 0;
  private volume = 0;
  private value = 0;

  add({ price, size, sign }: Trade): void {
    if (sign > 0) this.bought += size;
    if (sign < 0) this.sold += size;
    this.trades++;
    this.volume += size;
    this.value += price * size;
  }

  write(columns: TradeColumns, row: number): void {
    columns.buyVolume[row] = this.bought;
    columns.sellVolume[row] = this.sold;
    columns.trades[row] = this.trades;
    columns.vwap[row] = this.volume > 0 ? this.value / this.volume : 0;
  }
}
