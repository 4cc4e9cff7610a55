// The paper's 12 cells: macro F1 on the tenth of windows that each of three scores ranks most turbulent.
import { groupBy } from "@lob-papers/lob-core";
import {
  describeKeys,
  layerOf,
  plainCell,
  scoreCells,
  type Cell,
  type Contest,
  type Figure,
  type TableContent,
} from "@lob-papers/lob-study";
import { atEachHorizon, contestAt, tailsOf, type OurStudy } from "../contests.js";
import { baselineNames, heavyTailedNames, publishedBaselines, variantNames } from "../models.js";
import { published } from "../published.js";
import { ALL_WINDOWS, scoreNames } from "../scores.js";
import { bestOf, CHOICE_NOTE, duels, F1, gainCells, gainStyles, onValidation, rivals, unflagged } from "./gains.js";

const paperRivals = { gaussian: rivals.gaussian, "best-baseline": publishedBaselines };

async function decileFigure(study: OurStudy, contest: Contest, baseline?: string): Promise<Figure> {
  const rows = contest.rows.filter(({ model }) => [...variantNames, baseline, "known-move"].includes(model.name));
  const subsets = await tailsOf(study, contest.dataset, { deciles: true });
  const cells = await scoreCells(study, { ...contest, rows }, { ...F1, subsets });
  const panels = scoreNames.map((score) => {
    const lines = groupBy(
      cells.filter(({ keys }) => keys.score === score),
      ({ keys }) => String(keys.model),
    );
    const layers = Array.from(lines, ([name, own]) =>
      layerOf(
        "line",
        name,
        own,
        own.map(({ keys }) => Number(keys.decile)),
      ),
    );
    return { title: score, x: { label: "decile, calm to turbulent" }, y: { label: "macro F1" }, layers };
  });
  const { horizon } = contest.keys;
  return { id: `deciles-${horizon}`, title: `Macro F1 by decile at horizon ${horizon}, with 95% bands`, panels };
}

async function tailsAt(study: OurStudy, horizon: number): Promise<{ cells: Cell[]; figure: Figure }> {
  const contest = await contestAt(study, horizon);
  const subsets = await tailsOf(study, contest.dataset);
  const [scores, validation, margins] = await Promise.all([
    scoreCells(study, contest, { ...F1, subsets, published: (_model, _metric, keys) => published.tail(keys) }),
    onValidation(study, contest, subsets),
    duels(study, contest, subsets),
  ]);
  const leads = margins
    .map(unflagged)
    .flatMap(({ keys: { model, rival, ...keys }, ...cell }): Cell[] =>
      model === bestOf(validation, heavyTailedNames, keys.score) ? [{ ...cell, keys: { model: rival!, ...keys } }] : [],
    );
  const onTest = gainCells(margins, scores, paperRivals).map(({ keys, value, flags }) =>
    plainCell(keys, "gainChosenOnTest", value, { flags: [`on test, ${flags![0]}`] }),
  );
  const cells = [...scores, ...leads, ...gainCells(margins, validation), ...onTest];
  return {
    cells: cells.filter(({ keys }) => keys.score !== ALL_WINDOWS),
    figure: await decileFigure(study, contest, bestOf(validation, baselineNames, ALL_WINDOWS)),
  };
}

/** As the paper counts: a cell is won where the gains over Gaussian noise and the best baseline are both positive. */
export function countCells(cells: Cell[], metric: string, chosenOn: string): Cell[] {
  const gains = cells.filter(
    (cell) => cell.metric === metric && cell.value !== null && cell.keys.against! in paperRivals,
  );
  const byCell = [
    ...groupBy(gains, ({ keys: { score, horizon } }) => describeKeys({ score: score!, horizon: horizon! })).values(),
  ];
  const whole = byCell.filter(({ length }) => length === 2);
  const counts = {
    cellsWon: whole.filter((pair) => pair.every(({ value }) => value! > 0)).length,
    cells: whole.length,
    negativeGains: gains.filter(({ value }) => value! < 0).length,
    gains: gains.length,
  };
  return (Object.keys(counts) as (keyof typeof counts)[]).map((name) =>
    plainCell({ chosenOn }, name, counts[name], { published: chosenOn === "test" ? published.counts[name] : null }),
  );
}

export async function tailsTable(study: OurStudy): Promise<TableContent> {
  const parts = await atEachHorizon(study, (horizon) => tailsAt(study, horizon));
  const cells = parts.flatMap((part) => part.cells);
  return {
    cells: [...cells, ...countCells(cells, "gain", "validation"), ...countCells(cells, "gainChosenOnTest", "test")],
    figures: parts.map(({ figure }) => figure),
    metrics: {
      ...gainStyles,
      macroF1Margin: { label: "chosen variant's lead over it" },
      gainChosenOnTest: { label: "gain with both chosen on test" },
      cellsWon: { label: "cells won", format: "count" },
      cells: { label: "of cells", format: "count" },
      negativeGains: { label: "negative gains", format: "count" },
      gains: { label: "of gains", format: "count" },
    },
    notes: [
      "A cell holds the test windows whose score exceeds its 0.9 quantile. They overlap and come in bursts, so the effective n, the number of independent windows that would tell as much, is far smaller.",
      `${CHOICE_NOTE} Each cell chooses on its own tenth of them.`,
      "The paper chooses both on the test windows, and leaves dla out. That gain has no interval, since none would allow for the choice. A cell is won where the gains over Gaussian noise and the best baseline are both positive.",
    ],
  };
}
