import { counted } from "../errors.js";
import { entryLabel, plainName } from "../files/entries.js";
import { closing } from "../files/lines.js";
import { NumberScanner } from "../files/scanner.js";
import { midnightIn, setSecondsAfter } from "../market/clock.js";
import type { Instant } from "../market/events.js";
import { FlatBook } from "../market/flat-book.js";
import type { Market, Tapes } from "../market/market.js";
import { selectsDay, selectsInstrument, type Selection } from "../market/selection.js";
import type { Tape } from "../market/tape.js";
import { US_EQUITIES } from "../market/venue.js";
import type { Format } from "./format.js";
import { LOBSTER_NAME, pairUp, partnerName, type Pair } from "./lobster-files.js";
import {
  DIRECTION,
  HALT_MARKER,
  HIDDEN_EXECUTION,
  lastCellOf,
  mismatchOf,
  PRICE,
  PRICE_UNITS,
  readBook,
  readMessage,
  SIZE,
  TIME,
  TYPE,
  VISIBLE_EXECUTION,
} from "./lobster-rows.js";

/** In the price column of a halt marker. */
const TRADING_RESUMES = 1;
/** From this day on, Nasdaq's feed calls the resting side of every hidden execution a buy (TotalView-ITCH 5.0). */
const HIDDEN_SIDES_END = "2014-07-14";

/** Reads a message file and its book file in step. */
class PairPlayer {
  readonly messages: NumberScanner;
  readonly books: NumberScanner;
  private readonly tape: Tape;
  private readonly midnight: number;
  private readonly tellsHiddenSides: boolean;
  private readonly message = new Float64Array(6);
  private readonly time: Instant = { seconds: 0, nanos: 0 };
  private book: FlatBook;
  private before: FlatBook;
  private events = 0;
  private halted = false;

  constructor({ message, orderbook, day, levels }: Pair, tape: Tape) {
    this.messages = new NumberScanner(message, 1);
    this.books = new NumberScanner(orderbook, 0);
    this.tape = tape;
    this.midnight = midnightIn(US_EQUITIES.timeZone, day);
    this.tellsHiddenSides = day < HIDDEN_SIDES_END;
    this.book = new FlatBook(levels, PRICE_UNITS);
    this.before = new FlatBook(levels, PRICE_UNITS);
  }

  async play(tapes: Tapes): Promise<void> {
    const { messages, books } = this;
    for (const scanner of [messages, books]) await scanner.skipHeadings();
    tapes.where = () => messages.where();
    this.tape.interrupt();
    for (;;) {
      const [hasMessage, hasBook] = [await messages.refill(), await books.refill()];
      if (!hasMessage && !hasBook) break;
      if (!hasMessage || !hasBook) {
        const [short, long] = hasBook ? [messages, books] : [books, messages];
        throw short.error(
          `the file ends after ${counted(this.events, "row")}, but ${entryLabel(long.entry)} goes on. One is cut short.`,
        );
      }
      this.playRowsAtHand();
    }
    const lastCell = books.mayBeCut && lastCellOf(this.message, this.before, this.book);
    if (lastCell === "wrong")
      throw books.error("the line has no end, and its last cell has lost digits. The file is cut.");
    if (lastCell === "unknown") tapes.warn(books.doubtLastCell());
    if (this.halted) tapes.warn(`${entryLabel(messages.entry)}: trading was halted, and never resumed.`);
    for (const type of ["message", "orderbook"]) tapes.countRows(type, this.events);
  }

  private playRowsAtHand(): void {
    const { messages, books, message } = this;
    for (; messages.hasRow() && books.hasRow(); this.events++) {
      const { book: before, before: book } = this;
      this.before = before;
      this.book = book;
      readMessage(messages, message);
      readBook(books, book);
      const mismatch = this.events > 0 && !this.halted && mismatchOf(message, before, book);
      if (mismatch) throw messages.error(`${mismatch} in ${books.where()}. The two files do not match.`);
      this.playEvent();
    }
  }

  private playEvent(): void {
    const { message, tape, time } = this;
    const type = message[TYPE]!;
    if (type === HALT_MARKER) {
      if (!this.halted && message[PRICE] !== TRADING_RESUMES) tape.counts.halts++;
      this.halted = message[PRICE] !== TRADING_RESUMES;
      tape.interrupt();
    } else if (this.halted) {
      tape.counts.duringHalts++;
    } else {
      setSecondsAfter(this.midnight, message[TIME]!, time);
      if (type === VISIBLE_EXECUTION || type === HIDDEN_EXECUTION) {
        // The direction is the resting order's, so the aggressor's is its opposite.
        const kind = type === HIDDEN_EXECUTION ? "hidden" : "visible";
        const sign = kind === "visible" || this.tellsHiddenSides ? -message[DIRECTION]! : 0;
        tape.trade(time, message[PRICE]! / PRICE_UNITS, message[SIZE]!, sign, kind);
      }
      tape.book(time, this.book);
    }
  }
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
    const depths = new Set(pairs.map(({ levels }) => levels));
    const [opens, closes] = US_EQUITIES.sessions![0]!;
    const extendedHours = pairs.some(({ startMs, endMs }) => startMs < 1000 * opens || endMs > 1000 * closes);
    return {
      kind: "books",
      venue: US_EQUITIES,
      levels: Math.min(...depths),
      hasTrades: true,
      longestSilence: extendedHours ? Infinity : null, // no silence ends a segment, but an open or close does
      instruments: (selection) => selected(pairs, selection).map(({ ticker }) => ticker),
      async play(tapes) {
        if (depths.size > 1) tapes.warnOfDepths();
        for (const pair of selected(pairs, tapes.selection)) {
          const player = new PairPlayer(pair, tapes.of(pair.ticker));
          await closing([player.messages, player.books], () => player.play(tapes));
        }
      },
    };
  },
};
