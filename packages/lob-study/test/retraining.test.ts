import { existsSync, mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { defaultSimulation } from "@lob-papers/lob-core";
import { scratchFolder } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { classificationTable, codeIn, paperSettings, runContest, runPaper } from "../dist/index.js";

const models = ({ layer = 1, b = 1 } = {}) => `import { readFile, writeFile } from "node:fs/promises";
const learner = (weight) => ({
  fit: async (_, { seed }) => ({ model: weight() + seed, report: { parameters: 1, trainSamples: 3, trainSeconds: 0 } }),
  predict: async (model, _, samples) => new Float32Array(3 * samples.length).map((_, at) => (at * model) % 2),
  save: (model, folder) => writeFile(folder + "/weights", String(model)),
  load: async (folder) => Number(await readFile(folder + "/weights")),
});
const layer = () => ${layer};
export const a = () => learner(layer);
export const b = () => learner(() => ${b});`;

function toyPaper(file, { headline = "accuracy", above = 0.5, optionsOfA = {} } = {}) {
  const model = (name, options) => {
    return { name, learner: { module: pathToFileURL(file).href, export: name }, options, seeded: true };
  };
  async function make(study) {
    const series = await study.readBooks({ eventsPerRow: 1, levels: 1 });
    const dataset = await study.prepare(series, codeIn(import.meta.url, "./toy-paper.js", "preparation"), null, {});
    const contest = await runContest(study, dataset, [model("a", optionsOfA), model("b", {})]);
    return classificationTable(study, [contest], { headline, published: () => undefined });
  }
  return {
    id: "toy",
    settings: paperSettings(["a", "b"], [1], {}),
    simulation: { ...defaultSimulation, stocks: ["large-tick"], days: 1, eventsPerDay: 10 },
    tables: { main: { title: "Main", make } },
    claims: () => [{ id: "good", text: "Good.", models: ["a"], conditions: [{ table: "main", metric: "mcc", above }] }],
    budget: {},
    departures: [],
    needs: () => undefined,
  };
}

test("an edit retrains only what uses it", async () => {
  const [file, cache, out] = [join(scratchFolder(), "models.mjs"), scratchFolder(), scratchFolder()];
  const machine = { engine: "compiled", threads: 1, jobs: 1, engineEnv: {}, engineVersions: {} };
  async function retrained({ code, paper, settings } = {}) {
    writeFileSync(file, models(code));
    const { results } = await runPaper(toyPaper(file, paper), { cache, out, machine, settings, preset: "paper" });
    expect(results.failures).toEqual([]);
    return results.jobs.filter(({ cached }) => !cached).map(({ keys }) => `${keys.model}${keys.seed}`);
  }
  expect(await retrained()).toEqual(["a1", "b1"]);
  expect(await retrained({ paper: { headline: "macroF1", above: 0.9 } })).toEqual([]);
  expect(await retrained({ code: { layer: 2 } })).toEqual(["a1"]);
  expect(await retrained({ code: { b: 2 } })).toEqual(["b1"]);
  expect(await retrained({ paper: { optionsOfA: { depth: 2 } } })).toEqual(["a1"]);
  expect(await retrained({ settings: { seeds: [1, 2] } })).toEqual(["a2", "b2"]);

  const leftover = join(out, "models", "old", "weights.partial-00000000-0000-0000-0000-000000000000");
  mkdirSync(join(out, "models", "old"));
  writeFileSync(leftover, "");
  utimesSync(leftover, 0, 0);
  expect([await retrained(), existsSync(leftover)]).toEqual([[], false]);
});
