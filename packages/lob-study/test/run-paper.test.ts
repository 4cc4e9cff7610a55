import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defaultSimulation } from "@lob-papers/lob-core";
import { scratchFolder } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import {
  classificationTable,
  codeIn,
  definePaper,
  paperSettings,
  resolveSettings,
  runPaper,
  withRecipeChanges,
} from "../dist/index.js";

const code = (name) => codeIn(import.meta.url, "./toy-paper.js", name);

const paper = definePaper({
  id: "toy",
  settings: paperSettings(["oracle"], [1, 2], { depth: z.int().default(5) }),
  quick: { seeds: [1], epochs: 2 },
  simulation: { ...defaultSimulation, stocks: ["large-tick"], days: 1, eventsPerDay: 10 },
  tables: {
    main: {
      title: "Main",
      async make(study) {
        const series = await study.readBooks({ eventsPerRow: 1, levels: 1 });
        return classificationTable(study, {
          models: [{ name: "oracle", learner: code("bySeed"), seeded: true }],
          horizons: [10],
          outputName: () => "move",
          prepare: (horizon) => study.prepare(series, code("preparation"), null, { horizon }),
          published: (model, _, metric) => (model === "oracle" && metric === "accuracy" ? 0.9 : undefined),
        });
      },
    },
  },
});

test("a table holds means over seeds beside the rules, and a failed seed leaves the others standing", async () => {
  const machine = { engine: "compiled", threads: 1, jobs: 2, engineEnv: {}, engineVersions: {} };
  const options = { cache: scratchFolder(), out: scratchFolder(), machine, preset: "paper" };
  const { results, out } = await runPaper(paper, options);
  const accuracy = results.tables[0].cells.filter(({ metric }) => metric === "accuracy");
  expect(accuracy.map(({ keys }) => keys.model)).toEqual([
    "oracle",
    "majority",
    "random",
    "known-move",
    "volatility-only",
  ]);
  expect(accuracy[0]).toEqual({
    keys: { model: "oracle", horizon: 10 },
    metric: "accuracy",
    value: 0.75,
    low: null,
    high: null,
    seeds: [1, 0.5],
    sd: Math.sqrt(0.125),
    published: 0.9,
  });
  expect(accuracy[1]).toMatchObject({ value: 0.25, seeds: [0.25], sd: null, published: null });
  expect(results.tables[0].notes).toEqual([expect.stringContaining("25.0% down, 25.0% flat, 50.0% up")]);
  expect(results.warnings).toEqual([
    expect.stringContaining("seed 2 collapsed"),
    expect.stringContaining("queue-imbalance is left out"),
  ]);
  expect(results).toMatchObject({ formatVersion: 1, data: { kind: "simulated" }, failures: [] });
  const readJson = (...path) => JSON.parse(readFileSync(join(out, ...path), "utf8"));
  expect(readJson("results.json")).toEqual(results);
  expect(readJson(results.jobs[0].model, "model.json")).toMatchObject({
    formatVersion: 1,
    preparation: { scaler: "fitted" },
    shape: { classes: ["down", "flat", "up"] },
  });

  const more = (await runPaper(paper, { ...options, settings: { seeds: [1, 2, 3] } })).results;
  expect(more.jobs.filter(({ cached }) => !cached).map(({ keys }) => keys.seed)).toEqual([3, 3]);
  expect(more.failures).toEqual(["fit oracle, horizon 10, seed 3 failed: it diverged"]);
  expect(more.warnings).toContain("oracle, horizon 10 is the mean of only 2 of 3 seeds.");
  expect(more.tables[0].cells[0]).toEqual(accuracy[0]);
});

test("the user's settings lie over the preset's, and those over the paper's", () => {
  expect(resolveSettings(paper, "paper", {})).toEqual({ models: ["oracle"], seeds: [1, 2], depth: 5 });
  const settings = resolveSettings(paper, "quick", { seeds: 9, batchSize: 8 });
  expect(settings).toEqual({ models: ["oracle"], seeds: [9], depth: 5, epochs: 2, batchSize: 8 });
  expect(withRecipeChanges({ epochs: 60, batchSize: 1, learningRate: 0.1 }, settings)).toEqual({
    epochs: 2,
    batchSize: 8,
    learningRate: 0.1,
  });
});

test.for([
  [{ dept: 1 }, /toy has no setting dept. Its settings are: models, seeds, .*depth/],
  [{ epochs: 0 }, /epochs cannot be 0/],
  [{ seeds: [1, 1] }, /seeds cannot be \[1,1\]: a value is repeated/],
  [{ models: "other" }, /models cannot be "other".*oracle/],
])("the settings %j are refused", ([chosen, message]) => {
  expect(() => resolveSettings(paper, "paper", chosen)).toThrow(message);
});
