import {
  againstAll,
  classificationTable,
  fromEach,
  marginCells,
  rowNamed,
  runContest,
  type Cell,
  type Contest,
  type TableContent,
} from "@lob-papers/lob-study";
import { chosenModels, mainContests, type TensorStudy } from "../contests.js";
import { ownPublishedScore } from "../published.js";
import { COLLAPSED } from "../settings.js";

/** Every baseline here has its own recipe, so the rows need not say so. */
const unlabelled = (contest: Contest): Contest => ({
  ...contest,
  rows: contest.rows.map((row) => ({ ...row, model: { ...row.model, keys: undefined } })),
});

/** What its own recipe adds to each model that collapsed in the paper. */
async function recipeGains(study: TensorStudy, own: Contest): Promise<Cell[]> {
  const models = await chosenModels(study, COLLAPSED, "shared", Number(own.keys.horizon));
  const { rows } = await runContest(study, own.dataset, models);
  const pairs = rows.map((rival) => ({
    row: rowNamed(own, rival.model.name)!,
    rival,
    keys: { model: rival.model.name, against: "shared recipe" },
  }));
  return marginCells(study, own, pairs, { metrics: ["mcc"] });
}

export async function ownRecipesTable(study: TensorStudy): Promise<TableContent> {
  const contests = (await mainContests(study, "own")).map(unlabelled);
  const shortest = contests.filter(({ keys }) => keys.horizon === Math.min(...study.settings.horizons));
  const [table, margins, gains] = await Promise.all([
    classificationTable(study, contests, { headline: "weightedF1", published: ownPublishedScore }),
    fromEach(study, contests, (contest) =>
      marginCells(study, contest, againstAll(contest, "tensorlob"), { metrics: ["weightedF1"] }),
    ),
    fromEach(study, shortest, (contest) => recipeGains(study, contest)),
  ]);
  return {
    ...table,
    cells: [...table.cells, ...margins, ...gains],
    notes: [
      "Each baseline has its authors' recipe and window, and the F1 that they published. On FI-2010 the DeepLOB family reads the DecPre files, where they are given.",
      "The published scores of linear-svm, mlp and lstm come from raw events with other labels.",
      ...table.notes,
    ],
  };
}
