import { defaultSimulation } from "@lob-papers/lob-core";
import { definePaper } from "@lob-papers/lob-study";
import { claims } from "./claims.js";
import { savedModels } from "./models.js";
import { isPaperData } from "./published.js";
import { settings, type Settings } from "./settings.js";
import { attributionsTable } from "./tables/attributions.js";
import { costsTable } from "./tables/costs.js";
import { formsTable } from "./tables/forms.js";
import { frozenTable } from "./tables/frozen.js";
import { lagsTable } from "./tables/lags.js";
import { mainTable } from "./tables/main.js";
import { parametersTable } from "./tables/parameters.js";
import { residualsTable } from "./tables/residuals.js";
import { sensitivityTable } from "./tables/sensitivity.js";

export { tradePreparation, type Fitted, type PreparationSettings } from "./trades/preparation.js";
export { readTrades, type Flow } from "./trades/series.js";

export default definePaper<Settings>({
  id: "shap-reduced",
  title: "A SHAP-inferred reduced model of returns and order flow",
  source: "Naviglio and Lillo, arXiv 2609.06085",
  settings,
  quick: { seeds: [7], stretch: 10_000, epochs: 5, lagOrders: [1, 5, 20], refits: 20, explained: 1000 },
  budget: { epochs: 100, stretch: Infinity, refits: 200, explained: 5000 },
  simulation: defaultSimulation,
  tables: {
    main: { title: "Forecasts of the next trade's return and signed volume", make: mainTable },
    forms: { title: "The form read off the attributions, against simpler guesses", make: formsTable },
    attributions: { title: "What the network's forecasts rest on", make: attributionsTable },
    parameters: { title: "The fitted equations", make: parametersTable },
    residuals: { title: "The return residual as a function of the volume residual", make: residualsTable },
    lags: { title: "How many lags", make: lagsTable },
    sensitivity: { title: "The choices that the paper leaves open", make: sensitivityTable },
    frozen: { title: "Frozen parameters, in other periods and on other instruments", make: frozenTable },
    costs: { title: "What the return forecast earns", make: costsTable },
  },
  claims,
  models: savedModels,
  departures: [
    "The paper's method and numbers come from two public summaries and a review of it. No code of its authors was seen.",
    "The trim's quantiles come from the first half of the trades. A series whose quantile is 0 is not trimmed.",
    "Returns and volumes are divided by the training targets' standard deviation, and are not centred. No window crosses a day.",
    "The paper gives no recipe. The network trains with Adam at 0.001 on batches of 256, and stops early on the last tenth of the training half.",
    "C, A and B − A may be exactly 0, where the paper keeps them above it.",
    "Where the data gives no trade signs, a trade is signed against the last earlier mid-price, and one at the mid is dropped.",
  ],
  needs: ({ kind, hasBooks, hasTrades }) =>
    kind === "books" && hasBooks && hasTrades ? undefined : "timed quotes and trades",
  isPaperData,
});
