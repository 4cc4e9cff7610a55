// What the paper reports, and on which files.
import { isFi2010Archive, type FileSource, type MetricName } from "@lob-papers/lob-core";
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

export async function isFi2010({ format, entries }: FileSource): Promise<boolean> {
  if (format !== "fi-2010" || entries.some(({ member }) => member === undefined)) return false;
  for (const path of new Set(entries.map((entry) => entry.path))) if (!(await isFi2010Archive(path))) return false;
  return true;
}
