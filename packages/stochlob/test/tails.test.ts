import { join } from "node:path";
import { mean, Random, readRecord, saveDataset, variance } from "@lob-papers/lob-core";
import { plainCell } from "@lob-papers/lob-study";
import { expectClose, scratchFolder } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { gainCells } from "../dist/tables/gains.js";
import { countCells } from "../dist/tables/tails.js";
import { clusteredHill } from "../dist/tasks/measure.js";
import { fitLine, scoresOf, stepsOf, tailWindows } from "../dist/tasks/tail-windows.js";

const range = (start, end) => Int32Array.from({ length: end - start }, (_, at) => start + at);

test("a window's three scores are those worked by hand", () => {
  // The row means are 9, 0, 1, 3, 0, so the last window's steps are 1, 2 and −3.
  const features = Float32Array.of(9, 9, -1, 1, 0, 2, 3, 3, 5, -5);
  const steps = stepsOf({ features, shape: { window: 4, featureCount: 2 } }, Int32Array.of(4));
  const scores = scoresOf(steps, { intercept: 1, slope: 0.5 });
  const expected = [3 / Math.sqrt(7), 7, Math.log(3) - 1 - 0.5 * Math.log(7)];
  expectClose([scores.stress[0], scores.variance[0], scores["jump-residual"][0]], expected, 1e-9);
  const line = fitLine({
    spread: Float64Array.of(0, 1, 2).map(Math.exp),
    largest: Float64Array.of(1, 3, 2).map(Math.exp),
  });
  expectClose([line.intercept, line.slope], [1.5, 0.5], 1e-9);
});

test("each split gives its own top tenth, and frozen cutoffs take more of a wilder period", async () => {
  const subsetsOf = async (scale, settings) => {
    const [random, dataset, folder] = [new Random(1), scratchFolder(), scratchFolder()];
    const features = new Float32Array(1600).map((_, row) => (row < 550 ? 0.1 : scale) * random.normal());
    const samples = { validation: range(40, 540), test: range(600, 1600) };
    await saveDataset(dataset, { features, shape: { window: 20, featureCount: 1 }, samples });
    const fit = await tailWindows({ settings, inputs: { dataset }, folder });
    const all = await readRecord(join(folder, "subsets"));
    return { fit, byVariance: all.filter(({ keys }) => keys.score === "variance").map((subset) => subset.samples) };
  };
  const { fit, byVariance } = await subsetsOf(1, {});
  expect([byVariance[0].filter((row) => row < 550).length, byVariance[0].length]).toEqual([50, 150]);
  const deciles = (await subsetsOf(1, { deciles: true })).byVariance;
  expect(deciles.map(({ length }) => length)).toEqual(Array(10).fill(100));
  expect(deciles[9]).toEqual(byVariance[0].subarray(50));
  const [frozen, refitted] = (await subsetsOf(2, { frozen: fit })).byVariance;
  expect(frozen.length).toBeGreaterThan(900);
  expect(refitted).toEqual(deciles[9]);
});

test("a gain is between the models that the given scores rank first, and a missing rival bars a verdict", () => {
  const tested = { "stochlob-jump": 0.5, "stochlob-stable": 0.7, "stochlob-gaussian": 0.6, logreg: 0.4, linvar: 0.55 };
  const validated = { ...tested, "stochlob-jump": 0.9, logreg: 0.8 };
  const cell = { score: "stress", horizon: 10 };
  const margins = ["stochlob-jump", "stochlob-stable"].flatMap((model) =>
    Object.keys(tested).map((rival) =>
      plainCell({ model, rival, ...cell }, "macroF1Margin", tested[model] - tested[rival]),
    ),
  );
  const gainsBy = (scores) =>
    gainCells(
      margins,
      Object.entries(scores).map(([model, value]) => plainCell({ model, ...cell }, "macroF1", value)),
    );
  const [fair, flattering] = [gainsBy(validated), gainsBy(tested)];
  expect(fair.map(({ keys, flags }) => [keys.against, flags[0]])).toEqual([
    ["gaussian", "stochlob-jump against stochlob-gaussian"],
    ["best-baseline", "stochlob-jump against logreg"],
  ]);
  expectClose(
    [...fair, ...flattering].map(({ value }) => value),
    [-0.1, 0.1, 0.1, 0.15],
    1e-12,
  );
  expect([fair[0].limits, fair[1].limits[0]]).toEqual([undefined, "deeplob-ofi did not run"]);
  const counts = (gains) => countCells(gains, "gain", "test").map(({ value }) => value);
  expect([counts(fair), counts(flattering)]).toEqual([
    [0, 1, 1, 2],
    [1, 1, 0, 2],
  ]);
});

test.for([1, 20])("the Hill index's error is its true spread where values come in runs of %i", (run) => {
  const found = Array.from({ length: 100 }, (_, seed) => {
    const random = new Random(seed);
    let held = 0;
    const values = new Float64Array(20_000).map((_, at) => (at % run === 0 ? (held = random.pareto(1.5)) : held));
    return clusteredHill(values, 2);
  });
  const values = found.map(({ value }) => value);
  expectClose([mean(values)], [1.5], 0.08);
  expectClose([mean(found.map(({ standardError }) => standardError))], [Math.sqrt(variance(values))], 0.2, "", 0);
});
