import { InputError } from "../errors.js";
import { entryLabel, entryName, type Entry } from "../files/entries.js";
import type { Format, PanelData } from "../formats/format.js";
import { findHeader } from "../tables/header.js";
import { hasBook, hasFeishuKeys, isBarsTable } from "./columns.js";

/** Any other table of books is a wide table, which is read without daily bars. */
export const isBookFile = (entry: Entry): boolean => /lob_data/i.test(entryName(entry));

export const isOutOfSample = (entry: Entry): boolean => /out.?of.?sample/i.test(entryName(entry));

const open = (): PanelData => ({ kind: "panel" });

const feishu: Format = {
  name: "feishu",
  naming: "{daily,lob}_data_in_sample.parquet and {daily,lob}_data_release_stage_out_of_sample.parquet",
  async recognises(entry) {
    const isKind = isBookFile(entry) ? hasBook : isBarsTable;
    return (await findHeader(entry, (names) => hasFeishuKeys(names) && isKind(names))) !== undefined;
  },
  companions: (entry) => (isBookFile(entry) ? [entryName(entry).replace(/lob_data/i, "daily_data")] : []),
  select(entries) {
    if (entries.every(isBookFile)) {
      throw new InputError(`${entryLabel(entries[0]!)} needs its daily bars, the file with daily_data in its name.`);
    }
    return entries.toSorted((a, b) => Number(isOutOfSample(a)) - Number(isOutOfSample(b)));
  },
  open,
};

const dailyBars: Format = {
  name: "daily-bars",
  naming: "CSV or Parquet with date, code, open, high, low, close and volume, as from BaoStock",
  fallback: true,
  recognises: async (entry) => (await findHeader(entry, isBarsTable)) !== undefined,
  companions: () => [],
  select: (entries) => entries,
  open,
};

export const panelFormats: Format[] = [feishu, dailyBars];
