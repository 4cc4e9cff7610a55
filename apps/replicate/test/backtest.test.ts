import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readPanel } from "@lob-papers/lob-core";
import { judge } from "@lob-papers/lob-study";
import stochlob from "@lob-papers/stochlob";
import { realFile, scratchFolder } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { replicate, resultsOf, set } from "./command.js";

const BACKTEST = ["stochlob", "backtest", "--jobs", "1", "--out", "out"];
const CORRECTED = { mode: "corrected", cutoffs: "tuned" };

function backtestOf(args, options?) {
  const results = resultsOf([...BACKTEST, ...args], options);
  const [table] = results.tables;
  const cell = (metric, keys) =>
    table.cells.find(
      (found) => found.metric === metric && Object.entries(keys).every(([name, value]) => found.keys[name] === value),
    );
  return { ...results, table, cell, notes: table.notes.join(" ") };
}

test("on a simulated panel with books, every part is there and a model that never trades is shown", () => {
  const args = ["--models", "stochlob-jump,logreg"];
  const { cell, table, notes, claims, data, cwd } = backtestOf(args);
  expect([data.kind, notes]).toEqual(["simulated", expect.stringContaining("259 features")]);

  const idle = { model: "stochlob-jump", cutoffs: "paper" };
  expect(cell("cagr", { ...idle, mode: "as-released" })).toMatchObject({ value: 0, published: 0.3878 });
  expect(cell("cagr", { ...idle, mode: "as-released" }).flags).toContain("trained corrected");
  expect(cell("sharpe", idle)).toMatchObject({ value: null, published: null });
  expect(cell("sharpe", idle).flags).toContain("never trades");
  expect(cell("upHighest", idle).value).toBeLessThan(0.75);
  expect([cell("upShare", idle).value, cell("flatShare", idle).value >= 0]).toEqual([0, true]);

  const added = (flaw, metric = "cagrAdded") => cell(metric, { flaw, cutoffs: "tuned" }).value;
  expect(table.cells.filter(({ metric }) => metric === "cagrAdded")).toHaveLength(2 * 11);
  for (const flaw of ["shrinking-cash", "other-features", "all"]) expect(added(flaw), flaw).not.toBe(0);
  expect([added("benchmark-no-nights"), added("benchmark-no-nights", "excessAdded") === 0]).toEqual([0, false]);

  expect(table.figures.map(({ id, panels }) => [id, panels.length])).toEqual([
    ["equity", 4],
    ["drawdown", 4],
  ]);
  const ours = claims.filter(({ id }) => id.startsWith("backtest-"));
  expect(ours.map(({ verdict }) => verdict)).toEqual(Array(4).fill("not-tested"));
  expect(ours.map(({ value }) => typeof value)).toEqual(Array(4).fill("number"));
  expect(backtestOf(args, { cwd }).table).toEqual(table);
});

/** 40 simulated stocks over 726 days, as daily bars without books. */
async function barsFile(predictable) {
  const panel = await readPanel({ panel: { seed: 1, names: 40, days: 726, predictable } });
  const { names, name, day, open, high, low, close, volume, adjustment } = panel;
  const lines = Array.from(day, (today, row) => {
    const date = new Date(Date.UTC(2030, 0, 1 + today)).toISOString().slice(0, 10);
    const reference = name[row] === name[row - 1] ? (close[row - 1] / adjustment[row]).toFixed(2) : "";
    return [date, names[name[row]], open[row], high[row], low[row], close[row], reference, volume[row]].join();
  });
  const path = join(scratchFolder(), "bars.csv");
  writeFileSync(path, `date,code,open,high,low,close,preclose,volume\n${lines.join("\n")}\n`);
  return path;
}

test.each([
  [true, "supported"],
  [false, "inconclusive"],
])("a linear model beats chance only where there is a signal: %s", async (predictable, verdict) => {
  const settings = set({ models: "logreg", epochs: 10, learningRate: 0.001 });
  const { cell, table, cwd } = backtestOf(["--data", await barsFile(predictable), ...settings]);
  const margin = cell("growthMargin", { ...CORRECTED, rival: "random-signals" });
  expect([margin.low > 0, margin.limits]).toEqual([predictable, undefined]);
  const turnover = (model) => cell("turnover", { ...CORRECTED, model }).value;
  expect(turnover("random-signals") / turnover("logreg")).toBeCloseTo(1, 0.6);

  // The claims' rules find their cells, with this model's corrected, tuned results in the place of the paper's.
  const cells = table.cells
    .filter(({ keys }) => keys.mode === "corrected" && keys.cutoffs === "tuned")
    .map((own) => ({ ...own, keys: { ...own.keys, model: "stochlob-jump", mode: "as-released", cutoffs: "paper" } }));
  const claim = stochlob
    .claims({ settings: stochlob.settings.parse({}), instruments: [], hasLaterData: false })
    .find(({ id }) => id === "backtest-beats-equal-weight");
  expect(judge(claim, [{ ...table, cells }], { modified: false }).verdict).toBe(verdict);

  const [header, ...rows] = readFileSync(join(cwd, "out", table.files[0]), "utf8")
    .trim()
    .split("\n");
  expect(header).toBe("cutoffs,seed,day,stock,action,shares,price,value,commission,stamp_duty,cash");
  const trades = rows.map((row) => row.split(",")).filter(([cutoffs, seed]) => cutoffs === "tuned" && seed === "0");
  const spent = trades.reduce(
    (sum, [, , , , action, , , value, commission, duty]) =>
      sum + (action === "buy" ? 1 : -1) * Number(value) + Number(commission) + Number(duty),
    0,
  );
  expect(Number(trades.at(-1)[10])).toBeCloseTo(50_000_000 - spent, 2);
  expect(trades.filter((trade) => trade[4] !== "adjust")).toHaveLength(
    cell("trades", { ...CORRECTED, model: "logreg" }).seeds[0],
  );
});

test("on real daily bars it says what it lacks, and the tables of books are skipped", (context) => {
  const data = ["--data", realFile(context, "a-shares/csi300_daily.csv.gz"), "--preset", "quick"];
  const { notes, cell, tables, warnings } = backtestOf([
    "main",
    ...data,
    ...set({ models: "logreg", mode: "as-released" }),
  ]);
  expect(notes).toMatch(/12 of 300 stocks on 135 of 1,273 days.*19 daily features alone.*fill at the open/);
  expect(warnings.join()).toMatch(/survivorship/);
  expect(cell("trades", { ...CORRECTED, model: "logreg" })).toMatchObject({
    flags: expect.arrayContaining(["trained as-released"]),
  });
  expect(tables[1].skipped).toMatch(/needs order books/);
});

test("the real Feishu sample is read, and is too short", (context) => {
  const path = realFile(context, "a-shares/feishu_daily_sample.parquet");
  const { status, stderr } = replicate([...BACKTEST, "--data", path]);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/43,464 bars of 2,269 stocks.*needs 60 consecutive days/),
  ]);
});

test("on order books it says that it needs a panel", (context) => {
  const { table } = backtestOf(["--data", realFile(context, "bitstamp"), "--preset", "quick"]);
  expect(table.skipped).toMatch(/needs a daily panel/);
});
