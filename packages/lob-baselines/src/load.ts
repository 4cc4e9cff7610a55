import type { Learner } from "@lob-papers/lob-core";
import type { Baseline } from "./catalogue.js";

/** Imports a baseline's code, for use in this process. To change it, pass `{ ...baseline, recipe }`. */
export async function loadBaseline({ learner, options, recipe, window }: Baseline): Promise<Learner> {
  const module = (await import(learner.module)) as Record<string, (options: object) => Learner>;
  return module[learner.export]!({ ...options, recipe, window });
}
