import { defaultSimulation, midsOf, MOVES, prepareDataset, quotesOf, readBookSeries } from "@lob-papers/lob-core";
import { expect, test } from "vitest";
import { preparation } from "../src/labels.js";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** One level, a spread of 1 about each mid. */
const seriesOf = (mids) => ({
  rows: mids.length,
  levels: 1,
  eventsPerRow: 1,
  book: Float64Array.from(mids.flatMap((mid) => [mid + 0.5, 1, mid - 0.5, 1])),
  segments: [{ instrument: "A", day: "", start: 0, end: mids.length }],
  supplied: null,
});

test("one jump marks the rows worked out by hand, under either band", () => {
  // With k = 2, w is 100 up to row 4, 101 at row 5 and 102 after. Rows 1 to 7 change by 0, 0, 1%, 2%, 1/101, 0, 0.
  const series = seriesOf([100, 100, 100, 100, 100, 102, 102, 102, 102, 102]);
  const under = (band) => {
    const fitted = preparation.fit(series, series.segments, { horizon: 2, band });
    const [{ truth, knownMove }] = preparation.label(fitted, series);
    return {
      band: fitted.instruments[0].band,
      labels: Array.from(truth, (move) => MOVES[move] ?? "-").join(" "),
      knownMove,
    };
  };
  const [half, spread] = [under("half-mean"), under("spread")];
  expect(half.band).toBeCloseTo((0.01 + 0.02 + 1 / 101) / 7 / 2, 12);
  expect(half.labels).toBe("- flat flat up up up flat flat - -");
  expect(half.knownMove.map(Math.sign).join("")).toBe("0000010000");
  expect(spread.band).toBeCloseTo((1 / 100 + 1 / 102) / 2, 12);
  expect(spread.labels).toBe("- flat flat up up flat flat flat - -");
});

test.for([1, 5, 30])("at %i rows, labels equal a slow twin's, whose band sees only training rows", async (k) => {
  const simulation = { ...defaultSimulation, stocks: ["small-tick"], days: 1, eventsPerDay: 3000 };
  const series = await readBookSeries({ simulation }, { eventsPerRow: 1, levels: 1 });
  const settings = { window: 20, horizon: k, band: "half-mean" };
  const mids = [...midsOf(quotesOf(series))];
  const length = Math.min(10, k);
  const w = (row) => mean(mids.slice(row + 1 - length, row + 1));
  const change = (row) => w(row + k) / w(row) - 1;
  const [{ end }] = preparation.layOut(series, settings).spans.train;
  const band = mean([...mids.keys()].slice(length - 1, end - k).map((row) => Math.abs(change(row)))) / 2;

  const { samples, outputs } = prepareDataset(preparation, series, settings).dataset;
  const labels = Array.from(samples.test, (row) => MOVES[outputs[0].truth[row]]);
  expect(labels).toEqual(
    Array.from(samples.test, (row) => (change(row) > band ? "up" : change(row) < -band ? "down" : "flat")),
  );
  expect(new Set(labels).size).toBe(3);
});
