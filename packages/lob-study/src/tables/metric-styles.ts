import type { MetricStyle } from "../results.js";

const STYLES: Record<string, MetricStyle> = {
  accuracy: { label: "accuracy" },
  weightedPrecision: { label: "weighted precision" },
  weightedF1: { label: "weighted F1" },
  macroF1: { label: "macro F1" },
  mcc: { label: "MCC" },
  signAccuracy: { label: "sign accuracy" },
  r2: { label: "R²", digits: 4 },
  inConfidenceSet: { label: "in the 95% confidence set", format: "yes-no" },
  confidenceSetP: { label: "its p-value" },
  trades: { label: "trades", format: "count" },
  grossBps: { label: "gross, bps a trade", digits: 2 },
  netBps: { label: "net, bps a trade", digits: 2 },
  breakEvenFeeBps: { label: "break-even fee, bps a side", digits: 2 },
  coverShare: { label: "right calls that cover the spread", format: "percent", digits: 1 },
};

/** For the metrics that papers share, and their margins. */
export function styleOf(metric: string): MetricStyle | undefined {
  const base = STYLES[metric.replace(/Margin$/, "")];
  return STYLES[metric] ?? (base && { ...base, label: `margin in ${base.label}` });
}

/** The least and the most that a metric can be. */
export type Range = readonly [least: number, most: number];

const SHARES = ["accuracy", "weightedPrecision", "weightedF1", "macroF1", "signAccuracy", "coverShare"];
const RANGES = new Map<string, Range>([
  ...SHARES.map((metric): [string, Range] => [metric, [0, 1]]),
  ["mcc", [-1, 1]],
  ["r2", [-Infinity, 1]],
  ["mse", [0, Infinity]],
  ["crossEntropy", [0, Infinity]],
]);

/** For the metrics that papers share, and their margins. Any other has no bounds. */
export function rangeOf(metric: string): Range {
  const base = metric.replace(/Margin$/, "");
  const [least, most] = RANGES.get(base) ?? [-Infinity, Infinity];
  return base === metric ? [least, most] : [least - most, most - least];
}
