// SQL over a table's rows. Columns are known by place, as c0, c1, …, so no name from a file is ever code.
import { quotedString } from "./database.js";
import type { Header } from "./header.js";

/** The rows, with their number from 1 as `id`. */
export function sourceSql(path: string, { labels, text }: Header): string {
  // In brackets, a wildcard stands for itself.
  const file = quotedString(path.replace(/[*?[]/g, "[$&]"));
  const cells = labels.map((_, index) => `c${index}`);
  // Cells stay text, with a spare column for a surplus one. Only those that a row lacks are NULL.
  const rows = text
    ? `read_csv(${file}, auto_detect = false, header = false, skip = ${text.line}, encoding = '${text.encoding}',
        delim = '${text.delimiter}', quote = '"', escape = '"', nullstr = chr(1), null_padding = true,
        strict_mode = false, parallel = false, compression = 'none', hive_partitioning = false, buffer_size = 2097152,
        columns = {${[...cells, "surplus"].map((cell) => `${cell}: 'VARCHAR'`).join()}})`
    : `read_parquet(${file}, hive_partitioning = false) AS parquet(${cells.join()})`;
  return `(SELECT row_number() OVER () AS id, * FROM ${rows})`;
}

/** Text cells, parted by NUL. */
export const joinedSql = (indexes: number[]): string =>
  `concat_ws(chr(0), ${indexes.map((index) => `coalesce(c${index}, '')`).join()})`;

const namedColumns = ({ names }: Header): number[] => [...names.keys()].filter((index) => names[index] !== "");

/** Whether a row is neither empty nor the header again, going by some columns. */
export function isDataSql(header: Header, named = namedColumns(header)): string {
  if (!header.text) return "true";
  const last = named.at(-1)!;
  const filled = `trim(concat(${named.map((index) => `c${index}`).join()}), ' \t') <> ''`;
  const repeat = named.map((index) => `trim(c${index}) IS NOT DISTINCT FROM ${quotedString(header.labels[index]!)}`);
  // Most rows are told by a digit at the start of their first or last cell.
  const quick = [named[0]!, last]
    .filter((index) => !/^\d/.test(header.labels[index]!))
    .map((index) => `WHEN c${index} >= '0' AND c${index} < ':' THEN true`);
  return `CASE ${quick.join(" ")} WHEN ${filled} THEN NOT (${repeat.join(" AND ")}) ELSE false END`;
}

export const SHAPE_FAULTS = [
  "this row has fewer cells than the header. The file is cut, or the row is no part of the table.",
  "this row has more cells than the header. A cell that holds the separator must be in quotes.",
  "a quote opens here and does not close.",
];

/** A row's index in SHAPE_FAULTS, or -1. Open quotes are looked for in the columns `unchecked`. */
export function shapeFaultSql(header: Header, unchecked: number[]): string {
  if (!header.text) return "-1";
  const last = namedColumns(header).at(-1)!;
  const { delimiter } = header.text;
  const holdsRows = unchecked.map(
    (index) => `WHEN contains(c${index}, chr(10)) AND len(split(c${index}, '${delimiter}')) > ${last} THEN 2`,
  );
  return `CASE ${holdsRows.join(" ")} WHEN c${last} IS NULL THEN 0 WHEN trim(surplus) <> '' THEN 1 ELSE -1 END`;
}
