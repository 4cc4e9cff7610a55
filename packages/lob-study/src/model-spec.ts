import type { CodeRef } from "./jobs/job.js";
import type { Model } from "./model.js";
import { unlessAll, withRecipeChanges, type CommonSettings } from "./settings.js";

/** A model as it was published, before the user's changes. Every entry of lob-baselines is one. */
export interface ModelSpec {
  name: string;
  /** Names a function from `{ ...options, recipe, window }` to a `Learner`. */
  learner: CodeRef;
  /** Its sizes, as JSON. */
  options?: Record<string, unknown>;
  recipe?: object;
  /** How many of a window's last rows it reads, if not all. */
  window?: number;
  /** Whether `heavySteps` cuts its training short. */
  heavy?: boolean;
  /** Both are true of a network, and by default. */
  seeded?: boolean;
  usesEngine?: boolean;
  /** Without a recipe: the options that cut its training to about so many steps. */
  cutTo?: (steps: number) => Record<string, unknown>;
  memory?: Model["memory"];
  /** Looks for a native library that it needs. */
  library?: () => Promise<{ problem?: string; version?: string }>;
}

/** The model under the user's settings. To train it otherwise, pass `{ ...spec, recipe, window }`. */
export async function modelOf(spec: ModelSpec, settings: CommonSettings & { window?: number }): Promise<Model> {
  const { name, learner, recipe, heavy, seeded = true, usesEngine = true } = spec;
  const steps = unlessAll(settings.heavySteps);
  const cut = steps === undefined ? undefined : spec.cutTo?.(steps);
  const options = {
    ...spec.options,
    ...(recipe && { recipe: withRecipeChanges(recipe, settings, heavy) }),
    ...cut,
    window: spec.window && Math.min(spec.window, settings.window ?? Infinity),
  };
  const { problem, version } = (await spec.library?.()) ?? {};
  const memory = cut ? undefined : spec.memory;
  return { name, learner, options, seeded, usesEngine, memory, libraryVersion: version, unavailable: problem };
}

/** Those that the settings choose, in the order given. */
export function modelsOf(specs: ModelSpec[], settings: CommonSettings): Promise<Model[]> {
  return Promise.all(specs.filter(({ name }) => settings.models.includes(name)).map((spec) => modelOf(spec, settings)));
}
