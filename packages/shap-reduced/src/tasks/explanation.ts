import { join } from "node:path";
import { readRecord, writeRecord } from "@lob-papers/lob-core";

/** From a past return or volume to the next return or volume, as indices into `targets`. */
export const BLOCKS = [0, 1].flatMap((output) => [0, 1].map((input) => ({ output, input })));

/** What is kept of one network's attributions. */
export interface Explanation {
  /** The samples explained, in order, and how many they were drawn from. */
  rows: Int32Array;
  drawnFrom: number;
  /** The newest trade of each background sample. */
  background: Record<"returns" | "volume", Float32Array>;
  /** For each block and sample: the first lag's attribution, and the sum of all lags' absolute ones. */
  firstLag: Float32Array[];
  total: Float32Array[];
}

export function saveExplanation(folder: string, explanation: Explanation): Promise<void> {
  return writeRecord(join(folder, "explanation"), explanation);
}

export function loadExplanations(folders: string[]): Promise<Explanation[]> {
  return Promise.all(folders.map((folder) => readRecord<Explanation>(join(folder, "explanation"))));
}

/** The first lag's attribution in a block, averaged over the networks of several seeds. */
export function meanFirstLag(seeds: Explanation[], block: number): Float32Array {
  return seeds[0]!.firstLag[block]!.map(
    (_, at) => seeds.reduce((sum, { firstLag }) => sum + firstLag[block]![at]!, 0) / seeds.length,
  );
}
