import { defaultSimulation } from "@lob-papers/lob-core";
import {
  classificationTable,
  codeIn,
  definePaper,
  listOf,
  paperSettings,
  withRecipeChanges,
  type Model,
  type Study,
  type TableContent,
  rules,
  runContest,
  unlessAll,
} from "@lob-papers/lob-study";
import { z } from "zod";
import { type PreparationSettings } from "./preparation.js";
import { isFi2010, publishedScore, sharedRecipe } from "./published.js";

export { bookPreparation, type Fitted, type PreparationSettings } from "./preparation.js";
export { sharedRecipe } from "./published.js";

const settings = paperSettings(["tensorlob"], [7, 42, 123], {
  horizons: listOf(z.int().min(1).max(1_000_000)).default([10, 20, 50, 100]),
  eventsPerRow: z.int().min(1).default(10),
  levels: z.int().min(1).max(200).default(10),
  window: z.int().min(2).max(10_000).default(100),
  flatShare: z
    .number()
    .min(0)
    .lt(1)
    .default(1 / 3),
  stretch: z.union([z.int().min(1), z.literal("all")], "expected a count of rows, or all").default("all"),
}).superRefine(({ horizons, eventsPerRow }, context) => {
  const uneven = horizons.find((horizon) => horizon % eventsPerRow !== 0);
  if (uneven !== undefined)
    context.addIssue(
      `A horizon counts events and must be a whole number of rows: ${uneven} is no multiple of eventsPerRow, ${eventsPerRow}.`,
    );
});

type Settings = z.output<typeof settings>;

async function mainTable(study: Study<Settings>): Promise<TableContent> {
  const { models, horizons, eventsPerRow, levels, window, flatShare } = study.settings;
  const stretch = unlessAll(study.settings.stretch);
  const options = withRecipeChanges(sharedRecipe, study.settings);
  const learner = codeIn(import.meta.url, "./model.js", "tensorLob");
  const all: Model[] = [{ name: "tensorlob", learner, options, seeded: true, usesEngine: true }];
  const series = await study.readBooks({ eventsPerRow, levels });
  const preparation = codeIn(import.meta.url, "./preparation.js", "bookPreparation");
  const contests = horizons.map(async (horizon) => {
    const chosen = { window, horizon, flatShare, stretch } satisfies PreparationSettings;
    const dataset = await study.prepare(series, preparation, chosen, { horizon });
    return runContest(study, dataset, [...all.filter(({ name }) => models.includes(name)), ...rules]);
  });
  return classificationTable(study, await study.surviving(contests), {
    headline: "weightedF1",
    published: ({ name }, metric, { horizon }) => publishedScore(name, Number(horizon), metric),
  });
}

export default definePaper<Settings>({
  id: "tensorlob",
  title: "TensorLOB",
  source: "Gu and Mandic, arXiv 2611.02866",
  settings,
  // A few epochs learn nothing at the published rate and batch size.
  quick: { seeds: [7], horizons: [50], stretch: 20_000, epochs: 3, batchSize: 256, learningRate: 3e-3 },
  simulation: defaultSimulation,
  tables: { main: { title: "Forecasts of the mid-price's direction, scored on the test period", make: mainTable } },
  budget: { epochs: 60, stretch: Infinity },
  claims: () => [],
  departures: [],
  needs: ({ hasBooks }) => (hasBooks ? undefined : "order books"),
  isPaperData: isFi2010,
});
