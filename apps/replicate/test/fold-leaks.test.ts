import { bookPreparation, defaultSimulation, readTradedSeries } from "@lob-papers/lob-core";
import { expect, test } from "vitest";
import { foldDataset } from "../dist/compare/folds.js";

const sampling = { eventsPerRow: 3, levels: 2 };
const series = await readTradedSeries({ simulation: { ...defaultSimulation, days: 2, eventsPerDay: 6000 } }, sampling);
const design = { window: 10, label: "future-mean", flatShare: 1 / 3, folds: 3, stretch: "all", scoredStretch: "all" };

test.for([1, 2, 3])("in fold %i, rewriting all rows after a time leaves every input up to it as it was", (fold) => {
  const prepare = (rows) =>
    foldDataset(rows, bookPreparation, { design, fold, sampling, horizon: { name: "h", rows: 5 }, features: {} });
  const before = prepare(series);
  for (const split of ["validation", "test"]) {
    const [cut] = BigInt64Array.from(before.dataset.samples[split], (row) => series.time[row]).sort();
    const isLater = (at) => series.time[at >> 3] > cut;
    const book = series.book.map((cell, at) => (isLater(at) ? cell * (2 + (at % 5)) : cell));
    const after = prepare({ ...series, book });
    const moved = (wanted) =>
      before.dataset.features.filter((value, at) => isLater(at) === wanted && value !== after.dataset.features[at]);
    expect([after.fitted, moved(false).length]).toEqual([before.fitted, 0]);
    expect(moved(true).length).toBeGreaterThan(0);
  }
});
