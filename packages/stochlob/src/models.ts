// The models that the paper compares, by name. Their code is only named here, so this module loads no TensorFlow.
import { baselines, stochLobBinCTabl, type Baseline } from "@lob-papers/lob-baselines";
import { codeIn, withRecipeChanges, type CommonSettings, type Model } from "@lob-papers/lob-study";
import type { Recipe } from "@lob-papers/lob-train";
import type { Noise } from "./noise/corruption.js";

export const heavyTailedNames = ["stochlob-jump", "stochlob-stable"];
export const variantNames = ["stochlob-gaussian", ...heavyTailedNames, "stochlob-ce"];
export const baselineNames = ["logreg", "linvar", "deeplob-ofi", "ofsatnet", "tlob-ofi", "bin-c-tabl", "dla"];
/** DLA was dropped before the paper, which makes no claim about it. */
export const publishedBaselines = baselineNames.filter((name) => name !== "dla");
export const modelNames = [...variantNames, ...baselineNames];

/** What the paper sets differently from one market to another. */
export interface Market {
  /** Jumps expected in a window at the highest noise level. */
  rate: number;
  /** Of the stable noise. */
  alpha: number;
  /** Of the book. */
  levels: number;
  /** What it changes in every model's recipe. */
  recipe?: Partial<Recipe>;
}

export const BTC: Market = { rate: 3.987, alpha: 1.687, levels: 20 };
export const FEISHU: Market = {
  rate: 1,
  alpha: 1.5,
  levels: 10,
  recipe: { batchSize: 256, epochs: 30, patience: undefined },
};

export const WARM_UP_STEPS = 500;

export const stochLobRecipe: Recipe = {
  optimiser: "adamw",
  learningRate: 1e-4,
  weightDecay: 3e-4,
  schedule: { kind: "cosine-by-step", warmUpSteps: WARM_UP_STEPS },
  batchSize: 64,
  epochs: 80,
  clipNorm: 1,
  labelSmoothing: 0.1,
  keepBest: "macroF1",
  patience: 15,
};

export interface StochLobOptions {
  recipe: Recipe;
  /** Without it, the loss is the cross-entropy alone. */
  noise?: Noise;
  /** Convolutional if absent. */
  scoreHead?: "mlp";
}

type ModelSettings = CommonSettings & { warmUpSteps?: number };

export type NeuralModel = Model & { options: { recipe: Recipe } };

function variant(name: string, { rate, alpha }: Market): Pick<Baseline, "learner" | "options" | "recipe" | "heavy"> {
  const noises: Record<string, Noise> = {
    "stochlob-gaussian": { kind: "gaussian" },
    "stochlob-jump": { kind: "jump", rate },
    "stochlob-stable": { kind: "stable", alpha },
  };
  const learner = codeIn(import.meta.url, "./model/learner.js", "stochLob");
  return { learner, options: { noise: noises[name] }, recipe: stochLobRecipe, heavy: true };
}

function baseline(name: string, { levels }: Market): Baseline {
  if (name === "bin-c-tabl") return stochLobBinCTabl;
  const found = baselines[name as keyof typeof baselines];
  return name === "ofsatnet" ? { ...found, options: { ...found.options, columns: Math.min(10, levels) } } : found;
}

export function specOf(name: string, market: Market): ReturnType<typeof variant> {
  return (variantNames.includes(name) ? variant : baseline)(name, market);
}

/** With the user's changes, under its own recipe or the one given. */
export function modelNamed(name: string, settings: ModelSettings, market: Market, recipe?: Recipe): NeuralModel {
  const { learner, options, heavy, ...own } = specOf(name, market);
  const schedule = { kind: "cosine-by-step" as const, warmUpSteps: settings.warmUpSteps ?? WARM_UP_STEPS };
  const changed = withRecipeChanges({ ...(recipe ?? own.recipe!), ...market.recipe, schedule }, settings, heavy);
  return { name, learner, options: { ...options, recipe: changed }, seeded: true, usesEngine: true };
}

/** Those of `names` that the settings choose, without the rules that learn nothing. */
export function modelsFor(settings: ModelSettings, market: Market, names = modelNames): NeuralModel[] {
  return names.filter((name) => settings.models.includes(name)).map((name) => modelNamed(name, settings, market));
}
