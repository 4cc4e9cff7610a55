import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expectClose, realFile, scratchFolder } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { replicate, resultsOf, set } from "./command.js";

function cellsOf({ tables }, table, metric, keys = {}) {
  const matches = (cell) => Object.entries(keys).every(([name, value]) => cell.keys[name] === value);
  return tables.find(({ id }) => id === table).cells.filter((cell) => cell.metric === metric && matches(cell));
}

const valueOf = (...where: Parameters<typeof cellsOf>) => cellsOf(...where)[0].value;
const claimOf = ({ claims }, id) => claims.find((claim) => claim.id === id);
const LEAST_SQUARES = ["--models", "var,one-lag"];

test("the simulator's default makes every table and figure, and tests no claim", () => {
  const results = resultsOf(["shap-reduced", "--out", "out"]);
  const ids = ["main", "forms", "attributions", "parameters", "residuals", "lags", "sensitivity", "frozen", "costs"];
  expect(results).toMatchObject({ data: { kind: "simulated" }, failures: [], tables: ids.map((id) => ({ id })) });
  expect(results.tables.filter(({ cells, skipped }) => skipped || cells.length === 0)).toEqual([]);
  expect(new Set(results.claims.map(({ verdict }) => verdict))).toEqual(new Set(["not-tested"]));
  expect(results.claims.filter(({ value }) => value === null)).toEqual([]);
  const figures = readdirSync(join(results.cwd, "out", "figures")).join();
  for (const name of ["importance", "curves-SIM-LARGE", "surface-small-tick-volume", "phi", "orders", "transfer"])
    expect(figures).toContain(name);
  expect(cellsOf(results, "main", "spreadTicks").map(({ keys }) => keys.group)).toEqual(["large-tick", "small-tick"]);

  // What one table calls a change of setting, another must give too.
  const own = { instrument: "SIM-SMALL", target: "return" };
  for (const [model, metric] of [
    ["network", "r2Network"],
    ["multi-lag", "r2MultiLag"],
  ]) {
    expectClose(
      ["as set", "trim=off"].map((alternative) => valueOf(results, "sensitivity", metric, { ...own, alternative })),
      ["r2", "r2Untrimmed"].map((score) => valueOf(results, "main", score, { ...own, model })),
      1e-6,
    );
  }
  const oneLag = { ...own, model: "one-lag" };
  const parts = valueOf(results, "costs", "r2Impact", oneLag) + valueOf(results, "costs", "r2Rest", oneLag);
  expect(parts).toBeCloseTo(valueOf(results, "main", "r2Untrimmed", oneLag), 5);
  expect(valueOf(results, "main", "trainMse", { ...own, model: "multi-lag" })).toBeLessThan(
    valueOf(results, "main", "trainMse", oneLag) + 1e-7,
  );

  const job = results.jobs.find(({ keys }) => keys.model === "one-lag" && keys.instrument === "SIM-SMALL");
  const saved = JSON.parse(readFileSync(join(results.cwd, "out", job.model, "weights.json"), "utf8"));
  expect(saved.value.equations[0].A).toBe(valueOf(results, "parameters", "A", oneLag));
  expect(job.predictions).toHaveLength(1);
});

test("a later period is scored frozen, and must not overlap", () => {
  const cwd = scratchFolder();
  expect(replicate(["data", "simulate", "--out", "files", "--days", "2", "--events", "20000"], { cwd }).status).toBe(0);
  const args = ["shap-reduced", "main", "frozen", ...LEAST_SQUARES, "--data", "files", ...set({ hours: "all" })];
  const results = resultsOf([...args, "--later-from", "2030-01-08"], { cwd });
  for (const check of ["later", "later, second half", "transfer"])
    expect(cellsOf(results, "frozen", "r2Margin", { check, rival: "var" })).toHaveLength(4);
  expect(claimOf(results, "later-period").reason).not.toMatch(/no later period|no result/i);

  const alone = resultsOf([...args, "--to", "2030-01-07"], { cwd });
  expect(alone.tables[0].cells).toEqual(results.tables[0].cells);
  expect(claimOf(alone, "later-period")).toMatchObject({
    verdict: "not-tested",
    reason: expect.stringMatching(/no later period/i),
  });

  const overlap = replicate([...args, "--later-data", "files"], { cwd });
  expect(overlap).toMatchObject({ status: 2, stderr: expect.stringContaining("must not overlap") });
});

test("too few trades and a wrong setting are the user's errors", () => {
  const few = replicate(["shap-reduced", "main", "--instruments", "SIM-LARGE", ...set({ stretch: 100 })]);
  expect(few).toMatchObject({ status: 2, stderr: expect.stringMatching(/Too little data: .* each half needs 100/) });
  const wrong = replicate(["shap-reduced", ...set({ hours: "10-15" })]);
  expect(wrong).toMatchObject({ status: 2, stderr: expect.stringContaining("10:00-15:30") });
});

/** From NumPy's and SciPy's least squares on the same files: the VAR's R², and one-lag's training error and R². */
const REFERENCE = {
  AAPL: { samples: 11_992, return: [0.030957, 0.895162, 0.109795], volume: [0.131234, 0.823897, 0.194643] },
  GOOG: { samples: 3954, return: [0.050705, 0.875646, 0.147972], volume: [0.123727, 0.792014, 0.213053] },
  BAC: { samples: 121_684, return: [0.034943, 0.945361, 0.036647], volume: [0.128294, 0.855605, 0.153742] },
  IBM: { samples: 43_324, return: [0.031852, 0.929648, 0.07281], volume: [0.056248, 0.936678, 0.107772] },
};

test("four real stocks in two formats give SciPy's fits, and BAC's returns survive the trim", (context) => {
  const lobster = ["AAPL", "GOOG"].map((name) => `lobster/LOBSTER_SampleFile_${name}_2012-06-21_1.zip`);
  const data = [...lobster, "lean/bac", "lean/ibm"].flatMap((name) => ["--data", realFile(context, name)]);
  const args = ["shap-reduced", "main", ...LEAST_SQUARES, ...data];
  const untrimmed = resultsOf([...args, ...set({ trim: "off" })]);
  const trimmed = resultsOf(args, { cwd: untrimmed.cwd });
  for (const [instrument, expected] of Object.entries(REFERENCE)) {
    expect(valueOf(untrimmed, "main", "samples", { instrument })).toBe(expected.samples);
    for (const target of ["return", "volume"]) {
      const [linear, error, oneLag] = expected[target];
      const found = (model, metric, results = untrimmed) =>
        valueOf(results, "main", metric, { instrument, target, model });
      expectClose([found("var", "r2"), found("var", "r2Untrimmed", trimmed)], [linear, linear], 1e-5);
      expect(found("one-lag", "trainMse")).toBeLessThan(error + 1e-5);
      expectClose([found("one-lag", "r2")], [oneLag], 2e-3);
    }
  }
  expect(trimmed.data.kind).toBe("other");
  expect(trimmed.warnings).toContainEqual(expect.stringContaining("BAC's returns are not trimmed"));
  const bac = { instrument: "BAC", target: "return", model: "one-lag" };
  expect(cellsOf(trimmed, "main", "r2", bac)).toMatchObject([
    { published: 0.0934, low: expect.toSatisfy((low) => low > 0) },
  ]);
  expect(cellsOf(trimmed, "main", "spreadTicks", { group: "large-tick" }).map(({ keys }) => keys.instrument)).toEqual([
    "BAC",
  ]);
});
