/** Rows from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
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
  firstTestRow: number;
  /** Whether the normalisation left prices and sizes in proportion to the real ones. */
  keepsPrices: boolean;
}

/** Books in time order within each instrument. */
export interface BookSeries {
  rows: number;
  levels: number;
  eventsPerRow: number;
  /** [rows, levels, side (ask, bid), attribute (price, size)]. Doubles, because floats lose ticks at high prices. */
  book: Float64Array;
  /** Epoch nanoseconds. */
  time: BigInt64Array | null;
  segments: Segment[];
  supplied: Supplied | null;
  warnings: string[];
}

/** The raw top of the book at each row. */
export type Quotes = Record<"ask" | "askSize" | "bid" | "bidSize", Float64Array>;

export function quotesOf({ rows, levels, book, supplied }: BookSeries): Quotes | null {
  if (supplied && !supplied.keepsPrices) return null;
  const column = (index: number): Float64Array =>
    new Float64Array(rows).map((_, row) => book[4 * levels * row + index]!);
  return { ask: column(0), askSize: column(1), bid: column(2), bidSize: column(3) };
}

export function midsOf({ ask, bid }: Quotes): Float64Array {
  return ask.map((price, row) => (price + bid[row]!) / 2);
}

/** The series without its levels beyond the first `levels`. */
export function withLevels(series: BookSeries, levels: number): BookSeries {
  if (levels >= series.levels) return series;
  const [width, oldWidth] = [4 * levels, 4 * series.levels];
  const book = new Float64Array(series.rows * width);
  for (let row = 0; row < series.rows; row++)
    book.set(series.book.subarray(row * oldWidth, row * oldWidth + width), row * width);
  return { ...series, levels, book };
}

/** The given segments of each instrument, in order of first appearance. */
export function byInstrument<T extends { instrument: string }>(segments: readonly T[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const segment of segments) {
    if (!groups.has(segment.instrument)) groups.set(segment.instrument, []);
    groups.get(segment.instrument)!.push(segment);
  }
  return groups;
}

/** A column that holds, at each row, a value of that row's instrument. */
export function perRow(segments: readonly Segment[], valueOf: (instrument: string) => number): Float64Array {
  const values = new Float64Array(segments.at(-1)!.end);
  for (const { instrument, start, end } of segments) values.fill(valueOf(instrument), start, end);
  return values;
}
