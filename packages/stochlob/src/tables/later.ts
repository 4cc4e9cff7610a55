// The frozen models on a later period, whole and in the tails.
import {
  describeSamples,
  frozenContest,
  NO_LATER_DATA,
  readLater,
  scoreCells,
  unlessAll,
  type Cell,
  type SeriesJob,
  type TableContent,
} from "@lob-papers/lob-study";
import { atEachHorizon, contestAt, readGrid, tailsOf, type OurStudy } from "../contests.js";
import { CHOICE_NOTE, duels, F1, gainCells, gainStyles, onValidation } from "./gains.js";

async function laterAt(study: OurStudy, horizon: number, series: SeriesJob): Promise<{ cells: Cell[]; note: string }> {
  const contest = await contestAt(study, horizon);
  const tails = await tailsOf(study, contest.dataset);
  const later = await frozenContest(study, contest, series, { stretch: unlessAll(study.settings.stretch) });
  const subsets = await tailsOf(study, later.dataset, { frozen: tails.result });
  const [scores, margins, validation] = await Promise.all([
    scoreCells(study, later, { ...F1, subsets }),
    duels(study, later, subsets),
    onValidation(study, contest, tails),
  ]);
  return { cells: [...scores, ...gainCells(margins, validation)], note: describeSamples(later) };
}

async function halvesAt(study: OurStudy, horizon: number): Promise<Cell[]> {
  const contest = await contestAt(study, horizon);
  const [scores, margins, validation] = await Promise.all([
    scoreCells(study, contest, { ...F1, subsets: "half" }),
    duels(study, contest, "half"),
    onValidation(study, contest),
  ]);
  return [...scores, ...gainCells(margins, validation)];
}

export async function laterTable(study: OurStudy): Promise<TableContent> {
  if (!study.laterData) {
    const cells = (await atEachHorizon(study, (horizon) => halvesAt(study, horizon))).flat();
    return {
      cells,
      metrics: gainStyles,
      notes: [`These are the test period's halves: ${NO_LATER_DATA}.`, CHOICE_NOTE],
    };
  }
  const series = await readLater(study, await readGrid(study));
  const parts = await atEachHorizon(study, (horizon) => laterAt(study, horizon, series));
  return {
    cells: parts.flatMap(({ cells }) => cells),
    metrics: gainStyles,
    notes: [
      "Weights and bands are frozen, and the trailing z-score starts afresh. Frozen cutoffs are the test period's, with its line for the jump residual; refitted ones take the later period's own top tenth.",
      CHOICE_NOTE,
      ...parts.map(({ note }) => note),
    ],
  };
}
