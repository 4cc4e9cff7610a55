import {
  confusionMatrix,
  countClasses,
  forecastsOf,
  formatCount,
  loadSampleIndex,
  metrics,
  truthOf,
  type MetricName,
} from "@lob-papers/lob-core";
import type { Model } from "../paper.js";
import { rules } from "../rules.js";
import type { Cell, Keys, Table } from "../results.js";
import type { CommonSettings } from "../settings.js";
import { describeKeys, type PreparedJob, type Study } from "../study.js";
import { loadForecasts } from "../tasks/learn.js";

const METRICS = ["accuracy", "weightedPrecision", "weightedF1", "macroF1", "mcc", "signAccuracy"] as const;

export interface ClassificationGrid {
  /** The table adds the rules. */
  models: Model[];
  horizons: number[];
  prepare(horizon: number): Promise<PreparedJob>;
  /** Which of that dataset's outputs is the horizon. */
  outputName(horizon: number): string;
  published(model: string, horizon: number, metric: MetricName): number | undefined;
}

function summarise(values: number[]): Pick<Cell, "value" | "low" | "high" | "seeds" | "sd"> {
  const defined = (value: number): number | null => (Number.isFinite(value) ? value : null);
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return { value: defined(mean), low: null, high: null, seeds: values.map(defined), sd: defined(Math.sqrt(variance)) };
}

async function horizonRows(
  study: Study<CommonSettings>,
  grid: ClassificationGrid,
  horizon: number,
): Promise<{ cells: Cell[]; note: string }> {
  const dataset = await grid.prepare(horizon);
  const { samples, outputs, shape } = await loadSampleIndex(dataset.folder);
  const classes = shape.classes!;
  const output = shape.outputNames.indexOf(grid.outputName(horizon));
  if (output < 0) throw new Error(`The dataset has no output named "${grid.outputName(horizon)}".`);
  const truth = truthOf(outputs[output]!, samples.test);

  async function scoresOf(model: Model, seed?: number): Promise<number[]> {
    const keys: Keys = { model: model.name, horizon, ...(seed === undefined ? {} : { seed }) };
    const scored = await study.score(await study.fit(dataset, model, seed ?? 0, keys));
    const test = forecastsOf((await loadForecasts(scored.folder)).test, shape, output);
    const counts = confusionMatrix(truth, test);
    const called = classes.filter((_, index) => counts.some((row) => row[index]! > 0));
    if (called.length === 1 && !rules.includes(model))
      study.warn(`${describeKeys(keys)} collapsed: it calls every test window ${called[0]}.`);
    return METRICS.map((metric) => metrics[metric](truth, test));
  }

  async function rowOf(model: Model): Promise<Cell[]> {
    const wanted = model.seeded ? study.settings.seeds : [undefined];
    const bySeed = await study.surviving(wanted.map((seed) => scoresOf(model, seed)));
    if (bySeed.length === 0) return [];
    if (bySeed.length < wanted.length)
      study.warn(`${model.name}, horizon ${horizon} is the mean of only ${bySeed.length} of ${wanted.length} seeds.`);
    return METRICS.map((metric, index) => ({
      keys: { model: model.name, horizon },
      metric,
      ...summarise(bySeed.map((scores) => scores[index]!)),
      published: grid.published(model.name, horizon, metric) ?? null,
    }));
  }

  const runnable = [...grid.models, ...rules].filter(({ name, needsQuotes }) => {
    if (!needsQuotes || dataset.result.hasQuotes) return true;
    study.warn(`${name} is left out: it needs raw prices and sizes, which this data does not have.`);
    return false;
  });
  const cells = (await Promise.all(runnable.map(rowOf))).flat();
  const windows = Object.entries(samples).map(([split, rows]) => `${formatCount(rows.length)} ${split}`);
  const shares = countClasses(truth, classes.length).map(
    (count, index) => `${((100 * count) / truth.length).toFixed(1)}% ${classes[index]}`,
  );
  return {
    cells,
    note: `Horizon ${horizon}: ${windows.join(", ")} windows; the test labels are ${shares.join(", ")}.`,
  };
}

/** Test scores of every model and rule at every horizon, each the mean over seeds. */
export async function classificationTable(
  study: Study<CommonSettings>,
  grid: ClassificationGrid,
): Promise<Omit<Table, "id" | "title">> {
  const parts = await study.surviving(grid.horizons.map((horizon) => horizonRows(study, grid, horizon)));
  return { cells: parts.flatMap(({ cells }) => cells), notes: parts.map(({ note }) => note) };
}
