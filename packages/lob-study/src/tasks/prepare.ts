import { join } from "node:path";
import {
  prepareDataset,
  readRecord,
  saveDataset,
  type DataShape,
  type Preparation,
  type Series,
} from "@lob-papers/lob-core";
import type { TaskContext } from "../jobs/job.js";

export interface PrepareResult {
  shape: DataShape;
  fitted: unknown;
  hasQuotes: boolean;
  warnings: string[];
}

type Uses = { preparation: Preparation<Series, unknown, unknown> };

/** A series to a dataset, by a paper's preparation. */
export async function prepare({
  uses,
  settings,
  inputs,
  folder,
}: TaskContext<unknown, Uses, "series">): Promise<PrepareResult> {
  const series = await readRecord<Series>(join(inputs.series, "series"));
  const { dataset, fitted, warnings } = prepareDataset(uses.preparation, series, settings);
  await saveDataset(folder, dataset);
  return {
    shape: dataset.shape,
    fitted,
    warnings,
    hasQuotes: dataset.quotes !== null,
  };
}
