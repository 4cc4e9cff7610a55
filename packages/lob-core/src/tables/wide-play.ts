// Plays wide tables: surveys them all, pairs trades with books, and merges the two in time.
import { formatList, InputError } from "../errors.js";
import { groupBy } from "../group-by.js";
import type { Market, Tapes } from "../market/market.js";
import { mergeInTime } from "../market/merge.js";
import { selectedPeriod, selectsInstrument, type Selection } from "../market/selection.js";
import type { WideEntry } from "./formats.js";
import { SHORTEST_GAP_SECONDS, type TableOptions } from "./options.js";
import { BookCursor, Track, TradeCursor } from "./wide-cursors.js";
import { OpenTables } from "./wide-open.js";
import { orderedRows, type Part } from "./wide-order.js";
import { tableRows } from "./wide-rows.js";
import { surveyTable, type Run, type Survey } from "./wide-survey.js";

const UNNAMED = "unnamed";
/** For rows that lie far apart, a gap must also be longer than this many of their usual steps. */
const GAP_IN_SPACINGS = 3;

const isBooks = ({ entry }: Survey): boolean => entry.notes.kind === "books";
const loosely = (name: string): string => name.toUpperCase().replace(/[\s/:_-]/g, "");
/** "BTCUSD" and "" are each part of "bitstamp_BTCUSD". */
const isPartOf = (part: string, name: string): boolean =>
  part === "" || name.split(/[\s_]/).map(loosely).includes(loosely(part));
const instrumentsOf = (surveys: Survey[]): string[] => [...new Set(surveys.flatMap(({ runs }) => [...runs.keys()]))];

function longestSilence(books: Survey[], { maxGap }: TableOptions): number | null {
  if (maxGap !== undefined) return maxGap;
  if (books.length > 0 && books.every(({ entry }) => entry.notes.segment !== undefined)) return null;
  const spacings = Float64Array.from(books.flatMap((survey) => survey.spacings)).sort();
  return Math.max(SHORTEST_GAP_SECONDS, GAP_IN_SPACINGS * (spacings[(spacings.length - 1) >> 1] ?? 0));
}

function checkZones(surveys: Survey[], tapes: Tapes): void {
  const [without, withZone] = [true, false].map((lacks) => surveys.find(({ lacked }) => lacked.zone === lacks));
  if (without && withZone) {
    throw new InputError(
      `The times in ${without.label} have no zone, so they cannot be matched with those in ${withZone.label}. ` +
        "Name it with --time-zone, such as UTC or America/New_York.",
    );
  }
  if (without) tapes.warn("The times have no zone, and were taken as UTC. --time-zone or --venue names another.");
  if (surveys.some(({ lacked }) => lacked.date)) {
    tapes.warn("The days are numbered, not dated. Day 1 is shown as 2000-01-01, day 2 as 2000-01-02, and so on.");
  }
}

/** The instruments, and for a table's name of one its index among them. Trades without books have none. */
function pairInstruments(
  books: Survey[],
  trades: Survey[],
  tapes: Tapes,
): { names: string[]; indexes: Map<string, number> } {
  const names = instrumentsOf(books.length > 0 ? books : trades);
  const indexes = new Map(names.map((name, index) => [name, index]));
  const byLooseName = new Map(names.map((name, index) => [loosely(name), index]));
  const traded = instrumentsOf(trades);
  for (const name of traded.filter((other) => !indexes.has(other))) {
    const onlyPair =
      names.length === 1 && traded.length === 1 && (isPartOf(name, names[0]!) || isPartOf(names[0]!, name));
    const index = onlyPair ? 0 : byLooseName.get(loosely(name));
    if (index !== undefined) indexes.set(name, index);
    if (onlyPair) names[0] ||= name;
  }
  const unpaired = traded.filter((name) => !indexes.has(name));
  const list = (some: string[]): string => formatList(some.map((name) => name || UNNAMED));
  if (unpaired.length > 0 && unpaired.length === traded.length) {
    throw new InputError(
      `The trades are of ${list(unpaired)}, but the books are of ${list(names)}. Give both the same instrument, ` +
        "in a column or as in BTCUSD_book.csv and BTCUSD_trades.csv.",
    );
  }
  if (unpaired.length > 0) tapes.warn(`The trades of ${list(unpaired)} were left out: there are no books of theirs.`);
  return { names: names.map((name) => name || UNNAMED), indexes };
}

async function playTogether(parts: Part[], tracks: Track[], names: string[], tapes: Tapes): Promise<void> {
  const [books, trades] = [true, false].map((wanted) => parts.filter(({ survey }) => isBooks(survey) === wanted)) as [
    Part[],
    Part[],
  ];
  const strict = books.length > 0 && trades.length > 0 && parts.some(({ runs }) => runs.size > 1);
  const cursors = [
    new TradeCursor(orderedRows(trades, names, strict), tracks),
    new BookCursor(orderedRows(books, names, strict), tracks),
  ];
  tapes.where = () => parts[0]!.survey.label;
  try {
    await mergeInTime(cursors);
  } finally {
    for (const cursor of cursors) await cursor.close();
  }
}

/** Refuses trades that lie wholly outside their books' time, as they do in another zone or on another day. */
function checkSpans(surveys: Survey[]): void {
  const [books, trades] = [true, false].map((wanted) =>
    surveys.filter((survey) => isBooks(survey) === wanted).flatMap(({ runs }) => [...runs.values()]),
  ) as [Run[], Run[]];
  if (books.length === 0 || trades.length === 0) return;
  const before = (a: Run[], b: Run[]): boolean => {
    const end = a.reduce((most, { last }) => (last > most ? last : most), a[0]!.last);
    return b.every(({ first }) => first - end > BigInt(SHORTEST_GAP_SECONDS * 1e9));
  };
  if (before(books, trades) || before(trades, books)) {
    throw new InputError(
      `The trades in ${surveys.find((survey) => !isBooks(survey))!.label} all come ` +
        `${before(books, trades) ? "after" : "before"} the books. Check that both are of one day and one time zone.`,
    );
  }
}

/** Trades whose times lost their last digits would be matched with books from long before them. */
function checkTradeTimes(surveys: Survey[]): void {
  const any = (survey: Survey, test: (run: Run) => boolean): boolean => [...survey.runs.values()].some(test);
  const rounded = surveys.find((survey) => !isBooks(survey) && any(survey, (run) => run.coarse));
  if (!rounded || !surveys.some((survey) => isBooks(survey) && any(survey, (run) => !run.round))) return;
  throw new InputError(
    `${rounded.label}: most trades share their time with another, and all times are round, unlike the books'. ` +
      "Either a spreadsheet dropped the last digits, or another column holds the time (--time-column).",
  );
}

/** Leaves out the tables whose paths name an instrument that is not selected. */
function selectedByPath(entries: WideEntry[], { instruments }: Selection): WideEntry[] {
  const names = new Set(entries.flatMap(({ notes }) => (notes.kind === "books" && notes.named) || []));
  const others = new Set([...names].filter((name) => !selectsInstrument({ instruments }, name)).map(loosely));
  if (others.size === names.size) return entries;
  return entries.filter(({ notes }) => !others.has(loosely(notes.named ?? "")));
}

async function playSelected(entries: WideEntry[], tables: OpenTables, market: Market, tapes: Tapes): Promise<void> {
  const { options } = tables;
  const all: Survey[] = [];
  for (const entry of selectedByPath(entries, tapes.selection)) all.push(await surveyTable(entry, tables));
  const surveys = all.filter(({ runs }) => runs.size > 0);
  const books = surveys.filter(isBooks);
  const empty = all.filter(({ runs }) => runs.size === 0);
  const needed = empty.find((survey) => surveys.length === 0 || (isBooks(survey) && books.length === 0));
  if (needed) throw new InputError(`${needed.label} has a header, but no rows.`);
  for (const { label } of empty) tapes.warn(`${label} has a header, but no rows.`);
  for (const { entry, rows } of surveys) tapes.countRows(entry.notes.kind, rows);
  checkZones(surveys, tapes);
  checkTradeTimes(surveys);
  checkSpans(surveys);
  const { names, indexes } = pairInstruments(
    books,
    surveys.filter((survey) => !isBooks(survey)),
    tapes,
  );
  market.longestSilence = longestSilence(books, options);
  const tracks = names.map((name) => new Track(name, tapes.of(name)));

  const { start, end } = selectedPeriod(tapes.selection, market.venue.timeZone);
  const parts = surveys.flatMap((survey): Part | [] => {
    const runs = new Map<number, Run>();
    const read = new Map<string, number>();
    for (const [name, run] of survey.runs) {
      const index = indexes.get(name);
      if (index === undefined || !selectsInstrument(tapes.selection, names[index]!)) continue;
      if (Number(run.last) / 1e9 < start || Number(run.first) / 1e9 > end) continue;
      runs.set(index, run);
      read.set(name, index);
      if (run.needsSorting) tapes.warn(`${survey.label} is not in time order, and its rows were sorted.`);
    }
    const rows = (): ReturnType<Part["rows"]> =>
      tableRows(
        survey.entry,
        tables,
        market.levels,
        (name) => read.get(name) ?? -1,
        (warning) => tapes.warn(warning),
      );
    return runs.size > 0 ? { survey, runs, rows } : [];
  });
  // Tables of one instrument each are played an instrument at a time.
  const apart = parts.every(({ runs }) => runs.size === 1);
  for (const group of groupBy(parts, ({ runs }) => apart && [...runs.keys()][0]).values()) {
    await playTogether(group, tracks, names, tapes);
  }

  const sidesStated = entries.every(({ notes }) => notes.kind === "books" || notes.sideOf);
  for (const track of tracks) {
    if (books.some(({ entry }) => entry.notes.instrument === undefined)) track.checkOneInstrument();
    track.checkTradePrices();
    if (!options.tradeSide && !sidesStated) track.checkSides();
  }
}

export async function playTables(
  entries: WideEntry[],
  options: TableOptions,
  market: Market,
  tapes: Tapes,
): Promise<void> {
  const tables = new OpenTables(options);
  try {
    await playSelected(entries, tables, market, tapes);
  } finally {
    tables.close();
  }
}
