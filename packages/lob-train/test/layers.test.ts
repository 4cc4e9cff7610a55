import { Random } from "@lob-papers/lob-core";
import { expectClose, needTool } from "@lob-papers/testing";
import * as tf from "@tensorflow/tfjs";
import { describe, expect, onTestFinished, test } from "vitest";
import * as train from "../src/index.js";
import fixtures from "./fixtures/layers.json";
import { wavy } from "./toy.js";

const recurrent = ([input, hidden, bias, hiddenBias]) => ({ input, hidden, bias, hiddenBias });
const numbers = (text) => text.split(" ").map(Number);

function stepByStep(x, ...weights) {
  const step = train.lstmStepper(recurrent(weights));
  return tf.unstack(x).reduce((memory, row) => step(row, memory), { h: tf.zeros([2, 3]), c: tf.zeros([2, 3]) }).h;
}

function trainThenScore(x, gain, bias) {
  const start = { mean: tf.zeros([4]), variance: tf.ones([4]) };
  const plain = { gain: start.variance, bias: start.mean };
  const { running } = train.batchNorm(plain, start, tf.tensor(wavy(7, [24]).data, [6, 4]), true);
  return train.batchNorm({ gain, bias }, running, train.batchNorm({ gain, bias }, start, x, true).y, false).y;
}

const cases = [
  ["dense", (x, weight, bias) => train.dense({ weight, bias }, x)],
  ["leakyRelu", (x) => train.leakyRelu(x)],
  [
    "lstm",
    (x, ...weights) => {
      const { states, last } = train.lstm(recurrent(weights), x);
      return tf.concat([states, tf.stack([last.h, last.c])]);
    },
  ],
  ["lstmLast", (x, ...weights) => train.lstmLast(recurrent(weights), x)],
  ["lstmLast", stepByStep],
  ["gru", (x, ...weights) => train.gru([recurrent(weights), recurrent(weights.slice(4))], x)],
  ["maxPoolTime", train.maxPoolTime],
  ["batchNorm", trainThenScore],
  ...Object.keys(fixtures)
    .filter((name) => name.startsWith("convolution"))
    .map((name) => [
      name,
      (x, weight, bias) =>
        train.convolveTime({ weight, bias }, x, { padding: name.split(" ")[1], activation: tf.tanh }),
    ]),
];

describe.for(["compiled", "tfjs-node"])("on %s", (engineName) => {
  test.for(cases)("%s has PyTorch's values and gradients", async ([name, layer], context) => {
    needTool(context, train.engineStatus(engineName).problem);
    const engine = await train.openEngine(engineName);
    onTestFinished(() => engine.dispose());
    const expected = fixtures[name];
    const program = engine.compile((inputs) => {
      const scored = layer(...inputs);
      const slope = tf.tensor(wavy(99, scored.shape).data, scored.shape);
      const trained = train.valueAndGradient(inputs, () => {
        const value = layer(...inputs);
        return { value: tf.sum(tf.mul(value, slope)), extra: value };
      });
      return { scored, ...trained };
    });
    const { scored, extra, gradient } = await program(expected.shapes.map((shape, index) => wavy(index, shape)));
    expectClose(scored.data, numbers(expected.value), 1e-5, "value in scoring");
    expectClose(extra.data, numbers(expected.value), 1e-5, "value in training");
    gradient.forEach(({ data }, index) =>
      expectClose(data, numbers(expected.gradients[index]), 2e-5, `slope ${index}`),
    );
  });

  // 60 copies make the batch so large that the steps are cut into stretches of unequal length.
  test.for(cases.filter(([name]) => ["gru", "lstm"].includes(name)))(
    "%s has the same gradients on many copies of a batch",
    async ([name, layer], context) => {
      needTool(context, train.engineStatus(engineName).problem);
      const engine = await train.openEngine(engineName);
      onTestFinished(() => engine.dispose());
      const { shapes } = fixtures[name];
      const inputs = shapes.with(0, shapes[0].with(0, 11)).map((shape, index) => wavy(index, shape));
      const gradientOn = (copies) =>
        engine.compile((given) => {
          const loss = () => tf.sin(layer(tf.concat(Array(copies).fill(given[0]), 1), ...given.slice(1)));
          return train.valueAndGradient(given, () => ({ value: tf.div(tf.sum(loss()), copies) })).gradient;
        })(inputs);
      const [once, often] = [await gradientOn(1), await gradientOn(60)];
      often.forEach(({ data }, index) => expectClose(data, once[index].data, 2e-5, `slope ${index}`));
    },
  );
});

test.for([
  ["uniformFanIn", 1 / (3 * 50)],
  ["xavier", 2 / (50 + 400)],
  ["he", 2 / 50],
])("%s has the variance of its definition", ([name, variance]) => {
  const { data } = train[name](new Random(1), [50, 400], 50, 400);
  expect(data.reduce((sum, value) => sum + value ** 2, 0) / data.length / variance).toBeCloseTo(1, 1);
});

test("orthogonal columns have length 1 and no overlap", () => {
  const matrix = tf.tensor(train.orthogonal(new Random(1), 12, 5).data, [12, 5]);
  expectClose(tf.matMul(matrix, matrix, true).dataSync(), tf.eye(5).dataSync(), 1e-6);
});
