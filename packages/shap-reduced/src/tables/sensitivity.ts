// Every choice that the paper leaves open, changed one at a time. The network runs with the first seed alone.
import { groupBy, sum } from "@lob-papers/lob-core";
import {
  numbered,
  plainCell,
  type Cell,
  type Keys,
  type MetricStyle,
  type Model,
  type PreparedJob,
  type Run,
  type Study,
  type TableContent,
} from "@lob-papers/lob-study";
import { EQUAL_R2 } from "../claims.js";
import { auxiliary, chosenModels, paperModels, signLinear } from "../models.js";
import { targets, trims, type Settings } from "../settings.js";
import type { Baseline } from "../tasks/scores.js";
import { blockKeys, explain, surfaceCells, surfaceMetrics, surfacesOf, type Explained } from "./attributions.js";
import { projectionOf } from "./residuals.js";
import { datasetOf, forEachStock, ifEnough, ownTask, type Stock } from "./stocks.js";

const AS_SET = "as set";

interface Alternative {
  /** As `--set` would take it. */
  alternative: string;
  settings: Settings;
}

function each<Name extends keyof Settings>(name: Name, values: readonly Settings[Name][]): Partial<Settings>[] {
  return values.map((value) => ({ [name]: value }));
}

const CHANGES = {
  forecasts: [
    ...each("trim", trims),
    ...each("scaling", ["training", "whole-sample", "centred"]),
    ...each("days", ["apart", "joined"]),
    ...[10, 50].map((epochs): Partial<Settings> => ({ patience: "off", epochs })),
    ...each("batchSize", [32, 1024]),
    ...each("learningRate", [1e-4]),
    ...each("lags", [1, 2, 5, 10, 20, 50]),
    ...each("reversal", ["imposed", "free"]),
  ],
  attributions: [
    ...each("background", [10, 100, 1000, "zeros"]),
    ...each("explained", ["all"]),
    ...each("explainedHalf", ["test", "training"]),
  ],
  surfaces: [...each("volumeBins", [10, 20, 40]), ...each("returnBins", ["quantiles", 0.5, 1, 2])],
  phi: [...each("phiBins", [20, 50, 100]), ...each("phiHalf", ["training", "test"])],
};

/** The study's own settings first, and then each change that alters them. */
function alternativesOf({ settings }: Study<Settings>, changes: Partial<Settings>[]): Alternative[] {
  const alters = (change: Partial<Settings>): boolean =>
    Object.entries(change).some(([name, value]) => settings[name as keyof Settings] !== value);
  const nameOf = (change: Partial<Settings>): string =>
    Object.entries(change)
      .map(([name, value]) => `${name}=${String(value)}`)
      .join(" ");
  return [
    { alternative: AS_SET, settings },
    ...changes.filter(alters).map((change) => ({ alternative: nameOf(change), settings: { ...settings, ...change } })),
  ];
}

async function runOnce(study: Study<Settings>, dataset: PreparedJob, model: Model): Promise<Run> {
  return study.score(await study.fit(dataset, auxiliary(model), model.seeded ? study.settings.seeds[0] : undefined));
}

/** One row of the table: each model's test R². */
interface Ranking {
  keys: Keys;
  r2: Map<string, number>;
}

async function rankingsOf(study: Study<Settings>, stock: Stock): Promise<Ranking[]> {
  const { instrument } = stock;
  async function rank(
    alternative: string,
    dataset: PreparedJob,
    models: Model[],
    baseline: Baseline = "test mean",
  ): Promise<Ranking[]> {
    const runs = await Promise.all(models.map((model) => runOnce(study, dataset, model)));
    const { result } = await study.runner.run<Record<string, Record<Baseline, number>>[]>({
      label: `rank ${instrument}, ${alternative}`,
      task: ownTask("scores", "plainScores"),
      settings: null,
      inputs: {
        dataset: dataset.key,
        ...numbered("run", runs),
      },
    });
    return targets.map((target) => ({
      keys: { instrument, target, alternative },
      r2: new Map(models.map(({ name }, at) => [name, result[at]![target]![baseline]])),
    }));
  }
  const changed = alternativesOf(study, CHANGES.forecasts).map(async ({ alternative, settings }) => {
    const { trim, days, lags, scaling } = settings;
    const dataset = await ifEnough(
      study,
      `${instrument} with ${alternative}`,
      datasetOf(study, stock, { trim, days, lags, scaling }),
    );
    return dataset ? rank(alternative, dataset, chosenModels(settings)) : [];
  });
  const models = chosenModels(study.settings);
  const baselines = (["training mean", "zero"] as const).map((baseline) =>
    rank(`R² against ${baseline}`, stock.dataset, models, baseline),
  );
  const guessed = models.map((model) => (model.name === "one-lag" ? { ...signLinear, name: model.name } : model));
  const rankings = await study.surviving([
    ...changed,
    ...baselines,
    rank("sign-linear for one-lag", stock.dataset, guessed),
  ]);
  return targets.flatMap((target) => rankings.flat().filter(({ keys }) => keys.target === target));
}

/** The pairs that change places, but for those that are as good as equal both before and after. */
export function overtakings(before: Map<string, number>, after: Map<string, number>): string[] {
  const names = [...before.keys()];
  return names.flatMap((model) =>
    names.flatMap((rival) => {
      const [deficit, lead] = [before.get(rival)! - before.get(model)!, after.get(model)! - after.get(rival)!];
      return deficit > 0 && lead > 0 && Math.max(deficit, lead) > EQUAL_R2 ? [`${model} passes ${rival}`] : [];
    }),
  );
}

const R2_METRICS: Record<string, string> = {
  var: "r2Var",
  network: "r2Network",
  "one-lag": "r2OneLag",
  "multi-lag": "r2MultiLag",
};

function rankingCells(rankings: Ranking[]): Cell[] {
  const rows = rankings.map(({ keys, r2 }) => {
    const usual = rankings.find(
      (other) =>
        other.keys.alternative === AS_SET &&
        other.keys.instrument === keys.instrument &&
        other.keys.target === keys.target,
    );
    return { keys, r2, flags: usual ? overtakings(usual.r2, r2) : [] };
  });
  const counts = Array.from(groupBy(rows, ({ keys }) => keys.alternative!)).flatMap(([alternative, own]) =>
    alternative === AS_SET
      ? []
      : [
          plainCell({ alternative }, "rankingsMoved", sum(own.map(({ flags }) => Math.sign(flags.length)))),
          plainCell({ alternative }, "rankings", own.length),
        ],
  );
  return [
    ...counts,
    ...rows.flatMap(({ keys, r2, flags }) =>
      Array.from(r2, ([model, value]) => plainCell(keys, R2_METRICS[model]!, value, { flags })),
    ),
  ];
}

const SHARE_METRICS = ["returnToReturn", "volumeToReturn", "returnToVolume", "volumeToVolume"];

async function networkCells(study: Study<Settings>): Promise<Cell[]> {
  const models = paperModels(study.settings);
  const stocks = await forEachStock(study, async (stock): Promise<(Explained & { cells: Cell[] })[]> => {
    const [network, linear] = await Promise.all([
      runOnce(study, stock.dataset, models.network),
      runOnce(study, stock.dataset, models.var),
    ]);
    const { instrument } = stock;
    const shares = alternativesOf(study, CHANGES.attributions).map(async ({ alternative, settings }) => {
      const { result } = await explain(study, network.fit, settings);
      return result.map(([first], block) => plainCell({ instrument, alternative }, SHARE_METRICS[block]!, first!));
    });
    const projections = alternativesOf(study, CHANGES.phi).map(async ({ alternative, settings }) => {
      const { estimates } = await projectionOf(study, [network], settings);
      return ["r2Phi", "correlationAfter"].map((metric) =>
        plainCell({ instrument, model: "network", alternative }, metric, estimates[metric]!.value),
      );
    });
    const cells = (await study.surviving([...shares, ...projections])).flat();
    return [{ stock, linear, explanations: [await explain(study, network.fit)], cells }];
  });
  const surfaces = alternativesOf(study, CHANGES.surfaces).map(async ({ alternative, settings }) =>
    (await surfacesOf(study, stocks, settings)).flatMap(({ group, surfaces: own }) =>
      surfaceCells({ group, alternative }, own),
    ),
  );
  return [...stocks.flatMap(({ cells }) => cells), ...(await Promise.all(surfaces)).flat()];
}

export async function sensitivityTable(study: Study<Settings>): Promise<TableContent> {
  const [rankings, ofNetwork] = await Promise.all([
    forEachStock(study, (stock) => rankingsOf(study, stock)),
    study.settings.models.includes("network") ? networkCells(study) : [],
  ]);
  const styles: [string, MetricStyle][] = [
    ...Object.entries(R2_METRICS).map(([model, metric]): [string, MetricStyle] => [
      metric,
      { label: `R² of ${model}`, digits: 4 },
    ]),
    ...SHARE_METRICS.map((metric, block): [string, MetricStyle] => {
      const { input, target } = blockKeys(block);
      return [metric, { label: `first lag's share: ${input} to ${target}` }];
    }),
  ];
  return {
    cells: [...rankingCells(rankings), ...ofNetwork],
    metrics: {
      rankingsMoved: { label: "rankings that move", format: "count" },
      rankings: { label: "of", format: "count" },
      r2Phi: { label: "R² of φ" },
      correlationAfter: { label: "correlation after φ" },
      ...Object.fromEntries(styles),
      ...surfaceMetrics,
    },
    notes: [
      "Each alternative changes one choice, and is named as --set takes it: run it so for its intervals. The network is the first seed's.",
      `There is one ranking for each instrument and target. It moves when two models change places, unless they are within ${EQUAL_R2} of R² both times.`,
      "Other periods and trading costs have tables of their own: frozen and costs.",
    ],
  };
}
