import {
  againstAll,
  classificationTable,
  describeSearch,
  dotFigure,
  fromEach,
  marginCells,
  rowNamed,
  rules,
  runContest,
  tune,
  type Cell,
  type Contest,
  type Model,
  type PreparedJob,
  type TableContent,
} from "@lob-papers/lob-study";
import type { Recipe } from "@lob-papers/lob-train";
import { chosenModels, datasetAt, ownModel, type TensorStudy } from "../contests.js";
import { ablationNames } from "../settings.js";

/** `matched-dense` has no recipe of its own, so it gets a search, and TensorLOB an equal one to set against it. */
const TUNED = { "tensorlob-tuned": "tensorlob", "matched-dense": "matched-dense" };

async function tunedModels(study: TensorStudy, dataset: PreparedJob): Promise<Model[]> {
  const { models } = study.settings;
  const search = async ([name, network]: [string, string]): Promise<Model> => {
    const modelWith = (recipe: Recipe): Model => ({ ...ownModel(study, network, recipe), name });
    return modelWith(
      await tune(study, dataset, { recipe: ownModel(study, network).options, modelWith, metric: "weightedF1" }),
    );
  };
  const wanted = Object.entries(TUNED).filter(
    ([, network]) => models.includes(network) && models.includes("matched-dense"),
  );
  return study.surviving(wanted.map(search));
}

async function contestAt(study: TensorStudy, horizon: number): Promise<Contest> {
  const dataset = await datasetAt(study, horizon);
  const untuned = ["tensorlob", ...ablationNames.filter((name) => !(name in TUNED))];
  // Three contests, so that nothing waits for the search.
  const parts = await Promise.all(
    [chosenModels(study, untuned, "shared", horizon), tunedModels(study, dataset), Promise.resolve(rules)].map(
      async (models) => runContest(study, dataset, await models),
    ),
  );
  return { ...parts[0]!, rows: parts.flatMap(({ rows }) => rows) };
}

function margins(study: TensorStudy, contest: Contest): Promise<Cell[]> {
  const [row, rival] = Object.keys(TUNED).map((name) => rowNamed(contest, name));
  const pairs = againstAll(contest, "tensorlob").filter((pair) => ablationNames.includes(pair.rival.model.name));
  return marginCells(study, contest, row && rival ? [...pairs, { row, rival }] : pairs, { metrics: ["weightedF1"] });
}

function describeWinners({ keys, rows }: Contest): string[] {
  return rows
    .filter(({ model }) => model.name in TUNED)
    .map(({ model }) => {
      const { learningRate, weightDecay } = model.options as Recipe;
      return `At horizon ${keys.horizon} the search gave ${model.name} a rate of ${learningRate} and a decay of ${weightDecay}.`;
    });
}

export async function ablationsTable(study: TensorStudy): Promise<TableContent> {
  const contests = await study.surviving(study.settings.horizons.map((horizon) => contestAt(study, horizon)));
  const [table, differences] = await Promise.all([
    classificationTable(study, contests, { headline: "weightedF1" }),
    fromEach(study, contests, (contest) => margins(study, contest)),
  ]);
  const untuned = differences.filter(({ keys }) => keys.model === "tensorlob");
  const winners = contests.flatMap(describeWinners);
  return {
    cells: [...table.cells, ...differences],
    figures: [...table.figures!, ...dotFigure(untuned, "weightedF1Margin", "rival", 0)],
    notes: [...table.notes, ...(winners.length > 0 ? [describeSearch(study.settings)] : []), ...winners],
  };
}
