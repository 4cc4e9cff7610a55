import { splitKinds } from "@lob-papers/lob-core";
import {
  classificationTable,
  isSupplied,
  readBooks,
  rules,
  runContest,
  type Contest,
  type TableContent,
} from "@lob-papers/lob-study";
import { chosenModels, datasetAt, type TensorStudy } from "../contests.js";
import { publishedScore } from "../published.js";

/** The paper's two best. `--set split=…` runs any other table under either split. */
const MODELS = ["tensorlob", "bin-c-tabl"];

export async function protocolTable(study: TensorStudy): Promise<TableContent> {
  const contestOf = async (horizon: number, split: (typeof splitKinds)[number]): Promise<Contest> => {
    const models = await chosenModels(study, MODELS, "shared", horizon);
    const dataset = await datasetAt(study, horizon, { split });
    return runContest(study, dataset, [...models, ...rules], { keys: { horizon, split } });
  };
  const contests = study.settings.horizons.flatMap((horizon) => splitKinds.map((split) => contestOf(horizon, split)));
  const table = await classificationTable(study, await study.surviving(contests), {
    headline: "weightedF1",
    published: (model, metric, keys) => (keys.split === "published" ? publishedScore(model, metric, keys) : undefined),
  });
  const joins = isSupplied(await readBooks(study)) ? "stocks and days" : "days";
  const note = `Under the published split, windows run across the joins of ${joins}, labels read past their split, and the last instrument alone validates. The corrected split has none of that.`;
  return { ...table, notes: [note, ...table.notes] };
}
