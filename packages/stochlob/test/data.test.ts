import {
  DOWN,
  findData,
  FLAT,
  mean,
  metrics,
  prepareDataset,
  Random,
  readGridSeries,
  sum,
  truthOf,
  UP,
} from "@lob-papers/lob-core";
import { expectClose, realFile } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { featureColumns } from "../dist/data/features.js";
import { preparation } from "../dist/data/preparation.js";
import { trailingZScores } from "../dist/data/z-score.js";
import { isPaperSample } from "../dist/published.js";

const MIDNIGHT = BigInt(Date.UTC(2030, 0, 8) / 1000);

/** Each row is its levels' [ask, ask size, bid, bid size], end to end. */
function gridOf(books, { firstSecond = 0, ...more } = {}) {
  const rows = books.length;
  const none = new Float64Array(rows);
  return {
    rows,
    levels: books[0].length / 4,
    seconds: 10,
    book: Float64Array.from(books.flat()),
    time: BigInt64Array.from(books, (_, row) => (MIDNIGHT + BigInt(firstSecond + 10 * row)) * 1_000_000_000n),
    segments: [{ instrument: "A", day: "", start: 0, end: rows }],
    hasTrades: true,
    buyVolume: none,
    sellVolume: none,
    trades: none,
    vwap: none,
    ...more,
  };
}

const bookAt = (mid, size = 1) => [mid + 0.5, size, mid - 0.5, 2 * size, mid + 1.5, 3, mid - 1.5, size];

function randomWalk(rows, seed) {
  const random = new Random(seed);
  let mid = 1000;
  return Array.from({ length: rows }, () => bookAt((mid += random.normal()), random.exponential()));
}

const SETTINGS = { window: 6, horizon: 4, label: "smoothed" };

test("OFI follows each side's price, and starts afresh at UTC midnight", () => {
  const books = [
    [11, 5, 9, 7],
    [11, 6, 10, 2], // the bid rose: 2 − (6 − 5)
    [12, 4, 10, 9], // the ask rose: (9 − 2) − (−6)
    [11, 3, 8, 1], // both fell: −9 − 3
    [11, 8, 9, 4], // a new day
    [11, 8, 9, 5],
  ];
  const [ofi, , , returns] = featureColumns(gridOf(books, { firstSecond: -40 }), 1);
  expect([...ofi]).toEqual([0, 1, 13, -12, 0, 1]);
  expectClose(returns, [0, Math.log(10.5 / 10), Math.log(11 / 10.5), Math.log(9.5 / 11), 0, 0], 1e-12);
});

test("the 11 other features are the paper's, in its order", () => {
  const column = (value) => Float64Array.of(0, value);
  const trades = { buyVolume: column(3), sellVolume: column(1), trades: column(2), vwap: column(101) };
  const columns = [...featureColumns(gridOf([bookAt(102), bookAt(100, 2)], trades), 2)].slice(2);
  const [r, ln] = [Math.log(100 / 102), Math.log];
  const expected = [0.01, ln(6 / 5), r, ln(4), ln(2), 0.5, ln(3), 0.01, ln(3), 0.01, -r];
  expectClose(
    columns.map((values) => values[1]),
    expected,
    1e-8,
  );
  expect(columns[7][0]).toBe(0);
});

test.for([1, 7, 50, 400])("the trailing z-score over %i rows equals the plain one, after an outlier too", (length) => {
  const random = new Random(length);
  const values = new Float64Array(300).map((_, row) => (row === 40 ? 1e9 : row > 200 ? 5 : 3 + 1e-5 * random.normal()));
  const plain = values.map((value, row) => {
    const seen = values.subarray(Math.max(0, row - length + 1), row + 1);
    const sd = Math.sqrt(mean(seen.map((other) => (other - mean(seen)) ** 2)));
    return (value - mean(seen)) / (sd < 1e-8 ? 1 : sd);
  });
  expectClose(trailingZScores(values, length), plain, 1e-7);
});

test("one jump marks the windows worked by hand, under each label", () => {
  const series = gridOf(Array.from({ length: 12 }, (_, row) => bookAt(row < 6 ? 100 : 101)));
  const labelled = (label) => preparation.label({ horizon: 2, label, bands: [], pooledBand: 0.001 }, series)[0];
  const [smoothed, forward] = [labelled("smoothed"), labelled("forward")];
  expect([...smoothed.truth]).toEqual([NaN, NaN, FLAT, FLAT, FLAT, UP, UP, UP, FLAT, FLAT, FLAT, NaN]);
  expectClose(smoothed.knownMove.subarray(4, 9), [0, 0, 10, 500 / 100.5, 0], 1e-6);
  expect([...forward.truth]).toEqual([FLAT, FLAT, FLAT, FLAT, UP, UP, FLAT, FLAT, FLAT, FLAT, NaN, NaN]);
});

test("on a random walk the known move tells the paper's label, and not the forward one", () => {
  const agreement = (label) => {
    const { outputs, samples } = prepareDataset(preparation, gridOf(randomWalk(6000, 1)), {
      ...SETTINGS,
      label,
    }).dataset;
    const [{ truth, knownMove }] = outputs;
    const moves = samples.train.filter((row) => truth[row] !== FLAT);
    expect(moves.length / samples.train.length).toBeCloseTo(2 / 3, 2);
    return mean(Float64Array.from(moves, (row) => Number(knownMove[row] < 0 === (truth[row] === DOWN))));
  };
  expect(agreement("smoothed")).toBeGreaterThan(0.85);
  expect(agreement("forward")).toBeCloseTo(0.5, 1);
});

test("the band, and features up to the cut, do not depend on later rows", () => {
  const books = randomWalk(200, 2);
  const rewritten = [...books.slice(0, 140), ...randomWalk(60, 3).map((book) => book.map((value) => 10 * value))];
  const [first, second] = [books, rewritten].map((rows) => prepareDataset(preparation, gridOf(rows), SETTINGS));
  expect(second.fitted).toEqual(first.fitted);
  expect(second.dataset.features.subarray(0, 140 * 13)).toEqual(first.dataset.features.subarray(0, 140 * 13));
  const ends = Object.values(first.dataset.samples).map((samples) => [samples[0], samples.at(-1)]);
  expect(ends).toEqual([
    [5, 135],
    [145, 165],
    [175, 195],
  ]);
});

test("a segment's features do not depend on the segment before", () => {
  const books = randomWalk(200, 4);
  const { fitted } = prepareDataset(preparation, gridOf(books), SETTINGS);
  const segments = [0, 100].map((start) => ({ instrument: "A", day: "", start, end: start + 100 }));
  expect(preparation.apply(fitted, gridOf(books, { segments })).subarray(100 * 13)).toEqual(
    preparation.apply(fitted, gridOf(books.slice(100))),
  );
});

test("what was fitted, as JSON, gives the same features from a deeper book, and refuses data that lacks something", () => {
  const books = randomWalk(200, 5);
  const shallow = gridOf(books.map((book) => book.slice(0, 4)));
  const { fitted, dataset } = prepareDataset(preparation, shallow, SETTINGS);
  const saved = JSON.parse(JSON.stringify(fitted));
  expect(preparation.apply(saved, gridOf(books))).toEqual(dataset.features);
  expect(() => preparation.apply({ ...saved, sampling: { seconds: 10, levels: 2 } }, shallow)).toThrow(
    /reads 2 levels/,
  );
  expect(() => preparation.apply(saved, { ...shallow, hasTrades: false })).toThrow(/no trades/);
  const traded = { ...shallow, trades: new Float64Array(200).map((_, row) => row % 3) };
  expect(preparation.apply({ ...saved, hasTrades: false }, traded)).toEqual(dataset.features);
});

test("only the paper's ticker over the paper's days is its data", () => {
  const over = (last) => ({ first: new Date("2026-06-18T09:00Z"), last: new Date(last) });
  expect(isPaperSample({ instruments: ["BTCIRT"], period: over("2026-07-13T20:00Z") })).toBe(true);
  expect(isPaperSample({ instruments: ["BTC-USD"], period: over("2026-07-13T20:00Z") })).toBe(false);
  expect(isPaperSample({ instruments: ["BTCIRT"], period: over("2026-07-01T20:00Z") })).toBe(false);
});

test("on Bitstamp's BTC, OFI and the labels are those of an independent NumPy script", async (context) => {
  const { source } = await findData([realFile(context, "bitstamp/BTCUSD_orderbook.csv.gz")]);
  const series = await readGridSeries(source, { seconds: 10, levels: 20 });
  const columns = [...featureColumns(series, 20)];
  expectClose([series.rows, sum(columns[0]), sum(columns[19])], [8640, 139.548707, 3888.92725], 1e-8);
  for (const [horizon, macroF1] of Object.entries({ 10: 0.6879, 20: 0.6498, 50: 0.5426, 100: 0.5871 })) {
    const settings = { window: 60, horizon: Number(horizon), label: "smoothed" };
    const [output] = prepareDataset(preparation, series, settings).dataset.outputs;
    // The script scores every labelled row of the test period, also the first 59, which have no whole window.
    const rows = Int32Array.from(output.truth.keys()).filter((row) => row >= 0.85 * 8640 && output.truth[row] >= 0);
    const calls = Array.from(rows, (row) => output.knownMove[row]).flatMap((move) => [-move, 1, move]);
    expect(metrics.macroF1(truthOf(output, rows), Float32Array.from(calls))).toBeCloseTo(macroF1, 4);
  }
});
