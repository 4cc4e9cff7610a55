// How work and memory grow with the data, in counts and bytes.
import { execFileSync } from "node:child_process";
import { leaves, openEngine, Trainer } from "@lob-papers/lob-train";
import { expect, onTestFinished, test } from "vitest";
import { baselines } from "../dist/index.js";
import { learnerOf, plantedData, shapeOf } from "./helpers.js";

const RECIPE = { optimiser: "adam", learningRate: 0.01, batchSize: 32, epochs: 2, keepBest: "crossEntropy" };

/** The programs that a training compiles, its calls of them, and the numbers that it hands them. */
async function workOf(trainRows) {
  const dataset = plantedData(shapeOf(10, 8), trainRows);
  dataset.samples.validation = dataset.samples.train.subarray(0, trainRows / 4);
  const engine = await openEngine();
  onTestFinished(() => engine.dispose());
  const work = { programs: 0, calls: 0, numbers: 0 };
  const compile = engine.compile.bind(engine);
  engine.compile = (...args) => {
    work.programs++;
    return new Proxy(compile(...args), {
      apply(program, _, [inputs, ...rest]) {
        work.calls++;
        for (const { data } of leaves(inputs).values()) work.numbers += data.length;
        return program(inputs, ...rest);
      },
    });
  };
  const network = (await learnerOf(baselines.logreg)).network(dataset.shape);
  const trainer = new Trainer({ network, recipe: RECIPE, dataset, engine, seed: 1 });
  for (let state = trainer.start(); !trainer.isFinished(state);) state = await trainer.advance(state);
  return work;
}

test("ten times the data is ten times the work, and compiles nothing more", async () => {
  const [small, large] = [await workOf(1024), await workOf(10_240)];
  expect(large.programs).toBe(small.programs);
  for (const count of ["calls", "numbers"]) {
    expect(large[count] / small[count], count).toBeGreaterThan(8);
    expect(large[count] / small[count], count).toBeLessThan(10.5);
  }
});

function peakAt(window) {
  const script = `const core = await import("@lob-papers/lob-core");
    const { baselines, loadBaseline } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url))});
    const simulation = { ...core.defaultSimulation, stocks: ["small-tick"], days: 1, eventsPerDay: 30_000 };
    const series = await core.readBookSeries({ simulation }, { eventsPerRow: 1, levels: 10 });
    const { dataset } = core.prepareDataset(core.bookPreparation, series, { window: ${window}, horizon: 10 });
    const learner = await loadBaseline({ ...baselines.logreg, recipe: ${JSON.stringify({ ...RECIPE, epochs: 1 })} });
    const runtime = { engine: "compiled", threads: 1, seed: 1 };
    const { model } = await learner.fit(dataset, runtime);
    await learner.predict(model, dataset, dataset.samples.test, runtime);
    console.log(process.resourceUsage().maxRSS / 1024);`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" }));
}

test("peak memory barely moves from windows of 10 rows to windows of 400, which would fill 1.8 GB", () => {
  expect(peakAt(400) - peakAt(10)).toBeLessThan(150);
});
