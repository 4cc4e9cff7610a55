import type { Entry } from "../files/entries.js";
import type { Market } from "../market/events.js";
import type { BookSeries } from "../samples/series.js";

export interface Format {
  name: string;
  /** What its files are called, for the message when nothing is recognised. */
  naming: string;
  recognises(fileName: string): boolean;
  /** Files in the same folder that belong with one that was named alone. */
  companions(fileName: string): string[];
  /** Which of the recognised entries to read, in order. Throws if one that is needed is missing. */
  select(entries: Entry[]): Entry[];
  /** Events to sample, or rows that the publisher has already sampled. */
  open(entries: Entry[]): Market | { readSeries(): Promise<BookSeries> };
}
