import { formatCount } from "../errors.js";
import { entryLabel, plainName } from "../files/entries.js";
import { NumberScanner } from "../files/scanner.js";
import { midnightIn } from "../market/clock.js";
import type { BookView, Side } from "../market/events.js";
import type { Market, Tapes } from "../market/market.js";
import { selectsDay, selectsInstrument, type Selection } from "../market/selection.js";
import { US_EQUITIES } from "../market/venue.js";
import type { Format } from "./format.js";
import { LOBSTER_NAME, pairUp, partnerName, type Pair } from "./lobster-files.js";

const PRICE_UNITS = 10_000;
const VISIBLE_EXECUTION = 4;
const HIDDEN_EXECUTION = 5;
const HALT_MARKER = 7;
const TRADING_RESUMES = 1;

/** One line of an order-book file: ask price, ask size, bid price and bid size for each level. */
class BookRow implements BookView {
  readonly cells: Float64Array;

  constructor(levels: number) {
    this.cells = new Float64Array(4 * levels);
  }

  /** A missing level has size 0 and a filler price of ±9999999999. */
  price(side: Side, level: number): number {
    return this.size(side, level) > 0 ? this.cells[4 * level + 2 * side]! / PRICE_UNITS : NaN;
  }

  size(side: Side, level: number): number {
    return this.cells[4 * level + 2 * side + 1] ?? 0;
  }

  read(scanner: NumberScanner): void {
    const { cells } = this;
    const count = scanner.readRow(cells);
    if (count !== cells.length) {
      throw scanner.error(
        `found ${count} columns, but the ${cells.length / 4} levels in the file's name need ${cells.length}.`,
      );
    }
    for (let at = 0; at < cells.length; at += 2) {
      if (cells[at + 1] === 0) continue;
      const outward = at & 2 ? -1 : 1;
      if (cells[at + 1]! < 0 || cells[at]! <= 0 || (at >= 4 && (cells[at]! - cells[at - 4]!) * outward <= 0)) {
        throw scanner.error(
          `columns ${at + 1} and ${at + 2} are no level of a book. ` +
            "Each level is ask price, ask size, bid price, bid size, and prices move away from the spread.",
        );
      }
    }
  }
}

/** Fills `cells` with time, type, order id, size, price and direction. A seventh column, the broker, is ignored. */
function readMessage(scanner: NumberScanner, cells: Float64Array): void {
  const count = scanner.readRow(cells);
  if (count < 6 || count > 7) throw scanner.error(`found ${count} columns, but a LOBSTER message has 6.`);
  if (cells[0]! < 0 || cells[0]! > 86_400)
    throw scanner.error(`the time ${cells[0]} is not in seconds after midnight.`);
  if (cells[1]! < 1 || cells[1]! > HALT_MARKER) throw scanner.error(`${cells[1]} is no LOBSTER event type (1 to 7).`);
  if (cells[1]! <= HIDDEN_EXECUTION && Math.abs(cells[5]!) !== 1)
    throw scanner.error(`the direction is ${cells[5]}, not 1 or -1.`);
}

async function playPair(pair: Pair, messages: NumberScanner, books: NumberScanner, tapes: Tapes): Promise<void> {
  for (const scanner of [messages, books]) await scanner.skipHeadings();
  const midnight = midnightIn(US_EQUITIES.timeZone, pair.day);
  const message = new Float64Array(6);
  const book = new BookRow(pair.levels);
  const time = { seconds: 0, nanos: 0 };
  const tape = tapes.of(pair.ticker);
  let [events, halted] = [0, false];
  tapes.where = () => messages.where();
  tape.interrupt();
  for (; ; events++) {
    const hasMessage = messages.hasRow() || (await messages.refill());
    const hasBook = books.hasRow() || (await books.refill());
    if (!hasMessage && !hasBook) break;
    if (!hasMessage || !hasBook) {
      const [short, long] = hasBook ? [messages, pair.orderbook] : [books, pair.message];
      throw short.error(
        `the file ends after ${formatCount(events)} rows, but ${entryLabel(long)} goes on. One is cut short.`,
      );
    }
    readMessage(messages, message);
    book.read(books);

    const second = Math.floor(message[0]!);
    time.seconds = midnight + second;
    time.nanos = Math.min(Math.round((message[0]! - second) * 1e9), 999_999_999);

    const type = message[1]!;
    if (type === HALT_MARKER) {
      if (!halted && message[4] !== TRADING_RESUMES) tape.counts.halts++;
      halted = message[4] !== TRADING_RESUMES;
      tape.interrupt();
    } else if (halted) {
      tape.counts.duringHalts++;
    } else {
      if (type === VISIBLE_EXECUTION || type === HIDDEN_EXECUTION) {
        // The direction is the resting order's, so the aggressor's is its opposite.
        const kind = type === HIDDEN_EXECUTION ? "hidden" : "visible";
        tape.trade(time, message[4]! / PRICE_UNITS, message[3]!, -message[5]!, kind);
      }
      tape.book(time, book);
    }
  }
  if (halted) tapes.warn(`${entryLabel(pair.message)}: trading was halted, and never resumed.`);
  for (const type of ["message", "orderbook"]) tapes.countRows(type, events);
}

const selected = (pairs: Pair[], selection: Selection = {}): Pair[] =>
  pairs.filter(
    ({ ticker, day }) => selectsInstrument(selection, ticker) && selectsDay(selection, day, US_EQUITIES.timeZone),
  );

export const lobster: Format<Market> = {
  name: "lobster",
  naming: "TICKER_YYYY-MM-DD_START_END_message_LEVELS.csv with its orderbook file",
  recognises: (entry) => LOBSTER_NAME.test(plainName(entry)),
  companions: (entry, siblings) => siblings.filter((name) => name.startsWith(partnerName(plainName(entry)))),
  select: (entries, { selection }) =>
    selected(pairUp(entries), selection).flatMap((pair) => [pair.message, pair.orderbook]),
  open(entries) {
    const pairs = pairUp(entries);
    const shallowest = pairs.reduce((a, b) => (b.levels < a.levels ? b : a));
    return {
      kind: "books",
      venue: US_EQUITIES,
      levels: shallowest.levels,
      hasTrades: true,
      longestSilence: null,
      async play(tapes) {
        if (pairs.some((pair) => pair.levels > shallowest.levels)) {
          tapes.warn(
            `The files differ in depth: all are read to at most the ${shallowest.levels} level(s) of ${entryLabel(shallowest.orderbook)}.`,
          );
        }
        for (const pair of selected(pairs, tapes.selection)) {
          const [messages, books] = [new NumberScanner(pair.message, 1), new NumberScanner(pair.orderbook, 0)];
          try {
            await playPair(pair, messages, books, tapes);
          } finally {
            await Promise.all([messages.close(), books.close()]);
          }
        }
      },
    };
  },
};
