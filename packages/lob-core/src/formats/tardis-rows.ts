// The rows of Tardis.dev's CSV files.
import type { Entry } from "../files/entries.js";
import { compareInstants, SECONDS_PER_DAY } from "../market/clock.js";
import { ASK, BID, type Instant } from "../market/events.js";
import { FlatBook } from "../market/flat-book.js";
import type { Tapes } from "../market/market.js";
import { OrderBook } from "../market/order-book.js";
import type { Tape } from "../market/tape.js";
import { RowCursor } from "./row-cursor.js";

export const COMMON_COLUMNS = ["exchange", "symbol", "timestamp", "local_timestamp"];
export const LONGEST_SILENCE = 300;
/** An exchange's time that is further than this from the time of arrival is stale or wrong. */
const LONGEST_DELAY = 60;
const SIDES = ["ask", "bid"];
const TRUTHS = ["false", "true"];
const AGGRESSORS = ["sell", "unknown", "buy"];

const dayOf = (seconds: number): number => Math.floor(seconds / SECONDS_PER_DAY);

export interface TardisInstrument {
  tape: Tape;
  book: OrderBook;
  /** Whether `book` rests on a snapshot. */
  live: boolean;
  /** The file and the second of arrival of its last update. */
  lastFile: Entry | undefined;
  lastSecond: number;
  /** Whether any update has come since its last snapshot. */
  updated: boolean;
  /** What the message being read has done to it so far. */
  message: "nothing" | "snapshot" | "update";
  time: Instant;
}

export type InstrumentOf = (exchange: string, symbol: string) => TardisInstrument;

export function tardisInstrument(tape: Tape): TardisInstrument {
  const time = { seconds: 0, nanos: 0 };
  return {
    tape,
    book: new OrderBook(),
    live: false,
    lastFile: undefined,
    lastSecond: 0,
    updated: false,
    message: "nothing",
    time,
  };
}

abstract class TardisCursor extends RowCursor {
  protected readonly arrival: Instant = { seconds: 0, nanos: 0 };
  protected instrument!: TardisInstrument;
  /** The places of `ownColumns`. */
  protected columns: number[] = [];
  private common: number[] = [];
  private exchange = "";
  private symbol: string | undefined;
  private readonly instrumentOf: InstrumentOf;

  constructor(entry: Entry, rowType: string, tapes: Tapes, instrumentOf: InstrumentOf) {
    super(entry, rowType, tapes);
    this.instrumentOf = instrumentOf;
  }

  protected abstract ownColumns(): string[];

  async open(): Promise<void> {
    await this.scanner.readHeader(COMMON_COLUMNS);
    this.common = COMMON_COLUMNS.map((name) => this.scanner.column(name));
    this.columns = this.ownColumns().map((name) => this.scanner.column(name));
  }

  protected arrive(): void {
    const { scanner, common, time, arrival } = this;
    if (scanner.mayBeCut && this.columns.some((column) => scanner.isLast(column))) this.checkLastCell();
    const exchange = scanner.text(common[0]!);
    const symbol = scanner.text(common[1]!);
    if (symbol !== this.symbol || exchange !== this.exchange) {
      if (symbol === "") throw scanner.cellError(common[1]!, "a name");
      [this.exchange, this.symbol, this.instrument] = [exchange, symbol, this.instrumentOf(exchange, symbol)];
    }
    scanner.time(common[2]!, time);
    scanner.time(common[3]!, arrival);
    if (Math.abs(time.seconds - arrival.seconds) > LONGEST_DELAY) Object.assign(time, arrival);
  }

  /** For a last row without a line end, before it is played. */
  protected checkLastCell(): void {
    this.tapes.warn(this.scanner.doubtLastCell());
  }

  protected price(column: number): number {
    const price = this.scanner.optionalNumber(column);
    if (Number.isNaN(price)) throw this.scanner.cellError(column, "a number");
    return price;
  }
}

export class TradesCursor extends TardisCursor {
  protected ownColumns(): string[] {
    return ["side", "price", "amount"];
  }

  protected override checkLastCell(): void {
    this.tapes.warn(this.scanner.doubtLastCell(this.scanner.optionalNumber(this.columns[2]!) === 0));
  }

  protected playRow(): void {
    const { scanner, columns } = this;
    const sign = scanner.choice(columns[0]!, AGGRESSORS) - 1;
    this.instrument.tape.trade(this.time, this.price(columns[1]!), scanner.amount(columns[2]!), sign);
  }
}

export function snapshotLevels(has: (name: string) => boolean): number {
  let levels = 0;
  while (has(`asks[${levels}].price`)) levels++;
  return levels;
}

export class SnapshotsCursor extends TardisCursor {
  private book = new FlatBook(0);

  protected ownColumns(): string[] {
    const levels = snapshotLevels((name) => this.scanner.has(name));
    this.book = new FlatBook(levels);
    const names = (level: number): string[] =>
      ["asks", "bids"].flatMap((side) => [`${side}[${level}].price`, `${side}[${level}].amount`]);
    return Array.from({ length: levels }, (_, level) => names(level)).flat();
  }

  /** The deepest bid has mostly kept the size that it had in the row before. */
  protected override checkLastCell(): void {
    const { scanner, columns } = this;
    const { cells } = this.book;
    const [price, size] = columns.slice(-2).map((column) => scanner.optionalNumber(column));
    const was = cells.find((_, at) => at % 4 === 3 && cells[at - 1] === price);
    if (scanner.isLast(columns.at(-1)!) && (Number.isNaN(price) || size === was)) return;
    this.tapes.warn(scanner.doubtLastCell(size === 0 || String(was).startsWith(scanner.text(columns.at(-1)!))));
  }

  protected playRow(): void {
    const { scanner, columns, book } = this;
    if (!this.instrument.tape.wanted) return;
    for (let at = 0; at < columns.length; at += 2) {
      const price = (book.cells[at] = scanner.optionalNumber(columns[at]!));
      const size = columns[at + 1]!;
      book.cells[at + 1] = Number.isNaN(price) ? scanner.optionalNumber(size) || 0 : scanner.amount(size);
    }
    const fault = book.firstFault();
    if (fault >= 0) throw scanner.cellError(columns[fault]!, "a price beyond that of the level before");
    this.instrument.tape.book(this.time, book);
  }
}

/** Rows that arrived together are one message, and the book is shown only after the last of them. */
export class UpdatesCursor extends TardisCursor {
  private readonly changed: TardisInstrument[] = [];
  private readonly messageArrival: Instant = { seconds: 0, nanos: 0 };

  protected ownColumns(): string[] {
    return ["is_snapshot", "side", "price", "amount"];
  }

  protected override arrive(): void {
    super.arrive();
    if (compareInstants(this.arrival, this.messageArrival) === 0) return;
    this.finish();
    this.messageArrival.seconds = this.arrival.seconds;
    this.messageArrival.nanos = this.arrival.nanos;
  }

  protected override finish(): void {
    for (let instrument = this.changed.pop(); instrument; instrument = this.changed.pop()) {
      instrument.tape.book(instrument.time, instrument.book);
      instrument.message = "nothing";
    }
  }

  protected playRow(): void {
    const { scanner, columns, instrument } = this;
    const { tape, book } = instrument;
    if (!tape.wanted) return;
    const isSnapshot = scanner.choice(columns[0]!, TRUTHS) === 1;
    const side = scanner.choice(columns[1]!, SIDES) === 0 ? ASK : BID;
    const price = this.price(columns[2]!);
    const size = scanner.amount(columns[3]!);
    const opensFile = instrument.lastFile !== scanner.entry;
    if (opensFile && this.arrival.seconds - instrument.lastSecond > LONGEST_SILENCE) instrument.live = false;
    if (isSnapshot && instrument.message !== "snapshot") {
      // Every day's file opens with a snapshot, and some exchanges send nothing else. Any other marks a reconnection.
      const opensDay = dayOf(this.arrival.seconds) > dayOf(instrument.lastSecond);
      if (instrument.updated && !opensFile && !opensDay) tape.gap();
      book.clear();
      instrument.live = true;
    }
    instrument.updated = !isSnapshot;
    instrument.lastFile = scanner.entry;
    instrument.lastSecond = this.arrival.seconds;
    if (!instrument.live) {
      tape.counts.beforeSnapshot++;
      return;
    }
    if (!book.set(side, price, size) && size === 0) tape.counts.absentLevels++;
    if (instrument.message === "nothing") this.changed.push(instrument);
    instrument.message = isSnapshot ? "snapshot" : "update";
    instrument.time.seconds = this.time.seconds;
    instrument.time.nanos = this.time.nanos;
  }
}
