import { defaultSimulation, describeData } from "@lob-papers/lob-core";
import { costTable, definePaper, skipped, type TableDefinition } from "@lob-papers/lob-study";
import { backtestBudget, backtestClaims, backtestDepartures, backtestTable, isFeishuData } from "./backtest/index.js";
import { claims } from "./claims.js";
import { atEachHorizon, contestAt, type OurStudy } from "./contests.js";
import { departures } from "./departures.js";
import { stochLobRecipe } from "./models.js";
import { models } from "./paper-models.js";
import { isPaperSample } from "./published.js";
import { quick, settings, type Settings } from "./settings.js";
import { ablationsTable } from "./tables/ablations.js";
import { diagnosticsTable } from "./tables/diagnostics.js";
import { laterTable } from "./tables/later.js";
import { forwardLabelTable, mainTable } from "./tables/main.js";
import { tailsTable } from "./tables/tails.js";
import { tunedTable } from "./tables/tuned.js";

type Table = TableDefinition<Settings>;

function onBooks(title: string, make: Table["make"]): Table {
  const isPanel = async ({ data }: OurStudy): Promise<boolean> => (await describeData(data)).kind === "panel";
  const reason = "This table needs order books with their times, and the data is a daily panel.";
  return { title, make: async (study) => ((await isPanel(study)) ? skipped(reason) : make(study)) };
}

const costs: Table["make"] = async (study) =>
  costTable(study, await atEachHorizon(study, (horizon) => contestAt(study, horizon)), { focus: "stochlob-jump" });

export default definePaper<Settings>({
  id: "stochlob",
  title: "StochLOB: heavy-tailed score matching for order-book trends",
  source: "arXiv 2610.21081",
  settings,
  quick,
  budget: { epochs: stochLobRecipe.epochs, stretch: Infinity, ...backtestBudget },
  simulation: { ...defaultSimulation, stocks: ["small-tick"], days: 2 },
  tables: {
    main: onBooks("Macro F1 on all test windows", mainTable),
    tails: onBooks("Macro F1 in the most turbulent tenth of windows", tailsTable),
    ablations: onBooks("What the heavy tail, the score head, the rate and alpha add", ablationsTable),
    diagnostics: onBooks("How heavy the tails are", diagnosticsTable),
    tuned: onBooks("The baselines under an equal recipe and an equal search", tunedTable),
    "forward-label": onBooks("Macro F1 on a label that holds only the future", forwardLabelTable),
    later: onBooks("The frozen models on a later period", laterTable),
    costs: onBooks("What the forecasts earn after the spread and fees", costs),
    backtest: backtestTable,
  },
  models,
  claims: (context) => [...claims(context), ...backtestClaims(context)],
  departures: [...departures, ...backtestDepartures],
  needs: ({ kind, hasBooks }) =>
    kind === "panel" || (kind === "books" && hasBooks) ? undefined : "order books with their times, or a daily panel",
  isPaperData: async (source, read) => isPaperSample(read) || isFeishuData(source, read),
});
