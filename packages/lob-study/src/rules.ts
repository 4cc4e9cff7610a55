import type { Model } from "./model.js";
import { codeIn } from "./paper.js";

function rule(name: string, learner: string, more: Partial<Model> = {}): Model {
  return {
    name,
    learner: codeIn(import.meta.url, "./tasks/rules.js", learner),
    seeded: false,
    learnsNothing: true,
    ...more,
  };
}

/** The rows that learn nothing, which every classification table has. */
export const rules: Model[] = [
  rule("majority", "majority"),
  rule("random", "randomGuess", { seeded: true }),
  rule("known-move", "knownMove"),
  rule("volatility-only", "volatilityOnly", { seeded: true }),
  rule("queue-imbalance", "queueImbalance", { needsQuotes: true }),
];
