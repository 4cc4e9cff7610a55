import { join } from "node:path";
import {
  concatenated,
  confusionMatrix,
  forecastsOf,
  loadDataset,
  loadSampleIndex,
  readRecord,
  scoresOf,
  tallyOf,
  truthOf,
  writeRecord,
  type Learner,
} from "@lob-papers/lob-core";
import { checkedForecasts } from "../checked-forecasts.js";
import type { TaskContext } from "../jobs/job.js";

export type ScoredSplit = "validation" | "test";

/** By output name, each [samples, `forecastWidth`] in the order of the dataset's samples. */
export type Forecasts = Record<ScoredSplit, Record<string, Float32Array>>;

/** By output name. Null stands for a score that is undefined, or a split that has no samples. */
export type ScoreResult = Record<
  string,
  { validation: Record<string, number | null> | null; confusion: number[][] | null }
>;

type Context = TaskContext<
  { options: unknown; validationOnly: boolean },
  { learner: (options: unknown) => Learner },
  "dataset" | "features" | "model"
>;

export async function score({ uses, settings, inputs, folder, runtime }: Context): Promise<ScoreResult> {
  const learner = uses.learner(settings.options);
  const [model, source] = [await learner.load(inputs.model), await loadDataset(inputs.features)];
  const { samples, outputs, shape } =
    inputs.dataset === inputs.features ? source : await loadSampleIndex(inputs.dataset);
  const { validation } = samples;
  const test = settings.validationOnly ? new Int32Array(0) : samples.test;

  // One call, because a network compiles its graph for each.
  const wanted = concatenated([validation, test]);
  const all = checkedForecasts(await learner.predict(model, source, wanted, runtime), source.shape, wanted.length);

  const forecasts: Forecasts = { validation: {}, test: {} };
  const result: ScoreResult = {};
  for (const output of outputs) {
    const place = source.shape.outputNames.indexOf(output.name);
    if (place < 0) throw new Error(`The model has no output named "${output.name}".`);
    const own = forecastsOf(all, source.shape, place);
    const cut = (own.length / wanted.length) * validation.length;
    const [early, late] = [own.subarray(0, cut), own.subarray(cut)];
    forecasts.validation[output.name] = early;
    forecasts.test[output.name] = late;
    result[output.name] = {
      validation: early.length > 0 ? scoresOf(tallyOf(truthOf(output, validation), early)) : null,
      confusion: shape.classes && late.length > 0 ? confusionMatrix(truthOf(output, test), late) : null,
    };
  }
  await writeRecord(join(folder, "forecasts"), forecasts);
  return result;
}

export function loadForecasts(folder: string): Promise<Forecasts> {
  return readRecord(join(folder, "forecasts"));
}
