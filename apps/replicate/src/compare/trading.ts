// What the forecasts of all folds earn together, where each fold's threshold comes from its own validation samples.
import {
  chooseThreshold,
  Comparison,
  loadSampleIndex,
  MOVES,
  positionsOf,
  restrictTimeline,
  roundTrips,
  signalsOf,
  timelineOf,
  tradeTally,
  type Estimate,
  type RoundTrips,
} from "@lob-papers/lob-core";
import { loadFills, loadForecasts, type ScoredSplit, type TaskContext } from "@lob-papers/lob-study";
import { concatenated, loadFoldSamples } from "./tasks.js";

export interface TradingSettings {
  /** For each row, the names of the inputs that hold its seeds' forecasts. */
  rows: string[][];
  /** In rows. */
  hold: number;
  feeBps: number;
  latency: number;
}

/** `trades` and `netBps` have a value for each seed. */
export interface Earnings {
  trades: number[];
  netBps: number[];
  estimate: Estimate;
}

export async function tradeFolds({
  settings,
  inputs,
}: TaskContext<TradingSettings, unknown, string>): Promise<Earnings[]> {
  const { hold, feeBps, latency } = settings;
  const [index, folds] = [await loadSampleIndex(inputs.dataset!), await loadFoldSamples(inputs.dataset!)];
  const { name, reach } = index.outputs[0]!;
  const quotes = await loadFills(inputs.fills, index, latency);
  const tripsOf = (split: ScoredSplit): RoundTrips[] =>
    folds.map((fold) => roundTrips(index, fold[split], quotes, { hold, reach, signalDelay: 0 }));
  const [early, late] = [tripsOf("validation"), tripsOf("test")];
  const allTrips = {
    ...late[0]!,
    move: concatenated(late.map(({ move }) => move)),
    spread: concatenated(late.map(({ spread }) => spread)),
  };

  async function positionsFrom(folder: string): Promise<Int8Array> {
    const forecasts = await loadForecasts(folder);
    const byFold = (split: ScoredSplit): Float32Array[] => {
      const signals = signalsOf(forecasts[split][name]!, forecasts[split][name]!.length / MOVES.length);
      let end = 0;
      return folds.map((fold) => signals.subarray(end, (end += fold[split].length)));
    };
    const thresholds = byFold("validation").map((signals, fold) => chooseThreshold(signals, early[fold]!));
    return concatenated(byFold("test").map((signals, fold) => positionsOf(signals, late[fold]!, thresholds[fold]!)));
  }

  const timeline = timelineOf(index, index.samples.test, Math.max(reach, hold));
  const earnings: Earnings[] = [];
  for (const names of settings.rows) {
    const positions = await Promise.all(names.map((input) => positionsFrom(inputs[input]!)));
    const runs = positions.map((own) => tradeTally(own, allTrips, feeBps));
    // Only blocks that hold trades tell anything of them.
    const comparison = new Comparison(
      restrictTimeline(timeline, (sample) => positions.some((own) => own[sample] !== 0)),
    );
    earnings.push({
      trades: comparison.values(runs, "trades"),
      netBps: comparison.values(runs, "netBps"),
      estimate: comparison.estimate([{ runs, weight: 1 }], ["netBps"])[0]!,
    });
  }
  return earnings;
}
