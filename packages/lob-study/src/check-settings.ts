import { formatCount, InputError } from "@lob-papers/lob-core";
import type { z } from "zod";
import { didYouMean, unknownName } from "./names.js";

const KINDS: Record<string, string> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "on or off",
  array: "a list",
  object: "a JSON object",
};

const bound = (value: number | bigint): string => (Number.isInteger(value) ? formatCount(Number(value)) : `${value}`);

/** In place of zod's own words. A message that the schema gives comes first. */
const requirement: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === "invalid_type") return `expected ${KINDS[issue.expected] ?? issue.expected}`;
  if (issue.code === "invalid_value") return `expected one of ${issue.values.join(", ")}`;
  if (issue.code !== "too_big" && issue.code !== "too_small") return undefined;
  const unit = { array: " in the list", string: " characters" }[issue.origin as string] ?? "";
  return issue.code === "too_big"
    ? `expected ${issue.inclusive === false ? "under" : "at most"} ${bound(issue.maximum)}${unit}`
    : `expected ${issue.inclusive === false ? "over" : "at least"} ${bound(issue.minimum)}${unit}`;
};

/** The settings as the schema reads them, or an error with a line for each fault. `prefix` is as in `slurm.time`. */
export function checkSettings<Schema extends z.ZodObject>(
  owner: string,
  schema: Schema,
  given: Record<string, unknown>,
  prefix = "",
): z.output<Schema> {
  const parsed = schema.safeParse(given, { error: requirement, reportInput: true });
  if (parsed.success) return parsed.data;
  // By place, so that of two bounds that a value passes, the last and tighter is named.
  const problems = new Map<string, string>();
  for (const issue of parsed.error.issues) {
    const [name] = issue.path.map(String);
    const place = issue.path.join();
    if (name === undefined && issue.code === "unrecognized_keys") {
      for (const key of issue.keys) problems.set(key, unknownName(owner, "setting", key, Object.keys(schema.shape)));
    } else if (name === undefined) problems.set(issue.message, issue.message);
    else {
      const value = issue.input ?? given[name];
      const choices = issue.code === "invalid_value" ? issue.values.map(String) : [];
      const [text, shown] = [String(value), typeof value === "number" ? value : JSON.stringify(value)];
      problems.set(
        place,
        name === "models" && choices.length > 0
          ? unknownName(owner, "model", text, choices)
          : `The setting ${prefix}${name} cannot be ${shown}: ${issue.message}.${didYouMean(text, choices)}`,
      );
    }
  }
  throw new InputError([...new Set(problems.values())].join("\n"));
}
