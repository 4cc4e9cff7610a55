// Daily bars of many stocks, as one series.
import type { Segment, Series } from "../samples/series.js";

export const PANEL_LEVELS = 10;

export const barColumns = ["open", "high", "low", "close", "volume", "morning", "adjustment"] as const;

/**
 * A row for each day on which a stock traded, by name and then by day. A suspension ends a segment. Prices are
 * unadjusted yuan. `morning` is the mean price of the first five minutes, NaN if they had no trade, and the open
 * where the files have no such price. `adjustment` is what one share has become since the stock's previous row,
 * through splits and dividends.
 */
export interface Panel extends Series, Record<(typeof barColumns)[number], Float64Array> {
  /** Of the close. */
  time: BigInt64Array;
  names: string[];
  /** YYYY-MM-DD, or Feishu's D001. */
  days: string[];
  /** Indices into `names` and `days`. */
  name: Int32Array;
  day: Int32Array;
  /** 1 where the morning price is the upper limit. */
  limitUp: Int8Array;
  /** 1 where the close is the lower limit. */
  limitDown: Int8Array;
  /** The first day that the files mark as out of sample. */
  firstTestDay: number | null;
  hasMorning: boolean;
  /** Of the order books that come with it; 0 without any. */
  levels: number;
  warnings: string[];
}

/** One stock's books of one day, in time order. The arrays are used again. */
export interface DayOfBooks {
  count: number;
  /** After local midnight. */
  seconds: Float64Array;
  /** [count, PANEL_LEVELS, side (ask, bid), attribute (price, size)]. An absent level has size 0. */
  books: Float64Array;
}

/** Called for each row that has books. Each stock's days come in order. */
export type BooksVisitor = (row: number, day: DayOfBooks) => void;

export const isDate = (day: string): boolean => /^\d{4}-/.test(day);

/** Longer than any holiday, the longest of which leave 11 days between two sessions. */
const LONGEST_HOLIDAY = 16;

/** Whether no trading day can lie between two days of a calendar. */
export function areAdjacent(earlier: string, later: string): boolean {
  return isDate(later)
    ? Date.parse(later) - Date.parse(earlier) <= LONGEST_HOLIDAY * 86_400_000
    : Number(later.slice(1)) - Number(earlier.slice(1)) === 1;
}

export function panelSegments({ names, days, name, day }: Pick<Panel, "names" | "days" | "name" | "day">): Segment[] {
  const follows = days.map((label, index) => index > 0 && areAdjacent(days[index - 1]!, label));
  const segments: Segment[] = [];
  for (let row = 0; row < name.length; row++) {
    const today = day[row]!;
    if (name[row] === name[row - 1] && day[row - 1] === today - 1 && follows[today]) segments.at(-1)!.end++;
    else segments.push({ instrument: names[name[row]!]!, day: days[today]!, start: row, end: row + 1 });
  }
  return segments;
}

/** For each day, its rows in the order of their names. */
export function rowsByDay({ days, day }: Pick<Panel, "days" | "day">): Int32Array[] {
  const counts = new Int32Array(days.length);
  for (const today of day) counts[today]!++;
  const groups = Array.from(counts, (count) => new Int32Array(count));
  for (let row = day.length - 1; row >= 0; row--) groups[day[row]!]![--counts[day[row]!]!] = row;
  return groups;
}

/** The stocks of the given indices, in ascending order, from day `start` up to, but not including, `end`. */
export function cutPanel(panel: Panel, stocks: readonly number[], start: number, end: number): Panel {
  const places = new Int32Array(panel.names.length).fill(-1);
  stocks.forEach((stock, place) => (places[stock] = place));
  const kept = panel.day
    .map((_, row) => row)
    .filter((row) => places[panel.name[row]!]! >= 0 && panel.day[row]! >= start && panel.day[row]! < end);
  const keys = {
    names: stocks.map((stock) => panel.names[stock]!),
    days: panel.days.slice(start, end),
    name: kept.map((row) => places[panel.name[row]!]!),
    day: kept.map((row) => panel.day[row]! - start),
  };
  const { firstTestDay } = panel;
  return {
    ...panel,
    ...keys,
    ...Object.fromEntries(barColumns.map((column) => [column, Float64Array.from(kept, (row) => panel[column][row]!)])),
    rows: kept.length,
    time: BigInt64Array.from(kept, (row) => panel.time[row]!),
    limitUp: Int8Array.from(kept, (row) => panel.limitUp[row]!),
    limitDown: Int8Array.from(kept, (row) => panel.limitDown[row]!),
    segments: panelSegments(keys),
    firstTestDay: firstTestDay !== null && firstTestDay > start && firstTestDay < end ? firstTestDay - start : null,
  };
}
