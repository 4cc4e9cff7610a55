import {
  Comparison,
  isBetter,
  loadSampleIndex,
  modelConfidenceSet,
  restrictTimeline,
  tallyOf,
  termsOf,
  timelineOf,
  truthOf,
  type Estimate,
  type MetricName,
  type Tally,
} from "@lob-papers/lob-core";
import type { TaskContext } from "../jobs/job.js";
import type { Keys } from "../results.js";
import { loadForecasts, type ScoredSplit } from "./score.js";
import { groupSamples, loadSubsets, type Grouping } from "./subsets.js";

export interface EstimateSettings {
  output: string;
  split: ScoredSplit;
  metrics: MetricName[];
  /** For each row, the names of the inputs that hold its seeds' forecasts. */
  rows: string[][];
  /** What to estimate: a row's index alone, or the first less the second. */
  sums: ([number] | [number, number])[];
  /** Without it, the input `subsets` holds them, or else all samples are one. */
  by?: Grouping;
  /** Whether to find the model confidence set among all rows, by the first metric. */
  confidenceSet?: boolean;
}

/** One for each subset. */
export interface Estimates {
  keys: Keys;
  samples: number;
  /** [row][metric][seed] */
  seeds: number[][][];
  /** [sum][metric] */
  sums: Estimate[][];
  /** [row] */
  confidenceSet?: number[];
}

export async function estimate(context: TaskContext<EstimateSettings, unknown, string>): Promise<Estimates[]> {
  const { settings, inputs } = context;
  const { split, metrics, by } = settings;
  const index = await loadSampleIndex(inputs.dataset!);
  const output = index.outputs.find(({ name }) => name === settings.output)!;
  const samples = index.samples[split];
  const truth = truthOf(output, samples);
  const rows: Tally[][] = [];
  for (const names of settings.rows) {
    const loaded = await Promise.all(names.map((name) => loadForecasts(inputs[name]!)));
    rows.push(loaded.map((forecasts) => tallyOf(truth, forecasts[split][output.name]!)));
  }

  const whole = timelineOf(index, samples, output.reach);
  const subsets = by
    ? groupSamples(index, samples, whole, by)
    : inputs.subsets
      ? await loadSubsets(inputs.subsets)
      : [{ keys: {}, samples }];
  return subsets.map(({ keys, samples: chosen }) => {
    const counts = new Int8Array(output.truth.length);
    for (const row of chosen) counts[row] = 1;
    const comparison = new Comparison(restrictTimeline(whole, (position) => counts[samples[position]!] === 1));
    return {
      keys,
      samples: comparison.samples,
      seeds: rows.map((runs) => metrics.map((metric) => comparison.values(runs, metric))),
      sums: settings.sums.map((sum) => comparison.estimate(termsOf(rows, sum), metrics)),
      confidenceSet: settings.confidenceSet
        ? modelConfidenceSet(comparison, rows, metrics[0]!, isBetter(metrics[0]!, 1, 0))
        : undefined,
    };
  });
}
