import { groupBy, mean } from "@lob-papers/lob-core";
import {
  estimatedCell,
  marginCells,
  plainCell,
  rowNamed,
  scoreCells,
  type Cell,
  type Contest,
  type Keys,
  type Pair,
  type Range,
  type Row,
  type Scope,
  type Study,
} from "@lob-papers/lob-study";
import { targets } from "../settings.js";
import type { SeededEstimate } from "../tasks/estimates.js";
import type { Stock } from "./stocks.js";

/** The same fits, as a contest for each target. */
export function byTarget(contest: Contest): Contest[] {
  return targets.map((target) => ({ ...contest, output: target, keys: { ...contest.keys, target } }));
}

/** Those of the named pairs that are both in the contest. */
export function pairsOf(contest: Contest, names: readonly (readonly [model: string, rival: string])[]): Pair[] {
  return names.flatMap(([model, other]) => {
    const [row, rival] = [rowNamed(contest, model), rowNamed(contest, other)];
    return row && rival ? [{ row, rival }] : [];
  });
}

/** `r2` of every row and `r2Margin` of the pairs, for each target. */
export async function r2Cells(
  study: Study<unknown>,
  contest: Contest,
  pairs: Pair[] = [],
  subsets?: Scope["subsets"],
): Promise<Cell[]> {
  const scope: Scope = { metrics: ["r2"], subsets };
  const cells = byTarget(contest).flatMap((own) => [
    scoreCells(study, own, scope),
    marginCells(study, own, pairs, scope),
  ]);
  return (await Promise.all(cells)).flat();
}

const RANGES: Record<string, Range> = {
  firstLagShare: [0, 1],
  overHalfSpread: [0, 1],
  r2Phi: [-Infinity, 1],
  correlationBefore: [-1, 1],
  correlationAfter: [-1, 1],
  absoluteBefore: [-1, 1],
  absoluteAfter: [-1, 1],
};

export function cellsOf(keys: Keys, estimates: Record<string, SeededEstimate>, { flags, limits }: Row): Cell[] {
  return Object.entries(estimates).map(([metric, estimate]) =>
    estimatedCell(keys, metric, estimate, { flags, limits, seeds: estimate.seeds, range: RANGES[metric] }),
  );
}

/** The mean of the instruments' cells in each tick group. The metric `r2` gives `r2Mean`. */
export function groupMeans(
  stocks: Stock[],
  cells: Cell[],
  published: (keys: Keys, metric: string) => number | undefined,
): Cell[] {
  const grouped = cells.map(({ keys: { instrument, ...others }, metric, value }) => ({
    keys: { group: stocks.find((stock) => stock.instrument === instrument)!.group, ...others },
    metric,
    value,
  }));
  const alike = groupBy(grouped, ({ keys, metric }) => JSON.stringify([keys, metric]));
  return Array.from(alike.values(), (own) => {
    const { keys, metric } = own[0]!;
    const average = mean(own.map(({ value }) => value ?? NaN));
    return plainCell(keys, `${metric}Mean`, average, { published: published(keys, metric) });
  });
}
