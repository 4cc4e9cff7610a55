import { createRequire } from "node:module";
import { expectClose, needWebGpu } from "@lob-papers/testing";
import * as tf from "@tensorflow/tfjs";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { piecesOnGpu } from "../src/gpu-pieces.js";
import { fused, inGroups, leaves, neural, openEngine, Scorer, Trainer } from "../src/index.js";
import { toyData, toyNetwork, wavy } from "./toy.js";

const compiler = createRequire(import.meta.url).resolve("@lob-papers/tfjs-compile/package.json");
const ort = createRequire(compiler)("onnxruntime-node");

const RECIPE = { optimiser: "adamw", learningRate: 0.02, batchSize: 8, epochs: 2, keepBest: "crossEntropy" };
const dataset = toyData(60, true);

beforeEach(needWebGpu);

async function engineOn(device) {
  const engine = await openEngine("compiled", 1, device);
  onTestFinished(() => engine.dispose());
  return engine;
}

/** Every tensor that has gone into or come out of ONNX Runtime, and where it was then. */
function watchTensors() {
  const seen = [];
  const { run } = ort.InferenceSession.prototype;
  const spy = vi.spyOn(ort.InferenceSession.prototype, "run").mockImplementation(async function (feeds) {
    const results = await run.call(this, feeds);
    for (const tensor of [...Object.values(feeds), ...Object.values(results)])
      seen.push({ tensor, onHost: tensor.location === "cpu" });
    return results;
  });
  onTestFinished(() => spy.mockRestore());
  return seen;
}

const cases = [
  { name: "with batch statistics", normalised: true, pieces: 1 },
  { name: "in pieces", normalised: false, pieces: 2, pieceSize: 4 },
];

test.for(cases)("$name, only the batch crosses to the GPU, and its memory does not grow", async (options) => {
  const { pieces, pieceSize } = options;
  const [network, recipe] = [toyNetwork(dataset.shape, options), { ...RECIPE, averageWeights: 0.9 }];
  const trainer = new Trainer({ network, recipe, dataset, engine: await engineOn("webgpu"), seed: 1, pieceSize });
  const seen = watchTensors();
  const [crossed, held] = [[], []];
  for (let state = trainer.start(); !trainer.isFinished(state);) {
    const from = seen.length;
    state = await trainer.advance(state);
    crossed.push(seen.slice(from).reduce((sum, { tensor, onHost }) => sum + (onHost ? tensor.size : 0), 0));
    held.push(new Set(seen.map(({ tensor }) => tensor).filter(({ location }) => location === "gpu-buffer")).size);
    expect(() => state.moments.first.data).toThrow("on the GPU");
  }
  // Windows, targets and shares; class weights; the optimiser's three scalars and the average's; the loss and norm.
  const batch = 8 * (3 + 3 + 1) + 3 * pieces + 4 + 2;
  // The first step uploads the start, and the eighth ends an epoch and validates.
  expect([...crossed.slice(1, 7), ...crossed.slice(8, 15)]).toEqual(Array(13).fill(batch));
  // Parameters, two moments and the average, and the batch statistics.
  expect(held).toEqual(Array(16).fill(options.normalised ? 6 : 4));
});

test.for(cases)("$name, whole epochs come out as on the CPU", async (options) => {
  const network = toyNetwork(dataset.shape, { ...options, noisy: true });
  const finish = async (device) => {
    const engine = await engineOn(device);
    const trainer = new Trainer({ network, recipe: RECIPE, dataset, engine, seed: 1, pieceSize: options.pieceSize });
    let state = trainer.start();
    while (!trainer.isFinished(state)) state = await trainer.advance(state);
    const arrays = leaves([(await trainer.fetch(state)).params, state.best.params, state.best.state]).values();
    return [...state.epochs.flatMap(Object.values), ...[...arrays].flatMap(({ data }) => [...data])];
  };
  expectClose(await finish("webgpu"), await finish("cpu"), 1e-4);
});

test("a fit goes on from a checkpoint to the very same model", async () => {
  const learner = neural(toyNetwork, { ...RECIPE, averageWeights: 0.9 });
  const runtime = { engine: "compiled", threads: 1, device: "webgpu", seed: 1 };
  const stored = [];
  const offer = async (state) => void stored.push(structuredClone(await state()));
  const whole = await learner.fit(dataset, { ...runtime, checkpoint: { load: async () => undefined, offer } });
  const resumed = await learner.fit(dataset, { ...runtime, checkpoint: { load: async () => stored[4], offer } });
  expect(stored).toHaveLength(16 + 11);
  expect(resumed.model).toEqual(whole.model);
});

test("a GPU takes a batch whole and ungrouped, unless it would not fit", async () => {
  const network = toyNetwork(dataset.shape, { normalised: false });
  const sizes = new Set();
  const watched = {
    ...network,
    pieceSize: 2,
    apply: (weights, state, { x }, training) => ({
      outputs: inGroups(x, 1, (group) => {
        sizes.add(group.shape[0]);
        return network.apply(weights, state, { x: group }, training).outputs;
      }),
    }),
  };
  const engine = await engineOn("webgpu");
  const trainer = new Trainer({ network: watched, recipe: RECIPE, dataset, engine, seed: 1 });
  const model = await trainer.fetch(await trainer.advance(trainer.start()));
  await new Scorer(watched, dataset, engine).predict(model, dataset.samples.test);
  expect([...sizes]).toEqual([8, 1024, 100]);

  // An input and two results, of 1 GB and then of 3 GB each.
  const pieces = (rows) => piecesOnGpu((x) => tf.exp(tf.tanh(x)), { shape: [rows, 250_000] });
  expect([pieces(1000), pieces(3000)]).toEqual([1, 3]);
});

test("an operator that the GPU lacks is an error, and is not left to the CPU", async () => {
  const sign = (x) => fused((onnx) => onnx({ op: "Sign", inputs: [tf.exp(x)], shapes: [x.shape] })[0], null);
  const program = (await engineOn("webgpu")).compile(sign);
  await expect(program(wavy(0, [4]))).rejects.toThrow("none is left to the CPU: Exp, Sign.");
});
