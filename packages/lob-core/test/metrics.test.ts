import { expect, test } from "vitest";
import { forecastsOf, isBetter, metrics, quantile } from "../src/index.js";
import cases from "./fixtures/metrics.json";

test.for(cases)("metrics equal scikit-learn's with $name", ({ truth, forecasts, expected }) => {
  for (const [name, value] of Object.entries(expected)) {
    expect(metrics[name](Float32Array.from(truth), Float32Array.from(forecasts)), name).toBeCloseTo(value, 6);
  }
});

test("signAccuracy passes over flat outcomes, looks past a flat call, and counts a tie as half", () => {
  const truth = Float32Array.of(2, 0, 1, 0, 2);
  const forecasts = Float32Array.from(
    [
      [0.1, 0.7, 0.2],
      [0.6, 0.2, 0.2],
      [1, 0, 0],
      [0, 0, 1],
      [0, 1, 0],
    ].flat(),
  );
  expect(metrics.signAccuracy(truth, forecasts)).toBe((1 + 1 + 0 + 0.5) / 4);
});

test("scores rise and losses fall", () => {
  expect([isBetter("mcc", 2, 1), isBetter("mse", 2, 1), isBetter("crossEntropy", 1, 2), isBetter("mcc", 1, 1)]).toEqual(
    [true, false, true, false],
  );
});

test("quantiles interpolate", () => {
  expect([0, 0.5, 0.75, 1].map((share) => quantile([10, 2, 1, 4], share))).toEqual([1, 3, 5.5, 10]);
});

test("one output's forecasts are picked from several", () => {
  const shape = { outputNames: ["a", "b"], classes: ["x", "y"] };
  expect([...forecastsOf(Float32Array.of(0, 1, 2, 3, 4, 5, 6, 7), shape, 1)]).toEqual([2, 3, 6, 7]);
});
