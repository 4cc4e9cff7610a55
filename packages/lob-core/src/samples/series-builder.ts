// Collects the rows of interleaved instruments, and joins them into one series.
import { formatCount, InputError } from "../errors.js";
import { Clock } from "../market/clock.js";
import type { Instant } from "../market/events.js";
import { halvesOf, setNanos } from "../market/nanos.js";
import type { Venue } from "../market/venue.js";
import type { Segment } from "./series.js";

type Column = Float64Array | Int32Array | BigInt64Array;
type Columns = Record<string, Column>;
type Block<Own> = Own & { time: BigInt64Array };

const MAX_BYTES = 2 ** 33;
/** Blocks start small, since there may be thousands of instruments, and double up to this size. */
const BLOCK_BYTES = 2 ** 22;
const FIRST_BLOCK_ROWS = 16;
/** A smaller series may be held twice: once any buffer is detached, V8 slows every typed array in the process. */
const LARGE_BYTES = 2 ** 26;

/** One instrument's rows. */
export class RowWriter<Own extends Columns> {
  readonly segments: Segment[] = [];
  readonly blocks: Block<Own>[] = [];
  /** The block that holds the last row. */
  block: Block<Own>;
  rows = 0;
  readonly instrument: string;
  private readonly clock: Clock;
  private readonly newBlock: (rowsSoFar: number) => Block<Own>;
  private timeWords: Int32Array;
  private rowsInBlock = 0;
  private segment: Segment | undefined;
  private day: string | undefined;

  constructor(instrument: string, venue: Venue, newBlock: (rowsSoFar: number) => Block<Own>) {
    this.instrument = instrument;
    this.clock = Clock.of(venue.timeZone);
    this.newBlock = newBlock;
    this.blocks.push((this.block = newBlock(0)));
    this.timeWords = halvesOf(this.block.time);
  }

  /** The next row begins a segment. */
  endSegment(nextDay = this.day): void {
    this.segment = undefined;
    this.day = nextDay;
  }

  /** Returns the new row's place in `block`. */
  addRow(time: Instant): number {
    if (2 * this.rowsInBlock === this.timeWords.length) {
      this.blocks.push((this.block = this.newBlock(this.rows)));
      this.timeWords = halvesOf(this.block.time);
      this.rowsInBlock = 0;
    }
    if (!this.segment) {
      const day = this.day ?? this.clock.day(time.seconds);
      this.segments.push((this.segment = { instrument: this.instrument, day, start: this.rows, end: this.rows }));
    }
    this.segment.end = ++this.rows;
    setNanos(this.timeWords, this.rowsInBlock, time);
    return this.rowsInBlock++;
  }
}

export class SeriesBuilder<Own extends Columns> {
  private readonly writers: RowWriter<Own>[] = [];
  private readonly allocate: (rows: number) => Block<Own>;
  private readonly rowBytes: number;
  private readonly advice: string;
  private allocatedRows = 0;

  /** `advice` says how to stay within the limit on memory. */
  constructor(columns: (rows: number) => Own, advice: string) {
    this.allocate = (rows) => ({ ...columns(rows), time: new BigInt64Array(rows) });
    this.rowBytes = Object.values(this.allocate(1)).reduce((sum, column) => sum + column.byteLength, 0);
    this.advice = advice;
  }

  writer(instrument: string, venue: Venue): RowWriter<Own> {
    const writer = new RowWriter(instrument, venue, (rowsSoFar) => {
      if (this.allocatedRows * this.rowBytes >= MAX_BYTES) {
        throw new InputError(
          `The data passes the limit of ${formatCount(this.allocatedRows)} such rows. ${this.advice}`,
        );
      }
      const rows = Math.max(FIRST_BLOCK_ROWS, Math.min(rowsSoFar, Math.floor(BLOCK_BYTES / this.rowBytes)));
      this.allocatedRows += rows;
      return this.allocate(rows);
    });
    this.writers.push(writer);
    return writer;
  }

  /** Instruments come in the order of their names. */
  finish(): Block<Own> & { rows: number; segments: Segment[] } {
    const writers = this.writers.sort((a, b) => (a.instrument < b.instrument ? -1 : 1));
    const rows = writers.reduce((sum, writer) => sum + writer.rows, 0);
    const whole = this.allocate(rows);
    const isLarge = rows * this.rowBytes > LARGE_BYTES;
    const segments: Segment[] = [];
    let first = 0;
    for (const writer of writers) {
      for (const segment of writer.segments) {
        segments.push({ ...segment, start: first + segment.start, end: first + segment.end });
      }
      const end = first + writer.rows;
      while (first < end) {
        const block = writer.blocks.shift()!;
        const capacity = block.time.length;
        const used = Math.min(capacity, end - first);
        for (const [name, column] of Object.entries(block)) {
          const width = column.length / capacity;
          whole[name]!.set(column.subarray(0, used * width) as never, first * width);
          // Hands the block's memory to an object that dies young, so that the series is never held twice.
          if (isLarge) structuredClone(column.buffer, { transfer: [column.buffer as ArrayBuffer] });
        }
        first += used;
      }
    }
    return { ...whole, rows, segments };
  }
}
