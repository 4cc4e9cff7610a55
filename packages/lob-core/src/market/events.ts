export const ASK = 0;
export const BID = 1;
export type Side = typeof ASK | typeof BID;

/** A book at one instant. Levels count from 0 at the best price; an absent one has price NaN and size 0. */
export interface BookView {
  price(side: Side, level: number): number;
  size(side: Side, level: number): number;
}

/** Epoch time in two parts, because epoch nanoseconds do not fit a double. */
export interface Instant {
  seconds: number;
  nanos: number;
}

/** What readers and the simulator write to, and samplers are. Arguments are reused: copy what you keep. */
export interface MarketSink {
  /** Begins an unbroken stretch of one instrument, and ends the one before. */
  startSegment(instrument: string, day: string): void;
  /** The book after one event. */
  book(time: Instant, book: BookView): void;
  /** Comes before the book that it changed. `volume` is positive when the buyer was the aggressor. */
  trade?(time: Instant, price: number, volume: number, hidden: boolean): void;
}

/** A stream of market events, from files or from the simulator. */
export interface Market {
  /** Levels that every book reports. */
  levels: number;
  /** Plays every event, each instrument's in time order, and returns warnings. */
  replay(sink: MarketSink): Promise<string[]>;
}
