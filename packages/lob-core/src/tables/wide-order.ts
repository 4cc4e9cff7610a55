// The rows of several tables in time order: as they lie where that will do, and otherwise sorted on disk.
import { InputError } from "../errors.js";
import { Database, NO_TIME, type Stage } from "./database.js";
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

async function* sorted(parts: Part[]): AsyncGenerator<Rows> {
  let database: Database | undefined;
  let stage: Stage | undefined;
  let count = 0;
  try {
    for (const part of parts) {
      const latest = new Map<number, bigint>();
      for await (const { time, instrument, segment, values } of part.rows()) {
        const [keys, ties] = [time.slice(), new Float64Array(time.length)];
        for (let row = 0; row < time.length; row++) {
          const index = instrument[row]!;
          const run = part.runs.get(index);
          ties[row] = run?.newestFirst ? -++count : ++count;
          if (!run || run.needsSorting) continue;
          // Rows that only jitter keep their order.
          if (time[row]! < (latest.get(index) ?? NO_TIME)) keys[row] = latest.get(index)!;
          else latest.set(index, time[row]!);
        }
        const columns = [keys, ties, time, instrument, segment, ...values];
        database ??= await Database.open(columns.length);
        (stage ??= await database.stage("unsorted", columns)).append(columns, time.length);
      }
    }
    stage!.close();
    const sql = "SELECT * EXCLUDE (c0, c1) FROM unsorted WHERE c3 >= 0 ORDER BY c0, c1";
    for await (const [time, instrument, segment, ...values] of database!.stream(sql))
      yield { time, instrument, segment, values } as Rows;
  } finally {
    stage?.close();
    database?.close();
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
