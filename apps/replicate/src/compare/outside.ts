// A user's own predictions, checked against the samples that they claim to be for.
import { join } from "node:path";
import {
  countBelow,
  formatCount,
  formatList,
  groupBy,
  InputError,
  loadSampleIndex,
  MOVES,
  readRecord,
  writeRecord,
  type Entry,
  type FileSource,
} from "@lob-papers/lob-core";
import { SavedTable } from "@lob-papers/lob-core/tables";
import type { ScoredSplit, TaskContext } from "@lob-papers/lob-study";
import { sampleId } from "./folds.js";
import { loadFoldSamples, storeForecasts, type FoldSamples, type JoinedResult } from "./tasks.js";

const MOST_SEEDS = 100;
/** Three probabilities that were rounded to two decimals miss 1 by at most this. */
const ROUNDING = 0.0151;
const ID = /^(s[0-9a-f]{8})-(\d+)-(\d+)$/;
const SPLITS = ["validation", "test"] as const;

/** Each column's spellings, as `normaliseName` leaves them. */
const SPELLINGS = {
  sample: /^(sample|sampleid|id)$/,
  horizon: /^horizon$/,
  seed: /^seed$/,
  ...Object.fromEntries(MOVES.map((move) => [move, new RegExp(`^(p|prob|proba|probability)?${move}$`)])),
} as Record<"sample" | "horizon" | "seed" | (typeof MOVES)[number], RegExp>;

export interface OutsideSettings {
  tag: string;
  horizon: number;
}

/** Where each scored sample lies among all validation samples and then all test samples. */
class Places {
  readonly count: number;
  readonly firstTest: number;
  private readonly parts: { split: ScoredSplit; fold: number; rows: Int32Array; first: number }[];
  private readonly byFold: Map<number, Places["parts"]>;

  constructor(folds: FoldSamples) {
    let count = 0;
    this.parts = SPLITS.flatMap((split) =>
      folds.map(({ [split]: rows }, index) => ({
        split,
        fold: index + 1,
        rows,
        first: (count += rows.length) - rows.length,
      })),
    );
    this.byFold = groupBy(this.parts, ({ fold }) => fold);
    this.count = count;
    this.firstTest = this.parts[folds.length]!.first;
  }

  /** −1 for a row that the fold does not score. */
  of(fold: number, row: number): number {
    for (const { rows, first } of this.byFold.get(fold) ?? []) {
      const place = countBelow(rows, row);
      if (rows[place] === row) return first + place;
    }
    return -1;
  }

  idAt(tag: string, place: number): string {
    const { fold, rows, first } = this.parts.findLast((part) => part.first <= place)!;
    return sampleId(tag, fold, rows[place - first]!);
  }
}

async function openPredictions(
  entry: Entry,
): Promise<{ table: SavedTable; columnOf: (name: keyof typeof SPELLINGS) => number }> {
  const table = await SavedTable.open(entry, (names) => names.some((name) => SPELLINGS.sample.test(name))).catch(
    (error: unknown) => {
      if (!(error instanceof InputError && error.message.includes("that are needed"))) throw error;
      throw new InputError(
        `${entry.path} is no CSV or Parquet table with the columns sample, horizon, seed, down, flat and up.`,
      );
    },
  );
  const { names, labels } = table.header;
  const columnOf = (name: keyof typeof SPELLINGS): number => {
    const all = [...names.keys()].filter((column) => SPELLINGS[name].test(names[column]!));
    // A table's own row number is often called id.
    const found = all.length > 1 ? all.filter((column) => names[column] !== "id") : all;
    if (found.length === 1) return found[0]!;
    const problem = all.length === 0 ? `no column ${name}` : `several columns for ${name}`;
    throw new InputError(
      `${table.label} has ${problem}. It has: ${formatList(labels)}. It needs sample, horizon, seed, down, flat and up.`,
    );
  };
  return { table, columnOf };
}

function probabilityFault(down: number, flat: number, up: number): string | undefined {
  const all = [down, flat, up];
  if (all.some(Number.isNaN)) return "a probability is missing.";
  if (all.every((value) => value >= 0) && Math.abs(down + flat + up - 1) <= ROUNDING) return undefined;
  return `${all.join(", ")} are no probabilities that add up to 1. Apply a softmax to logits, and give fractions.`;
}

/** By seed, [places, 3], with NaN where the file has no row. Rows of other horizons and splits are passed over. */
async function readRows(
  entry: Entry,
  places: Places,
  { tag, horizon }: OutsideSettings,
): Promise<Map<number, Float32Array>> {
  const { table, columnOf } = await openPredictions(entry);
  const bySeed = new Map<number, Float32Array>();
  const horizons = new Set<number>();
  try {
    const number = (name: keyof typeof SPELLINGS): { number: number } => ({ number: columnOf(name) });
    const hasSeeds = table.has("seed");
    const fields = {
      sample: { text: columnOf("sample") },
      horizon: number("horizon"),
      seed: number(hasSeeds ? "seed" : "horizon"),
      down: number("down"),
      flat: number("flat"),
      up: number("up"),
    };
    for await (const { rows, rowIds, columns } of table.read(fields)) {
      for (let at = 0; at < rows; at++) {
        const [id, seed] = [columns.sample[at]!.trim().toLowerCase(), hasSeeds ? columns.seed[at]! : 0];
        const fail = async (problem: string): Promise<never> => Promise.reject(await table.error(rowIds[at]!, problem));
        const [, madeFor, fold, row] = ID.exec(id) ?? [];
        if (madeFor === undefined)
          await fail(
            `${JSON.stringify(id.slice(0, 40))} is no sample id such as ${places.idAt(tag, 0)}. \`data convert --samples\` writes the ids.`,
          );
        if (madeFor !== tag)
          await fail(
            `the sample ${id} is of other data or settings than this run's, whose ids begin with ${tag}. Give compare the data, preset and settings that \`data convert --samples\` had.`,
          );
        if (!Number.isInteger(columns.horizon[at]) || !Number.isInteger(seed))
          await fail(`the horizon and the seed of ${id} must be whole numbers.`);
        if (horizons.size < MOST_SEEDS) horizons.add(columns.horizon[at]!);
        const place = columns.horizon[at] === horizon ? places.of(Number(fold), Number(row)) : -1;
        if (place < 0) continue;
        if (!bySeed.has(seed)) {
          if (bySeed.size === MOST_SEEDS) await fail(`the file passes the limit of ${MOST_SEEDS} seeds.`);
          bySeed.set(seed, new Float32Array(3 * places.count).fill(NaN));
        }
        const [forecasts, down, flat, up] = [bySeed.get(seed)!, columns.down[at]!, columns.flat[at]!, columns.up[at]!];
        if (!Number.isNaN(forecasts[3 * place]))
          await fail(`the sample ${id} is repeated at horizon ${horizon}${hasSeeds ? `, seed ${seed}` : ""}.`);
        const fault = probabilityFault(down, flat, up);
        if (fault) await fail(`for the sample ${id}, ${fault}`);
        forecasts[3 * place] = down;
        forecasts[3 * place + 1] = flat;
        forecasts[3 * place + 2] = up;
      }
    }
  } finally {
    table.close();
  }
  if (horizons.has(horizon) || horizons.size === 0) return bySeed;
  throw new InputError(
    `${table.label} has no prediction at horizon ${horizon}, only at ${formatList(Array.from(horizons, String))}. Choose with --horizons.`,
  );
}

function assertWhole(path: string, forecasts: Float32Array, places: Places, tag: string, which: string): void {
  for (const [split, first, end] of [
    ["test", places.firstTest, places.count],
    ["validation", 0, places.firstTest],
  ] as const) {
    let [missing, firstMissing] = [0, -1];
    for (let place = first; place < end; place++)
      if (Number.isNaN(forecasts[3 * place]) && missing++ === 0) firstMissing = place;
    if (missing === 0) continue;
    const reason = split === "validation" ? " They choose the threshold for trading." : "";
    throw new InputError(
      `${path} misses ${formatCount(missing)} of the ${formatCount(end - first)} ${split} windows at ${which}. The first is ${places.idAt(tag, firstMissing)}.${reason}`,
    );
  }
}

/** Stores one horizon's predictions, and returns their seeds. */
export async function readPredictions({
  data,
  settings,
  inputs,
  folder,
}: TaskContext<OutsideSettings, unknown, "dataset">): Promise<number[]> {
  const entry = (data as FileSource).entries[0]!;
  const places = new Places(await loadFoldSamples(inputs.dataset));
  const bySeed = await readRows(entry, places, settings);
  if (bySeed.size === 0) bySeed.set(0, new Float32Array(3 * places.count).fill(NaN));
  const seeds = [...bySeed.keys()].sort((a, b) => a - b);
  for (const seed of seeds) {
    const forecasts = bySeed.get(seed)!;
    const which = `horizon ${settings.horizon}${seeds.length > 1 ? `, seed ${seed}` : ""}`;
    assertWhole(entry.path, forecasts, places, settings.tag, which);
    const cut = 3 * places.firstTest;
    await writeRecord(join(folder, `seed${seed}`), {
      validation: forecasts.subarray(0, cut),
      test: forecasts.subarray(cut),
    });
  }
  return seeds;
}

/** One seed of what `readPredictions` stored, as a run. */
export async function pickSeed({
  settings,
  inputs,
  folder,
}: TaskContext<number, unknown, "dataset" | "predictions">): Promise<JoinedResult> {
  const forecasts = await readRecord<Record<ScoredSplit, Float32Array>>(join(inputs.predictions, `seed${settings}`));
  return storeForecasts(folder, await loadSampleIndex(inputs.dataset), forecasts);
}
