import { costSettings, countOrAll, flatShare, listOf, paperSettings, type CommonSettings } from "@lob-papers/lob-study";
import { z } from "zod";

const own = {
  /** In events, or in seconds on that clock. */
  horizons: listOf(z.int().min(1).max(1_000_000)).default([100]),
  eventsPerRow: z.int().min(1).default(10),
  /** Between rows, in place of a count of events. */
  seconds: z.union([z.int().min(1).max(3600), z.literal("off")], "expected 1 to 3600, or off").default("off"),
  levels: z.int().min(1).max(100).default(10),
  /** In rows. */
  window: z.int().min(3).max(10_000).default(100),
  label: z.enum(["future-mean", "future-mid"]).default("future-mean"),
  flatShare,
  /** The most that are made. */
  folds: z.int().min(1).max(50).default(3),
  /** The latest training rows of each instrument that a fold uses. */
  stretch: countOrAll(),
  /** The first rows of each instrument that a fold validates on, and tests on. */
  scoredStretch: countOrAll(),
  /** What the ranking and the confidence set go by. */
  metric: z.enum(["macroF1", "weightedF1", "accuracy", "mcc", "signAccuracy"]).default("macroF1"),
  ...costSettings,
};

export type Settings = CommonSettings & z.output<z.ZodObject<typeof own>>;

/** What a horizon counts, and how many of those make a row. */
export function clockOf({ seconds, eventsPerRow }: Pick<Settings, "seconds" | "eventsPerRow">): {
  unit: "events" | "seconds";
  perRow: number;
} {
  return seconds === "off" ? { unit: "events", perRow: eventsPerRow } : { unit: "seconds", perRow: seconds };
}

export function compareSettings(names: string[], usual: string[]): z.ZodObject & z.ZodType<Settings> {
  const base = paperSettings(names, [1, 2, 3], own);
  const models = (base.shape.models as z.ZodDefault<z.ZodType<string[]>>).unwrap().default(usual);
  const { epochs, batchSize, trials } = base.shape;
  // One budget for every network: with equal epochs and batches, each gets as many steps. One trial keeps its own rate.
  const budget = {
    epochs: epochs.unwrap().default(10),
    batchSize: batchSize.unwrap().default(64),
    trials: trials.unwrap().default(1),
  };
  return base.extend({ models, ...budget }).superRefine((settings, context) => {
    const { unit, perRow } = clockOf(settings);
    const uneven = settings.horizons.find((horizon) => horizon % perRow !== 0);
    if (uneven !== undefined)
      context.addIssue(
        `A horizon must be a whole number of rows: ${uneven} ${unit} is no multiple of a row's ${perRow}.`,
      );
  });
}

export const quick: Partial<Settings> = {
  seeds: [1],
  folds: 2,
  stretch: 2000,
  scoredStretch: 500,
  epochs: 1,
  heavySteps: 2,
};
