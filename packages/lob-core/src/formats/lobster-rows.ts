// A line of each of LOBSTER's two files, and whether they tell the same story.
import { counted } from "../errors.js";
import type { NumberScanner } from "../files/scanner.js";
import { SECONDS_PER_DAY } from "../market/clock.js";
import type { FlatBook } from "../market/flat-book.js";

export const PRICE_UNITS = 10_000;
/** The columns of a message. */
export const TIME = 0;
export const TYPE = 1;
export const SIZE = 3;
export const PRICE = 4;
export const DIRECTION = 5;
const ADD = 1;
export const VISIBLE_EXECUTION = 4;
export const HIDDEN_EXECUTION = 5;
export const HALT_MARKER = 7;

/** Fills `cells` with time, type, order id, size, price and direction. A seventh column, the broker, is ignored. */
export function readMessage(scanner: NumberScanner, cells: Float64Array): void {
  const count = scanner.readRow(cells);
  if (count < 6 || count > 7) throw scanner.error(`found ${counted(count, "column")}, but a LOBSTER message has 6.`);
  if (cells[TIME]! < 0 || cells[TIME]! > SECONDS_PER_DAY)
    throw scanner.error(`the time ${cells[TIME]} is not in seconds after midnight.`);
  if (cells[TYPE]! < ADD || cells[TYPE]! > HALT_MARKER)
    throw scanner.error(`${cells[TYPE]} is no LOBSTER event type (1 to 7).`);
  if (cells[TYPE]! > HIDDEN_EXECUTION) return;
  if (Math.abs(cells[DIRECTION]!) !== 1) throw scanner.error(`the direction is ${cells[DIRECTION]}, not 1 or -1.`);
  if (cells[SIZE]! < 0 || cells[PRICE]! <= 0) throw scanner.error("the size or price is not positive.");
}

/** A missing level has size 0 and a filler price of ±9999999999. */
export function readBook(scanner: NumberScanner, book: FlatBook): void {
  const { length } = book.cells;
  const count = scanner.readRow(book.cells);
  if (count !== length) {
    throw scanner.error(
      `found ${counted(count, "column")}, but the ${length / 4} levels in the file's name need ${length}.`,
    );
  }
  const fault = book.firstFault(1);
  if (fault >= 0) {
    throw scanner.error(
      `columns ${fault + 1} and ${fault + 2} are no level of a book. ` +
        "Each level is ask price, ask size, bid price, bid size, and prices move away from the spread.",
    );
  }
}

/** The size at a price on the side of `direction`; NaN where the price lies beyond the levels shown. */
function sizeAt({ cells }: FlatBook, direction: number, price: number): number {
  for (let at = direction > 0 ? 2 : 0; at < cells.length; at += 4) {
    if (cells[at + 1] === 0 || (price - cells[at]!) * direction > 0) return 0;
    if (cells[at] === price) return cells[at + 1]!;
  }
  return NaN;
}

/** How the book at a message's price fails to change by the message's size, if it does. */
export function mismatchOf(message: Float64Array, before: FlatBook, after: FlatBook): string | undefined {
  if (message[TYPE]! > VISIBLE_EXECUTION) return undefined;
  const expected = message[TYPE] === ADD ? message[SIZE]! : -message[SIZE]!;
  const was = sizeAt(before, message[DIRECTION]!, message[PRICE]!);
  const is = sizeAt(after, message[DIRECTION]!, message[PRICE]!);
  if (is - was === expected || Number.isNaN(is - was)) return undefined;
  const level = `${message[DIRECTION]! > 0 ? "bid" : "ask"} at ${message[PRICE]}`;
  return `the message ${expected > 0 ? "adds" : "removes"} ${message[SIZE]} shares of the ${level}, but that goes from ${was} to ${is}`;
}

/** What the row before and the message say of a book's last cell. A level that slid into view is unknown. */
export function lastCellOf(
  message: Float64Array,
  before: FlatBook,
  { cells }: FlatBook,
): "right" | "wrong" | "unknown" {
  const [price, size] = [cells.at(-2)!, cells.at(-1)!];
  const was = sizeAt(before, 1, price);
  const checked = message[TYPE]! <= VISIBLE_EXECUTION && message[DIRECTION] === 1 && message[PRICE] === price;
  if (size === 0 || size === was || (checked && !Number.isNaN(was))) return "right";
  return size < was ? "wrong" : "unknown";
}
