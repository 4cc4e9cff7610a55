import { join } from "node:path";
import { metrics, readRecord, truthOf, writeRecord } from "@lob-papers/lob-core";
import { expectClose, needTool, scratchFolder } from "@lob-papers/testing";
import * as tf from "@tensorflow/tfjs";
import { describe, expect, onTestFinished, test } from "vitest";
import { engineStatus, leaves, neural, openEngine, Trainer } from "../src/index.js";
import runs from "./fixtures/toy.json";
import { toyData, toyNetwork, wavy } from "./toy.js";

const RECIPE = { optimiser: "adamw", learningRate: 0.02, batchSize: 32, epochs: 4, keepBest: "crossEntropy" };
const RUNTIME = { engine: "compiled", threads: 1 };

async function trainerFor({
  dataset = toyData(75, true),
  network = toyNetwork(dataset.shape, { noisy: true }),
  recipe = {},
  engineName = "compiled",
  seed = 1,
  pieceSize,
} = {}) {
  const engine = await openEngine(engineName);
  onTestFinished(() => engine.dispose());
  return new Trainer({ network, dataset, engine, seed, pieceSize, recipe: { ...RECIPE, ...recipe } });
}

async function finish(trainer, start = trainer.start()) {
  let state = start;
  while (!trainer.isFinished(state)) state = await trainer.advance(state);
  return { ...state, trainSeconds: 0 };
}

const train = async (options?) => finish(await trainerFor(options));

describe.for(["compiled", "tfjs-node"])("on %s", (engineName) => {
  test.for(runs)(
    "$recipe.optimiser with $classes output(s) follows PyTorch step by step",
    async ({ recipe, classes, losses, ...expected }, context) => {
      needTool(context, engineStatus(engineName).problem);
      const dataset = toyData(24, classes > 1);
      const { epochs, params, state } = await train({
        dataset,
        network: toyNetwork(dataset.shape),
        engineName,
        recipe: { ...recipe, keepBest: classes > 1 ? "accuracy" : "mse" },
      });
      expectClose(
        epochs.map(({ trainLoss }) => trainLoss),
        losses,
        1e-5,
        "loss",
      );
      for (const [name, { data }] of leaves({ ...params, ...state })) expectClose(data, expected[name], 2e-5, name);
    },
  );

  test("as many tensors are alive after step 50 as after step 2", async (context) => {
    needTool(context, engineStatus(engineName).problem);
    const trainer = await trainerFor({ engineName });
    const live = [];
    for (let state = trainer.start(); state.step < 50; live.push(tf.memory().numTensors))
      state = await trainer.advance(state);
    expect(live[49]).toBe(live[1]);
  });
});

test("a regression with its own loss, BatchNorm, a constraint and noise is learnt, saved and scored the same in any batch", async () => {
  const dataset = toyData(500, false);
  const learner = neural((shape) => toyNetwork(shape, { noisy: true }), { ...RECIPE, epochs: 30, keepBest: "r2" });
  const { model, report } = await learner.fit(dataset, { ...RUNTIME, seed: 1 });
  expect(report).toMatchObject({ parameters: 16, trainSamples: 30 * 500 });

  const folder = scratchFolder();
  await learner.save(model, folder);
  const { test: rows } = dataset.samples;
  const forecasts = await learner.predict(await learner.load(folder), dataset, rows, RUNTIME);
  expect(metrics.r2(truthOf(dataset.outputs[0], rows), forecasts)).toBeGreaterThan(0.6);
  expect(await learner.predict(model, dataset, rows, RUNTIME)).toEqual(forecasts);
  expectClose(await learner.predict(model, dataset, rows.subarray(5, 6), RUNTIME), [forecasts[5]], 1e-6);
  await expect(learner.predict(model, toyData(9, true), rows, RUNTIME)).rejects.toThrow(
    '"head" is [4,1], and the data needs [4,3]',
  );
});

test.for([1, 5, 16])(
  "pieces of %i equal the whole batch, with class weights, noise and a short last batch",
  async (pieceSize) => {
    const dataset = toyData(75, true);
    const options = {
      dataset,
      network: toyNetwork(dataset.shape, { normalised: false, noisy: true }),
      recipe: { classWeights: [5, 1, 0.3], labelSmoothing: 0.1, epsilon: 0.1 },
    };
    const [whole, pieces] = [await train(options), await train({ ...options, pieceSize })];
    expect(whole).toMatchObject({ step: 4 * 3, trainSamples: 4 * 75 });
    const numbers = ({ params, epochs }) => [
      ...params.hidden.data,
      ...params.head.data,
      ...epochs.map(({ trainLoss }) => trainLoss),
    ];
    expectClose(numbers(pieces), numbers(whole), 1e-6);
  },
);

test("windows that would fill 12 GB are gathered a batch at a time", async () => {
  const [toy, window] = [toyData(250_000, true), 4000];
  const dataset = { ...toy, shape: { ...toy.shape, window }, samples: { train: toy.samples.train.subarray(window) } };
  const network = {
    init: () => ({ head: wavy(1, [3, 3]) }),
    apply: ({ head }, _state, { x }) => ({ outputs: tf.reshape(tf.matMul(tf.mean(x, 1), head), [-1, 1, 3]) }),
  };
  const before = process.memoryUsage().arrayBuffers;
  const trainer = await trainerFor({ dataset, network });
  expect((await trainer.advance(await trainer.advance(trainer.start()))).step).toBe(2);
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(50e6);
});

test("a network with batch statistics is never cut into pieces", async () => {
  expect((await train({ pieceSize: 5 })).params).toEqual((await train()).params);
});

test("the seed decides everything, and a state read back from disk goes on as an unbroken run does", async () => {
  const unbroken = await train();
  expect((await train({ seed: 2 })).params).not.toEqual(unbroken.params);
  const first = await trainerFor();
  let state = first.start();
  while (state.step < 5) state = await first.advance(state);
  const path = join(scratchFolder(), "state");
  await writeRecord(path, state);
  expect(await finish(await trainerFor(), await readRecord(path))).toEqual(unbroken);
});

test.for([
  ["crossEntropy", Math.min],
  ["macroF1", Math.max],
])("training keeps the best validation %s and stops when patience runs out", async ([keepBest, bestOf]) => {
  const dataset = toyData(75, true);
  const recipe = { ...RECIPE, learningRate: 0.3, epochs: 200, patience: 3, keepBest };
  const fit = async () => {
    const learner = neural(toyNetwork, recipe);
    return { learner, ...(await learner.fit(dataset, { ...RUNTIME, seed: 1 })) };
  };
  const { learner, model, report } = await fit();
  const scores = report.epochs.map(({ validation }) => validation);
  expect([report.bestEpoch, scores.length]).toEqual([scores.indexOf(bestOf(...scores)) + 1, report.bestEpoch + 3]);
  const { validation, test: rows } = dataset.samples;
  expect(
    metrics[keepBest](
      truthOf(dataset.outputs[0], validation),
      await learner.predict(model, dataset, validation, RUNTIME),
    ),
  ).toBe(bestOf(...scores));

  dataset.outputs[0].truth.fill(NaN, rows[0]);
  dataset.features.fill(NaN, 3 * rows[0]);
  expect((await fit()).model, "the test rows play no part").toEqual(model);
});

test("a loss that is not finite stops training and names the step", async () => {
  const trainer = await trainerFor();
  const state = await trainer.advance(await trainer.advance(trainer.start()));
  state.params.head.data[0] = NaN;
  await expect(trainer.advance(state)).rejects.toThrow("the loss is NaN at step 3, in epoch 1");
});

test("huge logits give a finite loss", async () => {
  const trainer = await trainerFor();
  const state = trainer.start();
  state.params.head.data.forEach((value, index, head) => (head[index] = 1e6 * value));
  expect((await trainer.advance(state)).loss).toBeGreaterThan(1e4);
});

test("a parameter that the loss does not reach is named", async () => {
  const toy = toyNetwork({ classes: [0, 1, 2] });
  const network = { ...toy, init: () => ({ ...toy.init(), forgotten: wavy(0, [2]) }) };
  await expect(train({ network })).rejects.toThrow('"forgotten" gets no gradient');
});

test("maxSteps ends training within an epoch, and validates what was learnt so far", async () => {
  const trainer = await trainerFor({ recipe: { maxSteps: 4 } });
  const { step, trainSamples, epochs, loss } = await finish(trainer);
  expect([step, trainer.totalSteps, trainSamples, epochs.length]).toEqual([4, 4, 75 + 32, 2]);
  expect(epochs[1].trainLoss).toBeCloseTo(loss, 6);
  expect(epochs[1].validation).toBeGreaterThan(0);
});

test("without keepBest the last epoch is kept, and no validation sample is needed", async () => {
  const dataset = toyData(75, true);
  dataset.samples.validation = undefined;
  const { best, params, state } = await train({ dataset, recipe: { keepBest: undefined, patience: 1 } });
  expect(best).toEqual({ params, state, epoch: 4 });
});

test("the moving average of the weights is what is kept", async () => {
  const trainer = await trainerFor({ recipe: { keepBest: undefined, averageWeights: 0.4 } });
  let state = trainer.start();
  let average = state.params.head.data;
  while (!trainer.isFinished(state)) {
    state = await trainer.advance(state);
    const decay = Math.min(0.4, (1 + state.step) / (10 + state.step));
    average = state.params.head.data.map((value, at) => decay * average[at] + (1 - decay) * value);
  }
  expectClose(state.best.params.head.data, average, 1e-6);
  expect(state.params).toEqual((await train()).params);
});

test("a gain under minGain stops training, and its epoch is still kept", async () => {
  const recipe = { learningRate: 0.005, epochs: 60 };
  const scores = (await train({ recipe })).epochs.map(({ validation }) => validation);
  const gains = scores.slice(1).map((score, index) => scores[index] - score);
  const minGain = gains[0] / 2;
  const stop = gains.findIndex((gain) => gain < minGain) + 2;
  expect(gains[stop - 2]).toBeGreaterThan(0);
  const { epochs, best } = await train({ recipe: { ...recipe, patience: 1, minGain } });
  expect([epochs.length, best.epoch]).toEqual([stop, stop]);
});

test("a network with a window of its own gets only the last rows", async () => {
  const dataset = toyData(75, true);
  const network = { ...toyNetwork(dataset.shape), window: 1 };
  const longer = { ...dataset, shape: { ...dataset.shape, window: 5 } };
  expect((await train({ dataset: longer, network })).best).toEqual((await train({ dataset, network })).best);
});

test("SGD steps against the gradient and the decay, as worked by hand", async () => {
  const dataset = toyData(4, false);
  dataset.outputs[0].truth.fill(3);
  const network = {
    init: () => ({ shape: [1, 1, 1], data: Float32Array.of(1) }),
    apply: (level, _, { x }) => ({ outputs: tf.add(level, tf.zeros([x.shape[0], 1, 1])) }),
  };
  const recipe = { optimiser: "sgd", learningRate: 0.1, weightDecay: 0.5, epochs: 1, keepBest: undefined };
  expectClose((await train({ dataset, network, recipe })).params.data, [1 - 0.1 * (2 * (1 - 3) + 0.5)], 1e-6);
});

test("a penalty from apply counts as the same term in the loss does", async () => {
  const toy = toyNetwork({ classes: [0, 1, 2] });
  const size = (outputs) => tf.sum(tf.square(outputs), [1, 2]);
  const apply = (...args) => {
    const applied = toy.apply(...args);
    return { ...applied, penalty: size(applied.outputs) };
  };
  const { params } = await train({ network: { ...toy, loss: ({ outputs }, usual) => tf.add(usual, size(outputs)) } });
  expectClose((await train({ network: { ...toy, apply } })).params.head.data, params.head.data, 1e-5);
});
