// Typed columns from a table as someone saved it.
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { InputError } from "../errors.js";
import { entryLabel, entryName, type Entry } from "../files/entries.js";
import { Database, NO_TIME, type Column } from "./database.js";
import { findHeader, normaliseName, type Header, type Wanted } from "./header.js";
import { decimalMarkOf, numberOf, numberProblem, plainNumberSql, type DecimalMark } from "./numbers.js";
import type { TableOptions } from "./options.js";
import { plainFile, type Temporary } from "./plain-file.js";
import { isDataSql, joinedSql, SHAPE_FAULTS, shapeFaultSql, sourceSql } from "./row-sql.js";
import { quickTimeSql, TimeReader, YEAR_LAST } from "./times.js";

const SAMPLE_ROWS = 500;
const DATE_IN_NAME = /(?<!\d)((?:19|20)\d\d)([-_.]?)(0[1-9]|1[0-2])\2([0-3]\d)(?!\d)/;

/** A column's name in any spelling, or its index. */
type Name = string | number;

/** How to read a column. A missing cell is NaN, "" or NO_TIME. */
export type Field = { number: Name } | { text: Name } | { time: Name; date?: Name };
export type Fields = Record<string, Field>;

export type ColumnsOf<F extends Fields> = {
  [Key in keyof F]: F[Key] extends { number: Name }
    ? Float64Array
    : F[Key] extends { text: Name }
      ? string[]
      : BigInt64Array;
};

export interface Batch<F extends Fields> {
  rows: number;
  /** What `SavedTable.error` takes to point at a row. */
  rowIds: Float64Array;
  columns: ColumnsOf<F>;
}

/** A CSV or Parquet file, plain, compressed or in an archive. Always `close` it. */
export class SavedTable {
  readonly label: string;
  readonly header: Header;
  /** What the times read so far have left unsaid. Those without a zone were taken as UTC. */
  readonly lacked = { zone: false, date: false };
  private readonly entry: Entry;
  private readonly options: TableOptions;
  private readonly file: Temporary;
  private readonly database: Database;
  /** SQL for the rows, with columns `id`, c0, c1, … */
  private readonly source: string;

  private constructor(entry: Entry, header: Header, options: TableOptions, file: Temporary, database: Database) {
    this.label = entryLabel(entry);
    this.header = header;
    this.entry = entry;
    this.options = options;
    this.file = file;
    this.database = database;
    this.source = sourceSql(file.path, header);
  }

  static async open(entry: Entry, wanted: Wanted, options: TableOptions = {}): Promise<SavedTable> {
    const header = await findHeader(entry, wanted);
    if (!header) {
      const needed = typeof wanted === "function" ? "that are needed" : wanted.join(", ");
      throw new InputError(`${entryLabel(entry)} is no CSV or Parquet table with the columns ${needed}.`);
    }
    return new SavedTable(
      entry,
      header,
      options,
      await plainFile(entry),
      await Database.open(header.text ? "csv" : "parquet", header.names.length),
    );
  }

  has(name: string): boolean {
    return this.header.names.includes(normaliseName(name));
  }

  /**
   * The rows in file order, less empty ones and repeats of the header. A bad cell or a cut row is an error.
   * A `glance` is for a pass that another will follow, and sees nothing of a row but `fields`.
   */
  async *read<F extends Fields>(fields: F, glance = false): AsyncGenerator<Batch<F>> {
    try {
      const { sql, readers } = await this.plan(Object.values(fields), glance);
      for await (const [ids, faults, oddRows, ...cells] of this.database.stream(sql)) {
        const rowIds = ids as Float64Array;
        const faulty = (faults as Float64Array).findIndex((fault) => fault >= 0);
        if (faulty >= 0) throw await this.error(rowIds[faulty]!, SHAPE_FAULTS[faults![faulty] as number]!);
        const odd = (oddRows as string[]).map((row) => (row === "" ? undefined : row.split("\0")));
        const columns: Record<string, Column> = {};
        for (const [at, key] of Object.keys(fields).entries()) columns[key] = await readers[at]!(cells, rowIds, odd);
        yield { rows: rowIds.length, rowIds, columns: columns as ColumnsOf<F> };
      }
    } catch (error) {
      throw this.explained(error as Error);
    }
  }

  /** An error that names the file and a row's line. */
  async error(rowId: number, problem: string): Promise<InputError> {
    const { text } = this.header;
    if (!text) return new InputError(`${this.label}, row ${rowId}: ${problem}`);
    // DuckDB passes over empty lines, so lines are counted again.
    const input = createReadStream(this.file.path, text.encoding === "utf-8" ? "utf8" : "utf16le");
    let [line, rows] = [0, 0];
    for await (const content of createInterface({ input, crlfDelay: Infinity })) {
      if (++line > text.line && content !== "" && ++rows === rowId) break;
    }
    input.destroy();
    return new InputError(`${this.label}:${line}: ${problem}`);
  }

  close(): void {
    this.database.close();
    this.file.remove();
  }

  private indexOf(name: Name): number {
    if (typeof name === "number") return name;
    const { names, labels } = this.header;
    const index = names.indexOf(normaliseName(name));
    if (index < 0) throw new InputError(`${this.label} has no column ${name}. It has: ${labels.join(", ")}.`);
    if (names.includes(names[index]!, index + 1)) {
      throw new InputError(`${this.label} has two columns named ${labels[index]}. Remove or rename one.`);
    }
    return index;
  }

  private async cellError(index: number, rowId: number, problem: (cell: string) => string): Promise<InputError> {
    const [row] = await this.database.rows(`SELECT c${index}::VARCHAR FROM ${this.source} WHERE id = ${rowId} LIMIT 1`);
    const cell = (row![0] as string).trim();
    return this.error(
      rowId,
      `${this.header.labels[index]} holds ${JSON.stringify(cell.slice(0, 40))}, ${problem(cell)}`,
    );
  }

  /** One query for all fields, and for each field what makes its column of that query's. */
  private async plan(fields: Field[], glance: boolean): Promise<{ sql: string; readers: ColumnReader[] }> {
    const described = await this.database.rows(`DESCRIBE SELECT * EXCLUDE (id) FROM ${this.source}`);
    const types = this.header.names.map((_, index) => described[index]![1] as string);
    const numbers = [...new Set(fields.flatMap((field) => ("number" in field ? this.indexOf(field.number) : [])))];
    const texts = numbers.filter((index) => types[index] === "VARCHAR");
    const mark = await this.decimalMark(texts);
    const selected: string[] = [];
    // What is selected at place n can be used again as sn.
    const select = (sql: string): number => selected.push(`${sql} AS s${selected.length}`) - 1;
    const readers: ColumnReader[] = [];
    for (const field of fields) {
      if ("number" in field) {
        const index = this.indexOf(field.number);
        const at = select(`coalesce(n${index}, 'NaN'::DOUBLE)`);
        readers.push(async (cells, rowIds, odd) => {
          const row = fillNumbers(cells[at] as Float64Array, odd, texts.indexOf(index), mark);
          if (row >= 0) throw await this.cellError(index, rowIds[row]!, (cell) => numberProblem(cell, mark));
          return cells[at]!;
        });
      } else if ("text" in field) {
        const at = select(`c${this.indexOf(field.text)}::VARCHAR`);
        const unescape = (cell: string): string => (cell[0] === "'" ? cell.replace(/^'(?='*[=+@\t\r-])/, "") : cell);
        readers.push((cells) => (this.header.text ? (cells[at] as string[]).map(unescape) : cells[at]!));
      } else {
        const index = this.indexOf(field.time);
        const dateIndex = field.date === undefined ? undefined : this.indexOf(field.date);
        readers.push(await this.timeReader(index, types[index]!, dateIndex, select));
      }
    }
    const others = [...types.keys()].filter((index) => !numbers.includes(index));
    const fault = glance ? "-1" : shapeFaultSql(this.header, others);
    const seen = fields.flatMap((field) =>
      Object.values(field).flatMap((name?: Name) => (name === undefined ? [] : this.indexOf(name))),
    );
    const casts = numbers.map(
      (index) => `, ${plainNumberSql(`c${index}`, texts.includes(index) ? mark : "point")} AS n${index}`,
    );
    const anyOdd = texts.map((index) => `n${index} IS NULL`).join(" OR ");
    const odd = texts.length > 0 ? `CASE WHEN ${anyOdd} THEN ${joinedSql(texts)} END` : "''";
    const rows = `SELECT * ${casts.join("")} FROM ${this.source} WHERE ${isDataSql(this.header, glance ? seen : undefined)}`;
    return { sql: `SELECT id::DOUBLE, (${fault})::DOUBLE, ${odd}, ${selected.join()} FROM (${rows})`, readers };
  }

  private async decimalMark(indexes: number[]): Promise<DecimalMark> {
    if (this.options.decimal || indexes.length === 0) return this.options.decimal;
    const rows = await this.database.rows(`SELECT ${joinedSql(indexes)} FROM ${this.source} LIMIT ${SAMPLE_ROWS}`);
    const sample = new Set(rows.flatMap(([row]) => (row as string).split("\0")));
    return decimalMarkOf([...sample], this.header.text?.delimiter);
  }

  /** Where dates end in their year, a part above 12 anywhere in the table shows which is the day. */
  private async dateOrder(index: number | undefined, sample: string[]): Promise<TableOptions["dateOrder"]> {
    if (this.options.dateOrder || !sample.some((cell) => new RegExp(YEAR_LAST).test(cell)))
      return this.options.dateOrder;
    const [first, second] = [1, 2].map((part) => `try_cast(regexp_extract(c${index}, '${YEAR_LAST}', ${part}) AS INT)`);
    const order = `CASE WHEN max(${first}) > 12 OR bool_and(${first} = ${second}) THEN 'dmy' WHEN max(${second}) > 12 THEN 'mdy' END`;
    const [row] = await this.database.rows(`SELECT ${order} FROM ${this.source}`);
    return (row![0] as "dmy" | "mdy" | null) ?? undefined;
  }

  /** DuckDB reads the times that are written as the first one is, if that is a plain way, and `TimeReader` the rest. */
  private async timeReader(
    index: number,
    type: string,
    dateIndex: number | undefined,
    select: (sql: string) => number,
  ): Promise<ColumnReader> {
    if (type === "FLOAT") throw new InputError(`${this.label} stores its times as float32, which is too coarse.`);
    const sample = await this.sample(index);
    const dateOrder =
      (await this.dateOrder(index, sample)) ?? (await this.dateOrder(dateIndex, await this.sample(dateIndex)));
    const reader = new TimeReader({ ...this.options, dateOrder });
    const quick = quickTimeSql(`c${index}`, type, sample.find(Boolean) ?? "", this.options.timeZone);
    this.lacked.zone ||= quick.lacksZone;
    const timeAt = select(`coalesce(${quick.sql}, ${NO_TIME})::BIGINT`);
    const [textAt, dayAt] = [index, dateIndex].map((at) =>
      at === undefined ? -1 : select(`CASE WHEN s${timeAt} = ${NO_TIME} THEN c${at}::VARCHAR END`),
    );
    const inName = DATE_IN_NAME.exec(entryName(this.entry));
    const day = inName ? `${inName[1]}-${inName[3]}-${inName[4]}` : "";
    return async (cells, rowIds) => {
      const [times, texts, days] = [cells[timeAt], cells[textAt!], cells[dayAt!]] as [
        BigInt64Array,
        string[],
        string[]?,
      ];
      let row = 0;
      try {
        for (; row < texts.length; row++)
          if (texts[row] !== "") times[row] = reader.read(texts[row]!, days?.[row] ?? day);
      } catch (error) {
        throw error instanceof InputError ? await this.cellError(index, rowIds[row]!, () => error.message) : error;
      }
      this.lacked.zone ||= reader.lacked.zone;
      this.lacked.date ||= reader.lacked.date;
      return times;
    };
  }

  private async sample(index: number | undefined): Promise<string[]> {
    if (index === undefined) return [];
    const rows = await this.database.rows(`SELECT coalesce(c${index}::VARCHAR, '') FROM ${this.source} LIMIT 20`);
    return rows.map(([cell]) => cell as string);
  }

  private explained(error: Error): Error {
    if (error instanceof InputError || error.constructor !== Error) return error;
    if (error.message.startsWith("Out of Memory")) {
      return new InputError(
        `${this.label} needs too much memory at once. Save it with fewer columns or smaller row groups.`,
      );
    }
    const line = /CSV Error on Line: (\d+)/.exec(error.message)?.[1];
    const place = line ? `${this.label}:${line}` : this.label;
    if (/Invalid unicode/i.test(error.message))
      return new InputError(`${place}: this is not UTF-8 text. Save it as UTF-8.`);
    const cause = error.message.split("\n").find((part) => !/CSV Error on Line|^Original Line/.test(part));
    return new InputError(`${place} cannot be read, and may be cut or damaged: ${cause?.slice(0, 200)}`);
  }
}

/** For each row whose numbers are not all plain, the text of its number cells. */
type OddRows = (string[] | undefined)[];

type ColumnReader = (cells: Column[], rowIds: Float64Array, odd: OddRows) => Column | Promise<Column>;

/** Reads what DuckDB's cast left out from place `at` of the odd rows. Returns the first row without a number, or -1. */
function fillNumbers(values: Float64Array, odd: OddRows, at: number, mark: DecimalMark): number {
  for (let row = 0; row < values.length; row++) {
    if (Number.isFinite(values[row])) continue;
    const text = odd[row]?.[at];
    if (text && Number.isNaN(values[row])) values[row] = numberOf(text, mark);
    if (Math.abs(values[row]!) === Infinity) return row;
  }
  return -1;
}

function joined(field: Field, parts: Column[], rows: number): Column {
  if ("text" in field) return (parts as string[][]).flat();
  const whole = "number" in field ? new Float64Array(rows) : new BigInt64Array(rows);
  let at = 0;
  for (const part of parts) {
    whole.set(part as never, at);
    at += part.length;
  }
  return whole;
}

/** `SavedTable.read` in one batch, for a table that fits in memory. */
export async function readWhole<F extends Fields>(table: SavedTable, fields: F): Promise<Batch<F>> {
  const batches: Batch<F>[] = [];
  for await (const batch of table.read(fields)) batches.push(batch);
  const rows = batches.reduce((sum, batch) => sum + batch.rows, 0);
  const join = (field: Field, part: (batch: Batch<F>) => Column): Column => joined(field, batches.map(part), rows);
  const columns = Object.entries(fields).map(([key, field]) => [key, join(field, (batch) => batch.columns[key]!)]);
  const rowIds = join({ number: "" }, (batch) => batch.rowIds) as Float64Array;
  return { rows, rowIds, columns: Object.fromEntries(columns) as ColumnsOf<F> };
}
