// DeepSHAP's rule holds for tanh layers alone, and it is given only weights. So nothing else may reach it.
import { gatherWindows, mean, Random, sum } from "@lob-papers/lob-core";
import { resolveSettings } from "@lob-papers/lob-study";
import { expectClose } from "@lob-papers/testing";
import { expect, onTestFinished, test } from "vitest";
import paper from "../dist/index.js";
import { deepShap, openEngine } from "../src/deep-shap.js";
import { network } from "../src/network.js";

const RUNTIME = { engine: "compiled", threads: 1, seed: 1 };
const rowsOf = (start, end) => Int32Array.from({ length: end - start }, (_, at) => start + at);

test.for([false, true])(
  "a trained network's attributions add up to its own forecasts (centred: %s)",
  async (centred) => {
    const random = new Random(1);
    const features = new Float32Array(2 * 300).map(() => 1 + random.normal());
    const outputs = [0, 1].map((own) => ({
      truth: new Float32Array(300).map((_, row) => features[2 * row + own] ** 2),
    }));
    const shape = { window: 4, featureCount: 2, outputNames: ["return", "volume"], classes: null };
    const dataset = { shape, features, outputs, samples: { train: rowsOf(4, 250) } };
    const learner = network({ recipe: { optimiser: "adam", learningRate: 0.01, batchSize: 41, epochs: 3 }, centred });
    const { model } = await learner.fit(dataset, RUNTIME);

    const [background, explained] = [rowsOf(4, 34), rowsOf(260, 290)];
    const [theirs, ours] = [
      await learner.predict(model, dataset, background, RUNTIME),
      await learner.predict(model, dataset, explained, RUNTIME),
    ];
    const baseline = [0, 1].map((output) => mean(theirs.filter((_, at) => at % 2 === output)));
    const windowsOf = (rows) => {
      const windows = new Float32Array(8 * rows.length);
      gatherWindows(dataset, rows, windows);
      return windows;
    };
    const engine = await openEngine();
    onTestFinished(() => engine.dispose());
    const found = await deepShap(engine, model.params, windowsOf(background))(windowsOf(explained));
    expectClose(
      Array.from(ours, (_, at) => sum(found.subarray(8 * at, 8 * at + 8))),
      ours.map((forecast, at) => forecast - baseline[at % 2]),
      1e-4,
    );
  },
);

test("a recurrent or attention model cannot be chosen, and no other model is explained in the network's place", async () => {
  for (const model of ["lstm", "deeplob-att", "tlob"])
    expect(() => resolveSettings(paper, "paper", { models: [model] })).toThrow(`has no model "${model}"`);
  const settings = resolveSettings(paper, "paper", { models: ["var", "one-lag", "multi-lag"] });
  expect(await paper.tables.attributions.make({ settings })).toMatchObject({
    cells: [],
    skipped: expect.stringContaining("It explains the network"),
  });
});
