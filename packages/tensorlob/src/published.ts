// What the paper reports.
import type { MetricName } from "@lob-papers/lob-core";
import { FI2010_HORIZONS, fromPercent, type Keys, type Model } from "@lob-papers/lob-study";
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

/** What always calling flat scores. */
const FLAT_10 = [70.7, 50.0, 58.6];
const FLAT_20 = [62.1, 38.5, 47.6];

/** Percent, as means over three seeds on FI-2010: by model, horizon and metric. */
// prettier-ignore
const scores: Record<string, number[][]> = {
  "deeplob": [[80.4, 79.0, 79.2], [64.1, 62.8, 63.1], [71.7, 71.7, 71.6], [69.7, 69.9, 69.6]],
  "deeplob-seq": [FLAT_10, FLAT_20, [44.4, 42.9, 42.4], [48.5, 49.4, 48.1]],
  "deeplob-att": [[67.5, 63.6, 64.4], [56.4, 40.8, 46.2], [51.1, 47.0, 48.5], [47.5, 46.8, 42.8]],
  "linear-svm": [FLAT_10, [57.5, 46.4, 48.5], [43.6, 49.8, 42.1], [42.0, 43.2, 39.2]],
  "mlp": [FLAT_10, FLAT_20, [44.3, 45.1, 44.2], [43.9, 49.4, 38.9]],
  "lstm": [FLAT_10, FLAT_20, [52.2, 51.9, 51.9], [47.7, 48.1, 47.4]],
  "b-tabl": [FLAT_10, FLAT_20, [54.2, 53.6, 53.7], [48.2, 51.4, 47.6]],
  "c-tabl": [FLAT_10, FLAT_20, [63.8, 63.1, 63.1], [63.2, 63.7, 63.1]],
  "bin-c-tabl": [[82.2, 81.7, 80.9], [71.4, 70.2, 68.9], [77.5, 78.0, 77.3], [77.9, 78.0, 78.0]],
  "xgboost": [[78.9, 78.9, 75.4], [70.8, 70.9, 66.1], [69.8, 69.4, 69.2], [61.2, 65.3, 60.8]],
  "tensorlob": [[83.5, 83.0, 82.5], [74.0, 73.2, 72.2], [77.5, 77.5, 77.4], [79.1, 79.1, 79.1]],
};

/** The sd of weighted F1 over those seeds, in points: by model and horizon. */
const f1Sds: Record<string, number[]> = {
  deeplob: [0.8, 0.7, 0.9, 0.5],
  "deeplob-seq": [0, 0, 12.9, 5.1],
  "deeplob-att": [7.8, 2.3, 7.5, 12.6],
  "linear-svm": [0, 0.4, 3.5, 1.1],
  mlp: [0, 0, 3.5, 1.1],
  lstm: [0, 0, 0.1, 0.6],
  "b-tabl": [0, 0, 7.4, 4.1],
  "c-tabl": [0, 0, 0.8, 2.2],
  "bin-c-tabl": [1.7, 4.6, 0.4, 0.2],
  xgboost: [0, 0, 0, 0],
  tensorlob: [0.1, 0, 0.1, 0.8],
};

/** The F1 in percent that each baseline's own paper reports on FI-2010, by horizon. */
const ownScores: Record<string, [MetricName, number[]]> = {
  deeplob: ["weightedF1", [83.4, 72.82, 80.35, 76.76]],
  "deeplob-seq": ["weightedF1", [81.51, 72.99, 77.99, 79.16]],
  "deeplob-att": ["weightedF1", [82.37, 73.73, 79.38, 81.49]],
  "b-tabl": ["macroF1", [69.2, 62.22, 73.64]],
  "c-tabl": ["macroF1", [77.63, 66.93, 78.44]],
  "bin-c-tabl": ["macroF1", [81.04, 71.22, 88.06]],
  "linear-svm": ["macroF1", [35.88, 43.2, 49.42]],
  mlp: ["macroF1", [48.27, 51.12, 55.95]],
  lstm: ["macroF1", [66.33, 62.37, 61.43]],
};

export function publishedScore({ name }: Model, metric: MetricName, { horizon }: Keys): number | undefined {
  return fromPercent(scores[name]?.[FI2010_HORIZONS.indexOf(Number(horizon))]?.[METRICS.indexOf(metric)]);
}

export function publishedF1Sd({ model, horizon }: Keys): number | undefined {
  return fromPercent(f1Sds[String(model)]?.[FI2010_HORIZONS.indexOf(Number(horizon))]);
}

/** For a model without a paper of its own, TensorLOB's figure. */
export function ownPublishedScore(model: Model, metric: MetricName, keys: Keys): number | undefined {
  const [average, byHorizon] = ownScores[model.name] ?? [];
  if (!byHorizon) return publishedScore(model, metric, keys);
  return metric === average ? fromPercent(byHorizon[FI2010_HORIZONS.indexOf(Number(keys.horizon))]) : undefined;
}
