// Typed columns from a table as someone saved it.
import { concatenated } from "../arrays.js";
import { InputError } from "../errors.js";
import { entryLabel, entryName, type Entry } from "../files/entries.js";
import type { Cells, ColumnRequest, ReadOptions, TimeRequest } from "./cells.js";
import { CsvCells } from "./csv-cells.js";
import type { Column } from "./database.js";
import { findHeader, normaliseName, type Header, type Wanted } from "./header.js";
import { decimalMarkOf, type DecimalMark } from "./numbers.js";
import type { TableOptions } from "./options.js";
import { ParquetCells } from "./parquet-cells.js";
import { TimeReader, YEAR_LAST, type Lacked } from "./times.js";

/** The rows that show the decimal mark, and how times are written. */
const SAMPLE_ROWS = { numbers: 500, times: 20 };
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
  readonly lacked: Lacked = { zone: false, date: false };
  private readonly entry: Entry;
  private readonly options: TableOptions;
  private readonly cells: Cells;

  private constructor(entry: Entry, header: Header, options: TableOptions, cells: Cells) {
    this.label = entryLabel(entry);
    this.header = header;
    this.entry = entry;
    this.options = options;
    this.cells = cells;
  }

  static async open(entry: Entry, wanted: Wanted, options: TableOptions = {}): Promise<SavedTable> {
    const header = await findHeader(entry, wanted);
    if (!header) {
      const needed = typeof wanted === "function" ? "that are needed" : wanted.join(", ");
      throw new InputError(`${entryLabel(entry)} is no CSV or Parquet table with the columns ${needed}.`);
    }
    const cells = header.text ? new CsvCells(entry, header) : await ParquetCells.open(entry, header);
    return new SavedTable(entry, header, options, cells);
  }

  /** Of the rows read so far. */
  get warnings(): string[] {
    return [...this.cells.warnings];
  }

  has(name: string): boolean {
    return this.header.names.includes(normaliseName(name));
  }

  /** The rows in file order, less empty ones and repeats of the header. A bad cell or a cut row is an error. */
  async *read<F extends Fields>(fields: F, options: ReadOptions = {}): AsyncGenerator<Batch<F>> {
    const requests: ColumnRequest[] = [];
    for (const field of Object.values(fields)) {
      if ("number" in field) requests.push({ kind: "number", index: this.indexOf(field.number) });
      else if ("text" in field) requests.push({ kind: "text", index: this.indexOf(field.text) });
      else requests.push(await this.timeRequest(field));
    }
    const mark = await this.decimalMark(requests.flatMap(({ kind, index }) => (kind === "number" ? index : [])));
    const keys = Object.keys(fields);
    for await (const { rowIds, columns } of this.cells.read({ ...options, requests, mark })) {
      const named = Object.fromEntries(keys.map((key, at) => [key, columns[at]]));
      yield { rows: rowIds.length, rowIds, columns: named as ColumnsOf<F> };
    }
  }

  /** An error that names the file and a row's line. */
  async error(rowId: number, problem: string): Promise<InputError> {
    return this.cells.error(rowId, problem);
  }

  close(): void {
    this.cells.close();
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

  /** Some columns' cells as text, in batches. */
  private async *texts(indexes: number[], sample?: number): AsyncGenerator<string[][]> {
    const requests = indexes.map((index) => ({ kind: "text" as const, index }));
    for await (const { columns } of this.cells.read({ requests, glance: true, sample })) yield columns as string[][];
  }

  /** The different cells of some columns' first rows. */
  private async sample(indexes: number[], rows: number): Promise<string[]> {
    const cells = new Set<string>();
    for await (const columns of this.texts(indexes, rows)) {
      for (const column of columns) for (const cell of column) cells.add(cell);
    }
    return [...cells];
  }

  private async decimalMark(numbers: number[]): Promise<DecimalMark> {
    const indexes = numbers.filter((index) => this.cells.isText(index));
    if (this.options.decimal || indexes.length === 0) return this.options.decimal;
    return decimalMarkOf(await this.sample(indexes, SAMPLE_ROWS.numbers), this.header.text?.delimiter);
  }

  /** Where dates end in their year, the first part above 12 anywhere in the table shows which is the day. */
  private async dateOrder(index: number, sample: string[]): Promise<TableOptions["dateOrder"]> {
    if (this.options.dateOrder || !sample.some((cell) => YEAR_LAST.test(cell))) return this.options.dateOrder;
    let partsDiffer = false;
    for await (const [cells] of this.texts([index])) {
      for (const cell of cells!) {
        const [, first = 0, second = 0] = YEAR_LAST.exec(cell)?.map(Number) ?? [];
        if (first > 12 || second > 12) return first > 12 ? "dmy" : "mdy";
        partsDiffer ||= first !== second;
      }
    }
    return partsDiffer ? undefined : "dmy";
  }

  private async timeRequest({ time, date }: { time: Name; date?: Name }): Promise<TimeRequest> {
    const [index, dateIndex] = [this.indexOf(time), date === undefined ? undefined : this.indexOf(date)];
    const sample = await this.sample([index], SAMPLE_ROWS.times);
    let dateOrder = await this.dateOrder(index, sample);
    if (dateIndex !== undefined) {
      dateOrder ??= await this.dateOrder(dateIndex, await this.sample([dateIndex], SAMPLE_ROWS.times));
    }
    const inName = DATE_IN_NAME.exec(entryName(this.entry));
    const day = inName ? `${inName[1]}-${inName[3]}-${inName[4]}` : "";
    const reader = new TimeReader({ ...this.options, dateOrder }, this.lacked);
    return { kind: "time", index, dateIndex, day, first: sample.find(Boolean) ?? "", reader };
  }
}

function joined(field: Field, parts: Column[]): Column {
  if ("text" in field) return (parts as string[][]).flat();
  return concatenated(["time" in field ? new BigInt64Array() : new Float64Array(), ...(parts as Float64Array[])]);
}

/** `SavedTable.read` in one batch, for a table that fits in memory. */
export async function readWhole<F extends Fields>(table: SavedTable, fields: F): Promise<Batch<F>> {
  const batches: Batch<F>[] = [];
  for await (const batch of table.read(fields)) batches.push(batch);
  const rows = batches.reduce((sum, batch) => sum + batch.rows, 0);
  const join = (field: Field, part: (batch: Batch<F>) => Column): Column => joined(field, batches.map(part));
  const columns = Object.entries(fields).map(([key, field]) => [key, join(field, (batch) => batch.columns[key]!)]);
  const rowIds = join({ number: "" }, (batch) => batch.rowIds) as Float64Array;
  return { rows, rowIds, columns: Object.fromEntries(columns) as ColumnsOf<F> };
}
