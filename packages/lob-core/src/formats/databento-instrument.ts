import { InputError } from "../errors.js";
import { ASK, BID, type Instant } from "../market/events.js";
import { OrderByOrderBook } from "../market/order-by-order-book.js";
import type { Tape } from "../market/tape.js";
import type { DatabentoRecord, RecordFile } from "./databento-record.js";

export const LAST_OF_EVENT = 128;
const TOP_OF_BOOK = 64;
export const SNAPSHOT = 32;
const MAYBE_BAD_BOOK = 4;
/** By side: a trade's is its aggressor's. */
const SIGNS = [-1, 1, 0];

/** Plays the records of one instrument at one publisher. */
export class DatabentoInstrument {
  readonly orders = new OrderByOrderBook();
  readonly tape: Tape;
  /** Whether orders came before any snapshot or clear, so that older ones may be missing. */
  startedMidway = false;
  private started = false;
  private inSnapshot = false;
  private doubtful = false;
  /** Whether the book has changed since it was last shown, and when. */
  private changed = false;
  private readonly time: Instant = { seconds: 0, nanos: 0 };

  constructor(tape: Tape) {
    this.tape = tape;
  }

  /** The symbol has passed to another contract. */
  roll(): void {
    this.orders.clear();
    this.tape.interrupt();
    this.changed = false;
  }

  /** Older snapshots have no last record to mark their end. */
  endSnapshot(): void {
    if (this.inSnapshot) this.show();
    this.inSnapshot = false;
  }

  play(file: RecordFile): void {
    const { tape } = this;
    const { action, flags, time, book, price, size, side } = file.record;
    if (!(flags & SNAPSHOT)) this.endSnapshot();
    if (flags & MAYBE_BAD_BOOK) {
      if (!this.doubtful) tape.gap();
      tape.counts.suspicious++;
    }
    this.doubtful = (flags & MAYBE_BAD_BOOK) !== 0;
    if (action === "r" && !(flags & SNAPSHOT)) tape.interrupt();
    if (action === "t") {
      if (Number.isNaN(price)) throw new InputError(`${file.where()}: a trade has no price.`);
      // No side is named in an auction, or where the resting order was not displayed.
      tape.trade(time, price, size, SIGNS[side]!, SIGNS[side] === 0 ? "hidden" : "visible");
    }
    if (book) {
      const fault = book.firstFault();
      if (fault >= 0) throw new InputError(`${file.where()}: level ${fault >> 2} lacks a price or is out of order.`);
      if (flags & LAST_OF_EVENT) tape.book(time, book);
      return;
    }
    if (action !== "t" && action !== "f" && action !== "n") this.change(file.record, file);
    if (flags & LAST_OF_EVENT) this.show();
  }

  private change({ action, flags, time, orderId, price, size, side }: DatabentoRecord, file: RecordFile): void {
    const { orders, tape } = this;
    const afresh = action === "r" || (flags & SNAPSHOT && !this.inSnapshot);
    if (afresh) orders.clear();
    else if (!this.started && !(flags & TOP_OF_BOOK)) this.startedMidway = true;
    this.started = this.changed = true;
    this.inSnapshot = (flags & SNAPSHOT) !== 0;
    this.time.seconds = time.seconds;
    this.time.nanos = time.nanos;
    if (action === "r") return;
    if (action === "c") {
      if (!orders.cancel(orderId, size)) tape.counts.unknownOrders++;
      return;
    }
    if ((side !== ASK && side !== BID) || (Number.isNaN(price) && !(flags & TOP_OF_BOOK))) {
      throw new InputError(`${file.where()}: an order lacks its side or price.`);
    }
    // A top-of-book record replaces its whole side, which so holds one order.
    if (flags & TOP_OF_BOOK) orders.put(`top ${side}`, side, price, Number.isNaN(price) ? 0 : size);
    else if (!orders.put(orderId, side, price, size) && action === "m") tape.counts.unknownOrders++;
  }

  private show(): void {
    if (this.changed) this.tape.book(this.time, this.orders.levels);
    this.changed = false;
  }
}
