import { bookBudget, bookPaper, costTable, definePaper } from "@lob-papers/lob-study";
import { claims } from "./claims.js";
import { mainContests } from "./contests.js";
import { models } from "./paper-models.js";
import { settings, type Settings } from "./settings.js";
import { ablationsTable } from "./tables/ablations.js";
import { decayTable } from "./tables/decay.js";
import { mainTable } from "./tables/main.js";
import { ownRecipesTable } from "./tables/own-recipes.js";
import { parametersTable } from "./tables/parameters.js";
import { protocolTable } from "./tables/protocol.js";
import { significanceTable } from "./tables/significance.js";

export { sharedRecipe } from "./published.js";
export { ablationNames } from "./settings.js";

const withoutPrices =
  "FI-2010's z-scored files have no usable prices. Put its DecPre files in the same folder, as `data fetch fi-2010` does.";

export default definePaper<Settings>({
  ...bookPaper,
  id: "tensorlob",
  title: "TensorLOB",
  source: "Gu and Mandic, arXiv 2611.02866",
  settings,
  quick: {
    seeds: [7],
    horizons: [50],
    stretch: 20_000,
    scoredStretch: 4000,
    trials: 2,
    heavySteps: 5,
    // A few epochs learn nothing at the published rate and batch size.
    epochs: 3,
    batchSize: 256,
    learningRate: 3e-3,
  },
  // The longest of the baselines' own recipes has 200 epochs.
  budget: bookBudget(200),
  tables: {
    main: { title: "Forecasts of the mid-price's direction, under the paper's shared recipe", make: mainTable },
    "own-recipes": { title: "The baselines as their authors trained them", make: ownRecipesTable },
    ablations: { title: "TensorLOB with one part replaced", make: ablationsTable },
    significance: { title: "TensorLOB's margin over each rival", make: significanceTable },
    parameters: { title: "Size and speed", make: parametersTable },
    costs: {
      title: "What the forecasts earn after the spread",
      make: async (study) => costTable(study, await mainContests(study), { focus: "tensorlob", withoutPrices }),
    },
    decay: { title: "The frozen models later on, by day and by instrument", make: decayTable },
    protocol: { title: "The paper's split beside a corrected one", make: protocolTable },
  },
  models,
  claims,
  departures: [
    "The paper gives no initial values, dropout rate, baseline sizes or XGBoost settings, and no code is known. The README of its package lists our choices.",
    "Every table but main is ours: the paper has no ablation and no test of significance.",
    "Data other than FI-2010 is z-scored and labelled by its own training rows, a third of which are flat, and is split without the paper's flaws.",
    "FI-2010's training file does not mark its days, so even under the corrected split a training or validation window may span a night.",
  ],
});
