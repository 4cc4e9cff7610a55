import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bookPreparation, confusionMatrix, readBookSeries, truthOf, windowEnds } from "@lob-papers/lob-core";
import { runPaper } from "@lob-papers/lob-study";
import paper from "@lob-papers/tensorlob";
import { tensorLob } from "@lob-papers/tensorlob/model";
import { expectClose, needTool, realFile, scratchFolder, writeFi2010 } from "@lob-papers/testing";
import { engineStatus } from "@lob-papers/tfjs-compile/engines";
import { expect, test } from "vitest";
import { BIN, replicate, resultsOf, set, TINY } from "./command.js";

const TABLES = ["main", "own-recipes", "ablations", "significance", "parameters", "costs", "decay", "protocol"];
const cellsOf = (results, id, metric, keys = {}) =>
  results.tables
    .find((table) => table.id === id)
    .cells.filter(
      (cell) => cell.metric === metric && Object.entries(keys).every(([name, value]) => cell.keys[name] === value),
    );

test("a quick run is labelled simulated, TensorLOB clearly beats random, and a rerun trains nothing", () => {
  const args = ["tensorlob", "main", "--models", "tensorlob"];
  const { status, stdout, cwd } = replicate(args);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /SIMULATED[^]*tensorlob +0\.\d+[^]*published \(other data\) +0.775 +0.775 +0.774[^]*queue-imbalance/,
  );

  const { score, jobs, fit, data } = resultsOf(args, { cwd });
  expect([data.kind, fit.parameters, jobs.every(({ cached }) => cached)]).toEqual(["simulated", 17_161, true]);
  expect(score("tensorlob", "macroF1") - score("random", "macroF1")).toBeGreaterThan(0.1);
  expect(score("tensorlob", "signAccuracy")).toBeGreaterThan(0.56);
});

test("every table and claim is made with every model, a later period included", () => {
  const small = set({ window: 10, levels: 2, stretch: 150, epochs: 1, heavySteps: 1, batchSize: 136, feeBps: 0.3 });
  const results = resultsOf(["tensorlob", "--later-from", "2030-01-09", ...small]);
  expect(results.tables.map(({ id, cells }) => [id, cells.length > 0])).toEqual(TABLES.map((id) => [id, true]));
  expect(results.failures).toEqual([]);
  const models = (id, metric, keys?) => cellsOf(results, id, metric, keys).map((cell) => cell.keys.model);
  expect(["main", "own-recipes", "ablations"].map((id) => models(id, "mcc").length)).toEqual([16, 16, 13]);
  expect([
    models("parameters", "parameters").length,
    models("decay", "signAccuracy", { period: "later" }).length,
  ]).toEqual([17, 16]);

  const [score, rival] = ["tensorlob", "mlp"].map((model) => cellsOf(results, "main", "weightedF1", { model })[0]);
  const [margin] = cellsOf(results, "significance", "weightedF1Margin", { rival: "mlp" });
  expect(margin.value).toBeCloseTo(score.value - rival.value, 12);
  expect(cellsOf(results, "own-recipes", "weightedF1", { model: "deeplob" })[0].published).toBe(0.8035);
  const [net, breakEven] = ["netBps", "breakEvenFeeBps"].map(
    (name) => cellsOf(results, "costs", name, { model: "random" })[0].value,
  );
  expect(net).toBeCloseTo(2 * (breakEven - 0.3), 9);

  expect(results.claims.map(({ verdict }) => verdict)).toEqual(Array(9).fill("not-tested"));
  const lacking = results.claims.filter(
    ({ reason }) => reason.includes("no result for") || reason.includes("not made"),
  );
  expect(lacking.map(({ id }) => id)).toEqual(["precision"]); // it names horizons that a quick run lacks
});

test("without XGBoost its row says how to get it, and the rest runs", () => {
  const { stdout, status } = spawnSync(process.execPath, [BIN, ...TINY, "--models", "xgboost,mlp", "--json"], {
    cwd: scratchFolder(),
    env: { ...process.env, LOB_XGBOOST: "/absent/libxgboost.so" },
    encoding: "utf8",
  });
  const [mlp, xgboost] = cellsOf(JSON.parse(stdout), "main", "accuracy");
  expect([status, mlp.value > 0, xgboost]).toMatchObject([
    0,
    true,
    { value: null, flags: [expect.stringMatching(/xgboost/i)] },
  ]);
});

test("later data that overlaps the data is refused before anything is trained", () => {
  const cwd = scratchFolder();
  replicate(["data", "simulate", "--out", "sim", "--days", "1", "--events", "3000"], { cwd });
  const { status, stderr } = replicate(["tensorlob", "decay", "--data", "sim", "--later-data", "sim"], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/starts at 2030-01-07.*must not overlap/)]);
});

test("on the unpredictable simulator no row is found to know the direction, though bursts alone lift F1", async () => {
  const simulation = { ...paper.simulation, predictable: false };
  const machine = { engine: "compiled", threads: 1, jobs: 2, engineEnv: {}, engineVersions: {} };
  const settings = { epochs: 1, models: ["tensorlob", "mlp", "bin-c-tabl"], scoredStretch: "all" };
  const { results } = await runPaper(
    { ...paper, simulation },
    { cache: scratchFolder(), out: scratchFolder(), machine, settings, tables: ["main"] },
  );
  const signs = cellsOf(results, "main", "signAccuracy");
  expect(signs.map(({ low, high }) => low <= 0.5 && high - low < 0.1)).toEqual(Array(8).fill(true));
  const [bursts, random] = ["volatility-only", "random"].map(
    (model) => cellsOf(results, "main", "macroF1", { model })[0],
  );
  expect(bursts.low).toBeGreaterThan(random.high);
});

test("one seed gives the same weights in two processes, and the saved model repeats its score from raw rows", async () => {
  const [first, second] = ["1", "2"].map((jobs) => resultsOf([...TINY, "--out", "out", "--jobs", jobs]));
  const folderOf = ({ cwd, fit }) => join(cwd, "out", fit.model);
  expect(
    readFileSync(join(folderOf(second), "weights.bin")).equals(readFileSync(join(folderOf(first), "weights.bin"))),
  ).toBe(true);
  expect(second.tables).toEqual(first.tables);

  const { preparation, shape, options } = JSON.parse(readFileSync(join(folderOf(first), "model.json"), "utf8"));
  const series = await readBookSeries({ simulation: first.data.simulation }, preparation);
  const { spans, purge } = bookPreparation.layOut(series, { window: 100, horizon: 50, stretch: 700 });
  const rows = windowEnds(spans.test, shape.window, purge);
  const learner = tensorLob(options);
  const dataset = { shape, features: bookPreparation.apply(preparation, series) };
  const forecasts = await learner.predict(await learner.load(folderOf(first)), dataset, rows, {
    engine: "compiled",
    threads: 1,
  });
  const counts = confusionMatrix(truthOf(bookPreparation.label(preparation, series)[0], rows), forecasts);
  expect((counts[0][0] + counts[1][1] + counts[2][2]) / rows.length).toBeCloseTo(
    first.score("tensorlob", "accuracy"),
    12,
  );
});

test("a network's jobs hit the cache from any folder", () => {
  const { cwd } = resultsOf(TINY);
  const deeper = join(cwd, "deeper");
  mkdirSync(deeper);
  const { jobs } = resultsOf([...TINY, "--cache", "../.lob-cache", "--models", "tensorlob", "--models", "random"], {
    cwd: deeper,
  });
  expect(jobs.map(({ cached }) => cached)).toEqual(Array(6).fill(true));
});

test("tfjs-node makes the same table", (context) => {
  needTool(context, engineStatus("tfjs-node").problem);
  const compiled = resultsOf(TINY);
  const eager = resultsOf([...TINY, "--engine", "tfjs-node"], { cwd: compiled.cwd });
  expect(eager.jobs.filter(({ cached }) => !cached)).toEqual([eager.fit]);
  const values = ({ tables }) => tables[0].cells.map(({ value }) => value);
  expectClose(values(eager), values(compiled), 0.003); // rounding may tip a call or two of 1,192
});

test("files in FI-2010's layout run under the paper's split, and are not taken for the paper's", () => {
  const cwd = scratchFolder();
  writeFi2010(cwd, [1000, 100, 100, 100], (_, line, column) =>
    line < 144 ? ((line * column) % 17) / 8 : 1 + ((column >> 4) % 3),
  );
  const args = [
    "tensorlob",
    "main",
    "costs",
    "--data",
    ".",
    "--seeds",
    "7",
    ...set({ epochs: 1, models: "tensorlob" }),
  ];
  const { data, tables, score } = resultsOf([...args, "--horizons", "10"], { cwd });
  expect(tables[1].skipped).toContain("DecPre");
  expect(data).toMatchObject({ kind: "other", format: "fi-2010", files: { length: 4 } });
  expect(tables[0].notes[1]).toContain("701 train, 101 validation, 201 test windows");
  expect([score("known-move", "accuracy") > 0.85, score("queue-imbalance", "accuracy")]).toEqual([true, undefined]);
  expect(replicate([...args, "--horizons", "40"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("horizons of 10, 20, 30, 50, 100 events, not 40"),
  });
});

test("with both of FI-2010's normalisations, trades pay DecPre's spread, and days and stocks have cells", () => {
  const cwd = scratchFolder();
  const columns = [1000, 400, 400, 400];
  const label = (column) => 1 + ((column >> 2) % 3);
  const stockAt = (file, column) => 1 + Math.floor((5 * column) / columns[file]);
  const write = (normalisation, book) =>
    writeFi2010(
      cwd,
      columns,
      (file, line, column) => (line < 144 ? book(stockAt(file, column), line, column) : label(column)),
      normalisation,
    );
  write("ZScore", (stock, line, column) => stock + ((line * column) % 17) / 64);
  // A still book whose spread is 20 basis points.
  write("DecPre", (stock, line) => 0.1 * stock * [1.001, 0.01, 0.999, 0.01][line % 4]);
  const small = set({ window: 2, levels: 1, epochs: 1, horizons: 50, seeds: "7,42", models: "tensorlob" });
  const results = resultsOf(["tensorlob", "significance", "costs", "decay", "--data", ".", ...small], { cwd });
  expect(results.failures).toEqual([]);
  expectClose(
    cellsOf(results, "costs", "netBps", { model: "tensorlob" }).map(({ value }) => value),
    [-20],
    1e-6,
  );
  const parts = cellsOf(results, "decay", "weightedF1", { model: "tensorlob" });
  expect(parts.map(({ keys }) => keys.half ?? keys.day ?? keys.instrument).join()).toBe(
    "first,second,day 8,day 9,day 10,stock-1,stock-2,stock-3,stock-4,stock-5",
  );
  expect(cellsOf(results, "significance", "seedSd", { model: "tensorlob" })[0].published).toBe(0.001);
});

test("a real day trains under the paper's recipe", (context) => {
  const day = realFile(context, "lobster/LOBSTER_SampleFile_GOOG_2012-06-21_10.zip");
  const { preset, data, fit } = resultsOf([
    "tensorlob",
    "main",
    "--data",
    day,
    "--models",
    "tensorlob",
    "--horizons",
    "10",
    "--seeds",
    "7",
    ...set({ epochs: 2 }),
  ]);
  expect([preset, data.kind, data.files[0].sha256.length]).toEqual(["paper", "other", 64]);
  // 14,791 rows, of which 56% train, less 99 for the first window and 1 for the last label.
  expect(fit).toMatchObject({
    parameters: 17_161,
    trainSamples: 2 * (8282 - 100),
    epochs: [{ rate: 2e-4 }, { rate: 1e-4 }],
  });
});
