import { join } from "node:path";
import { readRecord, writeRecord } from "../record.js";
import type { Quotes, Segment, Series } from "./series.js";
import type { Splits } from "./splits.js";

/** One thing to forecast: a horizon or a target. */
export interface Output {
  name: string;
  /** How many rows past the window its truth reads. */
  reach: number;
  /** For each row: a class index or a real value, NaN where there is none. */
  truth: Float32Array;
  /** For each row: the move already known then, in widths of the label's band, so beyond ±1 it is not flat. */
  knownMove?: Float32Array;
}

/** All that a learner needs in order to size itself. */
export interface DataShape {
  window: number;
  featureCount: number;
  outputNames: string[];
  /** Null when the outputs are real values. */
  classes: readonly string[] | null;
}

/** A dataset less its features: enough to score forecasts, and much smaller. */
export interface SampleIndex {
  shape: DataShape;
  outputs: Output[];
  /** A sample's id is the last row of its window. */
  samples: Splits<Int32Array>;
  segments: Segment[];
  time: BigInt64Array | null;
  quotes: Quotes | null;
}

export interface Dataset extends SampleIndex {
  /** [rows, featureCount] */
  features: Float32Array;
}

/** Rows to forecast from, which have no labels and belong to no split. */
export function unlabelledDataset(
  shape: DataShape,
  features: Float32Array,
  { segments, time }: Pick<Series, "segments" | "time">,
): Dataset {
  const none = new Int32Array(0);
  const samples = { train: none, validation: none, test: none };
  return { shape, features, outputs: [], samples, segments, time, quotes: null };
}

/** Numbers in a forecast of one output: a probability for each class, or one value. */
export function forecastWidth({ classes }: DataShape): number {
  return classes?.length ?? 1;
}

/** The shape that a model sees when it reads at most `window` rows. */
export function lastRows(shape: DataShape, window = shape.window): DataShape {
  return { ...shape, window: Math.min(window, shape.window) };
}

/** Copies the samples' windows into `out`, as [samples, window, featureCount]. Windows exist only in this way. */
export function gatherWindows(
  { features, shape }: Pick<Dataset, "features" | "shape">,
  samples: Int32Array,
  out: Float32Array,
): void {
  const size = shape.window * shape.featureCount;
  for (let index = 0; index < samples.length; index++) {
    const end = (samples[index]! + 1) * shape.featureCount;
    // A view costs more than copying a few dozen numbers one by one.
    if (size > 64) out.set(features.subarray(end - size, end), index * size);
    else for (let from = end - size, to = index * size; from < end;) out[to++] = features[from++]!;
  }
}

export function truthOf({ truth }: Output, samples: Int32Array): Float32Array {
  return new Float32Array(samples.length).map((_, index) => truth[samples[index]!]!);
}

export function countClasses(truth: Float32Array, classCount: number): number[] {
  const counts = Array<number>(classCount).fill(0);
  for (const label of truth) counts[label]!++;
  return counts;
}

export async function saveDataset(folder: string, { features, ...index }: Dataset): Promise<void> {
  await writeRecord(join(folder, "index"), index);
  await writeRecord(join(folder, "features"), features);
}

export function loadSampleIndex(folder: string): Promise<SampleIndex> {
  return readRecord(join(folder, "index"));
}

export async function loadDataset(folder: string): Promise<Dataset> {
  return { ...(await loadSampleIndex(folder)), features: await readRecord(join(folder, "features")) };
}
