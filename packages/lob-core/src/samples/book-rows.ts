import { counted, InputError } from "../errors.js";
import { ASK, BID, type BookView } from "../market/events.js";
import type { Market } from "../market/market.js";

/** Writes a sound book as one row of a series, and tells whether it was too thin to fill the row. */
export function copyBook(book: BookView, levels: number, cells: Float64Array, start: number): boolean {
  if (book.copyIfFull?.(levels, cells, start)) return false;
  let thin = false;
  for (let slot = 0, at = start; slot < 2 * levels; slot++, at += 2) {
    const side = slot & 1 ? BID : ASK;
    const price = book.price(side, slot >> 1);
    const missing = Number.isNaN(price);
    cells[at] = missing ? cells[at - 4]! : price;
    cells[at + 1] = book.size(side, slot >> 1);
    thin ||= missing;
  }
  return thin;
}

export function thinWarnings(rows: number, levels: number): string[] {
  const rule = "each missing level repeats the last price, with size 0";
  return rows > 0 ? [`${counted(rows, "row")} had under ${levels} levels on a side; ${rule}.`] : [];
}

/** As many of the wanted levels as the market has. */
export function levelsOf(market: Market, wanted: number): number {
  if (market.levels > 0) return Math.min(wanted, market.levels);
  throw new InputError("This data holds trades but no order books. Put the book files beside the trades files.");
}
