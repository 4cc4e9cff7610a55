import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { confusionMatrix, readBookSeries, truthOf, windowEnds } from "@lob-papers/lob-core";
import { runPaper } from "@lob-papers/lob-study";
import paper, { bookPreparation } from "@lob-papers/tensorlob";
import { tensorLob } from "@lob-papers/tensorlob/model";
import { expectClose, needTool, realFile, scratchFolder, writeFi2010 } from "@lob-papers/testing";
import { engineStatus } from "@lob-papers/tfjs-compile/engines";
import { expect, test } from "vitest";
import { replicate, resultsOf, set, TINY } from "./command.js";

test("the default run is labelled simulated, TensorLOB clearly beats random, and a rerun trains nothing", () => {
  const { status, stdout, cwd } = replicate(["tensorlob"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /SIMULATED[^]*tensorlob, horizon 50[^]*published \(other data\) +0.775 +0.775 +0.774[^]*queue-imbalance/,
  );

  const { score, jobs, fit, data } = resultsOf(["tensorlob", "main"], { cwd });
  expect([data.kind, fit.parameters, jobs.every(({ cached }) => cached)]).toEqual(["simulated", 17_161, true]);
  expect(score("tensorlob", "macroF1") - score("random", "macroF1")).toBeGreaterThan(0.1);
  expect(score("tensorlob", "signAccuracy")).toBeGreaterThan(0.56);
});

test("on the unpredictable simulator no row knows the direction, though bursts alone lift F1", async () => {
  const simulation = { ...paper.simulation, predictable: false };
  const machine = { engine: "compiled", threads: 1, jobs: 2, engineEnv: {}, engineVersions: {} };
  const { results } = await runPaper(
    { ...paper, simulation },
    { cache: scratchFolder(), out: scratchFolder(), machine, settings: { epochs: 1 } },
  );
  const values = (metric) =>
    Object.fromEntries(
      results.tables[0].cells.filter((cell) => cell.metric === metric).map(({ keys, value }) => [keys.model, value]),
    );
  expectClose(Object.values(values("signAccuracy")), Array(6).fill(0.5), 0.03);
  expect(values("macroF1")["volatility-only"] - values("macroF1").random).toBeGreaterThan(0.02);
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
  const args = ["tensorlob", "--data", ".", "--seeds", "7", ...set({ epochs: 1 })];
  const { data, tables, score } = resultsOf([...args, "--horizons", "10"], { cwd });
  expect(data).toMatchObject({ kind: "other", format: "fi-2010", files: { length: 4 } });
  expect(tables[0].notes[1]).toContain("701 train, 101 validation, 201 test windows");
  expect([score("known-move", "accuracy") > 0.85, score("queue-imbalance", "accuracy")]).toEqual([true, undefined]);
  expect(replicate([...args, "--horizons", "40"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("horizons of 10, 20, 30, 50, 100 events, not 40"),
  });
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
