// The jobs that make the folds, and join their forecasts into one test period.
import { join } from "node:path";
import {
  concatenated,
  confusionMatrix,
  loadSampleIndex,
  mapSplits,
  readRecord,
  truthOf,
  writeRecord,
  type BookSeries,
  type SampleIndex,
  type Splits,
} from "@lob-papers/lob-core";
import {
  inputsNamed,
  loadForecasts,
  loadSeries,
  saveSubsets,
  storeDataset,
  type Forecasts,
  type PrepareResult,
  type Run,
  type ScoredSplit,
  type TaskContext,
} from "@lob-papers/lob-study";
import { foldDataset, planFolds, type Design, type FeatureMaker, type FoldSettings, type Plan } from "./folds.js";

export { readTradedSeries } from "@lob-papers/lob-core";

export async function plan({
  settings,
  inputs,
}: TaskContext<{ design: Design; reach: number }, unknown, "series">): Promise<Plan> {
  return planFolds(await loadSeries(inputs.series), settings.design, settings.reach);
}

export async function prepareFold({
  uses,
  settings,
  inputs,
  folder,
}: TaskContext<FoldSettings, { features: FeatureMaker }, "series">): Promise<PrepareResult> {
  const { dataset, fitted, warnings } = foldDataset(
    await loadSeries<BookSeries>(inputs.series),
    uses.features,
    settings,
  );
  return storeDataset(folder, dataset, fitted, warnings);
}

/** Each fold's samples. The joined index holds them one fold after another. */
export type FoldSamples = Splits<Int32Array>[];

export const loadFoldSamples = (folder: string): Promise<FoldSamples> => readRecord(join(folder, "folds"));

/**
 * An index of all folds' scored samples, with a subset for each fold. Its truth is that of the test samples alone,
 * each by its own fold's band, since a row that one fold tests on is one that the next validates on.
 */
export async function joinFolds({ inputs, folder }: TaskContext<null, unknown, string>): Promise<PrepareResult> {
  const folds: FoldSamples = [];
  let index: SampleIndex | undefined;
  let truth: Float32Array | undefined;
  for (const path of inputsNamed(inputs, "fold")) {
    index = await loadSampleIndex(path);
    const own = index.outputs[0]!.truth;
    truth ??= new Float32Array(own.length).fill(NaN);
    for (const row of index.samples.test) truth[row] = own[row]!;
    folds.push({ ...index.samples, train: new Int32Array() });
  }
  const { name, reach } = index!.outputs[0]!;
  const samples = mapSplits(folds[0]!, (_, split) => concatenated(folds.map((fold) => fold[split])));
  await writeRecord(join(folder, "folds"), folds);
  await saveSubsets(
    folder,
    folds.map(({ test }, place) => ({ keys: { fold: place + 1 }, samples: test })),
  );
  const joined = { ...index!, outputs: [{ name, reach, truth: truth! }], samples, features: new Float32Array() };
  return storeDataset(folder, joined, null, []);
}

export type JoinedResult = Run["job"]["result"];

/** Stores forecasts of a joined index as a scoring job would. */
export async function storeForecasts(
  folder: string,
  { outputs, samples }: SampleIndex,
  { validation, test }: Record<ScoredSplit, Float32Array>,
): Promise<JoinedResult> {
  const { name } = outputs[0]!;
  const forecasts: Forecasts = { validation: { [name]: validation }, test: { [name]: test } };
  await writeRecord(join(folder, "forecasts"), forecasts);
  return { [name]: { validation: null, confusion: confusionMatrix(truthOf(outputs[0]!, samples.test), test) } };
}

/** One seed's forecasts, from each fold's own model. */
export async function joinRuns({ inputs, folder }: TaskContext<null, unknown, string>): Promise<JoinedResult> {
  const index = await loadSampleIndex(inputs.dataset!);
  const runs = await Promise.all(inputsNamed(inputs, "fold").map(loadForecasts));
  const of = (split: ScoredSplit): Float32Array => concatenated(runs.map((run) => run[split][index.outputs[0]!.name]!));
  return storeForecasts(folder, index, { validation: of("validation"), test: of("test") });
}
