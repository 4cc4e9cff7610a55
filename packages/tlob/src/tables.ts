import {
  againstAll,
  classificationTable,
  describeBooks,
  fromEach,
  marginCells,
  skipped,
  unpairedMargin,
} from "@lob-papers/lob-study";
import type { Cell, Contest, TableContent } from "@lob-papers/lob-study";
import { contestsOf, onFi2010, readSeries, type TlobStudy } from "./contests.js";
import { namesOf, own, published } from "./protocol.js";

/** Every row's scores, and the margins of the paper's two models over each. */
async function scoresAndMargins(
  study: TlobStudy,
  contests: Contest[],
  more: object,
  note: string,
): Promise<TableContent> {
  const pairsIn = (contest: Contest): ReturnType<typeof againstAll> =>
    namesOf(own).flatMap((name) => againstAll(contest, name));
  const [table, margins] = await Promise.all([
    classificationTable(study, contests, { headline: "macroF1", ...more }),
    fromEach(study, contests, (contest) => marginCells(study, contest, pairsIn(contest), { metrics: ["macroF1"] })),
  ]);
  const notes = [describeBooks(study, await readSeries(study)), note, ...table.notes];
  return { ...table, cells: [...table.cells, ...margins], notes };
}

export async function mainTable(study: TlobStudy): Promise<TableContent> {
  const note = (await onFi2010(study))
    ? "TLOB and MLPLOB also read FI-2010's 104 hand-made features, and the other rows the book alone, as in the authors' code."
    : "A label compares two smoothed mids, and is flat within half the mean size of that change on the training rows. Part of it is known in advance, which is what known-move reads.";
  return scoresAndMargins(study, await contestsOf(study), { published }, note);
}

export async function bookOnlyTable(study: TlobStudy): Promise<TableContent> {
  if (!(await onFi2010(study)))
    return skipped(
      "Only FI-2010 has features beyond the book. Here the main table already gives every model the same inputs.",
    );
  return scoresAndMargins(study, await contestsOf(study, { bookOnly: true }), {}, "Every model reads the book alone.");
}

export async function spreadBandTable(study: TlobStudy): Promise<TableContent> {
  if (await onFi2010(study))
    return skipped("FI-2010 keeps its own labels. A band as wide as the spread needs other data.");
  const [wide, main] = await Promise.all([
    contestsOf(study, { band: "spread" }).then((contests) =>
      scoresAndMargins(
        study,
        contests,
        {},
        "Flat is within the instrument's mean relative spread on the training rows.",
      ),
    ),
    mainTable(study),
  ]);
  const changeOf = (cell: Cell): Cell[] => {
    const { model, horizon } = cell.keys;
    const usual = main.cells.find(
      ({ keys, metric }) => metric === cell.metric && keys.model === model && keys.horizon === horizon,
    );
    return usual ? [unpairedMargin(cell, usual, "macroF1Change")] : [];
  };
  return {
    ...wide,
    cells: [...wide.cells, ...wide.cells.filter(({ metric }) => metric === "macroF1").flatMap(changeOf)],
    metrics: { macroF1Change: { label: "macro F1, less the main table's" } },
    notes: [
      ...wide.notes,
      "The two tables' labels differ, so the interval of a change takes their errors as independent.",
    ],
  };
}
