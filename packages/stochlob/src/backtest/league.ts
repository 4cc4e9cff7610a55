// All portfolios of one mode and one kind of cutoffs, and their cells.
import { estimatedCell, plainCell, tested, tradeLimits, type Cell, type Keys, type Row } from "@lob-papers/lob-study";
import type { CutoffKind } from "./cutoffs.js";
import type { Desk } from "./desk.js";
import { flawsOf, type Mode } from "./flaws.js";
import { performanceOf, type Outcome } from "./performance.js";
import { published } from "./published.js";

export const EQUAL_WEIGHT = "equal-weight";
export const RANDOM = "random-signals";
/** A share of the last day's worth that a reader should know has no price. */
const MUCH_UNPRICED = 0.02;

export interface Portfolio extends Pick<Row, "flags" | "limits"> {
  name: string;
  /** None for a model that did not run. */
  outcomes: Outcome[];
}

export interface League {
  mode: Mode;
  cutoffs: CutoffKind;
  portfolios: Portfolio[];
  /** The one that the others are compared with. */
  lead?: Portfolio;
}

export const omitsDayOne = (mode: Mode): boolean => flawsOf(mode).includes("no-day-one");

const isIdle = ({ trades }: Outcome): boolean => trades === 0;

export function tradingFlags(outcomes: Outcome[]): string[] {
  const idle = outcomes.filter(isIdle).length;
  return [
    ...(idle === 0
      ? []
      : [idle === outcomes.length ? "never trades" : `never trades in ${idle} of ${outcomes.length} runs`]),
    ...(outcomes.some(({ unpricedShare }) => unpricedShare > MUCH_UNPRICED) ? ["ends with unpriced stock"] : []),
  ];
}

/** The mean of the runs that have a value, such as a length of holding. Its spread would only widen the table. */
export function descriptiveCell(
  keys: Keys,
  metric: string,
  values: (number | null)[],
  more: Pick<Cell, "flags" | "limits">,
): Cell {
  return { ...plainCell(keys, metric, values.filter(Number.isFinite), more), sd: null };
}

/** Each portfolio's results, and the lead's margin over each other one. */
export async function leagueCells(desk: Desk, league: League): Promise<{ results: Cell[]; margins: Cell[] }> {
  const { mode, cutoffs, portfolios, lead } = league;
  const ran = portfolios.filter(({ outcomes }) => outcomes.length > 0);
  const rivals = lead ? ran.filter((rival) => rival !== lead) : [];
  const estimates = await desk.resample({
    returns: ran.map(({ outcomes }) => outcomes.map(({ returns }) => returns)),
    omitsDayOne: omitsDayOne(mode),
    sums: [...ran.map((_, place) => [place]), ...rivals.map((rival) => [ran.indexOf(lead!), ran.indexOf(rival)])],
  });

  const results = portfolios.flatMap((portfolio) => {
    const { name, outcomes, limits } = portfolio;
    const keys = { mode, cutoffs, model: name };
    const extras = (metric: string): Pick<Cell, "flags" | "limits" | "published"> => ({
      flags: [...tradingFlags(outcomes), ...portfolio.flags],
      limits,
      published: (mode === "as-released" && cutoffs === "paper" ? published[name]?.[metric] : undefined) ?? null,
    });
    const cell = (metric: string, values: (number | null)[]): Cell => plainCell(keys, metric, values, extras(metric));
    const runs = outcomes.map(({ returns }) => performanceOf(returns, omitsDayOne(mode)));
    const [cagr, ...risks] = (["cagr", "drawdown", "volatility"] as const).map((metric) =>
      cell(
        metric,
        runs.map((run) => run[metric]),
      ),
    );
    const sharpe = outcomes.every(isIdle)
      ? cell(
          "sharpe",
          outcomes.map(() => null),
        )
      : estimatedCell(keys, "sharpe", estimates[ran.indexOf(portfolio)]!.sharpe, {
          ...extras("sharpe"),
          seeds: runs.map((run) => run.sharpe),
        });
    const activity = (["turnover", "namesHeld", "daysHeld", "trades"] as const).map((metric) =>
      descriptiveCell(
        keys,
        metric,
        outcomes.map((outcome) => outcome[metric]),
        extras(metric),
      ),
    );
    return [cagr!, sharpe, ...risks, ...activity];
  });

  // A rival that stays in cash has an exact result, so only the lead needs trades.
  const fewTrades = tradeLimits(lead?.outcomes.map(({ trades }) => trades!) ?? []);
  const margins = rivals.map((rival, place) => {
    const keys = { mode, cutoffs, model: lead!.name, rival: rival.name };
    const flags = [lead!, rival].flatMap(({ name, outcomes }) =>
      outcomes.every(isIdle) ? `${name} never trades` : [],
    );
    const limits = [...lead!.limits, ...rival.limits, ...fewTrades];
    return tested(estimatedCell(keys, "growthMargin", estimates[ran.length + place]!.growth, { flags, limits }));
  });
  return { results, margins };
}
