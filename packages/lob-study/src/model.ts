import type { CodeRef } from "./jobs/job.js";
import type { Keys } from "./results.js";
import type { PreparedJob } from "./study.js";
import type { PrepareResult } from "./tasks/prepare.js";

export interface Model {
  name: string;
  /** What tells this row from others of the same name, such as `{ recipe: "own" }`. */
  keys?: Keys;
  /** A function from `options` to a `Learner`. */
  learner: CodeRef;
  /** JSON, such as a recipe. */
  options?: unknown;
  /** Whether seeds differ. One that is not seeded is fitted once. */
  seeded: boolean;
  usesEngine?: boolean;
  needsQuotes?: boolean;
  learnsNothing?: boolean;
  /** Of a native library that the learner loads. It is part of its jobs' keys. */
  libraryVersion?: string;
  /** The most bytes that a fit holds, where the dataset's size is a poor guide. */
  memory?: (dataset: PrepareResult) => number;
  /** Why it cannot run here, and how to change that. Its row then says so. */
  unavailable?: string;
  /** A dataset of its own to train on, made from the same series with the same window. */
  dataset?: PreparedJob;
  /** A trial or a variation: its weights and forecasts stay in the cache, and out of the results. */
  auxiliary?: boolean;
}

export const keysOf = ({ name, keys }: Model): Keys => ({ model: name, ...keys });

/** `{ model: "mlp", horizon: 10 }` reads "mlp, horizon 10". */
export function describeKeys(keys: Keys): string {
  return Object.entries(keys)
    .map(([name, value]) => (name === "model" ? value : `${name} ${value}`))
    .join(", ");
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
