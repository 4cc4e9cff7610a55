import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { cutPanel, defaultSimulation, findData, prepareDataset } from "@lob-papers/lob-core";
import { expectClose, scratchFolder } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { Desk } from "../src/backtest/desk.js";
import { firstValidationDay, panelPreparation } from "../src/backtest/preparation.js";
import { readMarket, readMarketWithFlows } from "../src/backtest/series.js";
import fixture from "./fixtures/panel-features.json" with { type: "json" };

const DATA = { simulation: { ...defaultSimulation, seed: 1 } };
const prepare = (panel, training = "corrected", releasedFlows = false) =>
  prepareDataset(panelPreparation, panel, { training, releasedFlows }).dataset;

test.each(["corrected", "as-released"])("features and labels, %s, match pandas'", async (mode) => {
  const panel = await readMarketWithFlows(DATA, { names: 20, days: 150 });
  const { features, shape, outputs } = prepare(panel, mode, mode === "as-released");
  expect(shape).toMatchObject({ window: 50, featureCount: 259 });
  fixture.rows.forEach((row, at) => {
    const wanted = fixture[mode].features[at].split(" ").map(Number);
    expectClose(features.subarray(259 * row, 259 * (row + 1)), wanted, 1e-4, `row ${row}`);
  });
  const split = fixture.rows[2];
  expect([...outputs[0].truth.subarray(split - 4, split + 6)]).toEqual(fixture[mode].labels);
});

test("no feature changes when later days do, or when they and their new listings go", async () => {
  const panel = await readMarketWithFlows(DATA, { names: 20, days: 150 });
  const rules = { adjusted: true, releasedFlows: false };
  const early = (given) => {
    const features = panelPreparation.apply(rules, given);
    const width = features.length / given.rows;
    return features.filter((_, at) => given.day[Math.floor(at / width)] < 30);
  };
  const change = (column, width = 1) =>
    column.map((value, at) => (panel.day[Math.floor(at / width)] < 30 ? value : value * (1 + (at % 7))));
  const columns = ["open", "high", "low", "close", "volume", "morning", "adjustment"].map((key) => [
    key,
    change(panel[key]),
  ]);
  const flows = { ...panel.flows, bySlot: change(panel.flows.bySlot, 240) };
  expectClose(early({ ...panel, ...Object.fromEntries(columns), flows }), early(panel), 0);
  const bars = { ...panel, flows: undefined };
  expectClose(early(cutPanel(bars, [...bars.names.keys()], 0, 30)), early(bars), 0);
});

test("corrected, every stock is cut on the same days and no label crosses a cut", async () => {
  const panel = await readMarket(DATA, { names: 60, days: 300 });
  const { samples, shape } = prepare(panel);
  const traded = (split) => Array.from(samples[split], (last) => panel.day[last + 1]);
  const range = (split) => [Math.min(...traded(split)), Math.max(...traded(split))];
  expect([firstValidationDay(panel), panel.firstTestDay, shape.featureCount]).toEqual([170, 200, 19]);
  expect(["train", "validation", "test"].map(range)).toEqual([
    [50, 168],
    [170, 198],
    [200, 299],
  ]);

  // Whatever happens the day after: a suspension must not be foreseen.
  const hasWindow = (row) => panel.name[row - 50] === panel.name[row] && panel.day[row - 50] === panel.day[row] - 50;
  const tradable = [...panel.day.keys()].filter((row) => panel.day[row] >= 200 && hasWindow(row));
  expect(Array.from(samples.test, (last) => last + 1)).toEqual(tradable);
  expect(tradable.some((row) => panel.day[row] < 299 && panel.day[row + 1] !== panel.day[row] + 1)).toBe(true);
});

test("as released, each stock trains on four fifths of its own windows, and still none reads the test days", async () => {
  const panel = await readMarket(DATA, { names: 60, days: 300 });
  const { train, validation } = prepare(panel, "as-released").samples;
  for (const stock of panel.names.keys()) {
    const [early, late] = [train, validation].map((split) => split.filter((row) => panel.name[row] === stock).length);
    expect(early).toBe(Math.floor(0.8 * (early + late)));
  }
  const lastTraded = (split) => Math.max(...Array.from(split, (last) => panel.day[last + 1]));
  expect(lastTraded(train)).toBeGreaterThan(firstValidationDay(panel));
  expect(lastTraded(validation)).toBe(198);
});

test("one stock without books is refused, since all its features would be 0", async () => {
  const path = join(scratchFolder(), "sh.600000.csv");
  const date = (day) => new Date(Date.UTC(2024, 0, 1 + day)).toISOString().slice(0, 10);
  const lines = Array.from({ length: 120 }, (_, day) => `${date(day)},10,10,10,10,100\n`);
  writeFileSync(path, `date,open,high,low,close,volume\n${lines.join("")}`);
  await expect(readMarket((await findData([path])).source, {})).rejects.toThrow(/several stocks.*only sh.600000/);
});

test("testFrom moves the test, and too few days are refused", async () => {
  expect((await readMarket(DATA, { names: 5, days: 150, testFrom: "D121" })).firstTestDay).toBe(120);
  await expect(readMarket(DATA, { testFrom: "2024-01-02" })).rejects.toThrow(/days run from D001 to D300/);
  await expect(readMarket(DATA, { days: 60 })).rejects.toThrow(/needs 60 consecutive days in sample/);
});

test("the other features' effect is measured with cutoffs tuned on the usual ones", async () => {
  const jobs = [];
  const study = {
    settings: {},
    read: async () => ({ result: { levels: 10, rows: 1 } }),
    prepare: async () => ({}),
    score: async (fit) => ({ fit, job: { key: "released" } }),
    surviving: (work) => Promise.all(work),
    runner: { run: async (job) => (jobs.push(job), { folder: "." }) },
  };
  const row = { model: { name: "logreg" }, runs: [{ fit: { keys: {} }, job: { key: "usual" } }] };
  const desk = await Desk.open(study);
  await desk.trade({ dataset: { keys: {} } }, row, ["other-features"], { tuningFlaws: [] });
  await desk.trade({ dataset: { keys: {} } }, row, ["other-features"]);
  expect(jobs.map(({ inputs }) => [inputs.seed0, inputs.tuning0])).toEqual([
    ["released", "usual"],
    ["released", "released"],
  ]);
});
