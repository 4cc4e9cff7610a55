// The paper's numbers, as two public summaries and a review relay them.
import { entryName, mean, type FileSource } from "@lob-papers/lob-core";
import type { Keys } from "@lob-papers/lob-study";
import { modelNames, targets } from "./settings.js";

export type Group = "large-tick" | "small-tick";

export const groupOf = (spreadTicks: number): Group => (spreadTicks < 1.5 ? "large-tick" : "small-tick");

/** The mean spread in ticks; test R² of each model on returns, then on volume; and R²φ of the network. */
const STOCKS = new Map([
  ["BAC", [1.16, 0.0494, 0.0591, 0.0934, 0.0945, 0.0299, 0.0215, 0.0623, 0.0623, 0.163]],
  ["INTC", [1.16, 0.0814, 0.1217, 0.1065, 0.1073, 0.0198, 0.0288, 0.0644, 0.0651, 0.178]],
  ["CSCO", [1.18, 0.0764, 0.0982, 0.1156, 0.1168, 0.0328, 0.0273, 0.0735, 0.0745, 0.148]],
  ["CMCSA", [1.19, 0.0604, 0.0859, 0.102, 0.1031, 0.035, 0.0486, 0.082, 0.0828, 0.117]],
  ["PFE", [1.2, 0.0356, 0.0367, 0.0845, 0.0855, 0.0183, 0.0091, 0.0478, 0.0479, 0.205]],
  ["AMZN", [1.7, 0.0246, 0.0341, 0.0528, 0.0529, 0.0685, 0.0705, 0.0892, 0.1047, 0.266]],
  ["AAPL", [1.82, 0.0643, 0.0951, 0.0858, 0.0866, 0.1147, 0.1372, 0.1421, 0.1552, 0.143]],
  ["GILD", [2.03, 0.0499, 0.0429, 0.0723, 0.0731, 0.1055, 0.1173, 0.1165, 0.1248, 0.222]],
  ["TSLA", [3.69, 0.0433, 0.0906, 0.0826, 0.0826, 0.1115, 0.1475, 0.1475, 0.1589, 0.116]],
  ["NVDA", [6.27, 0.0166, 0.0454, 0.0498, 0.0498, 0.0872, 0.1068, 0.0967, 0.1141, 0.146]],
]);

export const publishedSpread = (instrument: string): number | undefined => STOCKS.get(instrument)?.[0];

export function publishedR2({ instrument, target, model }: Keys): number | undefined {
  const [row, column] = [targets.findIndex((name) => name === target), modelNames.findIndex((name) => name === model)];
  return column < 0 ? undefined : STOCKS.get(String(instrument))?.[1 + row * modelNames.length + column];
}

export function publishedGroupR2({ group, ...keys }: Keys): number {
  const members = [...STOCKS.keys()].filter((instrument) => groupOf(publishedSpread(instrument)!) === group);
  return mean(members.map((instrument) => publishedR2({ ...keys, instrument })!));
}

/** The share of the paper's stocks on which a model scores above its rival. */
export function publishedWinShare(target: string, model: string, rival: string): number {
  const wins = (instrument: string): boolean =>
    publishedR2({ instrument, target, model })! > publishedR2({ instrument, target, model: rival })!;
  return [...STOCKS.keys()].filter(wins).length / STOCKS.size;
}

/** Means over the large-tick and the small-tick stocks, by model and metric. */
const RESIDUALS: Record<string, [number, number]> = {
  "network r2Phi": [0.162, 0.179],
  "multi-lag correlationBefore": [0.289, 0.317],
  "multi-lag correlationAfter": [0.0113, 0.0104],
  "multi-lag absoluteAfter": [0.096, 0.031],
};

/** For an instrument or a tick group. */
export function publishedResidual({ instrument, group, model }: Keys, metric: string): number | undefined {
  const name = `${model} ${metric}`;
  if (instrument === undefined) return RESIDUALS[name]?.[group === "large-tick" ? 0 : 1];
  return name === "network r2Phi" ? STOCKS.get(String(instrument))?.at(-1) : undefined;
}

const JUNE_TRADING_DAYS = 19;

/** LOBSTER's Nasdaq files of the ten stocks, for every trading day of June 2024, and nothing else. */
export function isPaperData({ format, entries, selection = {} }: FileSource): Promise<boolean> {
  const days = new Set(entries.map((entry) => entryName(entry).toUpperCase().split("_", 2).join("_")));
  const isTheirs = (day: string): boolean => STOCKS.has(day.replace(/_2024-06-\d\d$/, ""));
  const cutsADay = /[T ]/.test(`${selection.from ?? ""}${selection.to ?? ""}`);
  return Promise.resolve(
    format === "lobster" && !cutsADay && [...days].every(isTheirs) && days.size === STOCKS.size * JUNE_TRADING_DAYS,
  );
}
