// Every model on all test windows: under the paper's label, and under one that holds only the future.
import {
  classificationTable,
  fromEach,
  marginCells,
  plainCell,
  rowNamed,
  type Cell,
  type ClassificationOptions,
  type Contest,
  type TableContent,
} from "@lob-papers/lob-study";
import { atEachHorizon, contestAt, type OurStudy } from "../contests.js";
import type { Fitted } from "../data/preparation.js";
import { published } from "../published.js";
import { CHOICE_NOTE, duels, F1, gainCells, gainStyles, onValidation, unflagged } from "./gains.js";

async function comparisons(study: OurStudy, contest: Contest): Promise<Cell[]> {
  const rival = rowNamed(contest, "known-move")!;
  const learners = contest.rows.filter(({ model }) => !model.learnsNothing);
  const pairs = learners.map((row) => ({ row, rival, keys: { model: row.model.name } }));
  const [overKnownMove, margins, validation] = await Promise.all([
    marginCells(study, contest, pairs, F1),
    duels(study, contest),
    onValidation(study, contest),
  ]);
  const { bands } = contest.dataset.result.fitted as Fitted;
  return [
    ...overKnownMove.map(unflagged),
    ...gainCells(margins, validation),
    ...bands.map(([instrument, band]) => plainCell({ instrument, ...contest.keys }, "band", band)),
  ];
}

async function wholeTest(
  study: OurStudy,
  contests: Contest[],
  note: string,
  figures?: ClassificationOptions["published"],
): Promise<TableContent> {
  const [table, more] = await Promise.all([
    classificationTable(study, contests, {
      headline: "macroF1",
      metrics: ["macroF1", "accuracy", "mcc", "signAccuracy"],
      published: figures,
    }),
    fromEach(study, contests, (contest) => comparisons(study, contest)),
  ]);
  return {
    ...table,
    cells: [...table.cells, ...more],
    metrics: {
      ...gainStyles,
      macroF1Margin: { label: "macro F1 over known-move" },
      band: { label: "flat band θ", format: "significant" },
    },
    notes: [`A horizon counts rows, which are ${study.settings.seconds} s apart. ${note}`, CHOICE_NOTE, ...table.notes],
  };
}

export async function mainTable(study: OurStudy): Promise<TableContent> {
  return wholeTest(
    study,
    await atEachHorizon(study, (horizon) => contestAt(study, horizon)),
    "The label compares the mean of the next k mids, the present one included, with the mean of the k before. So part of it is known when the forecast is made, and known-move is that part alone.",
    (_, metric, keys) => (metric === "macroF1" ? published.main(keys) : undefined),
  );
}

export async function forwardLabelTable(study: OurStudy): Promise<TableContent> {
  return wholeTest(
    study,
    await atEachHorizon(study, (horizon) => contestAt(study, horizon, undefined, "forward")),
    "The label compares the mean of the next k mids with the present one, so none of it is known in advance. Here known-move repeats the last k rows' move.",
  );
}
