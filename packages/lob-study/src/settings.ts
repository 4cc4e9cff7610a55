import { z } from "zod";
import { checkSettings } from "./check-settings.js";
import type { Paper, Preset } from "./paper.js";
import { rules } from "./rules.js";

/** A list without repeats. One value alone will do. */
export function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  const list = z
    .array(item)
    .min(1)
    .refine((items) => new Set(items).size === items.length, "a value is repeated");
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), list);
}

/** Each replaces that part of every model's recipe. */
const recipeChanges = {
  epochs: z.int().min(1).max(100_000).optional(),
  batchSize: z.int().min(1).optional(),
  learningRate: z.number().positive().optional(),
};

/** A count that the word `all` lifts. */
export function countOrAll(): z.ZodDefault<z.ZodType<number | "all">> {
  return z.union([z.int().min(1), z.literal("all")], "expected a count, or all").default("all");
}

export const unlessAll = (count: number | "all"): number | undefined => (count === "all" ? undefined : count);

const budgets = {
  /** The most steps that a model trains for which is too heavy for a quick run. */
  heavySteps: countOrAll(),
  /** Candidates in each search. */
  trials: z.int().min(1).max(1000).default(8),
};

type SharedShape = typeof recipeChanges & typeof budgets;

export type CommonSettings = z.output<z.ZodObject<SharedShape>> & { models: string[]; seeds: number[] };

type CommonShape = SharedShape & { models: z.ZodType<string[]>; seeds: z.ZodType<number[]> };

/** A paper's own settings, together with those that every paper has. */
export function paperSettings<Own extends z.ZodRawShape>(
  models: string[],
  seeds: number[],
  own: Own,
): z.ZodObject<CommonShape & Own, z.core.$strict> {
  return z.strictObject({
    models: listOf(z.enum([...models, ...rules.map(({ name }) => name)])).default(models),
    seeds: listOf(
      z
        .int()
        .min(0)
        .max(2 ** 32 - 1),
    ).default(seeds),
    ...recipeChanges,
    ...budgets,
    ...own,
  });
}

/** A published recipe with the user's changes. */
export function withRecipeChanges<Recipe>(recipe: Recipe, settings: CommonSettings, isHeavy = false): Recipe {
  const names = Object.keys(recipeChanges) as (keyof typeof recipeChanges)[];
  return {
    ...recipe,
    ...(isHeavy && settings.heavySteps !== "all" && { maxSteps: settings.heavySteps }),
    ...Object.fromEntries(names.flatMap((name) => (settings[name] === undefined ? [] : [[name, settings[name]]]))),
  };
}

/** The published protocol, under the preset, under the user's choices. */
export function resolveSettings<Settings extends CommonSettings>(
  paper: Paper<Settings>,
  preset: Preset,
  chosen: Record<string, unknown>,
): Settings {
  const given: Record<string, unknown> = { ...(preset === "quick" ? paper.quick : {}), ...chosen };
  return checkSettings(paper.id, paper.settings, given) as Settings;
}
