// The backtest's own jobs.
import { join } from "node:path";
import {
  Comparison,
  loadSampleIndex,
  MOVES,
  plainTimeline,
  Random,
  rowsByDay,
  termsOf,
  truthOf,
  type Estimate,
  type Panel,
} from "@lob-papers/lob-core";
import { TableWriter, type Columns } from "@lob-papers/lob-core/tables";
import { loadForecasts, loadSeries, type TaskContext } from "@lob-papers/lob-study";
import { calibrationOf, cutoffKinds, tuneCutoffs, type Calibration, type CutoffKind } from "./cutoffs.js";
import type { Flaw } from "./flaws.js";
import { outcomeOf, returnsTally, type Outcome } from "./performance.js";
import { runPortfolio, type Cutoffs, type Period, type Rules, type Signals, type Trade } from "./portfolio.js";
import { firstValidationDay, OUTPUT } from "./preparation.js";
import type { MarketPanel } from "./series.js";
import { equalWeight, shuffledSignals } from "./yardsticks.js";

async function loadPeriods(folder: string): Promise<{ panel: MarketPanel; validation: Period; test: Period }> {
  const panel = await loadSeries<MarketPanel>(folder);
  const days = rowsByDay(panel);
  const period = (start: number, end?: number): Period => ({ panel, start, days: days.slice(start, end) });
  return { panel, validation: period(firstValidationDay(panel), panel.firstTestDay), test: period(panel.firstTestDay) };
}

/** A window's forecast is the signal of the row after its last. */
function signalsOf(rows: number, samples: Int32Array, forecasts: Float32Array): Signals {
  const signals = new Float32Array(rows * MOVES.length).fill(NaN);
  samples.forEach((last, sample) => {
    for (let move = 0; move < MOVES.length; move++)
      signals[(last + 1) * MOVES.length + move] = forecasts[sample * MOVES.length + move]!;
  });
  return signals;
}

function tradeColumns({ names, days, name, day }: Panel, trades: Trade[], cutoffs: string, seed: number): Columns {
  const yuan = (field: "value" | "commission" | "stampDuty" | "cash"): Float64Array =>
    Float64Array.from(trades, (trade) => trade[field] / 100);
  return {
    cutoffs: trades.map(() => cutoffs),
    seed: trades.map(() => String(seed)),
    day: trades.map(({ row }) => days[day[row]!]!),
    stock: trades.map(({ row }) => names[name[row]!]!),
    action: trades.map(({ action }) => action),
    shares: Float64Array.from(trades, ({ shares }) => shares),
    price: Float64Array.from(trades, ({ price }) => price),
    value: yuan("value"),
    commission: yuan("commission"),
    stamp_duty: yuan("stampDuty"),
    cash: yuan("cash"),
  };
}

export interface TradeSettings {
  /** The input `seed0` holds the forecasts of the first, `tuning0` those on which its cutoffs are tuned, and so on. */
  seeds: number[];
  rules: Rules;
  /** The flaws under which cutoffs are tuned. */
  tuningFlaws: Flaw[];
  paper: Cutoffs;
  /** Runs on random signals, which take the seeds' in turn. */
  draws: number;
  /** Where in the job's folder to write the trades, if at all. */
  file?: string;
}

export type Trading = Record<CutoffKind, { outcomes: Outcome[]; calibrations: Calibration[]; random: Outcome[] }>;

/** One model's seeds over the test days, under the paper's cutoffs and under each seed's tuned ones. */
export async function trade(context: TaskContext<TradeSettings, unknown, string>): Promise<Trading> {
  const { settings, inputs, folder } = context;
  const { seeds, rules, paper, draws, file } = settings;
  const { panel, validation, test } = await loadPeriods(inputs.market!);
  const { samples, outputs } = await loadSampleIndex(inputs.dataset!);
  const truth = truthOf(outputs[0]!, samples.test);
  const none = (): Trading[CutoffKind] => ({ outcomes: [], calibrations: [], random: [] });
  const trading: Trading = { paper: none(), tuned: none() };
  const writer = file && (await TableWriter.open(join(folder, file), tradeColumns(panel, [], "", 0)));
  try {
    for (const [place, seed] of seeds.entries()) {
      const forecasts = await loadForecasts(inputs[`seed${place}`]!);
      const tuning = await loadForecasts(inputs[`tuning${place}`]!);
      const early = signalsOf(panel.rows, samples.validation, tuning.validation[OUTPUT]!);
      const cutoffs = {
        paper,
        tuned: tuneCutoffs(validation, early, paper, { ...rules, flaws: settings.tuningFlaws }),
      };
      const signals = signalsOf(panel.rows, samples.test, forecasts.test[OUTPUT]!);
      const run = (given: Signals, kind: CutoffKind, record?: (trade: Trade) => void): Outcome =>
        outcomeOf(runPortfolio(test, given, cutoffs[kind], rules, record), rules.capital);
      for (const kind of cutoffKinds) {
        const trades: Trade[] = [];
        trading[kind].outcomes.push(run(signals, kind, writer ? (made) => trades.push(made) : undefined));
        trading[kind].calibrations.push(calibrationOf(forecasts.test[OUTPUT]!, truth, cutoffs[kind]));
        if (writer) writer.append(tradeColumns(panel, trades, kind, seed));
      }
      for (let draw = place; draw < draws; draw += seeds.length) {
        const shuffled = shuffledSignals(test, signals, new Random("signals", seed, draw));
        for (const kind of cutoffKinds) trading[kind].random.push(run(shuffled, kind));
      }
    }
    if (writer) await writer.finish();
  } finally {
    if (writer) writer.close();
  }
  return trading;
}

export interface MarketFacts extends Pick<MarketPanel, "hasMorning" | "testRule" | "whole"> {
  names: number;
  days: number;
  /** Labels of days. */
  periods: Record<"first" | "validation" | "test" | "last", string>;
  equalWeight: Outcome;
}

export async function describeMarket(context: TaskContext<{ flaws: Flaw[] }, unknown, "market">): Promise<MarketFacts> {
  const { panel, validation, test } = await loadPeriods(context.inputs.market);
  const { names, days, hasMorning, testRule, whole } = panel;
  return {
    names: names.length,
    days: days.length,
    hasMorning,
    testRule,
    whole,
    periods: { first: days[0]!, validation: days[validation.start]!, test: days[test.start]!, last: days.at(-1)! },
    equalWeight: equalWeight(test, context.settings.flaws),
  };
}

export interface ResampleSettings {
  /** [portfolio][run][day] */
  returns: number[][][];
  omitsDayOne: boolean;
  /** A portfolio's index alone, or the first less the second. */
  sums: number[][];
}

/** For each sum, its Sharpe ratio and its growth, with their errors over days and over runs. */
export async function resample({
  settings,
}: TaskContext<ResampleSettings>): Promise<Record<"sharpe" | "growth", Estimate>[]> {
  const tallies = settings.returns.map((runs) => runs.map((returns) => returnsTally(returns, settings.omitsDayOne)));
  const comparison = new Comparison(plainTimeline(tallies[0]![0]!.samples));
  return settings.sums.map((sum) => {
    const [sharpe, growth] = comparison.estimate(termsOf(tallies, sum), ["sharpe", "growth"]);
    return { sharpe: sharpe!, growth: growth! };
  });
}
