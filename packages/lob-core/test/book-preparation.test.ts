import { execFileSync } from "node:child_process";
import { scratchFolder, writeFi2010 } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { bookPreparation, defaultSimulation, findData, prepareDataset, readBookSeries } from "../src/index.js";

const SETTINGS = { window: 100, horizon: 50, flatShare: 1 / 3 };
const simulate = (changes = {}) =>
  readBookSeries(
    { simulation: { ...defaultSimulation, days: 2, eventsPerDay: 20_000, ...changes } },
    { eventsPerRow: 10, levels: 10 },
  );
const prepare = (series, changes = {}) => prepareDataset(bookPreparation, series, { ...SETTINGS, ...changes });

test("each instrument is z-scored and banded by its own training rows", async () => {
  const series = await simulate();
  const { features, outputs } = prepare(series, { horizon: 200 }).dataset;
  const { train } = bookPreparation.layOut(series, SETTINGS).spans;
  for (const name of ["SIM-LARGE", "SIM-SMALL"]) {
    const rows = train
      .filter(({ instrument }) => instrument === name)
      .flatMap(({ start, end }) => Array.from({ length: end - start }, (_, index) => start + index));
    const mean = (valueAt) => rows.reduce((sum, row) => sum + valueAt(row), 0) / rows.length;
    expect(mean((row) => features[40 * row + 2])).toBeCloseTo(0, 5);
    expect(mean((row) => features[40 * row + 3] ** 2)).toBeCloseTo(1, 5);
    expect(mean((row) => Number(outputs[0].truth[row] === 1))).toBeCloseTo(1 / 3, 1);
  }
});

test("rewriting every row after the training period changes no scaler, band, training input or training label", async () => {
  const series = await simulate();
  const before = prepare(series);
  const lastRead = before.dataset.samples.train.reduce(
    (latest, row) => (series.time[row + 5] > latest ? series.time[row + 5] : latest),
    0n,
  );
  const book = series.book.map((value, at) =>
    series.time[Math.floor(at / 40)] > lastRead ? 10 * value + (at % 7) : value,
  );
  const after = prepare({ ...series, book });
  const training = ({ samples, features, outputs }) =>
    Array.from(samples.train, (row) => [
      features[40 * row],
      features[40 * row + 39],
      outputs[0].truth[row],
      outputs[0].knownMove[row],
    ]);
  expect(after.fitted).toEqual(before.fitted);
  expect(training(after.dataset)).toEqual(training(before.dataset));
  expect(after.dataset.features.at(-1)).not.toBe(before.dataset.features.at(-1));
});

test("a stretch keeps that many rows of each instrument in each split", async () => {
  const { samples } = prepare(await simulate(), { stretch: 300 }).dataset;
  expect(Object.values(samples).map(({ length }) => length)).toEqual(Array(3).fill(2 * (300 - 99 - 5)));
});

test("too little data, or an instrument that starts too late, is explained", async () => {
  const short = await simulate({ days: 1, eventsPerDay: 5000, stocks: ["small-tick"] });
  expect(() => prepare(short)).toThrow(
    /of 500 rows, the validation split's longest unbroken stretch has 70, and one window with its label needs 105/,
  );
  const series = await simulate({ days: 4, stocks: ["small-tick"] });
  series.segments[3].instrument = "LATE";
  expect(() => prepare(series)).toThrow("LATE starts on 2030-01-10, too late for the training period");
});

test("an instrument that is never tested is named, and too short a purge is refused", async () => {
  const series = await simulate({ days: 4, stocks: ["small-tick"] });
  expect(prepare(series).warnings).toEqual([]);
  series.segments[0].instrument = "EARLY";
  expect(prepare(series).warnings).toEqual([
    "The validation split has no window of EARLY.",
    "The test split has no window of EARLY.",
  ]);
  const layOut = (...args) => ({ ...bookPreparation.layOut(...args), purge: 4 });
  expect(() => prepareDataset({ ...bookPreparation, layOut }, series, SETTINGS)).toThrow(
    "reads 5 rows ahead, but only 4 are purged",
  );
});

test("files of FI-2010's shape and size give the paper's windows in under 1 GB", () => {
  const folder = scratchFolder();
  writeFi2010(folder, [254_750, 55_478, 52_172, 31_937], (_, line, column) =>
    line < 144 ? ((line + column) % 97) / 50 - 1 : 1 + (column % 3),
  );
  const script = `const core = await import("@lob-papers/lob-core");
    const series = await core.readBookSeries((await core.findData([process.argv[1]])).source, { eventsPerRow: 10, levels: 10 });
    const { dataset } = core.prepareDataset(core.bookPreparation, series, { window: 100, horizon: 100 });
    console.log(JSON.stringify([Object.values(dataset.samples).map((rows) => rows.length), process.resourceUsage().maxRSS]));`;
  const [windows, peakKb] = JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "-e", script, folder], { encoding: "utf8" }),
  );
  expect(windows).toEqual([203_701, 50_851, 139_488]);
  expect(peakKb).toBeLessThan(1e6);
});

test("the JSON of the first saved models still scales and labels", () => {
  const scaler = { mean: [100, 0, 99, 0], sd: [2, 1, 2, 1] };
  const fitted = { eventsPerRow: 1, levels: 1, horizon: 1, instruments: [{ instrument: "A", scaler, band: 0.015 }] };
  const book = Float64Array.of(100, 5, 99, 7, 102, 5, 101, 7, 103, 5, 102, 7);
  const series = { rows: 3, levels: 1, eventsPerRow: 1, book, segments: [{ instrument: "A", start: 0, end: 3 }] };
  expect([...bookPreparation.apply(fitted, series)]).toEqual([0, 5, 0, 7, 1, 5, 1, 7, 1.5, 5, 1.5, 7]);
  expect([...bookPreparation.label(fitted, series)[0].truth]).toEqual([2, 1, NaN]);
});

test("FI-2010's hand-made features are read on request alone, and follow the book in each row", async () => {
  const folder = scratchFolder();
  const cell = (file, line, column) => (line < 144 ? line + column / 32 + 200 * file : 2);
  writeFi2010(folder, [30, 10, 10, 10], cell);
  const { source } = await findData([folder]);
  const [books, all] = await Promise.all(
    [false, true].map((allFeatures) => readBookSeries(source, { eventsPerRow: 10, levels: 10, allFeatures })),
  );
  expect(books.supplied.handMade).toBeUndefined();
  const { dataset, fitted } = prepare(all, { window: 2, allFeatures: true });
  expect([...dataset.features.subarray(144 * 43, 144 * 44)]).toEqual(
    Array.from({ length: 144 }, (_, line) => cell(2, line, 3)),
  );
  expect(prepare(all, { window: 2 }).dataset.shape.featureCount).toBe(40);
  expect(() => bookPreparation.apply(fitted, books)).toThrow("hand-made features, which these rows lack");
});
