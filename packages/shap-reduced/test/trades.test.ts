import { frozenDataset, gatherWindows, prepareDataset, Random, truthOf } from "@lob-papers/lob-core";
import * as train from "@lob-papers/lob-train";
import { expectClose } from "@lob-papers/testing";
import { describeNetwork } from "@lob-papers/testing/networks";
import { expect, test } from "vitest";
import { linear } from "../src/learners.js";
import { network, tradeNetwork } from "../src/network.js";
import { tradePreparation } from "../src/trades/preparation.js";
import { trainingHalf } from "../src/trades/samples.js";
import { trimmed } from "../src/trades/trim.js";

/** Days of the given numbers of trades. A trade's time is its row. */
function flowOf(days, seed = 1) {
  const random = new Random(seed);
  let rows = 0;
  const segments = days.map((length, day) => ({
    instrument: "X",
    day: String(day),
    start: rows,
    end: (rows += length),
  }));
  const returns = new Float64Array(rows).map(() => 1e-4 * random.normal());
  for (const { end } of segments) returns[end - 1] = NaN;
  const volume = new Float64Array(rows).map(() => 100 * random.normal());
  return { rows, segments, returns, volume, time: new BigInt64Array(rows).map((_, row) => BigInt(row)) };
}

const RUNTIME = { engine: "compiled", threads: 1, seed: 1 };

test("samples stay within a day, are halved in order, and forecast the next trade", () => {
  const flow = flowOf([150, 4, 160]);
  const { dataset, fitted } = prepareDataset(tradePreparation, flow, { lags: 5 });
  const { samples, outputs } = dataset;
  // A day of n trades has n − 1 returns, and so n − 1 − lags samples.
  const all = [...Array(144).keys()].map((at) => at + 4).concat([...Array(154).keys()].map((at) => at + 158));
  expect([...samples.train, ...samples.validation, ...samples.test]).toEqual(all);
  expect([samples.train.length, samples.validation.length]).toEqual([135, 14]);

  const window = new Float32Array(10);
  gatherWindows(dataset, Int32Array.of(158), window);
  expectClose(
    window,
    [154, 155, 156, 157, 158].flatMap((row) => [
      flow.returns[row] / fitted.scales.return,
      flow.volume[row] / fitted.scales.volume,
    ]),
    1e-6,
  );
  expectClose([outputs[1].truth[158]], [flow.volume[159] / fitted.scales.volume], 1e-6);
  for (const output of outputs) {
    const values = truthOf(output, trainingHalf(dataset));
    const centre = values.reduce((sum, value) => sum + value) / 149;
    expect(values.reduce((sum, value) => sum + (value - centre) ** 2, 0) / 149).toBeCloseTo(1, 5);
  }
  expect([...frozenDataset(tradePreparation, fitted, flow, 5).samples.test]).toEqual(all);
});

test("the test half changes neither the scales nor the trim's bounds", () => {
  const flow = flowOf([2001]);
  const louder = (column) => column.map((value, row) => (row > 1010 ? 10 * value : value));
  const wild = { ...flow, returns: louder(flow.returns), volume: louder(flow.volume) };
  const scalesOf = (own, more = {}) => prepareDataset(tradePreparation, own, { lags: 20, ...more }).fitted.scales;
  expect(scalesOf(wild)).toEqual(scalesOf(flow));
  expect(scalesOf(wild, { wholeSample: true }).volume).toBeGreaterThan(5 * scalesOf(flow).volume);
  const early = (own, trim) => trimmed(own, { trim, days: "apart" }).flow.time.filter((time) => time < 1000n);
  expect(early(wild, "on")).toEqual(early(flow, "on"));
  expect(early(wild, "whole-sample")).toHaveLength(1000);
});

test("after a trimmed fit, the untrimmed test period begins after the last trade trained on", () => {
  const flow = flowOf([3000]);
  const { fitted } = prepareDataset(tradePreparation, trimmed(flow, { trim: "on", days: "apart" }).flow, { lags: 20 });
  const unseen = prepareDataset(tradePreparation, flow, { lags: 20, ...fitted });
  expect(unseen.fitted).toEqual(fitted);
  expect(unseen.dataset.samples.test[0] + 1).toBe(Number(fitted.trainedUntil) + 1);
});

test("each reading of the trim, on a case worked by hand", () => {
  // Of the first 200 values, the quantiles lie between the most extreme and the next, so only rows 3, 9 and 300 are outside.
  const flow = flowOf([201, 201]);
  flow.returns = flow.returns.map((_, row) => (row % 2 ? 1 : -1));
  flow.volume = flow.volume.map((_, row) => (row % 2 ? 10 : -10));
  [flow.returns[3], flow.volume[9], flow.volume[300]] = [201, -210, 11];
  const run = (trim, days = "apart") => trimmed(flow, { trim, days }).flow;
  const dropped = (own) => [...flow.time].filter((time) => !own.time.includes(time)).map(Number);
  expect(dropped(run("on"))).toEqual([3, 9, 200, 300, 401]);
  expect(run("on").segments.map(({ end }) => end)).toEqual([198, 397]);
  expect(dropped(run("volume"))).toEqual([9, 200, 300, 401]);
  expect(run("windows").segments.map(({ end }) => end)).toEqual([3, 8, 198, 297, 397]);
  expect(run("off", "joined").segments).toMatchObject([{ start: 0, end: 400 }]);
  const clipped = run("clip");
  expectClose([clipped.rows, clipped.returns[3], clipped.volume[9], clipped.volume[299]], [400, 2, -11, 10], 1e-9);
});

test("returns that are nearly all 0 survive the trim, with a warning", () => {
  const flow = flowOf([2001]);
  flow.returns = flow.returns.map((value, row) => (row % 400 === 7 ? value : 0));
  flow.volume = flow.volume.map(Math.sign);
  const { flow: kept, warnings } = trimmed(flow, { trim: "on", days: "apart" });
  expect(kept.returns.filter((value) => value !== 0)).toHaveLength(5);
  expect(warnings).toEqual([expect.stringContaining("X's returns are not trimmed")]);
});

test("says how much data is needed, and refuses a price that never moves", () => {
  expect(() => prepareDataset(tradePreparation, flowOf([150]), { lags: 20 })).toThrow(
    /150 trades that are kept give 129 samples.*needs 100/,
  );
  const flow = flowOf([400]);
  const still = { ...flow, returns: flow.returns.map(() => 0) };
  expect(() => prepareDataset(tradePreparation, still, { lags: 20 })).toThrow(/return never changes/);
});

test("only the same-trade fit sees the volume of the trade whose return it fits", async () => {
  const flow = flowOf([2000]);
  flow.returns = flow.volume;
  const { dataset } = prepareDataset(tradePreparation, flow, { lags: 3 });
  const errorOf = async (options) => {
    const learner = linear(options);
    const forecasts = await learner.predict(
      (await learner.fit(dataset, RUNTIME)).model,
      dataset,
      dataset.samples.test,
      RUNTIME,
    );
    const truth = truthOf(dataset.outputs[0], dataset.samples.test);
    return truth.reduce((sum, value, at) => sum + (value - forecasts[2 * at]) ** 2, 0) / truth.length;
  };
  expect(await errorOf({})).toBeGreaterThan(0.8);
  expect(await errorOf({ sameTrade: true })).toBeLessThan(1e-9);
});

test("the network has the paper's 8,930 parameters, and centring it changes only its start", async () => {
  const flow = flowOf([600]);
  flow.volume = flow.volume.map((value) => value + 300);
  const { dataset } = prepareDataset(tradePreparation, flow, { lags: 20 });
  const learner = network({
    recipe: { optimiser: "adam", learningRate: 1e-3, batchSize: 64, epochs: 2, keepBest: "mse" },
    centred: true,
  });
  const { model, report } = await learner.fit(dataset, RUNTIME);
  expect(report.parameters).toBe(8930);
  // Validation ran on centred inputs, and this runs on plain ones.
  const { validation } = dataset.samples;
  const forecasts = await learner.predict(model, dataset, validation, RUNTIME);
  const error = forecasts.reduce(
    (sum, value, at) => sum + (value - dataset.outputs[at % 2].truth[validation[at >> 1]]) ** 2,
    0,
  );
  expectClose([error / forecasts.length], [report.epochs[report.bestEpoch - 1].validation], 1e-4);
});

const shape = { window: 3, featureCount: 2, outputNames: ["return", "volume"], classes: null };
describeNetwork(train, { name: "the trade network", shape, network: tradeNetwork(shape), learningRate: 0.005 });
