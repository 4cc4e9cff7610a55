import { isDeepStrictEqual } from "node:util";
import type { Protocol } from "./claims.js";
import type { Paper, Preset } from "./paper.js";
import { resolveSettings, type CommonSettings } from "./settings.js";

/** How a run's settings stand to the published ones, with a sentence for each that differs. */
export function protocolOf<Settings extends CommonSettings>(
  paper: Paper<Settings>,
  preset: Preset,
  settings: Settings,
): Protocol & { changes: string[] } {
  const published = resolveSettings(paper, "paper", {});
  // The choice of models decides which claims can be tested, and changes no result.
  const changed = (Object.keys(settings) as (keyof Settings & string)[]).filter(
    (name) => name !== "models" && !isDeepStrictEqual(settings[name], published[name]),
  );
  const budget: Record<string, number | undefined> = {
    heavySteps: Infinity,
    trials: published.trials,
    ...paper.budget,
  };
  const cuts = changed.filter(
    (name) => typeof settings[name] === "number" && settings[name] < (budget[name] ?? -Infinity),
  );
  const show = (value: unknown): string => (Array.isArray(value) ? value.join(", ") : String(value));
  const cut = cuts.length > 0 ? `the budget is cut by ${cuts.join(", ")}` : undefined;
  return {
    cut: preset === "quick" ? "the quick preset cuts the budget" : cut,
    modified: changed.length > 0,
    changes: changed.map((name) => {
      const usual = published[name] === undefined ? "each model's own" : show(published[name]);
      return `The setting ${name} is ${show(settings[name])}, in place of ${usual}.`;
    }),
  };
}
