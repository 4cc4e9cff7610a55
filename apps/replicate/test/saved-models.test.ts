import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { xgboostStatus } from "@lob-papers/lob-baselines";
import { Random, unlabelledDataset } from "@lob-papers/lob-core";
import { importCode, modelOf } from "@lob-papers/lob-study";
import { expectClose, needTool, scratchFolder } from "@lob-papers/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { rosterOf } from "../dist/compare/roster.js";
import { findData, openModel } from "../dist/index.js";
import { loadPapers } from "../dist/papers.js";
import { replicate, resultsOf, set } from "./command.js";
import { decodeOnnx, exported, forecastsIn, largestGap, runOnnx, streamed } from "./deployed.js";

const TOLERANCE = 1e-5;
const FIRST = fileURLToPath(new URL("fixtures/first-release/", import.meta.url));
const [OLD_MODEL, OLD_DATA] = [join(FIRST, "model"), join(FIRST, "data")];

async function predicted(folder, data, more = [], names = ["down", "flat", "up"]) {
  const { stdout, stderr, status, cwd } = replicate(["predict", folder, "--data", data, ...more]);
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(new RegExp(`^time,instrument,${names.join()}\n`));
  writeFileSync(join(cwd, "printed.csv"), stdout);
  return forecastsIn(join(cwd, "printed.csv"), names);
}

async function expectRepeats(folder, data, stored, { isNetwork = true } = {}) {
  const [model, { source }] = [await openModel(folder), await findData([data])];
  const [printed, live] = [await predicted(folder, data), await streamed(model, source)];
  expect(largestGap(printed, stored)).toBeLessThan(TOLERANCE);
  expect(live.map(({ key }) => key)).toEqual(printed.map(({ key }) => key));
  expect(largestGap(live, printed)).toBeLessThan(TOLERANCE);
  expect(largestGap(live, stored)).toBeLessThan(TOLERANCE);
  if (!isNetwork) return undefined;
  const file = join(scratchFolder(), "model.onnx");
  expect(replicate(["export", folder, "--out", file, "--batch", "7"]).status).toBe(0);
  expect(largestGap(await exported(file, model, source), stored)).toBeLessThan(TOLERANCE);
  return decodeOnnx(file);
}

test("a model of the first release repeats its forecasts through predict, a stream and ONNX", async () => {
  const [, ...lines] = readFileSync(join(FIRST, "test-forecasts.csv"), "utf8").trim().split("\n");
  const stored = lines
    .map((line) => line.split(","))
    .map(([time, ...values]) => ({ key: `${time} SIM-SMALL`, values: values.map(Number) }));
  expect(await expectRepeats(OLD_MODEL, OLD_DATA, stored)).toMatchObject({
    domains: [""],
    input: [7, 5, 4],
    metadata: {
      classes: '["down","flat","up"]',
      features: '["ask_price_1","ask_volume_1","bid_price_1","bid_volume_1"]',
    },
  });
});

describe("models trained now", () => {
  const cwd = mkdtempSync(join(tmpdir(), "lob-test-"));
  const data = join(cwd, "data");
  beforeAll(() => {
    replicate(["data", "simulate", "--days", "2", "--events", "7000", "--levels", "2", "--out", data], { cwd });
  });
  afterAll(() => rmSync(cwd, { recursive: true }));

  async function trained(args, name, columns?) {
    const out = join(cwd, name);
    const { jobs } = resultsOf([...args, "--data", data, "--preset", "quick", "--models", name, "--out", out], { cwd });
    const { model, predictions } = jobs.find(({ keys }) => keys.model === name);
    return { folder: join(out, model), stored: await forecastsIn(join(out, predictions[0]), columns), jobs, out };
  }

  const SMALL = { window: 8, stretch: 300, scoredStretch: 150, folds: 1, eventsPerRow: 10 };

  test("on a grid with a trailing z-score, over days that are longer than its history", async () => {
    // A day is 4,680 rows of 5 s, and the stream keeps at most 4,002.
    const args = ["stochlob", "main", "--instruments", "SIM-SMALL", ...set({ seconds: 5, window: 8, stretch: 3000 })];
    const { folder, stored } = await trained(args, "logreg");
    const { metadata } = await expectRepeats(folder, data, stored);
    expect(JSON.parse(metadata.features).slice(0, 3)).toEqual(["ofi_1", "ofi_2", "spread"]);

    const stream = await (await openModel(folder)).stream({ instrument: "SIM-SMALL", levels: 2 });
    const book = (seconds) =>
      stream.book({ time: 10n ** 9n * (2_000_000_000n + seconds), asks: [[2, 1]], bids: [[1, 1]] });
    await book(0n);
    await expect(book(5n)).rejects.toThrow(/trained on books with their trades/);
    await stream.close();
  });

  test("by compare, with order flow on a clock of events", async () => {
    const { folder, stored } = await trained(["compare", "main", ...set(SMALL)], "linvar");
    expect((await expectRepeats(folder, data, stored)).input).toEqual([7, 8, 13]);
  });

  test("on trades, with real values that are stamped when their last input is known", async () => {
    const only = ["--instruments", "SIM-SMALL"];
    const { folder, stored } = await trained(["shap-reduced", "main", ...only], "one-lag", ["forecast"]);
    const printed = await predicted(folder, data, only, ["return", "volume"]);
    // The stored rows are the returns and then the volumes, at the time of the trade before. A day's last
    // trade has no return, so only `predict` forecasts it.
    const [beforeLast, last] = printed.slice(-3, -1);
    expect(beforeLast.key).toBe(stored.at(-1).key);
    expectClose(last.values, [stored[stored.length / 2 - 1].values[0], stored.at(-1).values[0]], TOLERANCE);
    await expect((await openModel(folder)).stream({ instrument: "SIM-SMALL", levels: 2 })).rejects.toThrow(
      /cannot be streamed/,
    );
  });

  test("XGBoost, with a scaler for each of two instruments, and no graph", async (context) => {
    needTool(context, (await xgboostStatus()).problem);
    const { folder, stored, jobs, out } = await trained(["compare", "main", ...set(SMALL)], "xgboost");
    await expectRepeats(folder, data, stored, { isNetwork: false });
    expect(JSON.parse(readFileSync(join(folder, "model.json"), "utf8")).features).toHaveLength(8);
    expect(replicate(["export", folder, "--out", "x.onnx"])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/xgboost is no neural network/),
    });
    const rule = join(out, jobs.find(({ keys }) => keys.model === "majority").model);
    await expect(openModel(rule)).rejects.toThrow(/majority is a rule that learns nothing/);
  });
});

const networks = rosterOf(await loadPapers()).entrants.filter(({ recipe }) => recipe);

test.for(networks)("$name exports to standard operators that give its own forecasts", async (entrant) => {
  const { learner: code, options } = await modelOf(entrant, { heavySteps: "all", window: 12 });
  const learner = (await importCode(code))(options);
  const featureCount = entrant.features.needsRawData ? 21 : 8;
  const shape = { window: 12, featureCount, outputNames: ["a"], classes: ["down", "flat", "up"] };
  const [network, random] = [learner.network(shape), new Random(1)];
  const model = { params: network.init(random), state: network.initState?.() };
  const features = Float32Array.from({ length: 13 * featureCount }, () => random.normal());
  const [dataset, rows] = [unlabelledDataset(shape, features, { segments: [], time: null }), Int32Array.of(11, 12)];
  const { bytes } = await learner.toOnnx(model, shape, { batch: 2, metadata: {} });
  expect(decodeOnnx(bytes).domains).toEqual([""]);
  const own = await learner.predict(model, dataset, rows, { engine: "compiled", threads: 1 });
  expectClose(await runOnnx(bytes, dataset, rows), own, TOLERANCE);
});

function changedModel(change) {
  const folder = scratchFolder();
  cpSync(OLD_MODEL, folder, { recursive: true });
  const path = join(folder, "model.json");
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), ...change }));
  return folder;
}

test("a model file cannot name code to run", async () => {
  const module = join(scratchFolder(), "planted.mjs");
  writeFileSync(
    module,
    `import { writeFileSync } from "node:fs"; writeFileSync(${JSON.stringify(`${module}.ran`)}, "");`,
  );
  await expect(openModel(changedModel({ paper: module }))).rejects.toThrow(/which is none of .*tensorlob/);
  await expect(openModel(changedModel({ model: module }))).rejects.toThrow(/tensorlob has no model/);
  await expect(openModel(changedModel({ model: "constructor" }))).rejects.toThrow(/tensorlob has no model/);
  await openModel(changedModel({ learner: { module: pathToFileURL(module).href, export: "default" } }));
  expect(existsSync(`${module}.ran`)).toBe(false);
});

test("weights that are no numbers, and a file in place of a model's folder, are the user's errors", async () => {
  const folder = changedModel({});
  const weights = join(folder, "weights.bin");
  writeFileSync(weights, readFileSync(weights).fill(0xff));
  const scoring = (await openModel(join(folder, "model.json"))).predict((await findData([OLD_DATA])).source);
  await expect(scoring).rejects.toMatchObject({ name: "InputError", message: expect.stringContaining("damaged") });
  await expect(openModel(weights)).rejects.toThrow(`${weights} holds no model.json`);
});

test.for([
  [{ formatVersion: 2 }, /format version 2, which needs a newer/],
  [{ shape: { window: 0 } }, /is no saved model. shape.window/],
  [{ preparation: null }, /is damaged/],
  [{ preparation: { eventsPerRow: 2, levels: 1, horizon: 10, instruments: null } }, /FI-2010/],
  [{ shape: { window: 6, featureCount: 4, outputNames: ["a"], classes: ["down", "flat", "up"] } }, /does not fit/],
  [{ shape: { window: 999, featureCount: 4, outputNames: ["a"], classes: null } }, /a window needs 999/],
  [{ paper: "stochlob", model: "logreg", preparation: { adjusted: true } }, /trained on a daily panel/],
])("a model with %j is refused with the reason", async ([change, message]) => {
  const scoring = async () => (await openModel(changedModel(change))).predict((await findData([OLD_DATA])).source);
  await expect(scoring()).rejects.toMatchObject({ name: "InputError", message: expect.stringMatching(message) });
});

test("another instrument is refused, unless it is the same one renamed", async () => {
  const data = scratchFolder();
  for (const kind of ["message", "orderbook"]) {
    const rest = `_2030-01-07_34200000_57600000_${kind}_1.csv`;
    cpSync(join(OLD_DATA, `SIM-SMALL${rest}`), join(data, `OTHER${rest}`));
  }
  expect(replicate(["predict", OLD_MODEL, "--data", data])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/scalers for SIM-SMALL, and none for OTHER.*--as SIM-SMALL/),
  });
  const renamed = await predicted(OLD_MODEL, data, ["--as", "SIM-SMALL"]);
  const { forecasts } = await (await openModel(OLD_MODEL)).predict((await findData([OLD_DATA])).source);
  expect(renamed[0].key).toMatch(/OTHER$/);
  expect(Float32Array.from(renamed.flatMap(({ values }) => values))).toEqual(forecasts);
});

test("a stream refuses malformed updates, keeps its order without awaits, and forgets across a silence", async () => {
  const model = await openModel(OLD_MODEL);
  const feed = { instrument: "SIM-SMALL", levels: 1 };
  await expect(model.stream({ ...feed, levels: 0 })).rejects.toThrow(/reads 1 levels/);
  const update = (second) => ({
    time: 10n ** 9n * BigInt(1_900_000_000 + second),
    asks: [[100.02 + (second % 3) / 100, 1 + (second % 7)]],
    bids: [[100, 5]],
  });
  const [patient, hasty] = [await model.stream(feed), await model.stream(feed)];
  await expect(patient.book({ ...update(0), time: 1_900_000_000_000 })).rejects.toThrow(/epoch nanoseconds/);
  await expect(patient.book({ ...update(0), bids: [[NaN, 1]] })).rejects.toThrow(/Level 1 of the bids/);
  await expect(patient.trade({ time: update(0).time, price: 100, size: 1 })).rejects.toThrow(/hasTrades/);

  const seconds = [...Array(14).keys(), ...Array.from({ length: 10 }, (_, second) => 1000 + second)];
  const awaited = [];
  for (const second of seconds) awaited.push(await patient.book(update(second)));
  // A window is five rows of two events.
  expect(seconds.filter((_, at) => awaited[at].length > 0)).toEqual([9, 11, 13, 1009]);
  expect(await Promise.all(seconds.map((second) => hasty.book(update(second))))).toEqual(awaited);
  await Promise.all([patient.close(), hasty.close()]);
  await expect(patient.book(update(2000))).rejects.toThrow(/closed/);
});
