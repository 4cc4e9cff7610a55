import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defaultSimulation } from "@lob-papers/lob-core";
import { readWhole, SavedTable } from "@lob-papers/lob-core/tables";
import { scratchFolder } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import {
  classificationTable,
  codeIn,
  definePaper,
  paperSettings,
  plainCell,
  resolveSettings,
  rules,
  runContest,
  runPaper,
  tune,
  withRecipeChanges,
} from "../dist/index.js";

const code = (name) => codeIn(import.meta.url, "./toy-paper.js", name);
const datasetOf = async (study) =>
  study.prepare(await study.readBooks({ eventsPerRow: 1, levels: 1 }), code("preparation"), null, { horizon: 10 });

const paper = definePaper({
  id: "toy",
  settings: paperSettings(["oracle", "absent"], [1, 2], { depth: z.int().default(5) }),
  quick: { seeds: [1], epochs: 2 },
  budget: { epochs: 10 },
  simulation: { ...defaultSimulation, stocks: ["large-tick"], days: 1, eventsPerDay: 10 },
  departures: ["It is a toy."],
  claims: () => [
    {
      id: "right",
      text: "It is right.",
      models: ["oracle"],
      conditions: [{ table: "main", metric: "accuracy", above: 0.5 }],
    },
  ],
  tables: {
    main: {
      title: "Main",
      async make(study) {
        const models = [
          { name: "oracle", learner: code("bySeed"), seeded: true },
          { name: "absent", learner: code("bySeed"), seeded: false, unavailable: "install it" },
        ].filter(({ name }) => study.settings.models.includes(name));
        return classificationTable(study, [await runContest(study, await datasetOf(study), [...models, ...rules])], {
          headline: "accuracy",
          published: ({ name }, metric) => (name === "oracle" && metric === "accuracy" ? 0.9 : undefined),
        });
      },
    },
    search: {
      title: "Search",
      async make(study) {
        const modelWith = (options) => ({ name: "dial", learner: code("byRate"), options, seeded: true });
        const search = { recipe: { learningRate: 1, epochs: 8 }, modelWith, metric: "crossEntropy" };
        const { learningRate, epochs } = await tune(study, await datasetOf(study), search);
        return { cells: [plainCell({}, "rate", learningRate), plainCell({}, "epochs", epochs)], notes: [] };
      },
    },
  },
});

function toyOptions() {
  const machine = { engine: "compiled", threads: 1, jobs: 2, engineEnv: {}, engineVersions: {} };
  return { cache: scratchFolder(), out: scratchFolder(), machine, preset: "paper", tables: ["main"] };
}

test("a table holds means over seeds beside the rules, and a failed seed leaves the others standing", async () => {
  const options = toyOptions();
  const { results, out } = await runPaper(paper, options);
  const accuracy = results.tables[0].cells.filter(({ metric }) => metric === "accuracy");
  expect(accuracy.map(({ keys }) => keys.model).join()).toBe(
    "oracle,absent,majority,random,known-move,volatility-only",
  );
  expect(accuracy[0]).toMatchObject({
    keys: { model: "oracle", horizon: 10 },
    value: 0.75,
    seeds: [1, 0.5],
    sd: Math.sqrt(0.125),
    published: 0.9,
    flags: ["collapsed in 1 of 2 seeds"],
    limits: ["under 3 seeds", "under 30 blocks of time"],
  });
  expect(accuracy[1]).toMatchObject({ value: null, low: null, flags: ["install it"] });
  expect(accuracy[2]).toMatchObject({ value: 0.25, seeds: [0.25], sd: null, published: null });
  expect(results.tables[0].notes).toEqual([expect.stringContaining("25.0% down, 25.0% flat, 50.0% up")]);
  expect(results.warnings).toEqual([
    expect.stringContaining("oracle, horizon 10 collapsed"),
    expect.stringContaining("queue-imbalance is left out"),
  ]);
  expect(results).toMatchObject({ formatVersion: 1, data: { kind: "simulated" }, failures: [] });
  const readJson = (...path) => JSON.parse(readFileSync(join(out, ...path), "utf8"));
  expect([readJson("results.json"), existsSync(join(out, "results.partial.json"))]).toEqual([results, false]);

  const wrong = results.jobs.find(({ keys }) => keys.model === "oracle" && keys.seed === 2);
  expect(readJson(wrong.model, "model.json")).toMatchObject({
    formatVersion: 1,
    preparation: { scaler: "fitted" },
    shape: { classes: ["down", "flat", "up"] },
  });
  expect(wrong.confusion[0].counts.flat()).toEqual([0, 0, 1, 0, 0, 1, 0, 0, 2]);
  const table = await SavedTable.open({ path: join(out, wrong.predictions[0]) }, ["sample"]);
  expect(table.header.labels.join()).toBe("sample,instrument,segment,time,split,output,truth,down,flat,up");
  const fields = {
    sample: { number: "sample" },
    split: { text: "split" },
    truth: { text: "truth" },
    up: { number: "up" },
  };
  const { sample, split, truth, up } = (await readWhole(table, fields).finally(() => table.close())).columns;
  expect(Array.from(sample, (id, row) => `${id} ${split[row]} ${truth[row]} ${up[row]}`).slice(2, 5)).toEqual([
    "5 validation up 1",
    "6 test down 1",
    "7 test flat 1",
  ]);

  const more = (await runPaper(paper, { ...options, settings: { seeds: [1, 2, 3] } })).results;
  expect(more.jobs.filter(({ cached }) => !cached).map(({ keys }) => keys.seed)).toEqual([3, 3]);
  expect(more.failures).toEqual(["fit oracle, horizon 10, seed 3 failed: it diverged"]);
  expect(more.warnings).toContain("oracle, horizon 10 is the mean of only 2 of 3 seeds.");
  expect(more.tables[0].cells[0]).toMatchObject({
    value: 0.75,
    limits: expect.arrayContaining(["a seed of oracle failed"]),
  });
});

const paperOf = (models, id = "toy") => ({
  ...paper,
  id,
  tables: {
    main: {
      title: "Main",
      make: async (study) => ({ cells: [], notes: [(await runContest(study, await datasetOf(study), models)).output] }),
    },
  },
});

test("a folder that is written again holds the new run's models, also where names and sizes are the old ones", async () => {
  const [models, out] = [[{ name: "dice", learner: code("byChance"), seeded: false }], scratchFolder()];
  const run = async (id) => {
    const [{ model }] = (await runPaper(paperOf(models, id), { ...toyOptions(), out })).results.jobs;
    const read = (name) => readFileSync(join(out, model, name), "latin1");
    return {
      model,
      weights: read("weights.bin"),
      paper: JSON.parse(read("model.json")).paper,
      note: read("more/note"),
    };
  };
  const [first, second] = [await run("one"), await run("two")];
  expect(second).toMatchObject({ model: first.model, paper: "two", note: "kept" });
  expect(second.weights).not.toBe(first.weights);
});

test("forecasts that are no numbers, or too few, fail their job and are not scored", async () => {
  const model = (name, options) => ({ name, learner: code("constant"), options, seeded: false });
  const { results } = await runPaper(paperOf([model("nan", ["NaN", 0, 1]), model("short", [0.5, 0.5])]), toyOptions());
  expect(results.failures).toEqual([
    "score nan, horizon 10 failed: The model's forecast for window 1 of 7 is NaN.",
    "score short, horizon 10 failed: The model gave 14 numbers for 7 windows, which need 21.",
  ]);
});

test("a claim chooses its tables and models, and says how the settings stand to the paper's", async () => {
  const options = { ...toyOptions(), tables: [], claims: ["right"] };
  const run = async (more) => (await runPaper(paper, { ...options, ...more })).results;
  const published = await run({});
  expect([published.tables.map(({ id }) => id), published.settings.models]).toEqual([["main"], ["oracle"]]);
  expect([published.claims[0].modifiedProtocol, published.departures]).toEqual([false, ["It is a toy."]]);

  const longer = await run({ settings: { epochs: 20 } });
  expect(longer.claims[0]).toMatchObject({ modifiedProtocol: true, reason: expect.not.stringContaining("budget") });
  expect(longer.departures[0]).toBe("The setting epochs is 20, in place of each model's own.");
  expect((await run({ settings: { epochs: 9 } })).claims[0].reason).toContain("The budget is cut by epochs");
  expect((await run({ preset: "quick" })).claims[0].reason).toContain("The quick preset cuts the budget");
  await expect(run({ claims: ["wrong"] })).rejects.toThrow('toy has no claim "wrong". Its claims are: right.');
});

test("the search halves its trials by validation scores, and outlives a trial that diverges", async () => {
  const labels = [];
  const onEvent = ({ type, label }) => type === "queued" && label.startsWith("fit") && labels.push(label);
  const { results } = await runPaper(paper, { ...toyOptions(), tables: ["search"], onEvent });
  const [rate, epochs] = results.tables[0].cells.map(({ value }) => value);
  expect(Math.abs(Math.log10(rate / 1e-3))).toBeLessThan(0.3);
  expect([epochs, labels.length, results.failures, results.jobs]).toEqual([8, 8 + 4 + 2, [], []]);
});

test("the user's settings lie over the preset's, and those over the paper's", () => {
  expect(resolveSettings(paper, "paper", {})).toMatchObject({ seeds: [1, 2], depth: 5 });
  const settings = resolveSettings(paper, "quick", { seeds: 9, batchSize: 8 });
  expect(settings).toMatchObject({ seeds: [9], depth: 5, epochs: 2, batchSize: 8 });
  expect(withRecipeChanges({ epochs: 60, batchSize: 1, learningRate: 0.1 }, settings)).toEqual({
    epochs: 2,
    batchSize: 8,
    learningRate: 0.1,
  });
  const cut = { ...settings, heavySteps: 5 };
  expect([false, true].map((isHeavy) => withRecipeChanges({}, cut, isHeavy).maxSteps)).toEqual([undefined, 5]);
});

test.for([
  [{ dept: 1 }, /toy has no setting "dept". Its settings are: models, seeds, .*Did you mean depth\?/],
  [{ epochs: 0 }, /epochs cannot be 0/],
  [{ seeds: [1, 1] }, /seeds cannot be \[1,1\]: a value is repeated/],
  [{ models: "other" }, /toy has no model "other".*oracle/],
])("the settings %j are refused", ([chosen, message]) => {
  expect(() => resolveSettings(paper, "paper", chosen)).toThrow(message);
});
