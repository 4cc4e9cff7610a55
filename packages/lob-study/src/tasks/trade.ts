import { join } from "node:path";
import {
  chooseThreshold,
  Comparison,
  coverTally,
  fillsFromRows,
  loadSampleIndex,
  mean,
  positionsOf,
  readFills,
  readRecord,
  restrictTimeline,
  roundTrips,
  scoresOf,
  signalsOf,
  timelineOf,
  tradeTally,
  truthOf,
  writeRecord,
  type Estimate,
  type Fills,
  type RoundTrips,
  type SampleIndex,
  type Tally,
  type Timeline,
} from "@lob-papers/lob-core";
import type { TaskContext } from "../jobs/job.js";
import { loadSeries } from "./read.js";
import { loadForecasts, type Forecasts, type ScoredSplit } from "./score.js";

export async function fills({
  data,
  settings,
  inputs,
  folder,
}: TaskContext<number[], unknown, "series">): Promise<void> {
  const { time, segments, rows } = await loadSeries(inputs.series);
  const found = await readFills(data!, { time: time!, segments, rows }, settings);
  for (const [which, latency] of settings.entries()) await writeRecord(join(folder, `after-${latency}`), found[which]);
}

/** What `fills` wrote. Data without times has no such folder, and is filled at its own rows. */
export async function loadFills(folder: string | undefined, index: SampleIndex, latency: number): Promise<Fills> {
  return folder ? readRecord(join(folder, `after-${latency}`)) : fillsFromRows(index.quotes!, index.segments, latency);
}

export interface TradeSettings {
  output: string;
  /** For each row, the names of the inputs that hold its seeds' forecasts. */
  rows: string[][];
  hold: number;
  signalDelay: number;
  feeBps: number;
  latency: number;
  /** Those of the grid, `latency` among them. */
  latencies: number[];
}

export interface Trading {
  /** By metric, at the chosen fee and latency. */
  estimates: Record<string, { seeds: number[]; estimate: Estimate }>;
  /** Basis points a trade after the spread and before fees, at each latency. */
  afterSpread: number[];
}

function estimatesOf(timeline: Timeline, runs: Tally[]): Trading["estimates"] {
  const [comparison, metrics] = [new Comparison(timeline), Object.keys(runs[0]!.metrics)];
  const estimates = comparison.estimate([{ runs, weight: 1 }], metrics);
  return Object.fromEntries(
    metrics.map((metric, at) => [metric, { seeds: comparison.values(runs, metric), estimate: estimates[at]! }]),
  );
}

/** `trades`, `grossBps`, `netBps` and `breakEvenFeeBps`, from each seed's positions. */
export function tradeEstimates(
  timeline: Timeline,
  positions: Int8Array[],
  trips: RoundTrips,
  feeBps: number,
): Trading["estimates"] {
  // Only blocks that hold trades tell anything of them.
  const traded = restrictTimeline(timeline, (sample) => positions.some((own) => own[sample] !== 0));
  return estimatesOf(
    traded,
    positions.map((own) => tradeTally(own, trips, feeBps)),
  );
}

/** Trades each row's forecasts on the test samples, at thresholds chosen on the validation samples. */
export async function trade({ settings, inputs }: TaskContext<TradeSettings, unknown, string>): Promise<Trading[]> {
  const { hold, signalDelay, feeBps, latencies } = settings;
  const index = await loadSampleIndex(inputs.dataset!);
  const output = index.outputs.find(({ name }) => name === settings.output)!;
  const { samples } = index;
  const rows: Forecasts[][] = [];
  for (const names of settings.rows) rows.push(await Promise.all(names.map((name) => loadForecasts(inputs[name]!))));
  const timeline = timelineOf(index, samples.test, Math.max(output.reach, hold));
  const truth = truthOf(output, samples.test);

  const results = rows.map((): Trading => ({ estimates: {}, afterSpread: [] }));
  for (const latency of latencies) {
    const fillsNow = await loadFills(inputs.fills, index, latency);
    const tripsOf = (split: ScoredSplit): RoundTrips =>
      roundTrips(index, samples[split], fillsNow, { hold, signalDelay, reach: output.reach });
    const [early, late] = [tripsOf("validation"), tripsOf("test")];
    rows.forEach((runs, row) => {
      const positions = runs.map(({ validation, test }) => {
        const threshold = chooseThreshold(signalsOf(validation[output.name]!, samples.validation.length), early);
        return positionsOf(signalsOf(test[output.name]!, samples.test.length), late, threshold);
      });
      results[row]!.afterSpread.push(mean(positions.map((own) => scoresOf(tradeTally(own, late, 0)).netBps!)));
      if (latency !== settings.latency) return;
      results[row]!.estimates = {
        ...tradeEstimates(timeline, positions, late, feeBps),
        ...estimatesOf(
          timeline,
          runs.map(({ test }) => coverTally(truth, test[output.name]!, late)),
        ),
      };
    });
  }
  return results;
}
