// The paper's models, settings and published numbers.
import { baselines } from "@lob-papers/lob-baselines";
import {
  bookSettings,
  codeIn,
  costSettings,
  FI2010_HORIZONS,
  publishedByHorizon,
  type ModelSpec,
} from "@lob-papers/lob-study";
import type { Recipe } from "@lob-papers/lob-train";
import type { z } from "zod";
import type { Sizes } from "./model.js";

function spec(name: string, sizes: Sizes, window: number, learningRate: number): ModelSpec {
  const recipe: Recipe = {
    optimiser: "adam",
    learningRate,
    batchSize: 32,
    epochs: 10,
    averageWeights: 0.999,
    keepBest: "crossEntropy",
    patience: 1,
    minGain: 0.002,
  };
  const learner = codeIn(import.meta.url, "./model.js", "learner");
  return { name, learner, options: { ...sizes }, recipe, window, heavy: true };
}

export const own = [
  spec("mlplob", { pairs: 3, attends: false }, 384, 3e-4),
  spec("tlob", { pairs: 4, attends: true }, 128, 1e-4),
];

export const rivals: ModelSpec[] = [baselines["bin-c-tabl"], baselines.deeplob];

export const namesOf = (specs: ModelSpec[]): string[] => specs.map(({ name }) => name);

/** Every model is scored on the same windows, so they are as long as MLPLOB's. */
export const settings = bookSettings(
  { models: namesOf([...own, ...rivals]), seeds: [7, 42, 123], window: 384 },
  costSettings,
);

export type Settings = z.output<typeof settings>;

/** On FI-2010. */
export const published = publishedByHorizon("macroF1", FI2010_HORIZONS, {
  tlob: [81.55, 82.68, 90.03, 92.81],
  mlplob: [81.64, 84.88, 91.39, 92.62],
  "bin-c-tabl": [81.1, 71.5, 87.7, 92.1],
  deeplob: [71.1, 62.4, 75.4, 77.6],
});
