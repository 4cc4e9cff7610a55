import { expectClose, needWebGpu } from "@lob-papers/testing";
import * as tf from "@tensorflow/tfjs";
import fc from "fast-check";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { kernels } from "../src/compiled/kernels/index.js";
import { eagerEngine, filled, leaves, openEngine } from "../src/index.js";
import { cases } from "./kernel-cases.js";

const compiled = await openEngine("compiled");
const eager = eagerEngine("cpu");
afterAll(() => compiled.dispose());

const wavy = (shape, phase) => filled(shape, (index) => Math.sin(2.3 * index + 1.7 * phase + 0.4));

function withGradients(fn) {
  // Uneven weights, so that a gradient that is merely permuted or summed wrongly shows.
  const weighted = (...inputs) => {
    const value = fn(...inputs);
    return tf.sum(tf.mul(value, tf.tensor(wavy(value.shape, 9).data, value.shape)));
  };
  return (inputs) => ({ value: fn(...inputs), gradients: tf.grads(weighted)(inputs) });
}

async function expectAgreement(fn, shapes, tolerance = 1e-5, engine = compiled) {
  const inputs = shapes.map(wavy);
  const actual = leaves(await engine.compile(fn)(inputs));
  for (const [path, { shape, data }] of leaves(await eager.compile(fn)(inputs))) {
    expect(actual.get(path).shape, path).toEqual(shape);
    expectClose(actual.get(path).data, data, tolerance, path);
  }
}

test.for(cases)("$name equals TensorFlow.js's own result", async ({ fn, shapes, differentiable = true }) => {
  await expectAgreement(differentiable ? withGradients(fn) : (inputs) => fn(...inputs), shapes);
});

async function webGpu(context) {
  needWebGpu(context);
  const engine = await openEngine("compiled", 1, "webgpu");
  onTestFinished(() => engine.dispose());
  return engine;
}

test.for(cases)("$name is the same on WebGPU", async ({ name, fn, shapes, differentiable = true }, context) => {
  const whole = differentiable ? withGradients(fn) : (inputs) => fn(...inputs);
  // WebGPU promises its sine and cosine to within 2⁻¹¹ only.
  await expectAgreement(whole, shapes, /^(sin|cos)$/.test(name) ? 1e-3 : 1e-5, await webGpu(context));
});

test("WebGPU takes more operands than a shader has buffers, and values far from 0", async (context) => {
  const engine = await webGpu(context);
  const reordered = (x) => tf.concat(tf.split(x, 70, 1).reverse(), 1);
  await expectAgreement(withGradients(reordered), [[2, 140]], 1e-5, engine);
  for (const name of ["sigmoid", "tanh", "softplus", "erf", "softmax", "logSoftmax"])
    await expectAgreement(
      withGradients((x) => tf[name](tf.mul(x, 80))),
      [[3, 40]],
      1e-4,
      engine,
    );
});

test("the cases reach every kernel", async () => {
  await tf.setBackend("cpu");
  const { kernelNames } = await tf.profile(() =>
    cases.map(({ fn, shapes }) => fn(...shapes.map((shape) => tf.ones(shape)))),
  );
  expect(Object.keys(kernels).filter((name) => !kernelNames.includes(name))).toEqual([]);
});

test("pending factors and broadcasts change no expression's value or gradient", async () => {
  const shapes = [[2, 3, 4], [3, 1], [4], []];
  const factor = fc.constantFrom(-1, 0, 1, 2, -0.25, 1e-6);
  const { expression } = fc.letrec((tie) => ({
    expression: fc.oneof(
      { maxDepth: 5, depthSize: "xlarge" },
      fc.oneof(fc.tuple(fc.constant("input"), fc.nat(3)), fc.tuple(fc.constant("fill"), fc.nat(3), factor)),
      fc.tuple(fc.constantFrom("add", "sub", "mul", "over"), tie("expression"), tie("expression")),
      fc.tuple(fc.constantFrom("add", "sub", "mul", "over"), tie("expression"), tie("expression")),
      fc.tuple(fc.constantFrom("neg", "square", "tanh", "mean", "flip"), tie("expression")),
      fc.tuple(fc.constant("scale"), tie("expression"), factor),
    ),
  }));
  const evaluate = ([op, a, b], inputs) => {
    if (op === "input") return inputs[a];
    if (op === "fill") return tf.fill(shapes[a], b);
    const x = evaluate(a, inputs);
    if (op === "scale") return tf.mul(x, b);
    if (op === "mean") return x.rank === 0 ? x : tf.mean(x, -1, true);
    if (op === "flip") return x.rank === 0 ? x : tf.reverse(x, -1);
    if (op === "over") return tf.div(x, tf.mul(tf.add(tf.square(evaluate(b, inputs)), 1), -2));
    return b ? tf[op](x, evaluate(b, inputs)) : tf[op](x);
  };
  const property = fc.asyncProperty(expression, async (tree) => {
    const usingAll = (...inputs) => tf.add(evaluate(tree, inputs), tf.addN(inputs.map((input) => tf.mean(input))));
    await expectAgreement(withGradients(usingAll), shapes, 1e-4);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test.for(["sigmoid", "tanh", "softplus", "erf", "softmax", "logSoftmax"])(
  "%s and its gradient hold far from 0",
  async (name) => {
    await expectAgreement(
      withGradients((x) => tf[name](tf.mul(x, 80))),
      [[3, 40]],
      1e-4,
    );
  },
);

test("a mask near the largest float survives a pending factor, and an empty tensor a reshape", async () => {
  await expectAgreement(([x, empty]) => [tf.add(tf.mul(x, 0.001), -1e36), tf.reshape(empty, [3, 0])], [[4], [0, 2]]);
});
