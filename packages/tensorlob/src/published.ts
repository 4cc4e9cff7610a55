// What the paper reports, and on which files.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import type { FileSource, MetricName } from "@lob-papers/lob-core";
import type { Recipe } from "@lob-papers/lob-train";

/** The paper trains every neural model in its table this way. */
export const sharedRecipe: Recipe = {
  optimiser: "adamw",
  learningRate: 2e-4,
  weightDecay: 1e-4,
  schedule: { kind: "cosine-by-epoch" },
  batchSize: 1024,
  epochs: 60,
  clipNorm: 1,
  labelSmoothing: 0.05,
  keepBest: "weightedF1",
  patience: 12,
};

const METRICS: MetricName[] = ["accuracy", "weightedPrecision", "weightedF1"];

/** Means over three seeds on FI-2010, by model and horizon, in the order of METRICS. */
const scores: Record<string, Record<number, number[]>> = {
  tensorlob: {
    10: [0.835, 0.83, 0.825],
    20: [0.74, 0.732, 0.722],
    50: [0.775, 0.775, 0.774],
    100: [0.791, 0.791, 0.791],
  },
};

export function publishedScore(model: string, horizon: number, metric: MetricName): number | undefined {
  return scores[model]?.[horizon]?.[METRICS.indexOf(metric)];
}

/** Git blob hashes of FI-2010's public archives: DeepLOB's one of the DecPre files, and TLOB's four of ZScore. */
const ARCHIVES = new Set([
  "2d8d7749caf622dd07e0df954413dc698129c766",
  "fb2a69eacbd2efdaa994ea58b9a2d3a1de6d45bb",
  "c29c54fce09cf29edbb0b9d115ee9fd418ada178",
  "8b2d958032f0787245f38d591aa3349f61e2c7e6",
  "cfed3741a0d5a0dc8a4b34697040aa3e12733b10",
]);

async function gitBlobHash(path: string): Promise<string> {
  const hash = createHash("sha1").update(`blob ${(await stat(path)).size}\0`);
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}

export async function isFi2010({ format, entries }: FileSource): Promise<boolean> {
  if (format !== "fi-2010" || entries.some(({ member }) => member === undefined)) return false;
  for (const path of new Set(entries.map((entry) => entry.path)))
    if (!ARCHIVES.has(await gitBlobHash(path))) return false;
  return true;
}
