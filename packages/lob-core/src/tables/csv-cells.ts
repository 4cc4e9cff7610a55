// A text table's rows as columns.
import { InputError } from "../errors.js";
import { entryLabel, type Entry } from "../files/entries.js";
import { halvesOf, setNanos } from "../market/nanos.js";
import { cellProblem, type Cells, type ColumnRequest, type Reading, type TimeRequest } from "./cells.js";
import { CsvBytes } from "./csv-bytes.js";
import { CsvScanner } from "./csv-scanner.js";
import { CHUNK_ROWS, NO_TIME, type Column } from "./database.js";
import type { Header } from "./header.js";
import { numberProblem, type DecimalMark } from "./numbers.js";

const TOO_FEW = "this row has fewer cells than the header. The file is cut, or the row is no part of the table.";
const TOO_MANY = "this row has more cells than the header. A cell that holds the separator must be in quotes.";

/** Columns that lay a power of two apart would crowd each other out of the processor's cache. */
const STRIDE = CHUNK_ROWS + 8;

const columnsOf = (requests: ColumnRequest[]): number[] =>
  requests.flatMap((request) => [request.index, (request as TimeRequest).dateIndex ?? request.index]);

/** Without the apostrophes that keep a spreadsheet from taking a text, or a part of it, for a formula. */
const unescaped = (cell: string): string =>
  cell.includes("'") ? cell.replace(/(^|; *)'(?='*[=+@\t\r-])/g, "$1") : cell;

/** Up to CHUNK_ROWS rows, as they are collected. */
class Rows {
  count = 0;
  readonly ids = new Float64Array(CHUNK_ROWS);
  readonly columns: Column[] = [];
  /** [number column, STRIDE] */
  readonly numbers: Float64Array;
  readonly texts: { index: number; cells: string[] }[] = [];
  readonly times: { request: TimeRequest; times: BigInt64Array; halves: Int32Array }[] = [];

  constructor(requests: ColumnRequest[], numbers?: Float64Array) {
    this.numbers = numbers ?? new Float64Array(STRIDE * requests.filter(({ kind }) => kind === "number").length);
    let start = 0;
    for (const request of requests) {
      if (request.kind === "time") {
        const times = new BigInt64Array(CHUNK_ROWS);
        this.times.push({ request, times, halves: halvesOf(times) });
        this.columns.push(times);
      } else if (request.kind === "text") {
        this.texts.push({ index: request.index, cells: [] });
        this.columns.push(this.texts.at(-1)!.cells);
      } else this.columns.push(this.numbers.subarray(start, (start += STRIDE)));
    }
  }

  finish(): { rowIds: Float64Array; columns: Column[] } {
    const { count } = this;
    const columns = this.columns.map((column) => (Array.isArray(column) ? column : column.subarray(0, count)));
    return { rowIds: this.ids.subarray(0, count), columns };
  }
}

/** One pass over a table. */
class Pass {
  readonly scanner: CsvScanner;
  private readonly labels: string[];
  private readonly numbers: Int32Array;
  private readonly mark: DecimalMark;
  /** The columns by which empty rows and repeats of the header are told. */
  private readonly telling: number[];
  /** One of those whose label is no number. */
  private readonly worded: number;
  private readonly leastCells: number;
  private readonly instant = { seconds: NaN, nanos: NaN };

  constructor(entry: Entry, chunks: AsyncIterable<Buffer>, header: Header, { requests, mark, glance }: Reading) {
    const { labels, names, text } = header;
    const named = [...names.keys()].filter((index) => names[index] !== "");
    const numbers = requests.flatMap(({ kind, index }) => (kind === "number" ? index : []));
    this.labels = labels;
    this.numbers = Int32Array.from(numbers);
    this.mark = mark;
    this.telling = glance ? columnsOf(requests) : named;
    this.worded =
      [...columnsOf(requests), ...named].find((index) => this.telling.includes(index) && !/^\d/.test(labels[index]!)) ??
      labels.length + 1;
    this.leastCells = glance ? 0 : named.at(-1)! + 1;
    // A full pass also looks at the first cell too many.
    const width = 1 + (glance ? Math.max(...this.telling) : labels.length);
    const layout = { delimiter: text!.delimiter, width, delimitersInRow: named.at(-1)!, numbers, mark };
    this.scanner = new CsvScanner(entry, chunks, layout);
  }

  /** Whether the last row's last cell is one of the numbers that are read. */
  get endsInNumber(): boolean {
    return this.numbers.includes(this.scanner.cells - 1);
  }

  /** Adds rows up to the count `most`. False if the scanner must read on first. */
  collect(rows: Rows, most: number): boolean {
    const { scanner, numbers, labels } = this;
    const { values } = scanner;
    while (rows.count < most) {
      const line = scanner.readRow();
      if (line === 0) return false;
      if (!scanner.startsWithDigit(this.worded) && !this.isData()) continue;
      if (scanner.cells < this.leastCells) throw scanner.error(TOO_FEW);
      if (scanner.text(labels.length) !== "") throw scanner.error(TOO_MANY);
      const row = rows.count++;
      rows.ids[row] = line;
      for (const { request, times, halves } of rows.times) {
        const { index, dateIndex, reader } = request;
        const day = dateIndex === undefined ? request.day : scanner.text(dateIndex);
        if (scanner.readPlainTime(index, reader, day, this.instant)) setNanos(halves, row, this.instant);
        else times[row] = this.time(request, day);
      }
      for (const { index, cells } of rows.texts) cells.push(unescaped(scanner.text(index)));
      if (scanner.faulty) throw this.numberError();
      if (scanner.cells < labels.length) values.fill(NaN, scanner.cells);
      const cells = rows.numbers;
      for (let at = 0; at < numbers.length; at++) cells[at * STRIDE + row] = values[numbers[at]!]!;
    }
    return true;
  }

  /** Whether the row is neither empty nor the header again. */
  private isData(): boolean {
    let [filled, differs] = [false, false];
    for (const index of this.telling) {
      const cell = this.scanner.text(index);
      filled ||= cell !== "";
      differs ||= cell !== this.labels[index];
      if (filled && differs) return true;
    }
    return false;
  }

  private time({ index, reader }: TimeRequest, day: string): bigint {
    const cell = this.scanner.text(index);
    try {
      return cell === "" ? NO_TIME : reader.read(cell, day);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw this.scanner.error(cellProblem(this.labels[index]!, cell, error.message));
    }
  }

  private numberError(): InputError {
    const { scanner } = this;
    const index = this.numbers.find((column) => Math.abs(scanner.values[column]!) === Infinity)!;
    const cell = scanner.text(index);
    return scanner.error(cellProblem(this.labels[index]!, cell, numberProblem(cell, this.mark)));
  }
}

/** A row's id is its line. */
export class CsvCells implements Cells {
  readonly warnings = new Set<string>();
  private readonly entry: Entry;
  private readonly header: Header;
  private readonly bytes: CsvBytes;

  constructor(entry: Entry, header: Header) {
    this.entry = entry;
    this.header = header;
    this.bytes = new CsvBytes(entry, header.text!.encoding);
  }

  isText(): boolean {
    return true;
  }

  async *read(reading: Reading): ReturnType<Cells["read"]> {
    const pass = new Pass(this.entry, this.bytes.read(), this.header, reading);
    const { scanner } = pass;
    try {
      await scanner.skipLines(this.header.text!.line);
      let rows: Rows | undefined;
      for (let more = true; more; more &&= reading.sample === undefined) {
        rows = new Rows(reading.requests, reading.overwrite ? rows?.numbers : undefined);
        while (more && !pass.collect(rows, reading.sample ?? CHUNK_ROWS)) more = await scanner.readOn();
        if (!more && !reading.unended && pass.endsInNumber && scanner.mayBeCut)
          this.warnings.add(scanner.doubtLastCell());
        if (rows.count > 0) yield rows.finish();
      }
    } finally {
      await scanner.close();
    }
  }

  error(rowId: number, problem: string): InputError {
    return new InputError(`${entryLabel(this.entry)}:${rowId}: ${problem}`);
  }

  close(): void {
    this.bytes.close();
  }
}
