// Tardis.dev's CSV files: which belong together, going by their headers and first rows.
import { entryLabel, entryName, plainName, type Entry } from "../files/entries.js";
import { FieldScanner, headerWith } from "../files/field-scanner.js";
import { closing } from "../files/lines.js";
import { InputError } from "../errors.js";
import { groupBy } from "../group-by.js";
import { Clock } from "../market/clock.js";
import { MAX_LEVELS, type Market, type Tapes } from "../market/market.js";
import { selectedPeriod, selectsDay, selectsInstrument, type Selection } from "../market/selection.js";
import { allDayVenue } from "../market/venue.js";
import { deepestFiles } from "./deepest-files.js";
import type { Format } from "./format.js";
import { playTogether } from "./row-cursor.js";
import {
  COMMON_COLUMNS,
  LONGEST_SILENCE,
  snapshotLevels,
  SnapshotsCursor,
  tardisInstrument,
  TradesCursor,
  UpdatesCursor,
  type InstrumentOf,
  type TardisInstrument,
} from "./tardis-rows.js";

const CURSORS = { trades: TradesCursor, book_snapshot: SnapshotsCursor, incremental_book_L2: UpdatesCursor };
const TYPE_IN_NAME = /trades|book_snapshot_\d+|incremental_book_L2/i;
/** Tardis's names for the files that hold every symbol of a kind. */
const GROUPED = /PERPETUALS|FUTURES|OPTIONS|SPOT/;

/** The exchange, symbol and UTC day are the first row's. */
interface Notes {
  type: keyof typeof CURSORS;
  levels: number;
  exchange: string;
  symbol: string;
  day: string;
  start: number;
  manySymbols: boolean;
}

const notesOf = (entry: Entry): Notes => entry.notes as Notes;

function layoutOf(has: (name: string) => boolean): Pick<Notes, "type" | "levels"> | undefined {
  if (has("asks[0].price")) return { type: "book_snapshot", levels: snapshotLevels(has) };
  if (has("is_snapshot")) return { type: "incremental_book_L2", levels: MAX_LEVELS };
  return ["id", "side", "price", "amount"].every(has) ? { type: "trades", levels: 0 } : undefined;
}

/** A file of no rows gives nothing. */
function withNotes(entry: Entry): Promise<Entry[]> {
  const scanner = new FieldScanner(entry);
  return closing([scanner], async () => {
    await scanner.readHeader(COMMON_COLUMNS);
    if (!(await scanner.refill())) return [];
    const text = (name: string): string => scanner.text(scanner.column(name));
    const time = { seconds: 0, nanos: 0 };
    scanner.readRow();
    scanner.time(scanner.column("local_timestamp"), time);
    const notes: Notes = {
      ...layoutOf((name) => scanner.has(name))!,
      exchange: text("exchange"),
      symbol: text("symbol"),
      day: Clock.of("UTC").day(time.seconds),
      start: time.seconds,
      manySymbols: GROUPED.test(entryName(entry)),
    };
    for (let row = 0; row < 1000 && !notes.manySymbols && (await scanner.refill()); row++) {
      scanner.readRow();
      notes.manySymbols = text("symbol") !== notes.symbol;
    }
    return [{ ...entry, notes }];
  });
}

/** A file is skipped if it starts too late, or if its name promises one day or symbol that is not wanted. */
function isSelected(entry: Entry, selection: Selection = {}): boolean {
  const { exchange, symbol, day, start, manySymbols } = notesOf(entry);
  const name = plainName(entry);
  if (start - LONGEST_SILENCE >= selectedPeriod(selection, "UTC").end) return false;
  if (name.match(/\d{4}-\d\d-\d\d/g)?.join() === day && !selectsDay(selection, day, "UTC")) return false;
  const named = [symbol, `${exchange}:${symbol}`].some((instrument) => selectsInstrument(selection, instrument));
  return named || manySymbols || !name.endsWith(`_${symbol}.csv`);
}

/** The files to play together, trades first: those of one symbol and day, or all of a day where symbols mix. */
function groupsOf(entries: Entry[]): Entry[][] {
  const byDay = groupBy(entries, (entry) => `${notesOf(entry).day} ${notesOf(entry).exchange}`);
  return [...byDay.keys()].sort().flatMap((key) => {
    const day = byDay.get(key)!.sort((a, b) => notesOf(a).levels - notesOf(b).levels);
    const mixed = day.some((entry) => notesOf(entry).manySymbols);
    return [...groupBy(day, (entry) => mixed || notesOf(entry).symbol).values()];
  });
}

function withoutRepeats(entries: Entry[]): Entry[] {
  const streams = groupBy(entries, (entry) => {
    const { exchange, symbol, day, levels } = notesOf(entry);
    return JSON.stringify([exchange, symbol, day, levels > 0]);
  });
  return [...streams.values()].flatMap((files) => deepestFiles(files, notesOf));
}

/** An instrument is called by its symbol, or exchange:symbol where exchanges may share it. */
function instrumentsOf(entries: Entry[], tapes: Tapes): InstrumentOf {
  const owners = groupBy(entries.map(notesOf), ({ symbol }) => symbol);
  const firstExchange = new Map<string, string>();
  const instruments = new Map<string, TardisInstrument>();
  return (exchange, symbol) => {
    const fullName = `${exchange}:${symbol}`;
    const key = fullName.toUpperCase();
    if (!instruments.has(key)) {
      if (!firstExchange.has(symbol)) firstExchange.set(symbol, exchange);
      const shared =
        firstExchange.get(symbol) !== exchange || owners.get(symbol)?.some((file) => file.exchange !== exchange);
      const askedInFull = tapes.selection.instruments && selectsInstrument(tapes.selection, fullName);
      const tape = tapes.of(shared || askedInFull ? fullName : symbol, allDayVenue(exchange));
      instruments.set(key, tardisInstrument(tape));
    }
    return instruments.get(key)!;
  };
}

export const tardis: Format<Market> = {
  name: "tardis",
  naming: "Tardis CSV files of incremental_book_L2, book_snapshot_N and trades",
  async recognises(entry) {
    const names = await headerWith(entry, COMMON_COLUMNS);
    // Liquidations have the columns of trades.
    return !!names && !!layoutOf((name) => names.includes(name)) && !/liquidations/i.test(entryName(entry));
  },
  companions(entry, siblings) {
    const stem = (name: string): string => plainName({ path: name }).replace(TYPE_IN_NAME, "*");
    const isTrades = (name: string): boolean => /trades/i.test(name);
    const own = entryName(entry);
    return siblings.filter((name) => stem(name) === stem(own) && isTrades(name) !== isTrades(own));
  },
  async select(entries, { selection }) {
    const noted: Entry[] = [];
    for (const entry of entries) noted.push(...(await withNotes(entry)));
    if (noted.length === 0) throw new InputError(`${entryLabel(entries[0]!)} has a header but no rows.`);
    return groupsOf(withoutRepeats(noted.filter((entry) => isSelected(entry, selection)))).flat();
  },
  open(entries) {
    const depths = entries.map((entry) => notesOf(entry).levels);
    const bookDepths = [...new Set(depths)].filter((levels) => levels > 0);
    return {
      kind: "books",
      venue: allDayVenue([...new Set(entries.map((entry) => notesOf(entry).exchange))].join(", ")),
      levels: bookDepths.length > 0 ? Math.min(...bookDepths) : 0,
      hasTrades: depths.includes(0),
      longestSilence: LONGEST_SILENCE,
      async play(tapes) {
        if (bookDepths.length > 1) tapes.warnOfDepths();
        const instrumentOf = instrumentsOf(entries, tapes);
        for (const group of groupsOf(entries.filter((entry) => isSelected(entry, tapes.selection)))) {
          const holds = (trades: boolean): boolean => group.some((entry) => (notesOf(entry).levels === 0) === trades);
          if (bookDepths.length > 0 && depths.includes(0) && !(holds(true) && holds(false))) {
            tapes.warn(`${entryLabel(group[0]!)} has no ${holds(true) ? "book" : "trades"} file beside it.`);
          }
          await playTogether(
            group.map((entry) => new CURSORS[notesOf(entry).type](entry, notesOf(entry).type, tapes, instrumentOf)),
          );
        }
      },
    };
  },
};
