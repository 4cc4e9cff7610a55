import type { BaselineName } from "@lob-papers/lob-baselines";
import { costSettings, countOrAll, listOf, paperSettings } from "@lob-papers/lob-study";
import { z } from "zod";
import { splitKinds } from "./layouts.js";
import { PUBLISHED_HORIZONS } from "./published.js";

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

export const settings = paperSettings(["tensorlob", ...BASELINES, ...Object.keys(ABLATIONS)], [7, 42, 123], {
  horizons: listOf(z.int().min(1).max(1_000_000)).default(PUBLISHED_HORIZONS),
  eventsPerRow: z.int().min(1).default(10),
  levels: z.int().min(1).max(200).default(10),
  window: z.int().min(2).max(10_000).default(100),
  flatShare: z
    .number()
    .min(0)
    .lt(1)
    .default(1 / 3),
  split: z.enum(splitKinds).optional(),
  stretch: countOrAll(),
  scoredStretch: countOrAll(),
  ...costSettings,
}).superRefine(({ horizons, eventsPerRow }, context) => {
  const uneven = horizons.find((horizon) => horizon % eventsPerRow !== 0);
  if (uneven !== undefined)
    context.addIssue(
      `A horizon counts events and must be a whole number of rows: ${uneven} is no multiple of eventsPerRow, ${eventsPerRow}.`,
    );
});

export type Settings = z.output<typeof settings>;
