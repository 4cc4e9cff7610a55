// What the forecasts of all folds earn together, where each fold's threshold comes from its own validation samples.
import {
  chooseThreshold,
  concatenated,
  loadSampleIndex,
  MOVES,
  positionsOf,
  roundTrips,
  signalsOf,
  timelineOf,
  type RoundTrips,
} from "@lob-papers/lob-core";
import {
  loadFills,
  loadForecasts,
  tradeEstimates,
  type ScoredSplit,
  type TaskContext,
  type Trading,
} from "@lob-papers/lob-study";
import { loadFoldSamples } from "./tasks.js";

export interface TradingSettings {
  /** For each row, the names of the inputs that hold its seeds' forecasts. */
  rows: string[][];
  /** In rows. */
  hold: number;
  feeBps: number;
  latency: number;
}

export async function tradeFolds({
  settings,
  inputs,
}: TaskContext<TradingSettings, unknown, string>): Promise<Trading["estimates"][]> {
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
  const earnings: Trading["estimates"][] = [];
  for (const names of settings.rows) {
    const positions = await Promise.all(names.map((input) => positionsFrom(inputs[input]!)));
    earnings.push(tradeEstimates(timeline, positions, allTrips, feeBps));
  }
  return earnings;
}
