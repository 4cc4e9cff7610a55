import { scratchFolder } from "@lob-papers/testing";
import { expect, test } from "vitest";
import {
  confusionMatrix,
  knownMove,
  majority,
  MOVES,
  queueImbalance,
  randomGuess,
  volatilityOnly,
} from "../src/index.js";

const range = (start, end) => Int32Array.from({ length: end - start }, (_, index) => start + index);

/** Training labels are 20% down, 50% flat and 30% up; every later label is down. */
function datasetOf({ quotes = null, known = () => 0 } = {}) {
  const column = (valueAt) => Float64Array.from(range(0, 4000), valueAt);
  return {
    shape: { window: 3, outputNames: ["move"], classes: MOVES },
    outputs: [
      {
        truth: new Float32Array(column((row) => (row < 1000 ? [0, 0, 1, 1, 1, 1, 1, 2, 2, 2][row % 10] : 0))),
        knownMove: column(known),
      },
    ],
    samples: { train: range(0, 1000) },
    segments: [{ instrument: "A", start: 0, end: 4000 }],
    quotes:
      quotes &&
      Object.fromEntries(
        Object.entries({ ask: () => 101, bid: () => 100, askSize: () => 5, bidSize: () => 5, ...quotes }).map(
          ([name, at]) => [name, column(at)],
        ),
      ),
  };
}

async function forecast(learner, dataset, rows, seed = 1) {
  const folder = scratchFolder();
  await learner.save((await learner.fit(dataset, { seed })).model, folder);
  return learner.predict(await learner.load(folder), dataset, Int32Array.from(rows), {});
}

const callCounts = (forecasts) => confusionMatrix(new Float32Array(forecasts.length / 3), forecasts)[0];
const calls = (forecasts) =>
  Array.from(
    range(0, forecasts.length / 3),
    (index) => MOVES[callCounts(forecasts.subarray(3 * index, 3 * index + 3)).indexOf(1)],
  );

test("majority calls the commonest training class", async () => {
  expect(calls(await forecast(majority(), datasetOf(), [2000, 3000]))).toEqual(["flat", "flat"]);
});

test("random follows the training shares, by seed and row alone", async () => {
  const all = await forecast(randomGuess(), datasetOf(), range(1000, 4000));
  callCounts(all).forEach((count, move) => expect(Math.abs(count / 3000 - [0.2, 0.5, 0.3][move])).toBeLessThan(0.03));
  expect(await forecast(randomGuess(), datasetOf(), range(1010, 1030))).toEqual(all.slice(30, 90));
  expect(await forecast(randomGuess(), datasetOf(), range(1000, 4000), 2)).not.toEqual(all);
});

test("known-move calls a move beyond the band, and leans within it", async () => {
  const forecasts = await forecast(
    knownMove(),
    datasetOf({ known: (row) => [-1.5, 0, 3, 0.5][row % 4] }),
    range(2000, 2004),
  );
  expect(calls(forecasts)).toEqual(["down", "flat", "up", "flat"]);
  expect(forecasts[11]).toBeGreaterThan(forecasts[9]);
});

test("queue-imbalance follows the longer queue, beyond the training rows' median imbalance", async () => {
  const bidSize = (row) => (row < 1000 ? [5, 5, 15, 15][row % 4] : [1, 6, 4, 20][row % 4]); // a threshold of 0.25
  expect(calls(await forecast(queueImbalance(), datasetOf({ quotes: { bidSize } }), range(2000, 2004)))).toEqual([
    "down",
    "flat",
    "flat",
    "up",
  ]);
});

test.for([
  ["prices", { quotes: { ask: (row) => 101 + Math.max(0, Math.min(row, 3000) - 2000) / 100 } }],
  ["past labels", { known: (row) => (row > 2000 && row <= 3000 ? 2 : 0) }],
])("volatility-only tosses a coin while %s move within the window, even one way", async ([, data]) => {
  const [down, flat, up] = callCounts(await forecast(volatilityOnly(), datasetOf(data), range(2001, 3002)));
  expect([flat, Math.abs(up - down) < 100]).toEqual([0, true]);
  expect(calls(await forecast(volatilityOnly(), datasetOf(data), [2000, 3002]))).toEqual(["flat", "flat"]);
});
