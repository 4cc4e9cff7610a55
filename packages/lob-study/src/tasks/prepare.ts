import {
  countClasses,
  frozenDataset,
  mapSplits,
  prepareDataset,
  saveDataset,
  truthOf,
  type Dataset,
  type DataShape,
  type Preparation,
  type Series,
  type Splits,
} from "@lob-papers/lob-core";
import type { TaskContext } from "../jobs/job.js";
import { loadSeries } from "./read.js";

export { bookPreparation } from "@lob-papers/lob-core";

export interface PrepareResult {
  shape: DataShape;
  fitted: unknown;
  hasQuotes: boolean;
  windows: Splits<number>;
  /** For each output: how many rows ahead it reads, and its test windows by class. */
  outputs: { reach: number; classCounts: number[] | null }[];
  warnings: string[];
}

type Uses = { preparation: Preparation<Series, unknown, unknown> };

export async function storeDataset(
  folder: string,
  dataset: Dataset,
  fitted: unknown,
  warnings: string[],
): Promise<PrepareResult> {
  await saveDataset(folder, dataset);
  const { shape, samples, quotes } = dataset;
  const outputs = dataset.outputs.map((output) => ({
    reach: output.reach,
    classCounts: shape.classes && countClasses(truthOf(output, samples.test), shape.classes.length),
  }));
  const windows = mapSplits(samples, ({ length }) => length);
  return { shape, fitted, hasQuotes: quotes !== null, windows, outputs, warnings };
}

/** A series to a dataset, by a paper's preparation. */
export async function prepare(context: TaskContext<unknown, Uses, "series">): Promise<PrepareResult> {
  const { uses, settings, inputs, folder } = context;
  const { dataset, fitted, warnings } = prepareDataset(uses.preparation, await loadSeries(inputs.series), settings);
  return storeDataset(folder, dataset, fitted, warnings);
}

export async function prepareFrozen(
  context: TaskContext<{ fitted: unknown; window: number; stretch?: number }, Uses, "series">,
): Promise<PrepareResult> {
  const { fitted, window, stretch } = context.settings;
  const series = await loadSeries(context.inputs.series);
  return storeDataset(
    context.folder,
    frozenDataset(context.uses.preparation, fitted, series, window, stretch),
    fitted,
    [],
  );
}
