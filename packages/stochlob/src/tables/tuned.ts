// The baselines under their released recipe, under StochLOB's, and after a search that StochLOB gets too.
import type { Recipe } from "@lob-papers/lob-train";
import {
  describeSearch,
  keysOf,
  marginCells,
  runContest,
  scoreCells,
  skipped,
  tune,
  type Cell,
  type Contest,
  type Model,
  type Pair,
  type Row,
  type TableContent,
} from "@lob-papers/lob-study";
import { atEachHorizon, contestAt, marketOf, type OurStudy } from "../contests.js";
import { baselineNames, heavyTailedNames, modelNamed, stochLobRecipe } from "../models.js";
import { CHOSEN_VARIANT } from "../settings.js";
import { bestOf, F1, gainStyles, onValidation, unflagged } from "./gains.js";

const chosenBaselines = ({ settings }: OurStudy): string[] =>
  baselineNames.filter((name) => settings.models.includes(name) && settings.tuned.includes(name));

/** One model's rows: as released, then under StochLOB's recipe unless that is its own, then searched. */
async function recipeRows(study: OurStudy, { dataset }: Contest, released: Row): Promise<Row[]> {
  const { name } = released.model;
  const equal = modelNamed(name, study.settings, await marketOf(study), stochLobRecipe);
  const under = (label: string, recipe: Recipe): Model => ({
    ...equal,
    keys: { recipe: label },
    options: { ...equal.options, recipe },
  });
  const train = async (model: Model): Promise<Row> => (await runContest(study, dataset, [model])).rows[0]!;
  const search = async (): Promise<Row> => {
    const modelWith = (recipe: Recipe): Model => under("searched", recipe);
    const found = await tune(study, dataset, { recipe: equal.options.recipe, modelWith, metric: "macroF1" });
    const row = await train(modelWith(found));
    return { ...row, flags: [`rate ${found.learningRate}, decay ${found.weightDecay}`, ...row.flags] };
  };
  const isBaseline = baselineNames.includes(name);
  const others = await study.surviving([
    ...(isBaseline ? [train(under("stochlob", equal.options.recipe))] : []),
    ...(study.settings.tuned.includes(isBaseline ? name : CHOSEN_VARIANT) ? [search()] : []),
  ]);
  return [{ ...released, model: { ...released.model, keys: { recipe: "released" } } }, ...others];
}

async function tunedAt(study: OurStudy, horizon: number): Promise<Cell[]> {
  const released = await contestAt(study, horizon, [...heavyTailedNames, ...chosenBaselines(study)]);
  const variant = bestOf(await onValidation(study, released), heavyTailedNames);
  const entrants = released.rows.filter(({ model }) => model.name === variant || baselineNames.includes(model.name));
  const families = await Promise.all(entrants.map((row) => recipeRows(study, released, row)));
  const ours = families.find(([first]) => first!.model.name === variant);

  const changes = families.flatMap(([rival, ...rest]) =>
    rest.map((row): Pair => ({ row, rival: rival!, keys: keysOf(row.model) })),
  );
  const against = (rival: Row): Pair[] => {
    const row = rival.model.keys!.recipe === "searched" ? ours?.[1] : ours?.[0];
    return row ? [{ row, rival, keys: keysOf(rival.model) }] : [];
  };
  const leads = families
    .filter((family) => family !== ours)
    .flat()
    .flatMap(against);
  const contest = {
    ...released,
    rows: [...families.flat(), ...released.rows.filter(({ model }) => model.learnsNothing)],
  };
  const [scores, margins, gains] = await Promise.all([
    scoreCells(study, contest, F1),
    marginCells(study, contest, changes, F1),
    marginCells(study, contest, leads, F1),
  ]);
  return [...scores, ...[...margins, ...gains.map((cell) => ({ ...cell, metric: "gain" }))].map(unflagged)];
}

export async function tunedTable(study: OurStudy): Promise<TableContent> {
  if (chosenBaselines(study).length === 0) return skipped("No baseline is in both the settings models and tuned.");
  return {
    cells: (await atEachHorizon(study, (horizon) => tunedAt(study, horizon))).flat(),
    metrics: { ...gainStyles, macroF1Margin: { label: "macro F1 over the released recipe" } },
    notes: [
      "The released recipe of the baselines has less weight decay than StochLOB's, no label smoothing, and keeps the epoch of the best cross-entropy rather than of the best macro F1. LinVAR gets 10 epochs of the 80.",
      describeSearch(study.settings),
      "The heavy-tailed variant is chosen on validation. Its gain over a searched baseline is after its own search.",
    ],
  };
}
