import {
  describeKeys,
  estimatedCell,
  plainCell,
  type Cell,
  type Fit,
  type MetricStyle,
  type Study,
  type TableContent,
} from "@lob-papers/lob-study";
import type { ReducedOptions } from "../learners.js";
import { auxiliary, paperModels, reducedModel } from "../models.js";
import { targets, type Settings } from "../settings.js";
import type { RefitSettings, Refitted } from "../tasks/refits.js";
import { fittedOf, forEachStock, ownTask, type Stock } from "./stocks.js";

const LABELS = {
  a: "a",
  C: "C",
  beta: "β",
  A: "A",
  B: "B",
  lambda: "λ",
  cBeta: "C·β",
  bLambda: "B·λ",
  rhoV: "ρ of volume",
  rhoR: "ρ of return",
  reversalTicks: "reversal, in ticks",
  bracketAtLargeMove: "bracket after a large move",
};

/** Below this rate, a tanh is a straight line over the data. */
const STRAIGHT = 1e-3;

/** What a reader must know of a fit, and the parameters that the data then leaves open. */
function remarksOn({
  C,
  beta,
  A,
  B,
  lambda,
  reversalTicks,
}: Record<string, Refitted>): { flag: string; open: string[] }[] {
  return [
    C!.value === 0 && { flag: "C = 0", open: ["beta", "rhoV"] },
    C!.value > 0 && beta!.value < STRAIGHT && { flag: "only C·β is determined", open: ["C", "beta"] },
    B!.value !== 0 && lambda!.value < STRAIGHT && { flag: "only B·λ is determined", open: ["B", "lambda"] },
    A!.value === 0 && { flag: "A = 0", open: [] },
    reversalTicks!.value === null && { flag: "no reversal", open: [] },
  ].filter((remark) => remark !== false);
}

async function parameterCells(study: Study<Settings>, { profile }: Stock, fit: Fit, output: number): Promise<Cell[]> {
  const keys = { ...fit.keys, target: targets[output]! };
  const ticks = (fittedOf(fit.dataset).scales.return * profile.mid) / profile.tick;
  const options = fit.model.options as ReducedOptions;
  const { result } = await study.runner.run<Record<string, Refitted>>({
    label: `refit ${describeKeys(keys)}`,
    task: ownTask("refits", "refits"),
    settings: { options, output, refits: study.settings.refits, ticks } satisfies RefitSettings,
    inputs: { dataset: fit.dataset.key, model: fit.job.key },
  });
  const remarks = remarksOn(result);
  const flags = remarks.map(({ flag }) => flag);
  return Object.entries(result).map(([metric, found]) => {
    if (found.value === null || remarks.some(({ open }) => open.includes(metric)))
      return plainCell(keys, metric, found.value, { flags });
    const unbounded = found.high === null ? ["some refits never reverse"] : [];
    const cell = estimatedCell(keys, metric, found, { flags: [...flags, ...unbounded], seeds: [found.value] });
    return { ...cell, low: found.high === null ? null : found.low, high: found.high };
  });
}

export async function parametersTable(study: Study<Settings>): Promise<TableContent> {
  const { models, refits } = study.settings;
  const { "one-lag": oneLag, "multi-lag": multiLag } = paperModels(study.settings);
  const freeB = auxiliary(reducedModel("one-lag-free-b", { lags: 1, freeB: true }));
  const shown = [oneLag, freeB, ...(models.includes("multi-lag") ? [multiLag] : [])];
  const cells = await forEachStock(study, async (stock) => {
    const rows = targets.flatMap((_, output) =>
      shown.map(async (model) => parameterCells(study, stock, await study.fit(stock.dataset, model), output)),
    );
    return (await study.surviving(rows)).flat();
  });
  const styles = Object.entries(LABELS).map(([metric, label]): [string, MetricStyle] => [
    metric,
    { label, format: "significant" },
  ]);
  return {
    cells,
    metrics: Object.fromEntries(styles),
    notes: [
      "y = a + C·tanh(β·v) + sign(v)·[A − B·tanh(λ·|r|)], in units of the training targets' sd. multi-lag adds earlier trades with weights that decay by ρ.",
      `Intervals are percentiles of ${refits} refits to block resamples of the training half, each started near the optimum. A parameter that the data leaves open has none, and its value is only where the search ended.`,
      "The bracket reverses at |r| = artanh(A/B)/λ, given in ticks at the mean mid-price. B ≥ A imposes that, so one-lag-free-b lifts the constraint. A large move is the 99th percentile of those that are not 0.",
      "The whole forecast, less a, reverses only where B·tanh(λ·|r|) exceeds A + C·tanh(β·|v|).",
    ],
  };
}
