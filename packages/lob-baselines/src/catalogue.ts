import type { DataShape } from "@lob-papers/lob-core";
import type { Recipe } from "@lob-papers/lob-train";
import { recipes } from "./recipes.js";
import { xgboostStatus, type XgboostStatus } from "./xgboost/library.js";

export interface Baseline {
  name: string;
  /** Names a function from `{ ...options, recipe, window? }` to a `Learner`. */
  learner: { module: string; export: string };
  /** Its sizes, as JSON. */
  options: Record<string, unknown>;
  /** Its authors' own. XGBoost has none: its options say it all. */
  recipe?: Recipe;
  /** The rows that its authors gave it, where that is part of the model. */
  window?: number;
  /** The FI-2010 files that its authors used. */
  normalisation?: "ZScore" | "DecPre";
  seeded: boolean;
  usesEngine: boolean;
  /** Too slow for more than a few steps in a quick run. */
  heavy: boolean;
  /** Meant for one dataset that has every horizon as an output. */
  allHorizons: boolean;
  /** Without a recipe: the options that cut its training to about so many steps. */
  cutTo?: (steps: number) => Record<string, unknown>;
  /** The most bytes that its whole training holds, where the data is a poor guide. */
  memory?: (dataset: { windows: { train: number }; shape: DataShape }) => number;
  /** Looks for a native library that it needs. */
  library?: () => Promise<XgboostStatus>;
}

type Entry = Omit<Baseline, "name">;

function entry(path: string, name: string, rest: Partial<Entry>): Entry {
  const learner = { module: new URL(`./${path}.js`, import.meta.url).href, export: name };
  return { learner, options: {}, seeded: true, usesEngine: true, heavy: false, allHorizons: false, ...rest };
}

const XGBOOST_ROUNDS = 200;
const deepLob = { channels: 32, pathChannels: 64, units: 64 };
const onZScores = { window: 100, normalisation: "ZScore" } as const;
const lastLayer = { features: 120, steps: 5 };
const twoLayers = [{ features: 60, steps: 10 }, lastLayer];

const tabl = (options: Entry["options"], recipe: Recipe): Entry =>
  entry("tabl", "tabl", { ...onZScores, window: 10, options, recipe });

const multiHorizon = (attention: boolean): Entry =>
  entry("deeplob/multi-horizon", "multiHorizon", {
    options: { ...deepLob, attention },
    recipe: recipes.multiHorizon,
    window: 50,
    normalisation: "DecPre",
    heavy: true,
    allHorizons: true,
  });

const entries = {
  deeplob: entry("deeplob/deeplob", "deepLob", {
    options: deepLob,
    recipe: recipes.deepLob,
    window: 100,
    normalisation: "DecPre",
    heavy: true,
  }),
  "deeplob-seq": multiHorizon(false),
  "deeplob-att": multiHorizon(true),
  "linear-svm": entry("linear-svm", "linearSvm", {
    ...onZScores,
    options: { penalties: [1e-5, 1e-4, 1e-3] },
    recipe: recipes.svm,
  }),
  mlp: entry("mlp", "mlp", { ...onZScores, options: { units: 128 }, recipe: recipes.mlp }),
  lstm: entry("lstm", "lstm", { ...onZScores, options: { units: 40, denseUnits: 64 }, recipe: recipes.lstm }),
  "b-tabl": tabl({ layers: [lastLayer] }, recipes.tabl),
  "c-tabl": tabl({ layers: twoLayers }, recipes.tabl),
  "bin-c-tabl": tabl({ layers: twoLayers, bin: true }, recipes.binTabl),
  xgboost: entry("xgboost/learner", "xgboost", {
    ...onZScores,
    options: { rounds: XGBOOST_ROUNDS, depth: 6, rate: 0.1, l2: 1, bins: 256 },
    seeded: false,
    usesEngine: false,
    heavy: true,
    // Its time goes into histograms of thousands of inputs, so a cut run has few bins and shallow trees too.
    cutTo: (steps) => ({ rounds: Math.min(steps, XGBOOST_ROUNDS), depth: 3, bins: 16, maxRows: 2000 }),
    // The histograms, and one byte for each input of each window.
    memory: ({ windows, shape }) => 2.6e9 + windows.train * shape.window * shape.featureCount,
    library: xgboostStatus,
  }),
  logreg: entry("logreg", "logreg", { recipe: recipes.stochLob }),
  linvar: entry("linvar", "linVar", { options: { states: 32 }, recipe: { ...recipes.stochLob, epochs: 10 } }),
  "deeplob-ofi": entry("deeplob/ofi", "deepLobOfi", { options: deepLob, recipe: recipes.stochLob, heavy: true }),
  ofsatnet: entry("transformers/ofsatnet", "ofsatnet", {
    options: { width: 64, heads: 4, layers: 2, columns: 10 },
    recipe: recipes.stochLob,
    heavy: true,
  }),
  "tlob-ofi": entry("transformers/tlob-ofi", "tlobOfi", {
    options: { width: 64, pairs: 4 },
    recipe: recipes.stochLob,
    heavy: true,
  }),
  dla: entry("dla", "dla", { options: { units: 64 }, recipe: recipes.stochLob, heavy: true }),
};

export type BaselineName = keyof typeof entries;

export const baselines = Object.fromEntries(
  Object.entries(entries).map(([name, rest]) => [name, { name, ...rest }]),
) as Record<BaselineName, Baseline>;

/** `bin-c-tabl` in the form that StochLOB's authors ran. */
export const stochLobBinCTabl: Baseline = {
  name: "bin-c-tabl",
  ...entry("tabl", "tabl", {
    options: {
      layers: [
        { features: 60, steps: 60 },
        { features: 120, steps: 30 },
      ],
      bin: true,
      form: "stochlob",
    },
    recipe: recipes.stochLob,
  }),
};
