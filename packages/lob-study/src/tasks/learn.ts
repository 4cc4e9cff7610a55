import { join } from "node:path";
import { loadDataset, readRecord, writeRecord, type FitReport, type Learner } from "@lob-papers/lob-core";
import type { TaskContext } from "../jobs/job.js";

type Uses = { learner: (options: unknown) => Learner };

/** In the order of the dataset's samples, whose index gives each one's instrument, segment, time and truth. */
export type Forecasts = Record<"validation" | "test", Float32Array>;

export async function fit({
  uses,
  settings,
  inputs,
  folder,
  runtime,
  onProgress,
  checkpoint,
}: TaskContext<{ options: unknown; seed: number }, Uses, "dataset">): Promise<FitReport> {
  const learner = uses.learner(settings.options);
  const { model, report } = await learner.fit(await loadDataset(inputs.dataset), {
    ...runtime,
    seed: settings.seed,
    onProgress,
    checkpoint,
  });
  await learner.save(model, folder);
  return report;
}

export async function score({
  uses,
  settings,
  inputs,
  folder,
  runtime,
}: TaskContext<{ options: unknown }, Uses, "dataset" | "model">): Promise<void> {
  const learner = uses.learner(settings.options);
  const [model, dataset] = [await learner.load(inputs.model), await loadDataset(inputs.dataset)];
  const forecasts: Forecasts = {
    validation: await learner.predict(model, dataset, dataset.samples.validation, runtime),
    test: await learner.predict(model, dataset, dataset.samples.test, runtime),
  };
  await writeRecord(join(folder, "forecasts"), forecasts);
}

export function loadForecasts(folder: string): Promise<Forecasts> {
  return readRecord(join(folder, "forecasts"));
}
