// Every model through every fold, and the users' own predictions beside them.
import { InputError, sum } from "@lob-papers/lob-core";
import {
  bookFeatures,
  codeIn,
  isSupplied,
  modelOf,
  numbered,
  rowOf,
  rules,
  runContest,
  tune,
  type Arena,
  type CodeRef,
  type Contest,
  type Features,
  type Model,
  type PreparedJob,
  type PrepareResult,
  type Row,
  type Run,
  type SeriesJob,
  type Study,
  type Tunable,
} from "@lob-papers/lob-study";
import { designOf, horizonOf, longestReach, samplingOf, type FoldSettings, type Plan } from "./folds.js";
import type { OutsideSettings } from "./outside.js";
import type { Entrant } from "./roster.js";
import type { Settings } from "./settings.js";
import type { JoinedResult } from "./tasks.js";

export type CompareStudy = Study<Settings>;

/** Who takes part. */
export interface Field {
  entrants: Entrant[];
  /** Files of predictions made elsewhere. */
  outsiders: { name: string; path: string }[];
}

export interface Ground extends Plan {
  series: SeriesJob;
}

/** All folds as one contest. */
export interface Walk extends Contest {
  folds: Contest[];
  /** For each row that was trained here: each seed's seconds, over all folds. */
  trainSeconds: Map<Row, number[]>;
}

export const taskIn = (file: string, name: string): CodeRef => codeIn(import.meta.url, `./${file}.js`, name);

export async function groundOf(study: CompareStudy): Promise<Ground> {
  const { settings } = study;
  if (study.laterData) throw new InputError("compare walks forward through --data, so it takes no later period.");
  const series = await study.read(taskIn("tasks", "readTradedSeries"), samplingOf(settings));
  const { result } = await study.runner.run<Plan>({
    label: "lay out the folds",
    task: taskIn("tasks", "plan"),
    settings: { design: designOf(settings), reach: longestReach(settings) },
    inputs: { series: series.key },
  });
  if (result.design.folds < settings.folds) {
    const cause = isSupplied(series) ? "FI-2010 has one test period" : "The test period is short";
    study.warn(`${cause}, so it makes ${result.design.folds} of the ${settings.folds} folds.`);
  }
  return { ...result, series };
}

async function foldDataset(
  study: CompareStudy,
  { series, design }: Ground,
  keys: { horizon: number; fold: number },
  { preparation, settings: features }: Features,
): Promise<PreparedJob> {
  const { fold } = keys;
  const [horizon, sampling] = [horizonOf(study.settings, keys.horizon), samplingOf(study.settings)];
  const job = await study.runner.run<PrepareResult>({
    label: `prepare horizon ${keys.horizon}, fold ${fold}`,
    task: taskIn("tasks", "prepareFold"),
    uses: { features: preparation },
    settings: { design, fold, horizon, sampling, features } satisfies FoldSettings,
    inputs: { series: series.key },
  });
  for (const warning of job.result.warnings) study.warn(`Fold ${fold}: ${warning}`);
  return { ...job, keys, series, preparation };
}

/** Its features and its search both see one fold's training and validation rows, and no others. */
async function modelIn(study: CompareStudy, ground: Ground, shared: PreparedJob, entrant: Entrant): Promise<Model> {
  const { settings } = study;
  const model = await modelOf(entrant, settings);
  if (entrant.features.needsRawData && isSupplied(ground.series))
    return { ...model, unavailable: "needs raw prices and times" };
  const dataset = await foldDataset(study, ground, shared.keys as { horizon: number; fold: number }, entrant.features);
  const options = model.options as { recipe?: Tunable };
  if (!options.recipe) return { ...model, dataset };
  const modelWith = (recipe: Tunable): Model => ({ ...model, options: { ...options, recipe }, dataset });
  const [best] = await study.surviving([
    tune(study, dataset, { recipe: options.recipe, modelWith, metric: settings.metric }),
  ]);
  return best ? modelWith(best) : { ...model, unavailable: "its search failed" };
}

/** A seed counts only if it ran in every fold. */
async function joinedRow(
  study: CompareStudy,
  arena: Arena,
  parts: Row[],
): Promise<{ row: Row; trainSeconds: number[] }> {
  const { model } = parts.find((part) => part.model.unavailable) ?? parts[0]!;
  const seeds = model.seeded ? study.settings.seeds : [undefined];
  const whole = seeds
    .map((seed) => parts.flatMap(({ runs }) => runs.filter(({ fit }) => fit.keys.seed === seed)))
    .filter((runs) => runs.length === parts.length);
  const join = async (runs: Run[]): Promise<Run> => {
    const job = await study.runner.run<JoinedResult>({
      label: `join the folds of ${model.name}`,
      task: taskIn("tasks", "joinRuns"),
      settings: null,
      inputs: { dataset: arena.dataset.key, ...numbered("fold", runs) },
    });
    return { fit: runs.at(-1)!.fit, dataset: arena.dataset, job };
  };
  return {
    row: rowOf(study, arena, model, await Promise.all(whole.map(join)), seeds.length),
    trainSeconds: whole.map((runs) => sum(runs.map(({ fit }) => fit.job.result.trainSeconds))),
  };
}

async function outsideRow(
  study: CompareStudy,
  arena: Arena,
  tag: string,
  { name, path }: Field["outsiders"][number],
): Promise<Row> {
  const { dataset, keys } = arena;
  const read = await study.runner.run<number[]>({
    label: `read the predictions of ${name}`,
    task: taskIn("outside", "readPredictions"),
    settings: { tag, horizon: keys.horizon as number } satisfies OutsideSettings,
    inputs: { dataset: dataset.key },
    data: { format: "predictions", entries: [{ path }] },
  });
  const model = { name, learner: taskIn("outside", "pickSeed"), seeded: read.result.length > 1 };
  const fit = {
    keys,
    model,
    dataset,
    job: { ...read, result: { parameters: NaN, trainSamples: NaN, trainSeconds: NaN } },
  };
  const runOf = async (seed: number): Promise<Run> => ({
    fit,
    dataset,
    job: await study.runner.run<JoinedResult>({
      label: `score ${name}, seed ${seed}`,
      task: model.learner,
      settings: seed,
      inputs: { dataset: dataset.key, predictions: read.key },
    }),
  });
  const row = rowOf(study, arena, model, await Promise.all(read.result.map(runOf)));
  return { ...row, flags: ["made elsewhere", ...row.flags] };
}

/** Each horizon's folds, and the outside predictions for them. */
async function stageAt(
  study: CompareStudy,
  ground: Ground,
  field: Field,
  horizon: number,
): Promise<{ arena: Arena; datasets: PreparedJob[]; outside: Row[] }> {
  const datasets = await Promise.all(
    Array.from({ length: ground.design.folds }, (_, index) =>
      foldDataset(study, ground, { horizon, fold: index + 1 }, bookFeatures),
    ),
  );
  const joined = await study.runner.run<PrepareResult>({
    label: `join the folds, horizon ${horizon}`,
    task: taskIn("tasks", "joinFolds"),
    settings: null,
    inputs: numbered("fold", datasets),
  });
  const keys = { horizon };
  const arena = { keys, dataset: { ...datasets[0]!, ...joined, keys }, output: joined.result.shape.outputNames[0]! };
  const outside = await Promise.all(field.outsiders.map((outsider) => outsideRow(study, arena, ground.tag, outsider)));
  return { arena, datasets, outside };
}

/** One for each horizon. Every file of predictions is checked before anything trains. */
export async function walksOf(study: CompareStudy, field: Field): Promise<Walk[]> {
  const ground = await groundOf(study);
  const { horizons, models } = study.settings;
  const entrants = field.entrants.filter(({ name }) => models.includes(name));
  const stages = await study.surviving(horizons.map((horizon) => stageAt(study, ground, field, horizon)));
  const contestOn = async (dataset: PreparedJob): Promise<Contest> => {
    const chosen = await Promise.all(entrants.map((entrant) => modelIn(study, ground, dataset, entrant)));
    return runContest(study, dataset, [...chosen, ...rules]);
  };
  const walk = async ({ arena, datasets, outside }: (typeof stages)[number]): Promise<Walk> => {
    const folds = await Promise.all(datasets.map(contestOn));
    const partsOf = (place: number): Row[] => folds.map(({ rows }) => rows[place]!);
    const own = await Promise.all(folds[0]!.rows.map((_, place) => joinedRow(study, arena, partsOf(place))));
    const trainSeconds = new Map(own.map((joined) => [joined.row, joined.trainSeconds]));
    return { ...arena, rows: [...outside, ...trainSeconds.keys()], folds, trainSeconds };
  };
  return study.surviving(stages.map(walk));
}
