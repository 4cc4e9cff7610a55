// A first pass over a table's times and instruments, which tells how its rows are ordered and spaced.
import { InputError } from "../errors.js";
import { isoTime } from "../market/clock.js";
import { NO_TIME } from "./database.js";
import type { WideEntry } from "./formats.js";
import type { Fields, SavedTable } from "./read.js";
import type { KeyColumns } from "./wide-columns.js";
import type { OpenTables } from "./wide-open.js";

const SECOND = 1_000_000_000n;
/** Clocks that step back by less are jitter, and the file's order is the true one. */
const JITTER = SECOND;
const SAMPLED_STEPS = 10_000;

/** One instrument's rows in one table. Times are epoch nanoseconds. */
export class Run {
  first: bigint;
  last: bigint;
  /** Whether all times are multiples of ten seconds. */
  round = true;
  private previous: bigint;
  private readonly steps = { forward: 0, back: 0, none: 0 };
  private furthestBack = 0n;
  private hourBack: bigint | undefined;

  readonly venue: string | undefined;

  constructor(time: bigint, venue: string | undefined) {
    this.first = this.last = this.previous = time;
    this.venue = venue;
  }

  /** Returns the step from the row before. */
  add(time: bigint): bigint {
    const step = time - this.previous;
    this.steps[step > 0n ? "forward" : step < 0n ? "back" : "none"]++;
    this.round &&= time % (10n * SECOND) === 0n;
    this.previous = time;
    if (time >= this.last) this.last = time;
    else if (this.last - time > this.furthestBack) this.furthestBack = this.last - time;
    if (time < this.first) this.first = time;
    // Clocks go back by an hour, at night.
    if (step < 0n && step >= -3600n * SECOND && step < -2700n * SECOND && (time / SECOND / 3600n) % 24n < 4n) {
      this.hourBack = time;
    }
    return step;
  }

  get newestFirst(): boolean {
    return this.steps.back > this.steps.forward;
  }

  get needsSorting(): boolean {
    return this.newestFirst || this.furthestBack > JITTER;
  }

  /** The time that the rows go back to, if their one large step back looks like the end of summer time. */
  get clockChange(): bigint | undefined {
    return !this.newestFirst && this.furthestBack <= 3600n * SECOND ? this.hourBack : undefined;
  }

  /** Whether the times look rounded: all are round, and most rows share theirs. */
  get coarse(): boolean {
    const { forward, back, none } = this.steps;
    return this.round && none >= 5 && none > forward + back;
  }
}

export interface Survey {
  entry: WideEntry;
  label: string;
  rows: number;
  /** By the instrument as the table or its path names it. */
  runs: Map<string, Run>;
  /** Whether no row is earlier than the one before, whatever their instruments. */
  inTimeOrder: boolean;
  /** Seconds between some of an instrument's successive times. */
  spacings: number[];
  lacked: SavedTable["lacked"];
}

export interface KeyBatch {
  time: BigInt64Array;
  instrument?: string[];
  venue?: string[];
  segment?: Float64Array;
}

export function keyFields({ notes: { time, date, instrument } }: WideEntry): Fields {
  return { time: { time, date }, ...(instrument !== undefined && { instrument: { text: instrument } }) };
}

export async function checkKeys(
  table: SavedTable,
  keys: KeyColumns,
  rowIds: Float64Array,
  times: BigInt64Array,
  instruments?: string[],
): Promise<void> {
  const [timeless, nameless] = [times.indexOf(NO_TIME), instruments?.indexOf("") ?? -1];
  if (timeless < 0 && nameless < 0) return;
  const [row, column] = timeless >= 0 ? [timeless, keys.time] : [nameless, keys.instrument!];
  throw await table.error(rowIds[row]!, `${table.header.labels[column] || "the time"} is empty.`);
}

export const isoOf = (time: bigint): string =>
  isoTime({ seconds: Number(time / SECOND), nanos: Number(time % SECOND) });

export async function surveyTable(entry: WideEntry, tables: OpenTables): Promise<Survey> {
  const { notes } = entry;
  const table = await tables.open(entry);
  const { label, lacked, header } = table;
  const survey: Survey = { entry, label, rows: 0, runs: new Map(), inTimeOrder: true, spacings: [], lacked };
  const withVenue = notes.kind === "books" && notes.venue !== undefined && { venue: { text: notes.venue } };
  let previous = NO_TIME;
  try {
    for await (const { rows, rowIds, columns } of table.read({ ...keyFields(entry), ...withVenue }, { glance: true })) {
      const { time: times, instrument, venue } = columns as unknown as KeyBatch;
      await checkKeys(table, notes, rowIds, times, instrument);
      survey.rows += rows;
      for (let row = 0; row < rows; row++) {
        const time = times[row]!;
        survey.inTimeOrder &&= time >= previous;
        previous = time;
        const name = instrument?.[row] ?? notes.named!;
        const run = survey.runs.get(name);
        if (!run) survey.runs.set(name, new Run(time, venue?.[row]));
        else if (run.venue !== venue?.[row]) {
          const remedy = `Save each venue's books apart, or use --instrument-column ${header.labels[notes.venue!]}.`;
          throw await table.error(rowIds[row]!, `the books are of several venues. ${remedy}`);
        } else {
          const step = run.add(time);
          if (step !== 0n && survey.spacings.length < SAMPLED_STEPS) survey.spacings.push(Math.abs(Number(step)) / 1e9);
        }
      }
    }
  } finally {
    tables.release(table);
  }
  checkTimes(survey);
  return survey;
}

function checkTimes({ entry, label, runs, lacked }: Survey): void {
  for (const { clockChange, coarse } of runs.values()) {
    if (lacked.zone && clockChange !== undefined) {
      throw new InputError(
        `${label} steps back an hour, to ${isoOf(clockChange).slice(0, 19)}, as local clocks do in autumn. ` +
          "Name their zone with --time-zone.",
      );
    }
    if (coarse && entry.notes.kind === "books") {
      throw new InputError(
        `${label}: most rows share their time with another, and all times are round. Either a spreadsheet dropped ` +
          "the last digits, or another column holds the time (--time-column) or the instrument (--instrument-column).",
      );
    }
  }
}
