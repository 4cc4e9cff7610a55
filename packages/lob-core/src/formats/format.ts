import type { Entry } from "../files/entries.js";
import type { Market } from "../market/market.js";
import type { Selection } from "../market/selection.js";
import type { BookSeries } from "../samples/series.js";

export interface DataOptions {
  selection?: Selection;
  /** Settings that settle what a table leaves open, such as the unit of its times. The format checks them. */
  reading?: Record<string, string | number | boolean>;
}

/** Rows that the publisher has already sampled. */
export interface SampledData {
  kind: "fi-2010";
  /** `allFeatures` also reads those beyond the book, into `supplied.handMade`. */
  readSeries(allFeatures?: boolean): Promise<BookSeries>;
}

/** Daily bars of many stocks, which are no stream of books. */
export interface PanelData {
  kind: "panel";
}

export type Data = Market | SampledData | PanelData;

type Awaitable<T> = T | Promise<T>;

/** Every method is cheap, and runs in the parent process. Reading begins when the opened data is asked for it. */
export interface Format<Opened extends Data = Data> {
  name: string;
  /** What its files look like, for the message when nothing is recognised. */
  naming: string;
  /** Whether it matches loosely, so that its files are ignored where another format's are present. */
  fallback?: boolean;
  /** By `plainName` or `headOf`. Formats are asked in turn, and the first to say yes has the file. */
  recognises(entry: Entry, options: DataOptions): Awaitable<boolean>;
  /** Which of the file names in its folder belong with a file that was named alone. */
  companions(entry: Entry, siblings: string[]): Awaitable<string[]>;
  /** Which of the recognised entries to read, in order. Throws if one that is needed is missing. */
  select(entries: Entry[], options: DataOptions): Awaitable<Entry[]>;
  open(entries: Entry[], options: DataOptions): Awaitable<Opened>;
}
