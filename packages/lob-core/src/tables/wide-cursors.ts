// Ordered rows, written to their instruments' tapes.
import { formatCount, InputError } from "../errors.js";
import { ASK, BID, type BookView, type Side } from "../market/events.js";
import type { Cursor } from "../market/merge.js";
import { getNanos, halvesOf } from "../market/nanos.js";
import type { Tape } from "../market/tape.js";
import { TRADE_KINDS, type Rows } from "./wide-rows.js";

/** A move between two books that no one instrument makes often. */
const LEAP = 0.1;

const often = ({ all, apart }: { all: number; apart: number }): boolean => apart >= 3 && apart >= all / 4;

/** An instrument's tape, and the evidence that its tables were misunderstood. */
export class Track {
  readonly name: string;
  readonly tape: Tape;
  segment = NaN;
  private bid = NaN;
  private ask = NaN;
  private readonly books = { all: 0, apart: 0 };
  private readonly prints = { all: 0, apart: 0 };
  private readonly sides = { agree: 0, disagree: 0 };

  constructor(name: string, tape: Tape) {
    this.name = name;
    this.tape = tape;
  }

  seeQuote(bid: number, ask: number, sameTime: boolean): void {
    const distance = Math.max(bid - this.ask, this.bid - ask);
    if (bid < ask && distance > (sameTime ? LEAP / 100 : LEAP) * bid) this.books.apart++;
    this.books.all++;
    this.bid = bid;
    this.ask = ask;
  }

  seeTrade(price: number, sign: number): void {
    if (!(this.bid < this.ask)) return;
    this.prints.all++;
    if (Math.max(price - this.ask, this.bid - price) > LEAP * Math.abs(this.bid)) this.prints.apart++;
    const met = price >= this.ask ? 1 : price <= this.bid ? -1 : 0;
    if (met * sign !== 0) this.sides[met === sign ? "agree" : "disagree"]++;
  }

  checkOneInstrument(): void {
    const { all, apart } = this.books;
    if (!often(this.books)) return;
    throw new InputError(
      `The price of ${this.name} leaps in ${formatCount(apart)} of ${formatCount(all)} rows, as if they were of ` +
        "several instruments. Name the column that tells them apart with --instrument-column.",
    );
  }

  checkTradePrices(): void {
    if (!often(this.prints)) return;
    throw new InputError(
      `${formatCount(this.prints.apart)} trades of ${this.name} are far from its quotes, as if they were of ` +
        "another instrument or their prices in another unit.",
    );
  }

  checkSides(): void {
    const { agree, disagree } = this.sides;
    if (disagree < 3 || disagree <= 2 * agree) return;
    throw new InputError(
      `Most buys of ${this.name} are at the bid and most sells at the ask (${formatCount(disagree)} of ` +
        `${formatCount(agree + disagree)} trades), as if the side were the resting order's. ` +
        "Say whose it is with --trade-side maker or taker, or use ignore.",
    );
  }
}

abstract class RowCursor implements Cursor {
  readonly time = { seconds: NaN, nanos: NaN };
  protected values: Float64Array[] = [];
  protected row = 0;
  protected sameTime = false;
  private rows = { instrument: new Float64Array() as Float64Array } as Rows;
  private halves: Int32Array = new Int32Array();
  private readonly batches: AsyncGenerator<Rows>;
  private readonly tracks: Track[];

  constructor(batches: AsyncGenerator<Rows>, tracks: Track[]) {
    this.batches = batches;
    this.tracks = tracks;
  }

  abstract play(): void;

  /** The row's track, in the row's segment. */
  protected enterTrack(): Track {
    const track = this.tracks[this.rows.instrument[this.row]!]!;
    const segment = this.rows.segment[this.row]!;
    if (Math.abs(segment - track.segment) > 0) track.tape.interrupt();
    if (!Number.isNaN(segment)) track.segment = segment;
    return track;
  }

  next(): boolean | Promise<boolean> {
    const { instrument } = this.rows;
    while (++this.row < instrument.length) {
      if (instrument[this.row]! < 0) continue;
      const { seconds, nanos } = this.time;
      getNanos(this.halves, this.row, this.time);
      this.sameTime = seconds === this.time.seconds && nanos === this.time.nanos;
      return true;
    }
    return this.batches.next().then(({ done, value }) => {
      if (done) return false;
      [this.rows, this.values, this.halves, this.row] = [value, value.values, halvesOf(value.time), -1];
      return this.next();
    });
  }

  async close(): Promise<void> {
    await this.batches.return(undefined);
  }
}

export class BookCursor extends RowCursor implements BookView {
  price(side: Side, level: number): number {
    return this.values[4 * level + 2 * side]?.[this.row] ?? NaN;
  }

  size(side: Side, level: number): number {
    return this.values[4 * level + 2 * side + 1]?.[this.row] ?? 0;
  }

  copyIfFull(levels: number, target: Float64Array, start: number): boolean {
    const { values, row } = this;
    // Absent levels lie behind the others.
    if (!(this.size(ASK, levels - 1) > 0 && this.size(BID, levels - 1) > 0)) return false;
    for (let column = 0; column < 4 * levels; column++) target[start + column] = values[column]![row]!;
    return true;
  }

  play(): void {
    const track = this.enterTrack();
    track.seeQuote(this.price(BID, 0), this.price(ASK, 0), this.sameTime);
    track.tape.book(this.time, this);
  }
}

export class TradeCursor extends RowCursor {
  play(): void {
    const { values, row } = this;
    const track = this.enterTrack();
    const price = values[0]![row]!;
    const sign = values[2]![row]!;
    track.seeTrade(price, sign);
    track.tape.trade(this.time, price, values[1]![row]!, sign, TRADE_KINDS[values[3]![row]!]);
  }
}
