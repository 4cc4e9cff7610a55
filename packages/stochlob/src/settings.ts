import { costSettings, countOrAll, listOf, paperSettings } from "@lob-papers/lob-study";
import { z } from "zod";
import { backtestQuick, backtestSettings } from "./backtest/index.js";
import { baselineNames, modelNames, WARM_UP_STEPS } from "./models.js";

/** Stands in `tuned` for the heavy-tailed variant that validation chose. */
export const CHOSEN_VARIANT = "stochlob";
const tunable = [...baselineNames, CHOSEN_VARIANT];

const numberOrAuto = (number: z.ZodNumber, range: string): z.ZodDefault<z.ZodType<number | "auto">> =>
  z.union([number, z.literal("auto")], `expected a number ${range}, or auto`).default("auto");

export const settings = paperSettings(modelNames, [0, 1, 2], {
  /** In rows. */
  horizons: listOf(z.int().min(1).max(100_000)).default([10, 20, 50, 100]),
  window: z.int().min(3).max(1000).default(60),
  /** Between rows. */
  seconds: z.int().min(1).max(3600).default(10),
  /** The most that are read. */
  levels: z.int().min(1).max(100).default(20),
  /** Rows of each instrument. */
  stretch: countOrAll(),
  /** `auto` is the paper's on the paper's data, and else fitted on the training rows. */
  rate: numberOrAuto(z.number().min(0).max(1000), "from 0 to 1000"),
  alpha: numberOrAuto(z.number().min(1).max(1.99), "from 1 to 1.99"),
  warmUpSteps: z.int().min(0).default(WARM_UP_STEPS),
  /** The models that the table `tuned` searches for. */
  tuned: listOf(z.enum(tunable)).default(tunable),
  ...costSettings,
  ...backtestSettings,
});

export type Settings = z.output<typeof settings>;

export const quick: Partial<Settings> = {
  seeds: [0],
  horizons: [10],
  stretch: 9000,
  epochs: 1,
  heavySteps: 4,
  // A few steps would change nothing at the published rate, or within its warm-up.
  batchSize: 32,
  learningRate: 1e-3,
  warmUpSteps: 0,
  trials: 2,
  tuned: ["deeplob-ofi", "linvar"],
  ...backtestQuick,
};
