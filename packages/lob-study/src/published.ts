import type { MetricName } from "@lob-papers/lob-core";
import type { Model } from "./model.js";
import type { Keys } from "./results.js";

/** What a paper reports for a cell, as a fraction. */
export type Published = (model: Model, metric: MetricName, keys: Keys) => number | undefined;

export const fromPercent = (percent?: number): number | undefined => percent && Math.round(100 * percent) / 10_000;

/** From a paper's table of one metric: for each model, a percentage at each of the horizons. */
export function publishedByHorizon(
  metric: MetricName,
  horizons: number[],
  percents: Record<string, number[]>,
): Published {
  return ({ name }, wanted, { horizon }) =>
    wanted === metric ? fromPercent(percents[name]?.[horizons.indexOf(Number(horizon))]) : undefined;
}
