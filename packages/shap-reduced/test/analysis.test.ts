import { mean, plainTimeline, pValue, Random, sum } from "@lob-papers/lob-core";
import { estimatedCell, judge } from "@lob-papers/lob-study";
import { expectClose } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { binOf, densityMinima, quantileEdges, signedEdges } from "../src/bins.js";
import { claims } from "../src/claims.js";
import { forecast } from "../src/fit/index.js";
import { isPaperData, publishedGroupR2, publishedResidual, publishedWinShare } from "../src/published.js";
import { overtakings } from "../src/tables/sensitivity.js";
import { warnOfSplits } from "../src/tables/stocks.js";
import { shapleyValues } from "../src/tasks/curves.js";
import { estimateEach } from "../src/tasks/estimates.js";
import { impactStatistics } from "../src/tasks/impact.js";
import { blockWeights, spreadOf } from "../src/tasks/refits.js";
import { project } from "../src/tasks/residuals.js";

const valuesOf = (samples, statistics) =>
  Object.fromEntries(
    Object.entries(estimateEach(plainTimeline(samples), [statistics])).map(([name, { value }]) => [name, value]),
  );

test("tied values share a bin, and zero has one to itself", () => {
  expect(quantileEdges([1, 2, 3, 4, 5, 6, 7, 8], 4)).toEqual([2, 4, 6]);
  expect(quantileEdges([1, 5, 5, 5, 5, 5, 5, 9], 4)).toEqual([5]);
  const edges = signedEdges(Float32Array.of(-2, -1, 0, 0, 0, 0, 0, 1, 3), 2);
  expect([-2, -1, -0, 0, 1, 3].map((value) => binOf(edges, value))).toEqual([0, 1, 2, 2, 3, 4]);
});

test("the density's minima part returns of whole ticks", () => {
  const random = new Random();
  const ticks = Array.from({ length: 3000 }, () => random.below(3) - 1 + 0.01 * random.normal());
  expectClose(densityMinima(ticks, 1), [-0.5, 0.5], 0.06);
  expect(densityMinima([0, 0, 0], 1)).toEqual([]);
});

test("the equation's Shapley values are the mean over both orders of its two inputs", () => {
  const equation = { lags: 1, a: 0.1, C: 0.5, beta: 1.7, A: 0.3, B: 0.8, lambda: 0.6, rhoV: 0, rhoR: 0 };
  const background = { returns: [0, 1.5, -0.5], volume: [1, 2, -0.3] };
  const at = (move, volume) => forecast(equation, { returns: [move], volume: [volume] }, [0])[0];
  const each = background.returns.map((r, index) => {
    const v = background.volume[index];
    return [(at(2, v) - at(r, v) + at(2, -1) - at(r, -1)) / 2, (at(r, -1) - at(r, v) + at(2, -1) - at(2, v)) / 2];
  });
  expectClose(
    shapleyValues(equation, background)(2, -1),
    [0, 1].map((input) => mean(each.map((pair) => pair[input]))),
    1e-12,
  );
});

test("φ finds a planted impact on residuals that it was not fitted to", () => {
  const random = new Random();
  const draw = () => {
    const ofVolume = new Float32Array(20_000).map(() => random.normal());
    return [ofVolume.map((value) => Math.sign(value) + random.normal()), ofVolume];
  };
  const { r2Phi, correlationBefore, correlationAfter } = valuesOf(20_000, project(draw(), draw(), 50).statistics);
  // The sign explains half the variance, and its correlation with a normal is √(2/π).
  expectClose([r2Phi, correlationBefore, correlationAfter], [0.5, Math.sqrt(1 / Math.PI), 0], 0.025);
});

test("a forecast of three quarters instant impact is split so", () => {
  const random = new Random();
  const forecasts = new Float64Array(40_000).map(() => (random.chance(0.5) ? 4e-4 : -4e-4));
  const instant = forecasts.map((value) => 0.75 * value);
  const whole = forecasts.map((value) => value + 4e-4 * random.normal());
  const halfSpread = forecasts.map((_, at) => (at % 10 === 0 ? 1e-4 : 5e-4));
  const found = valuesOf(40_000, impactStatistics({ whole, instant, halfSpread }, forecasts));
  const expected = { impactShare: 0.75, r2Impact: 0.375, r2Rest: 0.125, impactBps: 3, restBps: 1, overHalfSpread: 0.1 };
  expectClose(
    Object.keys(expected).map((name) => found[name]),
    Object.values(expected),
    0.04,
  );
});

test("a block resample has as many samples as the original, each as likely", () => {
  const draws = Array.from({ length: 2000 }, (_, seed) => blockWeights(23, 5, new Random(seed)));
  expect(new Set(draws.map(sum))).toEqual(new Set([23]));
  expectClose(
    [0, 11, 22].map((at) => mean(draws.map((weights) => weights[at]))),
    [1, 1, 1],
    0.08,
  );
});

test("a parameter whose percentile interval reaches 0 is not significantly above it", () => {
  const values = Array.from({ length: 200 }, (_, at) => (at < 8 ? 0 : 0.12 + at / 5000));
  const spread = spreadOf(0.14, values, 100);
  expect([spread.low, pValue(0.14, spread) > 0.05]).toEqual([0, true]);
});

test.each([
  [0.01, "contradicted"],
  [0, "supported"],
  [-0.01, "inconclusive"],
])("further lags that add %f of R² make the claim that they add nothing %s", (value, verdict) => {
  const claim = claims({ instruments: ["A"] }).find(({ id }) => id === "multi-lag-return");
  const keys = { instrument: "A", target: "return", model: "multi-lag", rival: "one-lag" };
  const cells = [estimatedCell(keys, "r2Margin", { value, standardError: 1e-4, degreesOfFreedom: 100 })];
  expect(judge(claim, [{ id: "main", cells }], { modified: false }).verdict).toBe(verdict);
});

test("a ranking moves only where the gap matters before or after", () => {
  const scores = (...values) => new Map(["a", "b", "c"].map((name, at) => [name, values[at]]));
  expect(overtakings(scores(0.1, 0.1001, 0.05), scores(0.1001, 0.1, 0.2))).toEqual(["c passes a", "c passes b"]);
});

test("warns of an overnight split, and not of an ordinary gap", () => {
  const warnings = [];
  const days = [
    { day: "2024-06-06", open: 1240, close: 1210 },
    { day: "2024-06-07", open: 1150, close: 1208 },
    { day: "2024-06-10", open: 120.5, close: 121 },
  ];
  warnOfSplits({ warn: (warning) => warnings.push(warning) }, "NVDA", days);
  expect(warnings).toEqual([
    expect.stringMatching(/NVDA went from 1208 to 120.5 between 2024-06-07 and 2024-06-10.*split/),
  ]);
});

test("the published table gives the counts and means that the paper states", () => {
  const shares = [
    ["return", "one-lag", "var"],
    ["volume", "one-lag", "var"],
    ["return", "one-lag", "network"],
    ["volume", "multi-lag", "network"],
  ];
  expect(shares.map(([target, model, rival]) => publishedWinShare(target, model, rival))).toEqual([1, 1, 0.7, 1]);
  const largeTick = ["BAC", "INTC", "CSCO", "CMCSA", "PFE"].map((instrument) =>
    publishedResidual({ instrument, model: "network" }, "r2Phi"),
  );
  expect(mean(largeTick)).toBeCloseTo(publishedResidual({ group: "large-tick", model: "network" }, "r2Phi"), 3);
  expect(publishedGroupR2({ group: "small-tick", target: "volume", model: "var" })).toBeCloseTo(0.09748, 6);
});

test("data is the paper's only with its tickers, venue and month", async () => {
  const tickers = "BAC INTC CSCO CMCSA PFE AMZN AAPL GILD TSLA NVDA".split(" ");
  const days = "03 04 05 06 07 10 11 12 13 14 17 18 20 21 24 25 26 27 28".split(" ");
  const source = (names, month, more = {}) => ({
    format: "lobster",
    entries: names.flatMap((name) =>
      days.map((day) => ({ path: `/data/${name}_${month}-${day}_34200000_57600000_message_1.csv` })),
    ),
    ...more,
  });
  const others = [
    source(tickers, "2024-07"),
    source(tickers.slice(1), "2024-06"),
    source(tickers.with(0, "GOOG"), "2024-06"),
    source(tickers, "2024-06", { format: "wide-table" }),
    source(tickers, "2024-06", { selection: { to: "2024-06-28T11:00" } }),
  ];
  expect(await isPaperData(source(tickers, "2024-06"))).toBe(true);
  expect(await Promise.all(others.map(isPaperData))).not.toContain(true);
});
