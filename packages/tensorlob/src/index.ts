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
  type Table,
} from "@lob-papers/lob-study";
import { z } from "zod";
import { horizonName, type PreparationSettings } from "./preparation.js";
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

async function mainTable(study: Study<Settings>): Promise<Omit<Table, "id" | "title">> {
  const { models, horizons, eventsPerRow, levels, window, flatShare } = study.settings;
  const stretch = study.settings.stretch === "all" ? undefined : study.settings.stretch;
  const options = withRecipeChanges(sharedRecipe, study.settings);
  const all: Model[] = [
    {
      name: "tensorlob",
      learner: codeIn(import.meta.url, "./model.js", "tensorLob"),
      options,
      seeded: true,
      usesEngine: true,
    },
  ];
  const series = await study.readBooks({ eventsPerRow, levels });
  const preparation = codeIn(import.meta.url, "./preparation.js", "bookPreparation");
  const { cells, notes } = await classificationTable(study, {
    models: all.filter(({ name }) => models.includes(name)),
    horizons,
    prepare: (horizon) =>
      study.prepare(series, preparation, { window, horizon, flatShare, stretch } satisfies PreparationSettings, {
        horizon,
      }),
    outputName: horizonName,
    published: publishedScore,
  });
  const { summary } = series.result;
  const layout = `Horizons count events. A window is ${window} books of ${summary.levels} level(s), one for every ${eventsPerRow} event(s), of ${summary.instruments.join(", ")}.`;
  return { cells, notes: [layout, ...notes] };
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
  isPaperData: isFi2010,
});
