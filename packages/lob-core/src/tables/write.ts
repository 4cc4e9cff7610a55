import { mkdir, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError } from "../errors.js";
import { Database, NO_TIME, quotedIdentifier, quotedString, type Column, type Stage } from "./database.js";

/** Columns of one length, by name. NaN and NO_TIME are written as missing. */
export type Columns = Record<string, Column>;

/** A Parquet row group is held in memory until it is full. */
const CELLS_PER_ROW_GROUP = 2 ** 21;

const FORMATS: [RegExp, string][] = [
  [/\.parquet$/i, "FORMAT parquet, KV_METADATA {formatVersion: '1'}"],
  [/\.csv$/i, "FORMAT csv, COMPRESSION none"],
  [/\.csv\.gz$/i, "FORMAT csv, COMPRESSION gzip"],
  [/\.csv\.zst$/i, "FORMAT csv, COMPRESSION zstd"],
];

function written(column: Column, cell: string, csv: boolean): string {
  // A spreadsheet would run text that starts with one of these as a formula, also after a semicolon where it splits at
  // those. Reading takes the apostrophe off again.
  const escaped = `regexp_replace(${cell}, '(^ *|; *)(''*[=+@\\t\\r-])', '\\1''\\2', 'g')`;
  if (Array.isArray(column)) return csv ? `nullif(${escaped}, '')` : cell;
  if (column instanceof BigInt64Array) {
    const time = `nullif(${cell}, ${NO_TIME})`;
    if (!csv) return `make_timestamp_ns(${time})::TIMESTAMPTZ_NS`;
    // Always nine decimals, since pandas takes the first row's format for all.
    const nanos = `(${time} % 1000000000 + 1000000000) % 1000000000`;
    const second = `make_timestamp_ns(${time} - ${nanos})::VARCHAR`;
    return `replace(${second}, ' ', 'T') || '.' || lpad((${nanos})::VARCHAR, 9, '0') || 'Z'`;
  }
  const float = column instanceof Float64Array || column instanceof Float32Array;
  return float ? `CASE WHEN NOT isnan(${cell}) THEN ${cell} END` : cell;
}

/** Writes a table of any length in bounded memory. The file appears, whole, on `finish`; always `close`. */
export class TableWriter {
  private readonly path: string;
  private readonly format: string;
  private readonly like: Columns;
  private readonly database: Database;
  private readonly stage: Stage;

  private constructor(path: string, format: string, like: Columns, database: Database, stage: Stage) {
    this.path = path;
    this.format = format;
    this.like = like;
    this.database = database;
    this.stage = stage;
  }

  /** `like` gives the columns' names and types, and is not written. The path's ending gives the format. */
  static async open(path: string, like: Columns): Promise<TableWriter> {
    const format = FORMATS.find(([ending]) => ending.test(path))?.[1];
    if (!format) throw new InputError(`${path} must end in .csv, .csv.gz, .csv.zst or .parquet.`);
    await mkdir(dirname(path), { recursive: true });
    const database = await Database.open("staging", Object.keys(like).length, dirname(path));
    return new TableWriter(path, format, like, database, await database.stage("staged", Object.values(like)));
  }

  /** Copies the first `rows` rows, so the arrays may be used again. */
  append(columns: Columns, rows = Object.values(columns)[0]!.length): void {
    const ordered = Object.keys(this.like).map((name) => {
      if (!(columns[name]!.length >= rows)) throw new RangeError(`Column ${name} has fewer than ${rows} rows.`);
      return columns[name]!;
    });
    this.stage.append(ordered, rows);
  }

  async finish(leaveOut: readonly string[] = []): Promise<void> {
    this.stage.close();
    const csv = this.format.includes("csv");
    const cells = Object.entries(this.like).flatMap(([name, column], at) =>
      leaveOut.includes(name) ? [] : `${written(column, `staged.c${at}`, csv)} AS ${quotedIdentifier(name)}`,
    );
    const rowGroup = csv ? "" : `, ROW_GROUP_SIZE ${Math.ceil(CELLS_PER_ROW_GROUP / Math.max(16, cells.length))}`;
    const partial = join(this.database.folder.path, "table");
    try {
      await this.database.rows(
        `COPY (SELECT ${cells.join()} FROM staged) TO ${quotedString(partial)} (${this.format}${rowGroup})`,
      );
    } catch (error) {
      const { message } = error as Error;
      throw message.startsWith("IO Error") ? new InputError(`${this.path} cannot be written: ${message}`) : error;
    }
    await rename(partial, this.path);
  }

  close(): void {
    this.stage.close();
    this.database.close();
  }
}

/** Writes columns to a .csv, .csv.gz, .csv.zst or .parquet file. A crash leaves the old file as it was. */
export async function writeTable(path: string, columns: Columns): Promise<void> {
  const writer = await TableWriter.open(path, columns);
  try {
    writer.append(columns);
    await writer.finish();
  } finally {
    writer.close();
  }
}
