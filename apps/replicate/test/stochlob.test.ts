import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { realFile, scratchFolder } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { replicate, resultsOf, set } from "./command.js";

const cellsOf = ({ tables }, id, metric, keys = {}) =>
  tables
    .find((table) => table.id === id)
    .cells.filter(
      (cell) => cell.metric === metric && Object.entries(keys).every(([name, value]) => cell.keys[name] === value),
    );

const VARIANTS = ["stochlob-gaussian", "stochlob-jump", "stochlob-stable", "stochlob-ce"];
const BASELINES = ["logreg", "linvar", "deeplob-ofi", "ofsatnet", "tlob-ofi", "bin-c-tabl", "dla"];

test("the quick preset makes every table on the simulator", { timeout: 600_000 }, () => {
  const results = resultsOf(["stochlob"]);
  expect([results.data.kind, results.failures]).toEqual(["simulated", []]);
  expect(results.tables.filter(({ cells }) => cells.some(({ value }) => value !== null)).map(({ id }) => id)).toEqual([
    "main",
    "tails",
    "ablations",
    "diagnostics",
    "tuned",
    "forward-label",
    "later",
    "costs",
    "backtest",
  ]);
  expect(new Set(results.claims.map(({ verdict }) => verdict))).toEqual(new Set(["not-tested"]));
  const unmeasured = results.claims.filter(({ id, value }) => value === null && !id.startsWith("backtest"));
  expect(unmeasured.map(({ id }) => id)).toEqual(["jump-residual-gain", "gain-holds-later"]); // both need k = 100

  for (const score of ["stress", "variance", "jump-residual"]) {
    const models = cellsOf(results, "tails", "macroF1", { score, horizon: 10 }).map(({ keys }) => keys.model);
    expect(models).toEqual(expect.arrayContaining([...VARIANTS, ...BASELINES, "known-move"]));
    expect(cellsOf(results, "tails", "gain", { score })).toHaveLength(4);
  }
  expect(cellsOf(results, "ablations", "macroF1Margin", { change: "constant W" })).toHaveLength(2 * 4);
  expect(cellsOf(results, "diagnostics", "rank").length).toBeGreaterThanOrEqual(12);
  const knownMove = (id) => cellsOf(results, id, "macroF1", { model: "known-move" })[0].value;
  expect(knownMove("main")).toBeGreaterThan(knownMove("forward-label") + 0.15);

  const fit = results.jobs.find(({ keys }) => keys.model === "stochlob-jump" && keys.horizon === 10);
  expect(fit.parameters).toBe(526_292);
});

test("on simulated Tardis files, frozen models are scored on a later day, whole and in the tails", () => {
  const cwd = scratchFolder();
  const simulate = [
    "data",
    "simulate",
    "--format",
    "tardis",
    "--days",
    "3",
    "--events",
    "8000",
    "--stock",
    "small-tick",
    "--out",
    "tardis",
  ];
  expect(replicate(simulate, { cwd }).status).toBe(0);
  const settings = set({ models: "stochlob-jump,logreg", window: 12, horizons: 100, heavySteps: 1 });
  const args = ["stochlob", "later", "--data", "tardis", "--preset", "quick", "--out", "out"];
  const results = resultsOf([...args, ...settings, "--later-from", "2030-01-09"], { cwd });
  const subsets = cellsOf(results, "later", "macroF1", { model: "logreg" }).map(({ keys }) => keys.cutoffs);
  expect(subsets).toEqual(["none", "frozen", "refitted", "frozen", "refitted", "frozen", "refitted"]);
  const claim = results.claims.find(({ id }) => id === "gain-holds-later");
  expect([typeof claim.value, claim.reason.includes("linvar did not run")]).toEqual(["number", true]);

  const { model } = results.jobs.find(({ keys }) => keys.model === "stochlob-jump");
  const saved = JSON.parse(readFileSync(join(cwd, "out", model, "model.json"), "utf8"));
  expect(saved.preparation).toMatchObject({ sampling: { seconds: 10, levels: 20 }, zScoreRows: 2000, horizon: 100 });
});

test("too little data, or a setting out of range, is refused with its cause", () => {
  const refusal = (settings) => {
    const { status, stderr } = replicate(["stochlob", "main", ...set(settings)]);
    return `${status} ${stderr}`;
  };
  expect(refusal({ stretch: 200 })).toMatch(/^2 [^]*Too little data/);
  expect(refusal({ alpha: 2.5 })).toMatch(/^2 [^]*alpha cannot be 2.5/);
});

test("on Bitstamp's BTC, the bands and known-move are those of an independent NumPy script", (context) => {
  const data = dirname(realFile(context, "bitstamp/BTCUSD_orderbook.csv.gz"));
  const results = resultsOf(["stochlob", "main", "--data", data, "--models", "known-move"]);
  expect(results.data.kind).toBe("other");
  for (const [horizon, band, macroF1] of [
    [10, 8.960135e-5, 0.68261],
    [20, 1.81126e-4, 0.63602],
    [50, 3.736617e-4, 0.51296],
    [100, 6.51181e-4, 0.52786],
  ]) {
    expect(cellsOf(results, "main", "band", { horizon })[0].value / band).toBeCloseTo(1, 5);
    const { value } = cellsOf(results, "main", "macroF1", { horizon, model: "known-move" })[0];
    expect(value).toBeCloseTo(macroF1, 4);
  }
});
