// A contest's cells, with intervals over time and seeds. Each function is one cached job.
import { SIGNIFICANCE, type Estimate, type MetricName } from "@lob-papers/lob-core";
import { estimatedCell, plainCell, tested } from "../cells.js";
import { forecastInputs, hasRun, rowNamed, type Contest, type Row } from "../contest.js";
import type { FinishedJob } from "../jobs/job.js";
import { describeKeys, keysOf } from "../model.js";
import type { Published } from "../published.js";
import type { Cell, Keys } from "../results.js";
import { sharedTask, type Study } from "../study.js";
import type { Estimates, EstimateSettings } from "../tasks/estimate.js";
import type { ScoredSplit } from "../tasks/score.js";
import type { Grouping } from "../tasks/subsets.js";

export interface Scope {
  metrics: MetricName[];
  /** The test samples by default. */
  split?: ScoredSplit;
  /** Cells for each group of samples, or for each subset that a job stored with `saveSubsets`. */
  subsets?: Grouping | FinishedJob;
}

const NOTHING: Estimate = {
  value: NaN,
  standardError: NaN,
  degreesOfFreedom: NaN,
  blocks: NaN,
  blockLength: NaN,
  effectiveSamples: NaN,
};

async function estimates(
  study: Study<unknown>,
  { dataset, output, keys }: Contest,
  rows: Row[],
  { metrics, split = "test", subsets }: Scope,
  wanted: Pick<EstimateSettings, "sums" | "confidenceSet">,
): Promise<Estimates[]> {
  const { inputs, names } = forecastInputs(rows);
  const by = typeof subsets === "string" ? subsets : undefined;
  const { result } = await study.runner.run<Estimates[]>({
    label: `resample ${describeKeys(keys)}`,
    task: sharedTask("estimate", "estimate"),
    settings: { output, split, metrics, rows: names, by, ...wanted } satisfies EstimateSettings,
    inputs: { ...inputs, dataset: dataset.key, ...(typeof subsets === "object" ? { subsets: subsets.key } : {}) },
  });
  return result;
}

/** Each row's scores. A row that did not run has empty cells that say why. */
export async function scoreCells(
  study: Study<unknown>,
  contest: Contest,
  scope: Scope & { published?: Published },
): Promise<Cell[]> {
  const rows = contest.rows.filter(hasRun);
  const bySubset = await estimates(study, contest, rows, scope, { sums: rows.map((_, row) => [row]) });
  return bySubset.flatMap((found) =>
    contest.rows.flatMap((row) => {
      const [place, keys] = [rows.indexOf(row), { ...keysOf(row.model), ...contest.keys, ...found.keys }];
      return scope.metrics.map((metric, index) =>
        estimatedCell(keys, metric, found.sums[place]?.[index] ?? NOTHING, {
          ...row,
          seeds: found.seeds[place]?.[index],
          published: scope.published?.(row.model, metric, keys),
        }),
      );
    }),
  );
}

export interface Pair {
  row: Row;
  rival: Row;
  /** In place of the row's keys and `rival`, its rival's name. */
  keys?: Keys;
}

/** Paired differences, the row less its rival, as the metrics `weightedF1Margin` and so on. */
export async function marginCells(
  study: Study<unknown>,
  contest: Contest,
  pairs: Pair[],
  scope: Scope,
): Promise<Cell[]> {
  if (pairs.length === 0) return [];
  const whole = pairs.filter(({ row, rival }) => hasRun(row) && hasRun(rival));
  const rows = [...new Set(whole.flatMap(({ row, rival }) => [row, rival]))];
  const sums = whole.map(({ row, rival }): [number, number] => [rows.indexOf(row), rows.indexOf(rival)]);
  const bySubset = await estimates(study, contest, rows, scope, { sums });
  return bySubset.flatMap((found) =>
    pairs.flatMap((pair) => {
      const { row, rival } = pair;
      const own = pair.keys ?? { ...keysOf(row.model), rival: describeKeys(keysOf(rival.model)) };
      const keys = { ...own, ...contest.keys, ...found.keys };
      const flags = [row, rival].flatMap(({ model, flags: own }) => own.map((flag) => `${model.name}: ${flag}`));
      const more = { flags, limits: [...row.limits, ...rival.limits] };
      return scope.metrics.map((metric, index) =>
        tested(estimatedCell(keys, `${metric}Margin`, found.sums[whole.indexOf(pair)]?.[index] ?? NOTHING, more)),
      );
    }),
  );
}

/** The named model against every other row. Nothing if it is not in the contest. */
export function againstAll(contest: Contest, name: string): Pair[] {
  const row = rowNamed(contest, name);
  return row ? contest.rows.filter((rival) => rival !== row).map((rival) => ({ row, rival })) : [];
}

/** `inConfidenceSet` and `confidenceSetP` for each row that ran. */
export async function confidenceSetCells(study: Study<unknown>, contest: Contest, metric: MetricName): Promise<Cell[]> {
  const rows = contest.rows.filter(hasRun);
  const [found] = await estimates(study, contest, rows, { metrics: [metric] }, { sums: [], confidenceSet: true });
  return rows.flatMap((row, place) => {
    const keys = { ...keysOf(row.model), ...contest.keys };
    const p = plainCell(keys, "confidenceSetP", found!.confidenceSet![place]!, row);
    return [plainCell(keys, "inConfidenceSet", p.value === null ? null : Number(p.value >= SIGNIFICANCE), row), p];
  });
}
