import { join } from "node:path";
import {
  forecastsOf,
  loadDataset,
  loadSampleIndex,
  mean,
  metrics,
  readRecord,
  truthOf,
  writeRecord,
  type Learner,
} from "@lob-papers/lob-core";
import { inputsNamed, loadForecasts, type TaskContext } from "@lob-papers/lob-study";
import { trainingHalf } from "../trades/samples.js";

type Uses = { learner: (options: unknown) => Learner };

/** Stores a model's forecasts of the training half, and returns their mean squared error by target. */
export async function inSample(
  context: TaskContext<unknown, Uses, "dataset" | "model">,
): Promise<Record<string, number>> {
  const { uses, settings, inputs, folder, runtime } = context;
  const [learner, dataset] = [uses.learner(settings), await loadDataset(inputs.dataset)];
  const rows = trainingHalf(dataset);
  const all = await learner.predict(await learner.load(inputs.model), dataset, rows, runtime);
  const forecasts = Object.fromEntries(
    dataset.outputs.map(({ name }, at) => [name, forecastsOf(all, dataset.shape, at)]),
  );
  await writeRecord(join(folder, "in-sample"), forecasts);
  return Object.fromEntries(
    dataset.outputs.map((output) => [output.name, metrics.mse(truthOf(output, rows), forecasts[output.name]!)]),
  );
}

export function loadInSample(folder: string): Promise<Record<string, Float32Array>> {
  return readRecord(join(folder, "in-sample"));
}

export type Baseline = "test mean" | "training mean" | "zero";

/** For each input `run0`, `run1`, …: its test R² by target, against each constant forecast. */
export async function plainScores({
  inputs,
}: TaskContext<null, unknown, string>): Promise<Record<string, Record<Baseline, number>>[]> {
  const index = await loadSampleIndex(inputs.dataset!);
  const targets = index.outputs.map((output) => {
    const truth = truthOf(output, index.samples.test);
    const errorOf = (constant: number): number => metrics.mse(truth, new Float32Array(truth.length).fill(constant));
    const errors = {
      test: errorOf(mean(truth)),
      training: errorOf(mean(truthOf(output, trainingHalf(index)))),
      zero: errorOf(0),
    };
    return { name: output.name, truth, errors };
  });
  const scores = [];
  for (const folder of inputsNamed(inputs, "run")) {
    const { test } = await loadForecasts(folder);
    const byTarget = targets.map(({ name, truth, errors }) => {
      const error = metrics.mse(truth, test[name]!);
      const r2 = {
        "test mean": 1 - error / errors.test,
        "training mean": 1 - error / errors.training,
        zero: 1 - error / errors.zero,
      };
      return [name, r2] as const;
    });
    scores.push(Object.fromEntries(byTarget));
  }
  return scores;
}
