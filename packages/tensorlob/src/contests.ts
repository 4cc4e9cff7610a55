// The paper's datasets and models, for its tables to choose from. Tables that choose the same share the jobs.
import { baselines, xgboostStatus, type Baseline } from "@lob-papers/lob-baselines";
import {
  codeIn,
  rules,
  runContest,
  unlessAll,
  withRecipeChanges,
  type Contest,
  type Model,
  type PreparedJob,
  type SeriesJob,
  type Study,
} from "@lob-papers/lob-study";
import type { Recipe } from "@lob-papers/lob-train";
import type { PreparationSettings } from "./preparation.js";
import { sharedRecipe } from "./published.js";
import { ABLATIONS, BASELINES, type Settings } from "./settings.js";

export type TensorStudy = Study<Settings>;

/** DeepLOB-Seq and -Att decode these in turn. */
const DECODED_HORIZONS = [10, 20, 30, 50, 100];
/** XGBoost's time goes into histograms of 4,000 inputs, so a cut run has few bins and shallow trees too. */
const CUT_XGBOOST = { depth: 3, bins: 16, maxRows: 2000 };
const [XGBOOST_HISTOGRAM_BYTES, DENSE_PROJECTION_BYTES] = [2.6e9, 3e9];

export function readSeries(study: TensorStudy): Promise<SeriesJob> {
  const { eventsPerRow, levels } = study.settings;
  return study.readBooks({ eventsPerRow, levels });
}

export async function datasetAt(
  study: TensorStudy,
  horizon: number | "all",
  { split = study.settings.split, prefersDecPre = false }: Pick<PreparationSettings, "split" | "prefersDecPre"> = {},
): Promise<PreparedJob> {
  const { window, flatShare, eventsPerRow, horizons, stretch, scoredStretch } = study.settings;
  const series = await readSeries(study);
  const isFi2010 = series.result.period === null;
  const decoded = [...new Set([...DECODED_HORIZONS.filter((events) => events % eventsPerRow === 0), ...horizons])];
  const outputs = horizon === "all" ? decoded.sort((a, b) => a - b) : [horizon];
  const usual = isFi2010 ? "published" : "corrected";
  const chosen: PreparationSettings = {
    window,
    horizon: outputs.at(-1)!,
    shorterHorizons: outputs.length > 1 ? outputs.slice(0, -1) : undefined,
    flatShare,
    split: split ?? usual,
    stretch: unlessAll(stretch),
    scoredStretch: unlessAll(scoredStretch),
    prefersDecPre: (isFi2010 && prefersDecPre) || undefined,
  };
  const keys = { horizon, ...(chosen.split !== (study.settings.split ?? usual) && { split: chosen.split }) };
  return study.prepare(series, codeIn(import.meta.url, "./preparation.js", "bookPreparation"), chosen, keys);
}

/** TensorLOB or one of its ablations. */
export function ownModel({ settings }: TensorStudy, name: string, recipe?: Recipe): Model & { options: Recipe } {
  const ablation = ABLATIONS[name as keyof typeof ABLATIONS] as string | undefined;
  const isHeavy = name === "dense-projections";
  return {
    name,
    learner: codeIn(import.meta.url, ablation ? "./ablations.js" : "./model.js", ablation ?? "tensorLob"),
    options: recipe ?? withRecipeChanges(sharedRecipe, settings, isHeavy),
    memory: isHeavy ? () => DENSE_PROJECTION_BYTES : undefined,
    seeded: true,
    usesEngine: true,
  };
}

async function xgboostModel({ settings }: TensorStudy): Promise<Model> {
  const { name, learner, options, seeded } = baselines.xgboost;
  const { problem, version } = await xgboostStatus();
  const steps = unlessAll(settings.heavySteps);
  const cut = steps && { ...CUT_XGBOOST, rounds: Math.min(steps, options.rounds as number) };
  // One byte for each input of each window.
  const memory: Model["memory"] = ({ windows, shape }) =>
    XGBOOST_HISTOGRAM_BYTES + windows.train * shape.window * shape.featureCount;
  const sizes = cut ? { options: { ...options, ...cut } } : { options, memory };
  return { name, learner, seeded, ...sizes, libraryVersion: version, unavailable: problem };
}

type Recipes = "shared" | "own";

async function baselineModel(
  study: TensorStudy,
  baseline: Baseline,
  recipes: Recipes,
  horizon: number,
): Promise<Model> {
  const { name, learner, seeded, usesEngine, heavy, allHorizons, normalisation } = baseline;
  if (!baseline.recipe) return xgboostModel(study);
  const { settings } = study;
  const isOwn = recipes === "own";
  const recipe = withRecipeChanges(isOwn ? baseline.recipe : sharedRecipe, settings, heavy);
  const window = isOwn ? Math.min(baseline.window ?? Infinity, settings.window) : settings.window;
  const prefersDecPre = isOwn && normalisation === "DecPre";
  return {
    name,
    keys: isOwn ? { recipe: "own" } : undefined,
    learner,
    options: { ...baseline.options, recipe, window },
    seeded,
    usesEngine,
    dataset:
      allHorizons || prefersDecPre
        ? await datasetAt(study, allHorizons ? "all" : horizon, { prefersDecPre })
        : undefined,
  };
}

/** Those of the named models that the settings choose, in the order given. */
export function chosenModels(study: TensorStudy, names: string[], recipes: Recipes, horizon: number): Promise<Model[]> {
  const modelOf = async (name: string): Promise<Model> =>
    name in baselines
      ? baselineModel(study, baselines[name as keyof typeof baselines], recipes, horizon)
      : ownModel(study, name);
  return Promise.all(names.filter((name) => study.settings.models.includes(name)).map(modelOf));
}

/** The paper's eleven models and the rules, at each horizon. */
export function mainContests(study: TensorStudy, recipes: Recipes = "shared"): Promise<Contest[]> {
  const contestAt = async (horizon: number): Promise<Contest> => {
    const models = await chosenModels(study, ["tensorlob", ...BASELINES], recipes, horizon);
    return runContest(study, await datasetAt(study, horizon), [...models, ...rules]);
  };
  return study.surviving(study.settings.horizons.map(contestAt));
}

/** What each contest gives, in order, without the parts whose jobs failed. */
export async function fromEach<Item>(
  study: TensorStudy,
  contests: Contest[],
  make: (contest: Contest) => Promise<Item[]>,
): Promise<Item[]> {
  return (await study.surviving(contests.map(make))).flat();
}
