// The probabilities above which a stock is bought or sold: how they are tuned, and how well they are kept.
import { DOWN, FEWEST_TRADES, FLAT, likeliestClass, mean, MOVES, quantile, UP } from "@lob-papers/lob-core";
import { outcomeOf, performanceOf } from "./performance.js";
import { callOf, runPortfolio, type Cutoffs, type Period, type Rules, type Signals } from "./portfolio.js";

export const cutoffKinds = ["paper", "tuned"] as const;
export type CutoffKind = (typeof cutoffKinds)[number];

/** The shares of validation signals that the candidates pass over. */
const QUIET_SHARES = [0.5, 0.75, 0.9, 0.95, 0.99];

/** The pair with the best Sharpe ratio over `validation`, of those that trade enough there, or else the most. */
export function tuneCutoffs(validation: Period, signals: Signals, paper: Cutoffs, rules: Rules): Cutoffs {
  const candidates = (move: number, published: number): number[] => {
    const stated = validation.days.flatMap((rows) => Array.from(rows, (row) => signals[row * MOVES.length + move]!));
    const known = Float64Array.from(stated.filter((probability) => probability >= 0)).sort();
    return [...new Set([published, ...(known.length > 0 ? QUIET_SHARES.map((share) => quantile(known, share)) : [])])];
  };
  const downs = candidates(DOWN, paper.down);
  let best = { cutoffs: paper, trades: 0, sharpe: -Infinity };
  for (const cutoffs of candidates(UP, paper.up).flatMap((up) => downs.map((down) => ({ up, down })))) {
    const { returns, trades } = outcomeOf(runPortfolio(validation, signals, cutoffs, rules), rules.capital);
    const { sharpe } = performanceOf(returns, false);
    const enough = Math.min(trades!, FEWEST_TRADES);
    if (enough > best.trades || (enough === best.trades && sharpe > best.sharpe))
      best = { cutoffs, trades: enough, sharpe };
  }
  return best.cutoffs;
}

/** Where no window passes a cutoff, its `stated` and `observed` are NaN. */
export type Calibration = Record<
  "flatShare" | `${"up" | "down"}${"Cutoff" | "Highest" | "Share" | "Stated" | "Observed"}`,
  number
>;

/** `forecasts` is [samples, 3], and `truth` their classes. */
export function calibrationOf(forecasts: Float32Array, truth: Float32Array, cutoffs: Cutoffs): Calibration {
  const samples = [...truth.keys()];
  const side = (name: keyof Cutoffs, move: number, call: string): [string, number][] => {
    const stated = (sample: number): number => forecasts[sample * MOVES.length + move]!;
    const passing = samples.filter((sample) => callOf(forecasts, sample, cutoffs) === call);
    return [
      [`${name}Cutoff`, cutoffs[name]],
      [`${name}Highest`, samples.reduce((highest, sample) => Math.max(highest, stated(sample)), 0)],
      [`${name}Share`, passing.length / samples.length],
      [`${name}Stated`, mean(passing.map(stated))],
      [`${name}Observed`, mean(passing.map((sample) => Number(truth[sample] === move)))],
    ];
  };
  return Object.fromEntries([
    ["flatShare", mean(samples.map((sample) => Number(likeliestClass(forecasts, sample, MOVES.length) === FLAT)))],
    ...side("up", UP, "buy"),
    ...side("down", DOWN, "sell"),
  ]) as Calibration;
}
