// The only module that loads DuckDB. It does so on first use, since a bundler would hoist a plain import.
import type { DuckDBAppender, DuckDBConnection, DuckDBDataChunk, DuckDBInstance, DuckDBVector } from "@duckdb/node-api";
import { temporaryFolder, type Temporary } from "./plain-file.js";

export const quotedString = (text: string): string => `'${text.replaceAll("'", "''")}'`;
export const quotedIdentifier = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** DuckDB fills whatever it is allowed. It needs a block of each column at once, and a Parquet file's whole pages. */
const MEGABYTES = {
  parquet: (columns: number) => 256 + 4 * columns,
  staging: (columns: number) => 64 + 1.5 * columns,
  sorting: () => 190,
};
export const CHUNK_ROWS = 2048;

/** A BigInt64Array holds epoch nanoseconds. */
export type Column = Float64Array | Float32Array | Int32Array | Int8Array | Uint8Array | BigInt64Array | string[];

/** A missing time, as in pandas. */
export const NO_TIME = -(2n ** 63n);

/** Some rows of a result, until the next are fetched. */
export class Chunk {
  readonly rows: number;
  private readonly chunk: DuckDBDataChunk;

  constructor(chunk: DuckDBDataChunk) {
    this.rows = chunk.rowCount;
    this.chunk = chunk;
  }

  doubles(column: number, room: Float64Array = new Float64Array(this.rows)): Float64Array {
    const vector = this.chunk.getColumnVector(column) as DuckDBVector<number>;
    const values = room.subarray(0, this.rows);
    for (let row = 0; row < values.length; row++) values[row] = vector.getItem(row) ?? NaN;
    return values;
  }

  bigints(column: number): BigInt64Array {
    const vector = this.chunk.getColumnVector(column) as DuckDBVector<bigint>;
    const values = new BigInt64Array(this.rows);
    for (let row = 0; row < values.length; row++) values[row] = vector.getItem(row)!;
    return values;
  }

  /** One at a time, since a text costs as much as fifty numbers. */
  text(column: number, row: number): string {
    return (this.chunk.getColumnVector(column) as DuckDBVector<string>).getItem(row)?.trim() ?? "";
  }
}

/** DuckDB on one thread and offline. What does not fit its memory spills to `folder`, which `close` removes. */
export class Database {
  readonly folder: Temporary;
  private readonly instance: DuckDBInstance;
  private readonly connection: DuckDBConnection;

  private constructor(folder: Temporary, instance: DuckDBInstance, connection: DuckDBConnection) {
    this.folder = folder;
    this.instance = instance;
    this.connection = connection;
  }

  static async open(use: keyof typeof MEGABYTES, columns: number, parent?: string): Promise<Database> {
    const duckdb = await import("@duckdb/node-api");
    const folder = temporaryFolder(parent);
    const instance = await duckdb.DuckDBInstance.create(":memory:", {
      threads: "1",
      memory_limit: `${Math.ceil(MEGABYTES[use](columns))}MB`,
      temp_directory: folder.path,
      autoinstall_known_extensions: "false",
      autoload_known_extensions: "false",
      enable_external_file_cache: "false",
    });
    const connection = await instance.connect();
    await connection.run("SET GLOBAL TimeZone = 'UTC'; SET GLOBAL Calendar = 'gregorian'");
    return new Database(folder, instance, connection);
  }

  /** A small result, whole. */
  async rows(sql: string): Promise<unknown[][]> {
    return (await this.connection.runAndReadAll(sql)).getRows();
  }

  /** A result, a few thousand rows at a time. */
  async *stream(sql: string): AsyncGenerator<Chunk> {
    const connection = await this.instance.connect();
    try {
      const result = await connection.stream(sql);
      try {
        for await (const chunk of result) {
          yield new Chunk(chunk);
          chunk.reset(); // frees its memory without waiting for the garbage collector
        }
      } finally {
        result.closeSync();
      }
    } finally {
      connection.closeSync();
    }
  }

  /** A new table whose columns c0, c1, … have the types of `like`. */
  async stage(name: string, like: readonly Column[]): Promise<Stage> {
    const duckdb = await import("@duckdb/node-api");
    const types = like.map((column) => duckdb[typeOf(column)]);
    await this.rows(`CREATE TABLE ${name} (${types.map((type, at) => `c${at} ${type.toString()}`).join()})`);
    return new Stage(await this.connection.createAppender(name), duckdb.DuckDBDataChunk.create(types));
  }

  close(): void {
    this.connection.closeSync();
    this.instance.closeSync();
    this.folder.remove();
  }
}

function typeOf(column: Column): "VARCHAR" | "BIGINT" | "DOUBLE" | "FLOAT" | "INTEGER" {
  if (Array.isArray(column)) return "VARCHAR";
  if (column instanceof BigInt64Array) return "BIGINT";
  if (column instanceof Float64Array) return "DOUBLE";
  return column instanceof Float32Array ? "FLOAT" : "INTEGER";
}

export class Stage {
  private readonly appender: DuckDBAppender;
  private readonly chunk: DuckDBDataChunk;

  constructor(appender: DuckDBAppender, chunk: DuckDBDataChunk) {
    this.appender = appender;
    this.chunk = chunk;
  }

  append(columns: readonly Column[], rows: number): void {
    const { chunk } = this;
    for (let first = 0; first < rows; first += CHUNK_ROWS) {
      const count = Math.min(CHUNK_ROWS, rows - first);
      chunk.reset();
      chunk.rowCount = count;
      for (const [at, column] of columns.entries()) {
        const vector = chunk.getColumnVector(at);
        for (let row = 0; row < count; row++) vector.setItem(row, column[first + row]!);
        vector.flush();
      }
      this.appender.appendDataChunk(chunk);
    }
  }

  close(): void {
    this.appender.closeSync();
  }
}
