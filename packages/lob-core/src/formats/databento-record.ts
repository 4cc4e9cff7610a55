import type { Instant } from "../market/events.js";
import type { FlatBook } from "../market/flat-book.js";
import type { OrderId } from "../market/order-by-order-book.js";

/** Add, cancel, modify, clear, trade, fill and none. */
export const ACTIONS = ["a", "c", "m", "r", "t", "f", "n"] as const;
/** Ask and bid first, so that their places are `ASK` and `BID`. */
export const SIDES = ["a", "b", "n"] as const;
export const PRICE_UNITS = 1e9;
/** An undefined price is 2^63 - 1. */
export const UNDEFINED_PRICE = 9e18;

/** One record, the same from CSV as from DBN. A file fills the same one again and again. */
export class DatabentoRecord {
  /** `ts_recv`, which unlike `ts_event` never steps back and is never stale. */
  readonly time: Instant = { seconds: 0, nanos: 0 };
  publisher = 0;
  instrumentId = 0;
  action: (typeof ACTIONS)[number] = "n";
  /** A place in `SIDES`. */
  side = 0;
  price = NaN;
  size = 0;
  flags = 0;
  orderId: OrderId = 0;
  /** The book that a market-by-price record holds; null on an order record. */
  book: FlatBook | null = null;
}

/** A file of records, read as a `LineReader` is. */
export interface RecordFile {
  readonly record: DatabentoRecord;
  /** Records of other kinds that were passed over. */
  readonly skipped: number;
  open(): Promise<void>;
  /** Fills `record` if the next one is in memory. */
  read(): boolean;
  /** False at the end of the file. */
  refill(): Promise<boolean>;
  /** Of the current record's instrument, if the file tells. */
  symbol(): string | undefined;
  where(): string;
  close(): Promise<void>;
}
