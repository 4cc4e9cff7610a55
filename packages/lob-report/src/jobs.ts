import type { JobRecord, Keys } from "@lob-papers/lob-study";
import { group } from "d3-array";
import { spacedOut } from "./text.js";

export function jobsByModel(jobs: JobRecord[]): Map<string, JobRecord[]> {
  return group(jobs, ({ keys }) => String(keys.model ?? "other fits"));
}

/** What sets a fit apart from its model's others, the seed aside: "horizon 10, recipe own". */
export function variantOf(keys: Keys): string {
  return Object.entries(keys)
    .filter(([name]) => name !== "model" && name !== "seed")
    .map(([name, value]) => `${spacedOut(name)} ${value}`)
    .join(", ");
}
