import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expectClose, scratchFolder } from "@lob-papers/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  applyScaler,
  changeSizes,
  firstRows,
  fitScaler,
  futureMean,
  futureMeanChanges,
  gatherWindows,
  moveLabels,
  quantile,
  Random,
  readRecord,
  splitInTime,
  suppliedLabels,
  windowEnds,
  writeRecord,
} from "../src/index.js";

const whole = (rows) => [{ instrument: "A", day: "", start: 0, end: rows.length }];

test("one jump marks exactly the rows whose future holds it", () => {
  const mids = Float64Array.of(100, 100, 100, 100, 100, 103, 103, 103, 103, 103);
  // With k = 3, rows 2, 3 and 4 see changes of 1%, 2% and 3%.
  expect([...moveLabels(futureMean, mids, whole(mids), 3, () => 0).truth]).toEqual([
    1,
    1,
    2,
    2,
    2,
    1,
    1,
    NaN,
    NaN,
    NaN,
  ]);
  const { truth, knownMove } = moveLabels(futureMean, mids, whole(mids), 3, () => 0.015);
  expect([...truth.subarray(0, 7)]).toEqual([1, 1, 1, 2, 2, 1, 1]);
  expectClose(knownMove, [0, 0, 0, 0, 0, 2, 2, 2, 0, 0], 1e-6);
  expect(moveLabels(futureMean, mids.toReversed(), whole(mids), 3, () => 0).truth[4]).toBe(0);
});

test("on a random walk the past tells nothing of a label, as it does of one that averages past prices too", () => {
  const [random, k, rows] = [new Random(1), 5, 40_000];
  let mid = 1000;
  const mids = Float64Array.from({ length: rows }, () => (mid += random.normal()));
  const { truth } = moveLabels(futureMean, mids, whole(mids), k, () => 0);
  const sum = (start) => mids.subarray(start, start + k).reduce((a, b) => a + b);
  const hitRate = (isUp) => {
    let hits = 0;
    for (let row = k; row < rows - k; row++) hits += Number(isUp(row) === mids[row] > mids[row - k]);
    return hits / (rows - 2 * k);
  };
  expect(Math.abs(hitRate((row) => truth[row] === 2) - 0.5)).toBeLessThan(0.02);
  expect(hitRate((row) => sum(row + 1) > sum(row + 1 - k))).toBeGreaterThan(0.6);
});

test("moves that cancel are flat under a band of 0, despite rounding", () => {
  const mids = Float64Array.from({ length: 3000 }, (_, row) => (58_001 + [0, 1, -1][row % 3]) / 100);
  const { truth } = moveLabels(futureMean, mids, whole(mids), 3, () => 0);
  expect(new Set(truth.filter((_, row) => row % 3 === 0 && row < 2997))).toEqual(new Set([1]));
});

test("the running mean equals the plain one", () => {
  const property = fc.property(
    fc.array(fc.integer({ min: 9000, max: 11_000 }), { maxLength: 80, size: "max" }),
    fc.integer({ min: 1, max: 12 }),
    (prices, k) => {
      const plain = prices
        .slice(2, -k)
        .map((now, index) => prices.slice(index + 3, index + 3 + k).reduce((a, b) => a + b) / k / now - 1);
      expectClose(futureMeanChanges(Float64Array.from(prices), { start: 2, end: prices.length }, k), plain, 1e-14);
    },
  );
  fc.assert(property, { seed: 1 });
});

test("the band and the scaler read only the spans that they are given", () => {
  const table = Float64Array.of(100, 101, 101, 104.03, 1e9, NaN);
  expect(quantile(changeSizes(futureMean, table, [{ start: 0, end: 4 }], 1), 0.5)).toBeCloseTo(0.01, 12);
  expect(fitScaler(table, 2, [{ start: 0, end: 2 }])).toEqual({
    mean: [100.5, expect.closeTo(102.515)],
    sd: [0.5, expect.closeTo(1.515)],
  });
});

test("z-scores keep one tick at a high price, and leave a constant column at 0", () => {
  const table = Float64Array.of(700_000.01, 0.1, 700_000.02, 0.1, 700_000.03, 0.1);
  const [span, out] = [{ start: 0, end: 3 }, new Float32Array(6)];
  applyScaler(fitScaler(table, 2, [span]), table, span, out);
  expectClose(out, [-Math.sqrt(1.5), 0, 0, 0, Math.sqrt(1.5), 0], 1e-6);
});

test("a supplied label is known once its horizon has passed, within a segment", () => {
  const { knownMove } = suppliedLabels(
    Int8Array.of(2, 0, 1, 2, 0, 0, 0),
    [
      { start: 0, end: 4 },
      { start: 4, end: 7 },
    ],
    2,
  );
  expect([...knownMove]).toEqual([0, 0, 2, -2, 0, 0, -2]);
});

test("the split gives its shares, and a stretch is cut from the front", () => {
  const time = BigInt64Array.from({ length: 100 }, (_, row) => BigInt(row));
  const splits = splitInTime(whole(time), time, 0.56, 0.14);
  expect(Object.values(splits).map(([{ start, end }]) => [start, end])).toEqual([
    [0, 56],
    [56, 70],
    [70, 100],
  ]);
  expect(firstRows(Object.values(splits).flat(), 60).map(({ end }) => end)).toEqual([56, 60]);
});

test("no window or label crosses a segment, and no later split reads a time that an earlier one read", () => {
  const instrument = fc.array(fc.array(fc.nat(3), { minLength: 1, maxLength: 60, size: "max" }), {
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.property(
    fc.array(instrument, { minLength: 1, maxLength: 3 }),
    fc.integer({ min: 1, max: 6 }),
    fc.nat(6),
    (instruments, window, reach) => {
      const [times, segmentOf, segments] = [[], [], []];
      for (const [name, days] of instruments.entries()) {
        let now = 0;
        for (const gaps of days) {
          segments.push({ instrument: String(name), start: times.length, end: times.length + gaps.length });
          for (const gap of gaps) segmentOf[times.push((now += gap)) - 1] = segments.length;
        }
      }
      let latest = -1;
      for (const spans of Object.values(splitInTime(segments, BigInt64Array.from(times, BigInt), 0.56, 0.14))) {
        const reads = Array.from(windowEnds(spans, window, reach), (row) => [row - window + 1, row + reach]);
        expect(
          reads.filter(([first, last]) => segmentOf[first] !== segmentOf[last] || !(times[first] > latest)),
        ).toEqual([]);
        latest = Math.max(latest, ...reads.map(([, last]) => times[last]));
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a window ends at its sample's row", () => {
  const dataset = { features: Float32Array.of(0, 1, 10, 11, 20, 21, 30, 31), shape: { window: 2, featureCount: 2 } };
  const out = new Float32Array(8);
  gatherWindows(dataset, Int32Array.of(3, 1), out);
  expect([...out]).toEqual([20, 21, 30, 31, 0, 1, 10, 11]);
  expect([
    ...windowEnds(
      [
        { start: 0, end: 5 },
        { start: 5, end: 7 },
      ],
      2,
      1,
    ),
  ]).toEqual([1, 2, 3]);
});

test("a record comes back whole, or says why not", async () => {
  const path = join(scratchFolder(), "record");
  const value = {
    none: null,
    list: [Int8Array.of(1, -2, 3), Float64Array.of(0.1, NaN, 7).subarray(1)],
    time: BigInt64Array.of(2n ** 62n + 1n),
    empty: new Int32Array(0),
  };
  await writeRecord(path, value);
  expect(await readRecord(path)).toEqual(value);
  truncateSync(`${path}.bin`, 20);
  await expect(readRecord(path)).rejects.toThrow("cut short");
  writeFileSync(`${path}.json`, '{ "formatVersion": 2 }');
  await expect(readRecord(path)).rejects.toThrow("format version 2");
});
