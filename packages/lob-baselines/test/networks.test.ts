import { Random } from "@lob-papers/lob-core";
import * as train from "@lob-papers/lob-train";
import { expectClose } from "@lob-papers/testing";
import { describeNetwork } from "@lob-papers/testing/networks";
import { expect, onTestFinished, test } from "vitest";
import { baselines, stochLobBinCTabl } from "../dist/index.js";
import { fitInterrupted, learnerOf, plantedData, RUNTIME, shapeOf } from "./helpers.js";

const all = { ...baselines, "StochLOB's bin-c-tabl": stochLobBinCTabl };
const networkOf = async (name, shape, changes?) => (await learnerOf(all[name], changes)).network(shape);
const [book, flow] = [shapeOf(100, 40), shapeOf(60, 31)];

test.for([
  ["deeplob", book, 142_435],
  ["deeplob-seq", shapeOf(100, 40, 5), 176_419],
  ["deeplob-att", shapeOf(100, 40, 5), 177_699 - 5 * 2 * 64], // less its running statistics
  ["linear-svm", book, 4001 * 3],
  ["mlp", book, 4001 * 128 + 129 * 3],
  ["lstm", book, 82 * 160 + 41 * 64 + 65 * 3],
  ["b-tabl", book, 5844],
  ["c-tabl", book, 11_344],
  ["bin-c-tabl", book, 11_344 + 102],
  ["logreg", flow, 5583],
  ["linvar", flow, 2240],
  ["deeplob-ofi", flow, 93_795],
  ["dla", flow, 189 * 60 + 60 + 97 * 256 + 193 * 64 + 64 + 130 * 256 + 65 * 3],
  ["StochLOB's bin-c-tabl", flow, 23_138],
])("%s has its source's number of parameters", async ([name, shape, count]) => {
  expect(train.countParameters((await networkOf(name, shape)).init(new Random(1)))).toBe(count);
});

test("multiply-adds are those of the plain definition, whatever shortcut the compiler takes", async () => {
  const stem = 2000 * (2 * 32 + 2 * 4 * 32 * 32) + 1000 * 10 * 32 * 32 + 100 * 18 * 32 * 32;
  const rest = 100 * (3 * 32 * 64 + 8 * 64 * 64 + 256 * 256) + 64 * 3;
  expect(train.networkCost(await networkOf("deeplob", book), book)).toEqual({
    parameters: 142_435,
    multiplyAdds: stem + rest,
  });
  expect(train.networkCost(await networkOf("mlp", book, { window: 10 }), book).multiplyAdds).toBe(400 * 128 + 128 * 3);
});

const small = { channels: 8, pathChannels: 8, units: 12 };
for (const [name, shape, changes] of [
  ["deeplob", shapeOf(7, 8), small],
  ["deeplob-seq", shapeOf(6, 4, 3), small],
  ["deeplob-att", shapeOf(6, 4, 2), small],
  ["linear-svm", shapeOf(8, 8, 2)],
  ["mlp", shapeOf(6, 4, 2), { window: 4 }],
  ["lstm", shapeOf(5, 4, 1, null)],
  ["b-tabl", shapeOf(12, 4)],
  ["c-tabl", shapeOf(6, 8, 2)],
  ["bin-c-tabl", shapeOf(6, 8)],
  ["logreg", shapeOf(6, 5)],
  ["linvar", shapeOf(6, 5, 2)],
  ["deeplob-ofi", shapeOf(10, 3), small],
  ["dla", shapeOf(4, 5), { units: 12 }],
  ["StochLOB's bin-c-tabl", shapeOf(6, 5), { layers: [{ features: 12, steps: 6 }] }],
])
  describeNetwork(train, { name, shape, network: await networkOf(name, shape, changes) });

const neuralNames = Object.keys(all).filter((name) => all[name].usesEngine);
test.for(neuralNames)("%s takes its sizes from the data", async (name) => {
  const books = [shapeOf(100, 4), shapeOf(20, 20, 4)];
  for (const shape of all[name].normalisation ? books : [books[1], shapeOf(50, 259)])
    expect(train.networkCost(await networkOf(name, shape), shape).multiplyAdds).toBeGreaterThan(0);
});

test("LinVAR's one dense layer equals its recurrence", async () => {
  const [time, features, states] = [5, 2, 3];
  const shape = shapeOf(time, features, 2, null);
  const dataset = plantedData(shape);
  const network = await networkOf("linvar", shape, { states });
  const params = { ...network.init(new Random(1)), transition: train.uniform(new Random(2), [states, states], 1) };
  const times = (row, { data, shape: [, columns] }) =>
    Array.from({ length: columns }, (_, to) =>
      row.reduce((sum, value, from) => sum + value * data[from * columns + to], 0),
    );
  const sum = (...rows) => rows[0].map((_, at) => rows.reduce((total, row) => total + row[at], 0));
  const rowAt = (step) => dataset.features.subarray(step * features, (step + 1) * features);
  let h = [0, 0, 0];
  for (let step = 0; step < time; step++)
    h = sum(times(h, params.transition), times(rowAt(step), params.input.weight), params.input.bias.data);
  const engine = await train.openEngine();
  onTestFinished(() => engine.dispose());
  expectClose(
    await new train.Scorer(network, dataset, engine).predict({ params }, Int32Array.of(time - 1)),
    sum(times(rowAt(time - 1), params.direct), times(h, params.head.weight), params.head.bias.data),
    1e-5,
  );
});

test("TABL's recipe caps each unit's incoming weights", async () => {
  const recipe = { ...baselines["b-tabl"].recipe, epochs: 1, maxNorm: 0.5 };
  const { model } = await (await learnerOf(baselines["b-tabl"], { recipe })).fit(plantedData(shapeOf(10, 4)), RUNTIME);
  const { data } = model.params.hidden[0].features;
  const norms = Array.from({ length: 120 }, (_, unit) => Math.hypot(...data.subarray(4 * unit, 4 * unit + 4)));
  expect(Math.max(...norms)).toBeCloseTo(0.5, 5);
});

test("the SVM keeps the penalty that is best on validation, also when it is stopped on the way", async () => {
  const dataset = plantedData(shapeOf(2, 3), 128);
  const recipe = { ...baselines["linear-svm"].recipe, learningRate: 0.1, epochs: 5, keepBest: "crossEntropy" };
  const svm = (penalties) => learnerOf(baselines["linear-svm"], { recipe, penalties });
  const penalties = [1e-3, 1, 15];
  const fits = await Promise.all(penalties.map(async (penalty) => (await svm([penalty])).fit(dataset, RUNTIME)));
  const scores = fits.map(({ report }) => report.epochs[report.bestEpoch - 1].validation);
  expect(scores.indexOf(Math.min(...scores))).toBe(1);
  const { model, offers, report } = await fitInterrupted(await svm(penalties), dataset, 13);
  expect([model, offers, report.trainSamples]).toEqual([fits[1].model, 30, 3 * 5 * 128]);
});

test("DeepLOB scores alike when a batch is large enough to be convolved in uneven groups", async () => {
  const dataset = plantedData(book);
  const network = await networkOf("deeplob", book, small);
  const engine = await train.openEngine();
  onTestFinished(() => engine.dispose());
  const scores = (pieceSize) =>
    new train.Scorer(network, dataset, engine, pieceSize).predict(
      { params: network.init(new Random(1)) },
      dataset.samples.test.subarray(0, 11),
    );
  expectClose(await scores(11), await scores(1), 1e-6);
});
