// Which LOBSTER files belong together, going by their names.
import { dirname } from "node:path";
import { InputError } from "../errors.js";
import { entryLabel, plainName, type Entry } from "../files/entries.js";
import { groupBy } from "../group-by.js";
import { isCalendarDay } from "../market/clock.js";
import { MAX_LEVELS } from "../market/market.js";

export const LOBSTER_NAME = /^([a-z0-9][a-z0-9.+=^-]*)_(\d{4}-\d\d-\d\d)_(\d+)_(\d+)_(message|orderbook)_(\d+)\.csv$/i;

/** One ticker's two files for one stretch of a day. */
export interface Pair {
  ticker: string;
  day: string;
  startMs: number;
  endMs: number;
  levels: number;
  message: Entry;
  orderbook: Entry;
}

export function partnerName(fileName: string): string {
  return fileName.replace(/_(message|orderbook)_/i, (kind) => (/message/i.test(kind) ? "_orderbook_" : "_message_"));
}

const place = ({ path, member }: Entry): string =>
  member === undefined ? dirname(path) : `${path}/${dirname(member)}`;

/** Pairs in order of ticker and time. Where stretches overlap, the longest is kept, and of those the deepest. */
export function pairUp(entries: Entry[]): Pair[] {
  const byName = groupBy(entries, (entry) => plainName(entry).toLowerCase());
  const pairs: Pair[] = [];
  for (const entry of entries) {
    const name = plainName(entry);
    const [, ticker = "", day = "", start, end, kind = "", depth] = LOBSTER_NAME.exec(name)!;
    const partners = byName.get(partnerName(name).toLowerCase()) ?? [];
    const partner = partners.find((other) => place(other) === place(entry)) ?? partners[0];
    const levels = Number(depth);
    if (!partner)
      throw new InputError(`${entryLabel(entry)} needs its partner ${partnerName(name)}, which is missing.`);
    if (!isCalendarDay(day)) throw new InputError(`${entryLabel(entry)}: ${day} in its name is no date.`);
    if (levels < 1 || levels > MAX_LEVELS) {
      throw new InputError(`${entryLabel(entry)}: its name gives ${depth} levels, but 1 to ${MAX_LEVELS} can be read.`);
    }
    if (kind.toLowerCase() !== "message") continue;
    pairs.push({
      ticker: ticker.toUpperCase(),
      day,
      startMs: Number(start),
      endMs: Number(end),
      levels,
      message: entry,
      orderbook: partner,
    });
  }
  const byDay = groupBy(pairs, ({ ticker, day }) => `${ticker} ${day}`);
  return [...byDay.keys()].sort().flatMap((key) => withoutOverlaps(byDay.get(key)!));
}

function withoutOverlaps(pairs: Pair[]): Pair[] {
  const span = (pair: Pair): number => pair.endMs - pair.startMs;
  const kept: Pair[] = [];
  for (const pair of pairs.toSorted((a, b) => span(b) - span(a) || b.levels - a.levels)) {
    if (kept.every((other) => other.endMs <= pair.startMs || pair.endMs <= other.startMs)) kept.push(pair);
  }
  return kept.sort((a, b) => a.startMs - b.startMs);
}
