// The paper's datasets and models, for its tables to choose from. Tables that choose the same share the jobs.
import { baselines, type Baseline } from "@lob-papers/lob-baselines";
import type { BookPreparationSettings } from "@lob-papers/lob-core";
import {
  bookDataset,
  codeIn,
  isSupplied,
  modelOf,
  readBooks,
  rules,
  runContest,
  withRecipeChanges,
  type Contest,
  type Model,
  type PreparedJob,
  type Study,
} from "@lob-papers/lob-study";
import type { Recipe } from "@lob-papers/lob-train";
import { sharedRecipe } from "./published.js";
import { ABLATIONS, BASELINES, type Settings } from "./settings.js";

export type TensorStudy = Study<Settings>;

/** DeepLOB-Seq and -Att decode these in turn. */
const DECODED_HORIZONS = [10, 20, 30, 50, 100];
const DENSE_PROJECTION_BYTES = 3e9;

export async function datasetAt(
  study: TensorStudy,
  horizon: number | "all",
  { split, prefersDecPre = false }: Pick<BookPreparationSettings, "split" | "prefersDecPre"> = {},
): Promise<PreparedJob> {
  const { flatShare, eventsPerRow, horizons } = study.settings;
  const isFi2010 = isSupplied(await readBooks(study));
  const decoded = [...new Set([...DECODED_HORIZONS.filter((events) => events % eventsPerRow === 0), ...horizons])];
  const outputs = horizon === "all" ? decoded.sort((a, b) => a - b) : [horizon];
  const usual = study.settings.split ?? (isFi2010 ? "published" : "corrected");
  const other = split !== undefined && split !== usual && { split };
  const settings = {
    shorterHorizons: outputs.length > 1 ? outputs.slice(0, -1) : undefined,
    flatShare,
    prefersDecPre: (isFi2010 && prefersDecPre) || undefined,
    ...other,
  };
  return bookDataset(study, outputs.at(-1)!, { settings, keys: { horizon, ...other } });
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

type Recipes = "shared" | "own";

async function baselineModel(
  study: TensorStudy,
  baseline: Baseline,
  recipes: Recipes,
  horizon: number,
): Promise<Model> {
  const { allHorizons, normalisation } = baseline;
  const { settings } = study;
  if (!baseline.recipe) return modelOf({ ...baseline, window: undefined }, settings);
  const isOwn = recipes === "own";
  const prefersDecPre = isOwn && normalisation === "DecPre";
  return {
    ...(await modelOf(isOwn ? baseline : { ...baseline, recipe: sharedRecipe, window: settings.window }, settings)),
    keys: isOwn ? { recipe: "own" } : undefined,
    dataset:
      allHorizons || prefersDecPre
        ? await datasetAt(study, allHorizons ? "all" : horizon, { prefersDecPre })
        : undefined,
  };
}

/** Those of the named models that the settings choose, in the order given. */
export function chosenModels(study: TensorStudy, names: string[], recipes: Recipes, horizon: number): Promise<Model[]> {
  const named = async (name: string): Promise<Model> =>
    name in baselines
      ? baselineModel(study, baselines[name as keyof typeof baselines], recipes, horizon)
      : ownModel(study, name);
  return Promise.all(names.filter((name) => study.settings.models.includes(name)).map(named));
}

/** The paper's eleven models and the rules, at each horizon. */
export function mainContests(study: TensorStudy, recipes: Recipes = "shared"): Promise<Contest[]> {
  const contestAt = async (horizon: number): Promise<Contest> => {
    const models = await chosenModels(study, ["tensorlob", ...BASELINES], recipes, horizon);
    return runContest(study, await datasetAt(study, horizon), [...models, ...rules]);
  };
  return study.surviving(study.settings.horizons.map(contestAt));
}
