import { groupBy } from "../group-by.js";

/** Rows from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

export function longestSpan(spans: readonly Span[]): number {
  return spans.reduce((most, { start, end }) => Math.max(most, end - start), 0);
}

/** One instrument's unbroken stretch of rows. */
export interface Segment extends Span {
  instrument: string;
  day: string;
}

/** What a benchmark such as FI-2010 brings beyond its books, which it has already normalised. */
export interface Supplied {
  /** Indices into `MOVES`, for each horizon. */
  labels: { events: number; classes: Int8Array }[];
  /** [rows, features]: what its authors derived from the books. Read only on request. */
  handMade?: Float32Array;
  firstTestRow: number;
  /** Whether the normalisation left prices and sizes in proportion to the real ones. */
  keepsPrices: boolean;
  /** Where it did not: the same books in a normalisation that does, laid out as `book` is, if that was at hand. */
  proportionalBook?: Float64Array;
}

/** What every kind of series has, whatever its rows hold. */
export interface Series {
  rows: number;
  /** Epoch nanoseconds. */
  time: BigInt64Array | null;
  segments: Segment[];
}

/** Books in time order within each instrument. */
export interface BookSeries extends Series {
  levels: number;
  eventsPerRow: number;
  /** [rows, levels, side (ask, bid), attribute (price, size)]. Doubles, because floats lose ticks at high prices. */
  book: Float64Array;
  supplied: Supplied | null;
  warnings: string[];
}

/** The raw top of the book at each row. */
export type Quotes = Record<"ask" | "askSize" | "bid" | "bidSize", Float64Array>;

export function quotesOf({ rows, levels, book, supplied }: BookSeries): Quotes | null {
  const cells = !supplied || supplied.keepsPrices ? book : supplied.proportionalBook;
  if (!cells) return null;
  const column = (index: number): Float64Array =>
    new Float64Array(rows).map((_, row) => cells[4 * levels * row + index]!);
  return { ask: column(0), askSize: column(1), bid: column(2), bidSize: column(3) };
}

export function midsOf({ ask, bid }: Quotes): Float64Array {
  return ask.map((price, row) => (price + bid[row]!) / 2);
}

/** The series without its levels beyond the first `levels`. */
export function withLevels(series: BookSeries, levels: number): BookSeries {
  if (levels >= series.levels) return series;
  const [width, oldWidth] = [4 * levels, 4 * series.levels];
  const narrow = (wide: Float64Array): Float64Array => {
    const book = new Float64Array(series.rows * width);
    for (let row = 0; row < series.rows; row++)
      book.set(wide.subarray(row * oldWidth, row * oldWidth + width), row * width);
    return book;
  };
  let { supplied } = series;
  if (supplied?.proportionalBook) supplied = { ...supplied, proportionalBook: narrow(supplied.proportionalBook) };
  return { ...series, levels, book: narrow(series.book), supplied };
}

/** The given segments of each instrument, in order of first appearance. */
export function byInstrument<T extends { instrument: string }>(segments: readonly T[]): Map<string, T[]> {
  return groupBy(segments, ({ instrument }) => instrument);
}

/** A column that holds, at each row, a value of that row's instrument. */
export function perRow(segments: readonly Segment[], valueOf: (instrument: string) => number): Float64Array {
  const values = new Float64Array(segments.at(-1)!.end);
  for (const { instrument, start, end } of segments) values.fill(valueOf(instrument), start, end);
  return values;
}

/** Each instrument's share of the samples, in their order. An instrument without any is left out. */
export function samplesByInstrument(segments: readonly Segment[], samples: Int32Array): Map<string, Int32Array> {
  const names = [...byInstrument(segments).keys()];
  const indexAt = perRow(segments, (instrument) => names.indexOf(instrument));
  const groups = groupBy(samples, (row) => names[indexAt[row]!]!);
  return new Map(Array.from(groups, ([instrument, rows]) => [instrument, Int32Array.from(rows)]));
}
