import {
  bookPreparation,
  defaultSimulation,
  gatherWindows,
  MOVES,
  prepareDataset,
  Random,
  readBookSeries,
} from "@lob-papers/lob-core";
import {
  countParameters,
  engineStatus,
  filled,
  leaves,
  mapLeaves,
  openEngine,
  Trainer,
  valueAndGradient,
} from "@lob-papers/lob-train";
import { expectClose, needTool } from "@lob-papers/testing";
import * as tf from "@tensorflow/tfjs";
import { describe, expect, onTestFinished, test } from "vitest";
import { sharedRecipe } from "../src/index.js";
import { tensorLobNetwork } from "../src/model.js";
import cases from "./fixtures/sum-over-heads.json";

const BATCH = 6;
const wavy = (phase, shape, scale = 1) => filled(shape, (index) => scale * Math.sin(index ** 1.5 + phase));
const shapeOf = (window, levels) => ({ window, featureCount: 4 * levels, outputNames: ["move"], classes: MOVES });

async function engineFor(name = "compiled") {
  const engine = await openEngine(name);
  onTestFinished(() => engine.dispose());
  return engine;
}

async function lossesOf(setup, steps, engineName?) {
  const trainer = new Trainer({
    network: tensorLobNetwork(setup.dataset.shape),
    engine: await engineFor(engineName),
    seed: 7,
    ...setup,
  });
  const losses = [];
  for (let state = trainer.start(); state.step < steps; losses.push(state.loss)) state = await trainer.advance(state);
  return losses;
}

test("it has the paper's 17,161 parameters", () => {
  const params = tensorLobNetwork(shapeOf(100, 10)).init(new Random(1));
  expect([params.bin, ...params.layers, params.classifier, params].map(countParameters)).toEqual([
    282, 6296, 8468, 2115, 17_161,
  ]);
});

describe.for(cases)(
  "against the sum over heads in PyTorch, with $levels level(s)",
  ({ window, levels, ...expected }) => {
    const shape = shapeOf(window, levels);
    const network = tensorLobNetwork(shape);
    let phase = 0;
    const params = mapLeaves(network.init(new Random(1)), (leaf) => wavy(++phase, leaf.shape, 0.3));
    const rows = wavy(0, [window + BATCH - 1, 4 * levels]).data;
    const features = rows.map((value, at) =>
      at % (4 * levels) === 1 || Math.floor(at / (4 * levels)) === 2 ? 0.5 : value,
    );
    const train = Int32Array.from({ length: BATCH }, (_, index) => window - 1 + index);
    const truth = Float32Array.from({ length: window + BATCH }, (_, row) => (row - window + 1) % 3);
    const dataset = { shape, features, outputs: [{ truth }], samples: { train, validation: train } };

    test("the collapsed form has the same logits and gradients", async () => {
      const x = filled([BATCH, window, 4 * levels], 0);
      gatherWindows(dataset, train, x.data);
      const program = (await engineFor()).compile((inputs) =>
        valueAndGradient(inputs.params, () => {
          const { outputs } = network.apply(network.collapse(inputs.params), undefined, inputs, false);
          return { value: tf.sum(tf.mul(outputs, inputs.slope)), extra: outputs };
        }),
      );
      const { gradient, extra: logits } = await program({ params, x, slope: wavy(9, [BATCH, 1, 3]) });
      expectClose(logits.data, expected.logits, 1e-5, "logits");
      expect([...leaves(gradient).keys()]).toEqual(Object.keys(expected.gradients));
      for (const [path, { data }] of leaves(gradient)) {
        const checksum = wavy(5, [data.length]).data.reduce((sum, weight, at) => sum + weight * data[at], 0);
        const digest = [Math.hypot(...data), checksum, ...data.filter((_, at) => at % (1 + (data.length >> 3)) === 0)];
        expect(digest[0], `${path} gets a gradient`).toBeGreaterThan(0);
        expectClose(digest, expected.gradients[path], 1e-4, path, digest[0]);
      }
    });

    test("20 steps of the paper's optimiser have the same losses", async () => {
      const recipe = { ...sharedRecipe, learningRate: 2e-3, epochs: 20 };
      expectClose(
        await lossesOf({ dataset, recipe, network: { ...network, init: () => params, draw: undefined } }, 20),
        expected.losses,
        1e-4,
      );
    });
  },
);

describe("on simulated books", async () => {
  const series = await readBookSeries(
    { simulation: { ...defaultSimulation, days: 1, eventsPerDay: 10_000 } },
    { eventsPerRow: 10, levels: 10 },
  );
  const { dataset } = prepareDataset(bookPreparation, series, { window: 100, horizon: 50, flatShare: 1 / 3 });
  const recipe = { ...sharedRecipe, batchSize: 100, learningRate: 1e-3, classWeights: "balanced" };

  test("20 training steps give the same losses on both engines", async (context) => {
    needTool(context, engineStatus("tfjs-node").problem);
    const losses = await lossesOf({ dataset, recipe }, 20);
    expect(losses[19]).toBeLessThan(losses[0]);
    expectClose(await lossesOf({ dataset, recipe }, 20, "tfjs-node"), losses, 1e-4);
  });

  test("a batch in pieces equals the whole batch, with dropout, class weights and a short last batch", async () => {
    expect(dataset.samples.train.length % 100).toBeGreaterThan(0);
    expectClose(
      await lossesOf({ dataset, recipe, pieceSize: 16 }, 20),
      await lossesOf({ dataset, recipe, pieceSize: 100 }, 20),
      1e-5,
    );
  });

  test("it overfits one batch", async () => {
    const train = dataset.samples.train.filter((row) => row % 30 === 0);
    const oneBatch = { ...dataset, samples: { train, validation: train } };
    expect(
      (await lossesOf({ dataset: oneBatch, recipe: { ...recipe, learningRate: 5e-3, labelSmoothing: 0 } }, 50)).at(-1),
    ).toBeLessThan(0.02);
  });
});
