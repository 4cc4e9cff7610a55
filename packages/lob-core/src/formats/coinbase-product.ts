import { compareInstants } from "../market/clock.js";
import type { Instant, Side } from "../market/events.js";
import { OrderBook } from "../market/order-book.js";
import type { Tape } from "../market/tape.js";

/** Side, price and new size, for each level in turn. */
export type Changes = number[];

type Event =
  | { kind: "snapshot" | "update"; time: Instant; changes: Changes }
  | { kind: "trade"; time: Instant; price: number; size: number; sign: number };

/** Trades and updates come on channels of their own, and a trade may arrive after the update that it caused. */
const HOLD_SECONDS = 2;
const MOST_HELD = 10_000;

/** One product's book. Events are held for a moment, so that each trade takes its place in time. */
export class CoinbaseProduct {
  readonly tape: Tape;
  /** Whether a snapshot is in force. */
  live = false;
  /** Of the latest event. */
  second = NaN;
  private readonly book = new OrderBook();
  private held: Event[] = [];
  private untimedSnapshot: Changes | undefined;
  private lastTradeId = NaN;

  constructor(tape: Tape) {
    this.tape = tape;
  }

  /** One without a time takes that of the product's next event. */
  snapshot(changes: Changes, time: Instant | undefined): void {
    if (this.live) this.lose();
    this.live = true;
    if (time) this.hold({ kind: "snapshot", time, changes });
    else this.untimedSnapshot = changes;
  }

  update(changes: Changes, time: Instant): void {
    if (this.live) this.hold({ kind: "update", time, changes });
    else this.tape.counts.beforeSnapshot++;
  }

  trade(id: number, time: Instant, price: number, size: number, sign: number): void {
    if (id <= this.lastTradeId) return;
    if (id > this.lastTradeId + 1) {
      this.tape.counts.lostTrades += id - this.lastTradeId - 1;
      this.release(Infinity);
      this.tape.gap();
    }
    this.lastTradeId = id;
    this.hold({ kind: "trade", time, price, size, sign });
  }

  /** Frames were lost, so the book is unknown until the next snapshot. */
  lose(): void {
    this.release(Infinity);
    this.tape.gap();
    this.live = false;
    this.untimedSnapshot = undefined;
    this.lastTradeId = NaN;
  }

  /** `time` is the feed's last, for a snapshot that nothing followed. */
  finish(time: Instant | undefined): void {
    if (time) this.timeSnapshot(time);
    this.release(Infinity);
  }

  private timeSnapshot(time: Instant): void {
    if (this.untimedSnapshot) this.held.push({ kind: "snapshot", time, changes: this.untimedSnapshot });
    this.untimedSnapshot = undefined;
  }

  private hold(event: Event): void {
    this.timeSnapshot(event.time);
    const { held } = this;
    let place = held.length;
    while (event.kind === "trade" && held[place - 1]?.kind === "update") {
      if (compareInstants(held[place - 1]!.time, event.time) < 0) break;
      place--;
    }
    if (place === held.length) held.push(event);
    else held.splice(place, 0, event);
    if (held.length > MOST_HELD) this.release(Infinity);
    else if (event.time.seconds !== this.second) this.release(event.time.seconds - HOLD_SECONDS);
    this.second = event.time.seconds;
  }

  private release(beforeSecond: number): void {
    const { held, book, tape } = this;
    let count = 0;
    for (; count < held.length && held[count]!.time.seconds < beforeSecond; count++) {
      const event = held[count]!;
      if (event.kind === "trade") {
        tape.trade(event.time, event.price, event.size, event.sign);
        continue;
      }
      if (event.kind === "snapshot") book.clear();
      const { changes } = event;
      for (let at = 0; at < changes.length; at += 3) {
        const size = changes[at + 2]!;
        if (!book.set(changes[at] as Side, changes[at + 1]!, size) && size === 0) tape.counts.absentLevels++;
      }
      tape.book(event.time, book);
    }
    if (count > 0) this.held = held.slice(count);
  }
}
