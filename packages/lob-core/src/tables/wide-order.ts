// The rows of several tables in time order: as they lie where that will do, and otherwise sorted on disk.
import { closeSync, openSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../errors.js";
import { Database, NO_TIME } from "./database.js";
import type { Rows } from "./wide-rows.js";
import { isoOf, type Run, type Survey } from "./wide-survey.js";

/** A table, with the runs that are read by their instrument's index. */
export interface Part {
  survey: Survey;
  runs: Map<number, Run>;
  rows(): AsyncGenerator<Rows>;
}

const compare = (a: bigint, b: bigint): number => Number(a - b);
const startOf = ({ runs }: Part): bigint =>
  [...runs.values()].reduce((least, { first }) => (first < least ? first : least), -NO_TIME);
const endOf = ({ runs }: Part): bigint =>
  [...runs.values()].reduce((most, { last }) => (last > most ? last : most), NO_TIME);

/** Whether each instrument's runs follow one another in this order. Runs that overlap are an error. */
function runsFollow(parts: Part[], names: string[]): boolean {
  const all = parts.flatMap(({ survey, runs }, at) => Array.from(runs, ([index, run]) => ({ survey, index, run, at })));
  all.sort((a, b) => a.index - b.index || compare(a.run.first, b.run.first) || compare(a.run.last, b.run.last));
  let follow = true;
  for (const [position, later] of all.entries()) {
    const earlier = all[position - 1];
    if (earlier?.index !== later.index) continue;
    if (later.run.first < earlier.run.last || later.run.last === earlier.run.first) {
      throw new InputError(
        `${earlier.survey.label} and ${later.survey.label} both hold ${later.survey.entry.notes.kind} of ` +
          `${names[later.index]} at ${isoOf(later.run.first)}. Name only one, or give each its instrument in a column.`,
      );
    }
    follow &&= earlier.at < later.at;
  }
  return follow;
}

/** Rows on disk, to be fetched by their number from 1. */
class RowStore {
  private readonly file: number;
  /** In cells of 8 bytes: the time, the instrument, the segment and the values. */
  private width = 0;

  constructor(path: string) {
    this.file = openSync(path, "w+");
  }

  append({ time, instrument, segment, values }: Rows): void {
    const columns = [instrument, segment, ...values];
    const width = (this.width = 1 + columns.length);
    const cells = new Float64Array(time.length * width);
    const integers = new BigInt64Array(cells.buffer);
    for (let row = 0; row < time.length; row++) {
      integers[row * width] = time[row]!;
      for (let at = 1; at < width; at++) cells[row * width + at] = columns[at - 1]![row]!;
    }
    writeFileSync(this.file, cells);
  }

  fetch(numbers: Float64Array): Rows {
    const { width } = this;
    const cells = new Float64Array(width);
    const integers = new BigInt64Array(cells.buffer);
    const time = new BigInt64Array(numbers.length);
    const columns = Array.from({ length: width - 1 }, () => new Float64Array(numbers.length));
    for (let row = 0; row < numbers.length; row++) {
      readSync(this.file, cells, 0, cells.byteLength, (numbers[row]! - 1) * cells.byteLength);
      time[row] = integers[0]!;
      for (let at = 1; at < width; at++) columns[at - 1]![row] = cells[at]!;
    }
    return { time, instrument: columns[0]!, segment: columns[1]!, values: columns.slice(2) };
  }

  close(): void {
    closeSync(this.file);
  }
}

/** DuckDB sorts only the keys: on whole rows it needs twice the memory that reading may take. */
async function* sorted(parts: Part[]): AsyncGenerator<Rows> {
  const database = await Database.open("sorting", 2);
  const stage = await database.stage("unsorted", [new BigInt64Array(), new Float64Array()]);
  const store = new RowStore(join(database.folder.path, "rows"));
  let count = 0;
  try {
    for (const part of parts) {
      const latest = new Map<number, bigint>();
      for await (const rows of part.rows()) {
        const [keys, ties] = [rows.time.slice(), new Float64Array(rows.time.length)];
        let kept = 0;
        for (let row = 0; row < keys.length; row++) {
          const index = rows.instrument[row]!;
          const run = part.runs.get(index);
          count++;
          if (!run) continue;
          // Rows that only jitter keep their order.
          const [time, before] = [keys[row]!, latest.get(index) ?? NO_TIME];
          keys[kept] = !run.needsSorting && time < before ? before : time;
          latest.set(index, keys[kept]!);
          ties[kept++] = run.newestFirst ? -count : count;
        }
        stage.append([keys, ties], kept);
        store.append(rows);
      }
    }
    stage.close();
    for await (const chunk of database.stream("SELECT abs(c1) FROM unsorted ORDER BY c0, c1")) {
      yield store.fetch(chunk.doubles(0));
    }
  } finally {
    store.close();
    stage.close();
    database.close();
  }
}

/** Each instrument's rows in time order. With `strict`, the rows of different instruments are in order too. */
export async function* orderedRows(unordered: Part[], names: string[], strict: boolean): AsyncGenerator<Rows> {
  const parts = unordered.toSorted((a, b) => compare(startOf(a), startOf(b)));
  const follow = runsFollow(parts, names);
  const lieInOrder = (part: Part, at: number): boolean =>
    strict
      ? part.survey.inTimeOrder && (at === 0 || endOf(parts[at - 1]!) <= startOf(part))
      : ![...part.runs.values()].some((run) => run.needsSorting);
  if (follow && parts.every(lieInOrder)) for (const part of parts) yield* part.rows();
  else yield* sorted(parts);
}
