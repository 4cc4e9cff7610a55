import type { BaselineName } from "@lob-papers/lob-baselines";
import { bookSettings, costSettings, flatShare } from "@lob-papers/lob-study";
import type { z } from "zod";

export const BASELINES = [
  "deeplob",
  "deeplob-seq",
  "deeplob-att",
  "linear-svm",
  "mlp",
  "lstm",
  "b-tabl",
  "c-tabl",
  "bin-c-tabl",
  "xgboost",
] satisfies BaselineName[];

/** Those that the paper's table shows calling every window flat at its shortest horizon. */
export const COLLAPSED = ["deeplob-seq", "linear-svm", "mlp", "lstm", "b-tabl", "c-tabl"];

/** Each one's export in ablations.ts. */
export const ABLATIONS = {
  "dense-projections": "denseProjections",
  "dense-classifier": "denseClassifier",
  "no-bin": "noBin",
  "flat-features": "flatFeatures",
  "matched-dense": "matched",
  "shuffled-axes": "shuffledAxes",
};

export const ablationNames = Object.keys(ABLATIONS);

export const settings = bookSettings(
  { models: ["tensorlob", ...BASELINES, ...ablationNames], seeds: [7, 42, 123], window: 100 },
  {
    flatShare,
    ...costSettings,
  },
);

export type Settings = z.output<typeof settings>;
