// The command line loads this module, so it names the models' code and never imports it.
import { bookBudget, bookModels, bookPaper, costTable, definePaper } from "@lob-papers/lob-study";
import { claims } from "./claims.js";
import { contestsOf } from "./contests.js";
import { own, rivals, settings, type Settings } from "./protocol.js";
import { bookOnlyTable, mainTable, spreadBandTable } from "./tables.js";

export default definePaper<Settings>({
  ...bookPaper,
  id: "tlob",
  title: "TLOB and MLPLOB",
  source: "Berti and Kasneci, arXiv 2502.15757",
  settings,
  quick: {
    seeds: [7],
    horizons: [100],
    window: 32,
    stretch: 1500,
    scoredStretch: 400,
    epochs: 1,
    heavySteps: 30,
    batchSize: 32,
    learningRate: 1e-3,
  },
  budget: bookBudget(200), // DeepLOB's own recipe
  tables: {
    main: { title: "Forecasts of the mid-price's direction", make: mainTable },
    "spread-band": { title: "With a flat band as wide as the spread", make: spreadBandTable },
    "book-only": { title: "On FI-2010 without its hand-made features", make: bookOnlyTable },
    costs: {
      title: "What the forecasts earn after the spread",
      make: async (study) => costTable(study, await contestsOf(study), { focus: "tlob" }),
    },
  },
  models: bookModels(own, rivals),
  claims,
  departures: [
    "Every model is trained and scored on the windows that MLPLOB can read, so the others lose each split's first few hundred.",
    "BiN-C(TABL) and DeepLOB are trained by their own authors' recipes, on z-scored books.",
    "On data other than FI-2010, scalers and bands come from the training rows alone, no window or label crosses a split, and a horizon counts events, so it is a tenth as many rows by default.",
    "The tables book-only and costs are ours.",
  ],
});
