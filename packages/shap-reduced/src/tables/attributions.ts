import { groupBy, mean } from "@lob-papers/lob-core";
import {
  describeKeys,
  numbered,
  plainCell,
  runContest,
  skipped,
  type Cell,
  type FinishedJob,
  type Fit,
  type Keys,
  type Row,
  type Run,
  type Study,
  type TableContent,
} from "@lob-papers/lob-study";
import { paperModels } from "../models.js";
import { targets, type Settings } from "../settings.js";
import type { Curves } from "../tasks/curves.js";
import type { ExplainSettings } from "../tasks/explain.js";
import { BLOCKS } from "../tasks/explanation.js";
import type { Surfaces, SurfaceSettings } from "../tasks/surfaces.js";
import { curveFigure, importanceFigure, surfaceFigures } from "./attribution-figures.js";
import { cellsOf } from "./cells.js";
import { forEachStock, ownTask, type Stock } from "./stocks.js";

/** The result is each block's share of attribution by lag. */
type ExplainJob = FinishedJob<number[][]>;

export interface Explained {
  stock: Stock;
  linear: Run;
  /** One for each seed. */
  explanations: ExplainJob[];
}

export const blockKeys = (block: number): Keys => ({
  target: targets[BLOCKS[block]!.output]!,
  input: targets[BLOCKS[block]!.input]!,
});

export function explain(
  study: Study<Settings>,
  fit: Fit,
  { background, explained, explainedHalf } = study.settings,
): Promise<ExplainJob> {
  return study.runner.run({
    label: `explain ${describeKeys(fit.keys)}`,
    task: ownTask("explain", "explain"),
    settings: { background, explained, explainedHalf, seed: Number(fit.keys.seed) } satisfies ExplainSettings,
    inputs: { dataset: fit.dataset.key, model: fit.job.key },
    usesEngine: true,
  });
}

/** Each tick group's. */
export function surfacesOf(
  study: Study<Settings>,
  all: Explained[],
  { volumeBins, returnBins, fewestInBin } = study.settings,
): Promise<{ group: string; surfaces: Surfaces }[]> {
  const jobs = Array.from(
    groupBy(all, ({ stock }) => stock.group),
    async ([group, own]) => {
      const { result } = await study.runner.run<Surfaces>({
        label: `bin the ${group} surfaces`,
        task: ownTask("surfaces", "surfaces"),
        settings: { volumeBins, returnBins, fewestInBin } satisfies SurfaceSettings,
        inputs: {
          ...numbered(
            "dataset",
            own.map(({ stock }) => stock.dataset),
          ),
          ...numbered(
            "var",
            own.map(({ linear }) => linear.job),
          ),
          ...Object.fromEntries(
            own.flatMap(({ explanations }, at) => Object.entries(numbered(`explanation${at}-`, explanations))),
          ),
        },
      });
      return { group, surfaces: result };
    },
  );
  return study.surviving(jobs);
}

export const surfaceMetrics = {
  bins: { label: "bins", format: "count" },
  attributionsWithData: { label: "correlation over bins: attributions with data" },
  varWithData: { label: "VAR with data" },
} as const;

export function surfaceCells(keys: Keys, { returns, byTarget }: Surfaces): Cell[] {
  return byTarget.flatMap(({ correlations }, at) => {
    const own = { ...keys, target: targets[at]! };
    return [
      plainCell(own, "bins", returns.length, {
        flags: returns.length < 3 ? ["too few samples: lower fewestInBin"] : [],
      }),
      plainCell(own, "attributionsWithData", correlations.attributions),
      plainCell(own, "varWithData", correlations.var),
    ];
  });
}

async function explainStock(
  study: Study<Settings>,
  stock: Stock,
): Promise<(Explained & { network: Row; curves: Curves })[]> {
  const models = paperModels(study.settings);
  const { rows } = await runContest(study, stock.dataset, [models.network, models.var, models["one-lag"]]);
  if (rows.some(({ runs }) => runs.length === 0)) return [];
  const [network, linear, oneLag] = rows as [Row, Row, Row];
  const explanations = await Promise.all(network.runs.map(({ fit }) => explain(study, fit)));
  const { result } = await study.runner.run<Curves>({
    label: `bin the attributions of ${stock.instrument}`,
    task: ownTask("curves", "curves"),
    settings: null,
    inputs: {
      dataset: stock.dataset.key,
      model: oneLag.runs[0]!.fit.job.key,
      ...numbered("explanation", explanations),
    },
  });
  return [{ stock, network, linear: linear.runs[0]!, explanations, curves: result }];
}

export async function attributionsTable(study: Study<Settings>): Promise<TableContent> {
  const { models, background, explained, explainedHalf, fewestInBin } = study.settings;
  if (!models.includes("network")) return skipped("It explains the network, which --models leaves out.");
  const all = await forEachStock(study, (stock) => explainStock(study, stock));
  const groups = await surfacesOf(study, all);
  const importance = all.map(({ stock, explanations }) => ({
    instrument: stock.instrument,
    blocks: explanations[0]!.result.map((lags, block) =>
      lags.map((_, lag) => mean(explanations.map(({ result }) => result[block]![lag]!))),
    ),
  }));
  const shares = all.flatMap(({ stock: { instrument }, network, curves }, at) =>
    curves.flatMap(({ firstLagShare }, block) => {
      const [keys, byLag] = [{ instrument, ...blockKeys(block) }, importance[at]!.blocks[block]!];
      const later = [2, 3]
        .filter((lag) => lag <= byLag.length)
        .map((lag) => plainCell(keys, `lag${lag}Share`, byLag[lag - 1]!));
      return [...cellsOf(keys, { firstLagShare }, network), ...later];
    }),
  );
  return {
    cells: [...shares, ...groups.flatMap(({ group, surfaces }) => surfaceCells({ group }, surfaces))],
    metrics: {
      firstLagShare: { label: "first lag's share" },
      lag2Share: { label: "second lag's" },
      lag3Share: { label: "third lag's" },
      ...surfaceMetrics,
    },
    figures: [
      ...importanceFigure(importance),
      ...all.map(({ stock, curves }) => curveFigure(stock.instrument, curves)),
      ...groups.flatMap(({ group, surfaces }) => surfaceFigures(group, surfaces)),
    ],
    notes: [
      `DeepSHAP of ${explained === "all" ? "all" : `up to ${explained}`} samples of the ${explainedHalf} half, against ${background === "zeros" ? "zeros" : `${background} training samples`}. A lag's share is its mean absolute attribution over that of all lags. Published: 0.4 to 0.6 for the first lag, in every block.`,
      `A surface pools a tick group's test samples, each instrument in its own scales. It shows the bins that hold at least ${fewestInBin} (the setting fewestInBin).`,
    ],
  };
}
