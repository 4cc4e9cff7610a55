// Wide snapshot tables, one book a row, with tables of trades beside them.
import { InputError } from "../errors.js";
import { entryLabel, entryName, type Entry } from "../files/entries.js";
import type { DataOptions, Format } from "../formats/format.js";
import type { Market } from "../market/market.js";
import { allDayVenue } from "../market/venue.js";
import { findHeader, normaliseName, type Header } from "./header.js";
import { venues, type TableOptions } from "./options.js";
import { isWideTable, layoutOf, type Layout } from "./wide-columns.js";
import { instrumentByPath, partnersOf } from "./wide-paths.js";
import { Zone } from "./zone.js";

/** A table's kind and columns, with the instrument that its path names ("" if none) where no column does. */
export type WideEntry = Entry & { notes: Layout & { named?: string } };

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
  const tables = entries.map((entry, at): WideEntry => ({
    ...entry,
    notes: layoutOf(entryLabel(entry), headers[at]!, options),
  }));
  const instrumentOf = instrumentByPath(tables.filter(({ notes }) => notes.kind === "books"));
  for (const table of tables) if (table.notes.instrument === undefined) table.notes.named = instrumentOf(table);
  return tables;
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
  fallback: true,
  naming:
    "Parquet, or CSV with commas, semicolons or tabs, with a time and bid_price_1, bid_volume_1, ask_price_1, ask_volume_1",
  recognises: async (entry) => (await findHeader(entry, isWideTable)) !== undefined,
  companions: (entry, siblings) => partnersOf(entryName(entry), siblings),
  select,
  open: (entries, options) => open(entries as WideEntry[], options),
};

export const tableFormats: Format[] = [wide];
