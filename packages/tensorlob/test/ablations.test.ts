import { MOVES, Random } from "@lob-papers/lob-core";
import * as train from "@lob-papers/lob-train";
import { expectClose } from "@lob-papers/testing";
import { describeNetwork } from "@lob-papers/testing/networks";
import { expect, onTestFinished, test } from "vitest";
import * as ablations from "../src/ablations.js";
import { tensorLobNetwork } from "../src/model.js";
import { ABLATIONS } from "../src/settings.js";

const shapeOf = (window, levels) => ({ window, featureCount: 4 * levels, outputNames: ["move"], classes: MOVES });
const networkOf = (name, shape) => ablations[ABLATIONS[name]]({}).network(shape);
const countOf = (network) => train.countParameters(network.init(new Random()));

describeNetwork(train, {
  name: "tensorlob",
  shape: shapeOf(6, 1),
  network: tensorLobNetwork(shapeOf(6, 1)),
  steps: 100,
});
for (const name of Object.keys(ABLATIONS))
  describeNetwork(train, { name, shape: shapeOf(6, 1), network: networkOf(name, shapeOf(6, 1)), steps: 100 });

test.for([
  ["dense-projections", 282 + 4000 * 4200 + 12 + 4200 * 4800 + 24 + 2115],
  ["dense-classifier", 17_161 - 2115 + 14_403],
  ["no-bin", 17_161 - 282],
  ["flat-features", 282 + 3500 + 40 * 120 + 12 + 700 + 120 * 240 + 24 + 2115],
  ["shuffled-axes", 17_161],
])("%s has %i parameters", ([name, count]) => {
  expect(countOf(networkOf(name, shapeOf(100, 10)))).toBe(count);
});

test.for([10, 5, 1])("matched-dense has TensorLOB's parameter count within 1%% at %i levels", (levels) => {
  const shape = shapeOf(100, levels);
  expectClose([countOf(networkOf("matched-dense", shape)) / countOf(tensorLobNetwork(shape))], [1], 0.01);
});

async function oneWindow() {
  const shape = shapeOf(8, 3);
  const engine = await train.openEngine("compiled");
  onTestFinished(() => engine.dispose());
  const random = new Random(1);
  const features = new Float32Array(8 * 12).map(() => random.normal());
  return { shape, engine, features, params: tensorLobNetwork(shape).init(random) };
}

test("shuffled-axes is TensorLOB on a book whose entries are permuted", async () => {
  const { shape, engine, features, params } = await oneWindow();
  const order = ablations.shuffledOrder(12);
  const permuted = features.map((_, at) => features[at - (at % 12) + order[at % 12]]);
  const model = { params };
  const score = (network, rows) =>
    new train.Scorer(network, { shape, features: rows }, engine).predict(model, Int32Array.of(7));
  const shuffled = await score(networkOf("shuffled-axes", shape), features);
  expectClose(shuffled, await score(tensorLobNetwork(shape), permuted), 1e-5);
  expect(Math.abs(shuffled[0] - (await score(tensorLobNetwork(shape), features))[0])).toBeGreaterThan(1e-3);
});

test("dense-classifier stores a weight for each step, attribute, side and level, in that order", async () => {
  const { shape, engine, features, params } = await oneWindow();
  const { time, attribute, side, level, bias } = params.classifier;
  const classes = train.filled([3, 20 * 12 * 2 * 3], (at) => {
    const places = [12 * 2 * 3, 2 * 3, 3, 1].map((stride) => Math.floor(at / stride));
    const termAt = (_, rank) =>
      [time, attribute, side, level].reduce((product, { data, shape: [, ranks, length] }, axis) => {
        const row = Math.floor(places[0] / 20) * ranks + rank;
        return product * data[row * length + (places[axis] % length)];
      }, 1);
    return Array.from({ length: 16 }, termAt).reduce((sum, term) => sum + term);
  });
  const score = (network, classifier) =>
    new train.Scorer(network, { shape, features }, engine).predict(
      { params: { ...params, classifier } },
      Int32Array.of(7),
    );
  expectClose(
    await score(networkOf("dense-classifier", shape), { classes, bias }),
    await score(tensorLobNetwork(shape), params.classifier),
    1e-5,
  );
});
