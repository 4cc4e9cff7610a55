import { forecastsOf, metrics, truthOf } from "@lob-papers/lob-core";
import { needTool, scratchFolder } from "@lob-papers/testing";
import { afterEach, expect, test, vi } from "vitest";
import { baselines, xgboostStatus } from "../dist/index.js";
import { fitInterrupted, learnerOf, plantedData, RUNTIME, shapeOf } from "./helpers.js";

const { problem } = await xgboostStatus();
const xgboost = (changes?) => learnerOf(baselines.xgboost, { rounds: 20, rate: 0.3, ...changes });
afterEach(() => vi.unstubAllEnvs());

test.for([
  ["accuracy", shapeOf(5, 4, 2)],
  ["r2", shapeOf(5, 4, 2, null)],
])("it finds each output's planted rule, by %s, and is saved whole", async ([metric, shape], context) => {
  needTool(context, problem);
  const [dataset, learner, folder] = [plantedData(shape), await xgboost({ window: 2 }), scratchFolder()];
  const { model, report } = await learner.fit(dataset, RUNTIME);
  expect(report.parameters).toBeGreaterThan(100);
  await learner.save(model, folder);
  const rows = dataset.samples.test;
  const forecasts = await learner.predict(await learner.load(folder), dataset, rows, RUNTIME);
  dataset.outputs.forEach((output, index) =>
    expect(metrics[metric](truthOf(output, rows), forecastsOf(forecasts, shape, index))).toBeGreaterThan(0.97),
  );
  const alone = await learner.predict(model, dataset, rows.slice(-1), RUNTIME);
  expect(alone).toEqual(forecasts.slice(-alone.length));
  await expect(learner.predict(model, plantedData(shapeOf(5, 8)), rows, RUNTIME)).rejects.toThrow("does not fit");
});

test("a stopped fit goes on to the same trees", async (context) => {
  needTool(context, problem);
  const [dataset, learner] = [plantedData(shapeOf(3, 4)), await xgboost({ maxRows: 300 })];
  const forecasts = ({ model }) => learner.predict(model, dataset, dataset.samples.test, RUNTIME);
  const resumed = await fitInterrupted(learner, dataset, 7);
  expect([resumed.offers, resumed.report.trainSamples]).toEqual([20, 20 * 300]);
  expect(await forecasts(resumed)).toEqual(await forecasts(await learner.fit(dataset, RUNTIME)));
});

test("the status gives the library's version", async (context) => {
  needTool(context, problem);
  expect((await xgboostStatus()).version).toMatch(/^\d+\.\d+\.\d+$/);
});

test("without the library, the status and a fit say how to get it", async () => {
  vi.stubEnv("LOB_XGBOOST", `${scratchFolder()}/absent.so`);
  expect((await xgboostStatus()).problem).toMatch(/absent\.so.*libxgboost0/s);
  await expect((await xgboost()).fit(plantedData(shapeOf(3, 4)), RUNTIME)).rejects.toThrow("libxgboost0");
});
