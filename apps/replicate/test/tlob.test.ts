import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, writeFi2010 } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { resultsOf, set } from "./command.js";

const cellOf = ({ tables }, table, model, metric) =>
  tables.find(({ id }) => id === table).cells.find((cell) => cell.keys.model === model && cell.metric === metric);

test("a quick run makes every table that simulated books allow, and gives each of their claims a number", () => {
  const results = resultsOf(["tlob", "--jobs", "1"]);
  expect(results.tables.filter(({ skipped }) => skipped).map(({ id }) => id)).toEqual(["book-only"]);
  expect(results.claims.filter(({ value }) => value === null).map(({ id }) => id)).toEqual(["leads-on-equal-inputs"]);
  expect(new Set(results.claims.map(({ verdict }) => verdict))).toEqual(new Set(["not-tested"]));
  expect(cellOf(results, "main", "mlplob", "macroF1").published).toBe(0.9262);

  const [usual, wide] = ["main", "spread-band"].map(
    (table) => (model, metric) => cellOf(results, table, model, metric),
  );
  expect(wide("majority", "accuracy").value).toBeGreaterThan(usual("majority", "accuracy").value);
  const [before, after, change] = [
    usual("known-move", "macroF1"),
    wide("known-move", "macroF1"),
    wide("known-move", "macroF1Change"),
  ];
  expect(change.value).toBeCloseTo(after.value - before.value, 12);
  expect(change.uncertainty.standardError).toBeCloseTo(
    Math.hypot(before.uncertainty.standardError, after.uncertainty.standardError),
    12,
  );
});

test("on FI-2010 the paper's models read the hand-made features, and the rivals and the book-only table do not", () => {
  // The labels come in runs of 50, and only lines beyond the book give them away.
  const label = (column) => 1 + (Math.floor(column / 50) % 3);
  const data = scratchFolder();
  writeFi2010(data, [1500, 150, 150, 150], (file, line, column) =>
    line >= 144
      ? label(column)
      : line >= 40 && line % 3 === label(column) - 1
        ? 3
        : Math.round(99 * Math.sin((1500 * file + column + 7 * line) ** 2)) / 100,
  );
  const settings = set({ models: "mlplob,bin-c-tabl", window: 4, heavySteps: 35, learningRate: 0.003 });
  const results = resultsOf([
    "tlob",
    "main",
    "book-only",
    "spread-band",
    "--data",
    data,
    "--preset",
    "quick",
    "--jobs",
    "1",
    "--out",
    "out",
    ...settings,
  ]);
  const widths = results.jobs
    .filter(({ parameters }) => parameters > 0)
    .map(({ keys, model }) =>
      [
        keys.model,
        JSON.parse(readFileSync(join(results.cwd, "out", model, "model.json"), "utf8")).shape.featureCount,
      ].join(),
    );
  expect(widths.sort()).toEqual(["bin-c-tabl,40", "mlplob,144", "mlplob,40"]);
  expect(cellOf(results, "main", "mlplob", "accuracy").value).toBeGreaterThan(0.85);
  expect(cellOf(results, "book-only", "mlplob", "accuracy").value).toBeLessThan(0.5);
  expect(results.tables.find(({ id }) => id === "spread-band").skipped).toMatch("keeps its own labels");
});
