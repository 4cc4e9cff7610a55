// Wide snapshot tables, one book a row, with tables of trades beside them. Only playing them loads DuckDB.
import { dirname, join, resolve, sep } from "node:path";
import { InputError } from "../errors.js";
import { entryLabel, entryName, plainName, type Entry } from "../files/entries.js";
import type { DataOptions, Format } from "../formats/format.js";
import type { Market } from "../market/market.js";
import { allDayVenue } from "../market/venue.js";
import { findHeader, normaliseName, type Header } from "./header.js";
import { venues, type TableOptions } from "./options.js";
import { isWideTable, keyColumns, layoutOf, type Layout } from "./wide-columns.js";
import { Zone } from "./zone.js";

/** A table's kind and columns, with the instrument that its path names ("" if none) where no column does. */
export type WideEntry = Entry & { notes: Layout & { named?: string } };

const ENDINGS = /(\.(csv|tsv|txt|dat|parquet|parq|pq|snappy|gz|gzip|zst|zstd|zip|7z))+$/i;
const DATE = /(?<!\d)(19|20)\d\d([-_.]?)(0[1-9]|1[0-2])(\2[0-3]\d([T_-]\d\d([-_:]?\d\d){0,2}Z?)?|(?<=[-_.]\d\d))(?!\d)/g;
const TRADES_WORD = /trades?|prints|executions|transactions/i;
/** Words in a file's name that say what it holds, not of which instrument. */
const CONTENT = new RegExp(
  String.raw`(?<=^|[\s_.-])((order[\s_-]?)?books?|lob|depth|snapshots?|quotes?|ticks?|data|wide|l2|${TRADES_WORD.source}|` +
    String.raw`(part|chunk|day)[_-]?\d+|\d+[_-]?levels?)([_-]?\d{1,3})?(?=$|[\s_.-])`,
  "gi",
);

/** "BTCUSD" of "BTCUSD_orderbook_2015-05-01.csv.gz", or of the folder "symbol=BTCUSD". */
function instrumentIn(name: string): string {
  return name
    .replace(ENDINGS, "")
    .replace(/^(date|dt|day|year|month|hour)=.*|^\w+=/i, "")
    .replace(DATE, "")
    .replace(CONTENT, "")
    .replace(/([\s_.-])[\s_.-]+/g, "$1")
    .replace(/^[\s_.-]|[\s_.-]$|^\d{1,3}$/g, "");
}

/** By its file's name, or else by the nearest folder that sets it apart from the other files. */
function pathInstruments(entries: Entry[]): string[] {
  const folders = entries.map(({ path, member }) => dirname(join(resolve(path), member ?? "")).split(sep));
  const shared = folders[0]!.findIndex((name, depth) => folders.some((folder) => folder[depth] !== name));
  return entries.map((entry, at) => {
    const own = folders[at]!.slice(shared < 0 ? folders[0]!.length : shared);
    return [...own, plainName(entry)].map(instrumentIn).findLast((name) => name !== "") ?? "";
  });
}

function tableOptionsOf({ reading }: DataOptions): TableOptions {
  const options: TableOptions = { ...reading };
  options.timeZone ??= options.venue && venues[options.venue].timeZone;
  if (options.timeZone !== undefined) new Zone(options.timeZone); // refuses an unknown one
  return options;
}

async function select(entries: Entry[], dataOptions: DataOptions): Promise<WideEntry[]> {
  const options = tableOptionsOf(dataOptions);
  const headers: Header[] = [];
  for (const entry of entries) headers.push((await findHeader(entry, isWideTable))!);
  for (const chosen of [options.timeColumn, options.instrumentColumn]) {
    if (chosen !== undefined && !headers.some(({ names }) => names.includes(normaliseName(chosen)))) {
      throw new InputError(`No table has a column named "${chosen}".`);
    }
  }
  const named = pathInstruments(entries);
  return entries.map((entry, at): WideEntry => {
    const keys = keyColumns(entryLabel(entry), headers[at]!, options);
    const layout = layoutOf(entryLabel(entry), headers[at]!, keys);
    return { ...entry, notes: keys.instrument === undefined ? { ...layout, named: named[at]! } : layout };
  });
}

function open(entries: WideEntry[], dataOptions: DataOptions): Market {
  const options = tableOptionsOf(dataOptions);
  const depths = entries.flatMap(({ notes }) => (notes.kind === "books" ? notes.levels.length / 4 : []));
  const market: Market = {
    kind: "books",
    venue: options.venue ? venues[options.venue] : allDayVenue("unnamed venue", options.timeZone),
    levels: depths.length > 0 ? depths.reduce((least, depth) => Math.min(least, depth)) : 0,
    hasTrades: depths.length < entries.length,
    longestSilence: null, // follows the rows' spacing, so playing sets it
    async play(tapes) {
      if (depths.some((depth) => depth > market.levels)) {
        tapes.warn(`The tables differ in depth, and all were read to the shallowest: ${market.levels} levels.`);
      }
      await (await import("./wide-play.js")).playTables(entries, options, market, tapes);
    },
  };
  return market;
}

const wide: Format<Market> = {
  name: "wide-table",
  naming: "CSV or Parquet with a time and columns such as bid_price_1, bid_volume_1, ask_price_1, ask_volume_1",
  recognises: async (entry) => (await findHeader(entry, isWideTable)) !== undefined,
  companions(entry, siblings) {
    const keyOf = (name: string): string => `${instrumentIn(name).toUpperCase()} ${name.match(DATE)?.join()}`;
    const own = plainName(entry);
    const partners = siblings.filter(
      (name) => ENDINGS.test(name) && keyOf(name) === keyOf(own) && TRADES_WORD.test(name) !== TRADES_WORD.test(own),
    );
    // Of several, such as a CSV and a Parquet copy, the one whose name is most like this one's.
    const endingOf = (name: string): string | undefined => ENDINGS.exec(name)?.[0].toLowerCase();
    const twin = entryName(entry).replace(ENDINGS, "_trades$&");
    if (partners.includes(twin)) return [twin];
    const alike = partners.filter((name) => endingOf(name) === endingOf(entryName(entry)));
    return alike.length > 0 ? alike : partners;
  },
  select,
  open: (entries, options) => open(entries as WideEntry[], options),
};

export const tableFormats: Format[] = [wide];
