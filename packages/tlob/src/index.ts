// The command line loads this module, so it names the model's code and never imports it.
import { baselines } from "@lob-papers/lob-baselines";
import {
  againstAll,
  bookBudget,
  bookDataset,
  bookModels,
  bookPaper,
  bookSettings,
  classificationTable,
  codeIn,
  definePaper,
  fromEach,
  marginCells,
  modelsOf,
  publishedByHorizon,
  rules,
  runContest,
} from "@lob-papers/lob-study";
import type { Contest, ModelSpec, Study, TableContent } from "@lob-papers/lob-study";
import type { Recipe } from "@lob-papers/lob-train";
import type { z } from "zod";

const MODEL = "tlob";
const HORIZONS = [10, 50]; // in events

const recipe: Recipe = {
  optimiser: "adam",
  learningRate: 1e-3,
  batchSize: 128,
  epochs: 20,
  keepBest: "macroF1",
  patience: 5,
};

const own: ModelSpec[] = [
  { name: MODEL, learner: codeIn(import.meta.url, "./model.js", "learner"), options: { units: 16 }, recipe },
];
const rivals: ModelSpec[] = [{ ...baselines.logreg, recipe }];
const models = [...own, ...rivals];

/** The paper's scores in percent, one for each horizon, as in `{ logreg: [41.2, 44.9] }`. */
const published = publishedByHorizon("macroF1", HORIZONS, {});

/** The defaults are the published protocol. The second argument takes the paper's own settings, as zod schemas. */
const settings = bookSettings(
  { models: models.map(({ name }) => name), seeds: [1, 2, 3], horizons: HORIZONS, window: 10 },
  {},
);

type Settings = z.output<typeof settings>;

/** Everything awaited here is a cached job. */
async function mainTable(study: Study<Settings>): Promise<TableContent> {
  const chosen = await modelsOf(models, study.settings);
  const contestAt = async (horizon: number): Promise<Contest> =>
    runContest(study, await bookDataset(study, horizon), [...chosen, ...rules]);
  const contests = await study.surviving(study.settings.horizons.map(contestAt));
  const table = await classificationTable(study, contests, { headline: "macroF1", published });
  const margins = await fromEach(study, contests, (contest) =>
    marginCells(study, contest, againstAll(contest, MODEL), { metrics: ["macroF1"] }),
  );
  return { ...table, cells: [...table.cells, ...margins] };
}

export default definePaper<Settings>({
  ...bookPaper,
  id: "tlob",
  title: "One hidden layer on the last books",
  source: "unpublished",
  settings,
  quick: { seeds: [1], horizons: [50], stretch: 5000, scoredStretch: 2000, epochs: 3 },
  budget: bookBudget(recipe.epochs),
  tables: { main: { title: "Forecasts of the mid-price's direction", make: mainTable } },
  models: bookModels(own, rivals), // for compare, predict and export
  claims: ({ settings: { horizons } }) => [
    {
      id: "beats-linear",
      text: "The hidden layer beats a linear model at each horizon.",
      models: [MODEL, "logreg"],
      conditions: [
        {
          table: "main",
          metric: "macroF1Margin",
          where: { model: MODEL, rival: "logreg", horizon: horizons },
          above: 0,
        },
      ],
    },
  ],
  departures: [],
});
