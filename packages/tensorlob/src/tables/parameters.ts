import {
  codeIn,
  plainCell,
  withRecipeChanges,
  type Cell,
  type Model,
  type PreparedJob,
  type TableContent,
} from "@lob-papers/lob-study";
import { chosenModels, datasetAt, type TensorStudy } from "../contests.js";
import type { Measures, MeasureSettings } from "../measure.js";
import { sharedRecipe } from "../published.js";
import { ablationNames, BASELINES } from "../settings.js";

async function measured(study: TensorStudy, dataset: PreparedJob, model: Model): Promise<Partial<Measures>> {
  if (model.unavailable) return { parameters: NaN };
  if (!model.usesEngine) {
    // Trees have a size only once they are grown.
    const { parameters, trainSamples, trainSeconds } = (await study.fit(dataset, model)).job.result;
    return { parameters, trainedPerSecond: trainSamples / trainSeconds };
  }
  const { result } = await study.runner.run<Measures>({
    label: `measure ${model.name}`,
    task: codeIn(import.meta.url, "../measure.js", "measure"),
    uses: { learner: model.learner },
    settings: {
      options: model.options,
      recipe: withRecipeChanges(sharedRecipe, study.settings),
      seconds: study.settings.heavySteps === "all" ? 3 : 0.2,
    } satisfies MeasureSettings,
    inputs: { dataset: (model.dataset ?? dataset).key },
    usesEngine: true,
  });
  return result;
}

export async function parametersTable(study: TensorStudy): Promise<TableContent> {
  const horizon = study.settings.horizons[0]!;
  const dataset = await datasetAt(study, horizon);
  const models = await chosenModels(study, ["tensorlob", ...BASELINES, ...ablationNames], "shared", horizon);
  const cellsOf = async (model: Model): Promise<Cell[]> =>
    Object.entries(await measured(study, dataset, model)).map(([metric, value]) =>
      plainCell({ model: model.name }, metric, value, { flags: model.unavailable ? [model.unavailable] : [] }),
    );
  return {
    cells: (await study.surviving(models.map(cellsOf))).flat(),
    metrics: {
      parameters: { label: "parameters", format: "count" },
      multiplyAdds: { label: "multiply-adds a window", format: "count" },
      trainedPerSecond: { label: "trained a second", format: "count" },
      scoredPerSecond: { label: "scored a second", format: "count" },
    },
    notes: [
      "Sizes are for the main table's window. Multiply-adds are those of the matrix products that score one window.",
      "Speeds are windows a second, timed beside whatever else ran. They are the only cells that differ between two equal runs.",
      "XGBoost's parameters are its trees' nodes, and a window counts once in each of its rounds.",
    ],
  };
}
