// The paper's models by name, for `compare`, `predict` and `export`.
import { gridOf, type Features, type ModelInputs, type PaperModels } from "@lob-papers/lob-study";
import type { FeatureRules } from "./backtest/features.js";
import { LEAD } from "./backtest/published.js";
import { PREPARATION } from "./contests.js";
import { OTHER_FEATURES } from "./data/features.js";
import type { Fitted, PreparationSettings } from "./data/preparation.js";
import { BTC, modelNames, specOf } from "./models.js";

const orderFlow: Features = {
  title: "order flow and trades, under a trailing z-score",
  preparation: PREPARATION,
  settings: { horizon: 1, label: "forward" } satisfies Partial<PreparationSettings>,
  needsRawData: true,
  describe: ({ sampling, zScoreRows }: Fitted) => ({
    names: [...Array.from({ length: sampling.levels }, (_, level) => `ofi_${level + 1}`), ...OTHER_FEATURES],
    // The z-score's other rows, and the book before them for the first one's flow.
    history: zScoreRows,
  }),
};

function inputsOf(fitted: Fitted | FeatureRules): ModelInputs {
  if (!("sampling" in fitted)) {
    const refusal =
      "it was trained on a daily panel, whose features compare each day's stocks. The table backtest runs it.";
    return { names: [], feed: { refusal }, preparation: PREPARATION, fitted };
  }
  const books = gridOf(fitted.sampling.seconds, fitted.sampling.levels);
  return { ...orderFlow.describe(fitted), feed: { books }, preparation: PREPARATION, fitted };
}

/** The noise keeps the paper's rate and alpha, so that nothing is fitted outside a fold. */
export const models: PaperModels = {
  classifiers: [LEAD, ...modelNames.filter((name) => name !== LEAD && name !== "bin-c-tabl")].map((name) => ({
    ...specOf(name, BTC),
    name,
    features: orderFlow,
  })),
  learnerOf: (name) => (modelNames.includes(name) ? specOf(name, BTC).learner : undefined),
  inputsOf,
};
