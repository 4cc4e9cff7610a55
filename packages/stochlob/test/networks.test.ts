import { readFileSync } from "node:fs";
import { MOVES, Random } from "@lob-papers/lob-core";
import * as train from "@lob-papers/lob-train";
import { expectClose, scratchFolder } from "@lob-papers/testing";
import { describeNetwork } from "@lob-papers/testing/networks";
import * as tf from "@tensorflow/tfjs";
import { expect, onTestFinished, test } from "vitest";
import { stochLob } from "../dist/model/learner.js";
import { stochLobNetwork } from "../dist/model/network.js";
import { embed } from "../dist/model/trunk.js";
import { BTC, FEISHU, modelNamed, stochLobRecipe } from "../dist/models.js";
import { settings } from "../dist/settings.js";

const fixture = JSON.parse(readFileSync(new URL("fixtures/networks.json", import.meta.url), "utf8"));
const shapeOf = (window, featureCount) => ({ window, featureCount, outputNames: ["10"], classes: MOVES });
const modelOf = (name, market = BTC) => modelNamed(name, settings.parse({}), market);

/** As it is trained, with any score head. */
async function networkOf(name, shape, changes = {}) {
  const { learner, options } = modelOf(name);
  if (name.startsWith("stochlob")) return stochLobNetwork(shape, { ...options, ...changes });
  return (await import(learner.module))[learner.export]({ ...options, ...changes }).network(shape);
}

test.for([
  ["stochlob-gaussian", 60, 31, 526_292],
  ["stochlob-jump", 60, 31, 526_292],
  ["stochlob-stable", 50, 259, 613_844],
  ["stochlob-ce", 60, 31, 508_163],
  ["ofsatnet", 60, 31, 206_275],
  ["tlob-ofi", 60, 31, 493_678],
])("%s on %i × %i has %i parameters", async ([name, window, features, count]) => {
  const network = await networkOf(name, shapeOf(window, features));
  expect(train.countParameters(network.init(new Random(1)))).toBe(count);
});

function pattern(name, shape, scale = 1, offset = 0) {
  const salt = name.split("").reduce((sum, letter, place) => sum + letter.charCodeAt(0) * (place + 1), 0);
  const wave = (i) => ((i * i * 31 + i * 7919) % 2003) / 1001.5 - 1;
  return train.filled(shape, (at) => offset + scale * wave(at + salt));
}

test.for(Object.keys(fixture))(
  "%s matches PyTorch's layers in scoring, in training and in every gradient",
  async (name) => {
    const expected = fixture[name];
    const network = await networkOf(name, shapeOf(8, 12));
    const params = train.mapLeaves(network.init(new Random()), ({ shape }, path) => pattern(path, shape, 0.2));
    const factors = ["keep", "scale", "h", "weight"].map((factor) => [factor, pattern(factor, [2, 1, 1], 0.5, 1)]);
    const corrupted = { u: pattern("u", [2, 8, 12]), level: embed([3, 700]), ...Object.fromEntries(factors) };
    const given = { params, x: pattern("x", [2, 8, 12], 2), slope: pattern("slope", [2, 1, 3]), corrupted };
    const apply = (inputs, noise?) =>
      network.apply(network.collapse?.(inputs.params) ?? inputs.params, undefined, { x: inputs.x, noise }, !!noise);

    const engine = await train.openEngine();
    onTestFinished(() => engine.dispose());
    expectClose(
      (await engine.compile((inputs) => apply(inputs).outputs)(given)).data,
      expected.outputs,
      1e-4,
      "scoring",
    );
    const { extra, gradient } = await engine.compile((inputs) =>
      train.valueAndGradient(inputs.params, () => {
        const { outputs, penalty = tf.fill([2], 0) } = apply(inputs, { corrupted: inputs.corrupted });
        return { value: tf.add(tf.sum(tf.mul(outputs, inputs.slope)), tf.sum(penalty)), extra: { outputs, penalty } };
      }),
    )(given);
    expectClose(extra.outputs.data, expected.outputs, 1e-4, "training");
    expectClose(extra.penalty.data, expected.penalty, 1e-4, "score loss");
    expect([...train.leaves(gradient).keys()].sort()).toEqual(Object.keys(expected.gradients).sort());
    for (const [path, { data, shape }] of train.leaves(gradient)) {
      const direction = pattern("direction", shape).data;
      const found = [
        Math.sqrt(data.reduce((sum, value) => sum + value * value, 0)),
        data.reduce((sum, value, at) => sum + value * direction[at], 0),
      ];
      expectClose(found, expected.gradients[path], 2e-3, path, expected.gradients[path][0] + 0.01);
    }
  },
);

const small = shapeOf(4, 6);
for (const [name, changes, learningRate] of [
  ["stochlob-gaussian", {}, 2e-3],
  ["stochlob-jump", {}, 2e-3],
  ["stochlob-stable", { scoreHead: "mlp" }, 2e-3],
  ["stochlob-ce", {}, 2e-3],
  ["ofsatnet", { width: 16 }, 1e-2],
  ["tlob-ofi", { width: 16, pairs: 2 }, 1e-2],
])
  describeNetwork(train, {
    name,
    shape: small,
    network: await networkOf(name, small, changes),
    steps: 80,
    learningRate,
  });

test("a saved model has no score head, and forecasts as before", async () => {
  const random = new Random(1);
  const samples = Int32Array.from({ length: 20 }, (_, at) => at + 4);
  const dataset = {
    shape: shapeOf(4, 31),
    features: new Float32Array(24 * 31).map(() => random.normal()),
    outputs: [{ truth: new Float32Array(24).map(() => random.below(3)) }],
    samples: { train: samples, validation: samples },
  };
  const runtime = { engine: "compiled", threads: 1, seed: 1 };
  const learner = stochLob({ ...modelOf("stochlob-stable").options, recipe: { ...stochLobRecipe, epochs: 2 } });
  const { model, report } = await learner.fit(dataset, runtime);
  const folder = scratchFolder();
  await learner.save(model, folder);
  const loaded = await learner.load(folder);
  expect([report.parameters, train.countParameters(loaded.params)]).toEqual([526_292, 508_163]);
  expect(await learner.predict(loaded, dataset, samples, runtime)).toEqual(
    await learner.predict(model, dataset, samples, runtime),
  );
});

test("one seed starts every variant from the same trunk", async () => {
  const start = async (name) => (await networkOf(name, small)).init(new Random(3));
  expect((await start("stochlob-jump")).classifier).toEqual((await start("stochlob-ce")).classifier);
});

test("each market has its own recipe", () => {
  const recipeOf = (name, market) => JSON.parse(JSON.stringify(modelOf(name, market).options.recipe));
  expect(recipeOf("linvar", BTC)).toMatchObject({ epochs: 10, batchSize: 64, weightDecay: 1e-5, patience: 15 });
  expect(recipeOf("linvar", FEISHU)).toMatchObject({ epochs: 30, batchSize: 256 });
  expect(recipeOf("stochlob-jump", FEISHU)).not.toHaveProperty("patience");
  expect(modelOf("stochlob-stable", FEISHU).options.noise).toEqual({ kind: "stable", alpha: 1.5 });
});

test("a step is the same in one large piece of groups as in small pieces", async () => {
  const random = new Random(2);
  const dataset = {
    shape: small,
    features: new Float32Array(68 * 6).map(() => random.normal()),
    outputs: [{ truth: new Float32Array(68).map(() => random.below(3)) }],
    samples: { train: Int32Array.from({ length: 64 }, (_, at) => at + 4) },
  };
  const engine = await train.openEngine();
  onTestFinished(() => engine.dispose());
  const network = await networkOf("stochlob-jump", small);
  const recipe = { optimiser: "sgd", learningRate: 0.1, batchSize: 64, epochs: 3 };
  const losses = async (pieceSize) => {
    const trainer = new train.Trainer({ network, recipe, dataset, engine, seed: 1, pieceSize });
    let state = trainer.start();
    while (!trainer.isFinished(state)) state = await trainer.advance(state);
    return state.epochs.map(({ trainLoss }) => trainLoss);
  };
  expectClose(await losses(64), await losses(8), 1e-5);
});
