import type { Venue } from "./venue.js";

export const ASK = 0;
export const BID = 1;
export type Side = typeof ASK | typeof BID;

/** A book at one instant. Levels count from 0 at the best price; an absent one has price NaN and size 0. */
export interface BookView {
  price(side: Side, level: number): number;
  size(side: Side, level: number): number;
  /** A quicker way to copy the first levels, as ask price, ask size, bid price and bid size, if both sides have them. */
  copyIfFull?(levels: number, target: Float64Array, start: number): boolean;
}

/** Epoch time in two parts, because epoch nanoseconds do not fit a double. */
export interface Instant {
  seconds: number;
  nanos: number;
}

/** What a print traded against: an order shown in the book, one that was not, or none of this venue's. */
export type TradeKind = "visible" | "hidden" | "offExchange";

export interface Trade {
  price: number;
  size: number;
  /** 1 when the buyer was the aggressor, -1 when the seller was, and 0 when that cannot be told. */
  sign: number;
  kind: TradeKind;
  /** The best prices that the print met, even if locked or crossed. NaN where there was none. */
  bid: number;
  ask: number;
}

/** Takes one instrument's events, in time order. Arguments are reused: copy what you keep. */
export interface InstrumentSink {
  /** Begins an unbroken stretch, and ends the one before. `day` is given where the data names its days itself. */
  startSegment?(day?: string): void;
  /** The book after one event, with both sides and a positive spread. */
  book?(time: Instant, book: BookView): void;
  /** A book that is one-sided, locked or crossed. */
  unsoundBook?(time: Instant, book: BookView): void;
  /** Comes before the book that it changed. */
  trade?(time: Instant, trade: Trade): void;
}

/** Asked once for each instrument. The events of different instruments may interleave. */
export type MarketSink = (instrument: string, venue: Venue) => InstrumentSink;
