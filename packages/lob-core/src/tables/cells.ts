// What `SavedTable` asks of a CSV or Parquet file.
import type { InputError } from "../errors.js";
import type { Column } from "./database.js";
import type { DecimalMark } from "./numbers.js";
import type { TimeReader } from "./times.js";

export interface TimeRequest {
  kind: "time";
  index: number;
  dateIndex?: number;
  /** The date where no column has it. */
  day: string;
  /** The column's first cell that is not empty. */
  first: string;
  reader: TimeReader;
}

export type ColumnRequest = { kind: "number" | "text"; index: number } | TimeRequest;

export interface ReadOptions {
  /** For a pass that another will follow: nothing is seen of a row but the cells asked for. */
  glance?: boolean;
  /** For a reader that keeps no batch: the next one overwrites its numbers. */
  overwrite?: boolean;
  /** For one of many files whose writer ends no last line, so that this is no sign of a cut. */
  unended?: boolean;
}

export interface Reading extends ReadOptions {
  requests: ColumnRequest[];
  mark?: DecimalMark;
  /** The rows to stop after, for a sample that fits one batch. */
  sample?: number;
}

export interface Cells {
  readonly warnings: Set<string>;
  /** Whether a column is stored as text, as all of a CSV file's are. */
  isText(index: number): boolean;
  /** A column for each request, less empty rows and repeats of the header. */
  read(reading: Reading): AsyncGenerator<{ rowIds: Float64Array; columns: Column[] }>;
  /** An error that names the file and a row's line or number. */
  error(rowId: number, problem: string): InputError;
  close(): void;
}

export const cellProblem = (label: string, cell: string, problem: string): string =>
  `${label} holds ${JSON.stringify(cell.slice(0, 40))}, ${problem}`;
