// What a portfolio's days add up to.
import { mean, scoresOf, sum, type Tally } from "@lob-papers/lob-core";
import type { Statement } from "./portfolio.js";

const DAYS_A_YEAR = 242;
const RISK_FREE_A_DAY = 1.0172 ** (1 / DAYS_A_YEAR) - 1;

/** One run of one portfolio. What does not apply to it is null. */
export interface Outcome {
  /** Each day's, the first included. */
  returns: number[];
  /** Half of the value bought and sold, as a share of the equity, on the mean day. */
  turnover: number | null;
  namesHeld: number;
  /** Closes for which the mean holding lasted, those still open included. */
  daysHeld: number | null;
  trades: number | null;
  /** Of the last day's worth: holdings without a price. */
  unpricedShare: number;
}

export function outcomeOf(statements: Statement[], capital: number): Outcome {
  const column = (field: keyof Statement): number[] => statements.map((statement) => statement[field]);
  const before = [100 * capital, ...column("equity")];
  const [opened, last] = [sum(column("opened")), statements.at(-1)!];
  return {
    returns: statements.map(({ equity }, day) => equity / before[day]! - 1),
    turnover: mean(statements.map(({ traded }, day) => traded / 2 / before[day]!)),
    namesHeld: mean(column("namesHeld")),
    daysHeld: opened > 0 ? sum(column("namesHeld")) / opened : null,
    trades: sum(column("trades")),
    unpricedShare: last.unpriced / last.equity,
  };
}

const [DAYS, COUNT, SUM, SQUARES, LOGS] = [0, 1, 2, 3, 4];

function deviation(sums: Float64Array): number {
  return Math.sqrt(Math.max(0, sums[SQUARES]! - sums[SUM]! ** 2 / sums[COUNT]!) / (sums[COUNT]! - 1));
}

const growth = (sums: Float64Array): number => (DAYS_A_YEAR * sums[LOGS]!) / sums[DAYS]!;

const metrics = {
  /** ln(1 + CAGR), whose error is far closer to symmetric than CAGR's. */
  growth,
  cagr: (sums) => Math.expm1(growth(sums)),
  volatility: (sums) => Math.sqrt(DAYS_A_YEAR) * deviation(sums),
  /** 0 for an account that stays in cash. */
  sharpe: (sums) =>
    deviation(sums) > 0
      ? (Math.sqrt(DAYS_A_YEAR) * (sums[SUM]! / sums[COUNT]! - RISK_FREE_A_DAY)) / deviation(sums)
      : 0,
} satisfies Tally["metrics"];

/** Days as samples. As released, the first counts as a day but its return does not. */
export function returnsTally(returns: readonly number[], omitsDayOne: boolean): Tally<keyof typeof metrics> {
  return {
    samples: returns.length,
    width: LOGS + 1,
    add(day, sums, at) {
      sums[at + DAYS]!++;
      if (omitsDayOne && day === 0) return;
      sums[at + COUNT]!++;
      sums[at + SUM]! += returns[day]!;
      sums[at + SQUARES]! += returns[day]! ** 2;
      sums[at + LOGS]! += Math.log1p(returns[day]!);
    },
    loss: (day) => -returns[day]!,
    metrics,
  };
}

/** Worth as a multiple of the start's, and its fall from the highest so far: at the start and at each close. */
export function curvesOf(returns: readonly number[], omitsDayOne: boolean): { equity: number[]; drawdown: number[] } {
  const [equity, drawdown] = [[1], [0]];
  let peak = 1;
  returns.forEach((change, day) => {
    const worth = equity[day]! * (omitsDayOne && day === 0 ? 1 : 1 + change);
    peak = Math.max(peak, worth);
    equity.push(worth);
    drawdown.push(1 - worth / peak);
  });
  return { equity, drawdown };
}

export type Performance = Record<keyof typeof metrics | "drawdown", number>;

export function performanceOf(returns: readonly number[], omitsDayOne: boolean): Performance {
  const drawdown = Math.max(...curvesOf(returns, omitsDayOne).drawdown);
  return { ...scoresOf(returnsTally(returns, omitsDayOne)), drawdown } as Performance;
}
