// A Parquet file's columns, through DuckDB. They are known by place, as c0, c1, …, so no name from a file is ever code.
import { InputError } from "../errors.js";
import { entryLabel, type Entry } from "../files/entries.js";
import { cellProblem, type Cells, type Reading, type TimeRequest } from "./cells.js";
import { CHUNK_ROWS, Database, NO_TIME, quotedString, type Chunk, type Column } from "./database.js";
import type { Header } from "./header.js";
import { numberOf, numberProblem } from "./numbers.js";
import { plainFile, type Temporary } from "./plain-file.js";
import type { TimeReader } from "./times.js";

/** Adds an expression to the query, and gives its place. What is at place n can be used again as sn. */
type Select = (sql: string) => number;

/** Makes a column of a batch of the query's, whose first row has the given id. */
type ColumnReader = (chunk: Chunk, firstId: number) => Column;

/**
 * SQL for the epoch nanoseconds of a cell that is in UTC, or counts from 1970, in the same way as `first`.
 * It gives NULL for any other, since DuckDB's cast to nanoseconds drops a time's offset.
 */
function quickTimeSql(
  cell: string,
  type: string,
  first: string,
  reader: TimeReader,
): { sql: string; lacksZone: boolean } {
  const { timeZone = "" } = reader.options;
  const iso = String.raw`\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d{1,9})?`;
  const zone = new RegExp(String.raw`^${iso}(Z|\+00|\+00:00|)$`).exec(first)?.[1];
  if (zone !== undefined && (zone !== "" || ["", "UTC"].includes(timeZone))) {
    const shaped = type === "VARCHAR" ? `regexp_full_match(${cell}, '${iso}${zone.replace("+", "[+]")}')` : "true";
    const sql = `CASE WHEN ${shaped} THEN epoch_ns(try_cast(${cell} AS TIMESTAMP_NS)) END`;
    return { sql, lacksZone: zone === "" && timeZone === "" };
  }
  if (reader.fineUnit || !/^[1-3]\d{9}(\d{3}){0,3}$/.test(first)) return { sql: "NULL", lacksZone: false };
  const shaped = `regexp_full_match(${cell}::VARCHAR, '[1-3]\\d{${first.length - 1}}')`;
  return { sql: `CASE WHEN ${shaped} THEN ${cell}::BIGINT * ${10 ** (19 - first.length)} END`, lacksZone: false };
}

/** Decodes only the cells that differ from the one above. */
function textReader(cell: string, select: Select): ColumnReader {
  const at = select(cell);
  const repeatsAt = select(`(${cell} IS NOT DISTINCT FROM lag(${cell}) OVER ())::DOUBLE`);
  const room = new Float64Array(CHUNK_ROWS);
  return (chunk) => {
    const repeats = chunk.doubles(repeatsAt, room);
    const texts: string[] = [];
    for (let row = 0; row < chunk.rows; row++)
      texts.push(row > 0 && repeats[row] ? texts[row - 1]! : chunk.text(at, row));
    return texts;
  };
}

/** A row's id is its number, from 1. */
export class ParquetCells implements Cells {
  readonly warnings = new Set<string>();
  private readonly label: string;
  private readonly labels: string[];
  private readonly file: Temporary;
  private readonly database: Database;
  private readonly source: string;
  private types: string[] = [];

  private constructor(label: string, labels: string[], file: Temporary, database: Database) {
    this.label = label;
    this.labels = labels;
    this.file = file;
    this.database = database;
    // In brackets, a wildcard stands for itself.
    const path = quotedString(file.path.replace(/[*?[]/g, "[$&]"));
    this.source = `read_parquet(${path}, hive_partitioning = false) AS parquet(${labels.map((_, at) => `c${at}`).join()})`;
  }

  static async open(entry: Entry, { labels }: Header): Promise<ParquetCells> {
    const file = await plainFile(entry);
    const cells = new ParquetCells(entryLabel(entry), labels, file, await Database.open("parquet", labels.length));
    try {
      cells.types = (await cells.database.rows(`DESCRIBE FROM ${cells.source}`)).map(([, type]) => type as string);
      return cells;
    } catch (error) {
      cells.close();
      throw cells.explained(error as Error);
    }
  }

  isText(index: number): boolean {
    return this.types[index] === "VARCHAR";
  }

  async *read(reading: Reading): ReturnType<Cells["read"]> {
    const { requests, sample } = reading;
    const selected: string[] = [];
    const select: Select = (sql) => selected.push(`${sql} AS s${selected.length}`) - 1;
    const readers = requests.map((request): ColumnReader => {
      if (request.kind === "time") return this.timeReader(request, select);
      if (request.kind === "number") return this.numberReader(request.index, reading, select);
      return textReader(`c${request.index}::VARCHAR`, select);
    });
    const sql = `SELECT ${selected.join()} FROM ${this.source} ${sample === undefined ? "" : `LIMIT ${sample}`}`;
    let id = 1;
    try {
      for await (const chunk of this.database.stream(sql)) {
        const columns = readers.map((reader) => reader(chunk, id));
        const rowIds = new Float64Array(chunk.rows);
        for (let row = 0; row < rowIds.length; row++) rowIds[row] = id++;
        yield { rowIds, columns };
      }
    } catch (error) {
      throw this.explained(error as Error);
    }
  }

  error(rowId: number, problem: string): InputError {
    return new InputError(`${this.label}, row ${rowId}: ${problem}`);
  }

  close(): void {
    this.database.close();
    this.file.remove();
  }

  /** DuckDB reads the numbers that are stored as such, or as plain text, and `numberOf` the rest. */
  private numberReader(index: number, { mark, overwrite }: Reading, select: Select): ColumnReader {
    const isText = this.isText(index);
    const unmarked = `replace(c${index}, '.', '?')`;
    const plain = !isText || mark === "point" ? `c${index}` : mark ? `replace(${unmarked}, ',', '.')` : unmarked;
    const at = select(`coalesce(try_cast(${plain} AS DOUBLE), 'NaN'::DOUBLE)`);
    const textAt = isText ? select(`CASE WHEN NOT isfinite(s${at}) THEN c${index} END`) : undefined;
    const room = overwrite ? new Float64Array(CHUNK_ROWS) : undefined;
    return (chunk, firstId) => {
      const values = chunk.doubles(at, room);
      for (let row = 0; row < values.length; row++) {
        if (Number.isFinite(values[row])) continue;
        const text = textAt === undefined ? undefined : chunk.text(textAt, row);
        if (text !== undefined) values[row] = numberOf(text, mark);
        if (Math.abs(values[row]!) !== Infinity) continue;
        const cell = text ?? String(values[row]);
        throw this.cellError(firstId + row, index, cell, numberProblem(cell, mark));
      }
      return values;
    };
  }

  /** DuckDB reads the times that are written as the first one is, if that is a plain way, and `TimeReader` the rest. */
  private timeReader({ index, dateIndex, day, first, reader }: TimeRequest, select: Select): ColumnReader {
    const type = this.types[index]!;
    if (type === "FLOAT") throw new InputError(`${this.label} stores its times as float32, which is too coarse.`);
    const quick = quickTimeSql(`c${index}`, type, first, reader);
    reader.lacked.zone ||= quick.lacksZone;
    const timeAt = select(`coalesce(${quick.sql}, ${NO_TIME})::BIGINT`);
    const [textAt, dayAt] = [index, dateIndex].map((at) =>
      at === undefined ? -1 : select(`CASE WHEN s${timeAt} = ${NO_TIME} THEN c${at}::VARCHAR END`),
    );
    return (chunk, firstId) => {
      const times = chunk.bigints(timeAt);
      for (let row = times.indexOf(NO_TIME); row >= 0 && row < times.length; row++) {
        const cell = chunk.text(textAt!, row);
        try {
          if (cell !== "") times[row] = reader.read(cell, dateIndex === undefined ? day : chunk.text(dayAt!, row));
        } catch (error) {
          throw error instanceof InputError ? this.cellError(firstId + row, index, cell, error.message) : error;
        }
      }
      return times;
    };
  }

  private cellError(rowId: number, index: number, cell: string, problem: string): InputError {
    return this.error(rowId, cellProblem(this.labels[index]!, cell, problem));
  }

  private explained(error: Error): Error {
    if (error instanceof InputError || error.constructor !== Error) return error;
    if (error.message.startsWith("Out of Memory")) {
      return new InputError(
        `${this.label} needs too much memory at once. Save it with fewer columns or smaller row groups.`,
      );
    }
    const cause = error.message.split("\n")[0]!.slice(0, 200);
    return new InputError(`${this.label} cannot be read, and may be cut or damaged: ${cause}`);
  }
}
