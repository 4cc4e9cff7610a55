import { readFileSync } from "node:fs";
import { InputError, Random, sum } from "@lob-papers/lob-core";
import { engineStatus, initDense } from "@lob-papers/lob-train";
import { expectClose, needTool } from "@lob-papers/testing";
import { expect, onTestFinished, test } from "vitest";
import { deepShap, openEngine } from "../src/deep-shap.js";

const fixture = JSON.parse(readFileSync(new URL("./fixtures/deep-shap.json", import.meta.url), "utf8"));
const floats = (text) => new Float32Array(Uint8Array.from(Buffer.from(text, "base64")).buffer);
const layers = fixture.layers.map(({ shape, weight, bias }) => ({
  weight: { shape, data: floats(weight) },
  bias: { shape: [shape[1]], data: floats(bias) },
}));
const normals = (count, seed) => {
  const random = new Random(seed);
  return new Float32Array(count).map(() => random.normal());
};

async function open(name?) {
  const engine = await openEngine(name);
  onTestFinished(() => engine.dispose());
  return engine;
}

test.for(["compiled", "tfjs-node"] as const)("equals shap's DeepExplainer on the %s engine", async (name, context) => {
  needTool(context, engineStatus(name).problem);
  const found = await deepShap(await open(name), layers, floats(fixture.background))(floats(fixture.samples));
  expectClose(found, floats(fixture.attributions), 1e-5);
  const totals = Array.from({ length: found.length / 40 }, (_, at) => sum(found.subarray(40 * at, 40 * at + 40)));
  expectClose(totals, floats(fixture.outputsLessBackground), 1e-5);
});

test("a sample's attributions do not depend on its place, and an unused input gets none", async () => {
  const blind = structuredClone(layers);
  blind[0].weight.data.fill(0, 5 * 64, 6 * 64);
  const explain = deepShap(await open(), blind, normals(53 * 40, 1));
  const samples = normals(131 * 40, 2);
  const all = await explain(samples);
  expectClose(all.subarray(-80), await explain(samples.subarray(-40)), 1e-6);
  expect(all.filter((value, at) => at % 40 === 5 && value !== 0)).toHaveLength(0);
});

test("a linear model's attribution is its weight times the input less the background's mean", async () => {
  const layer = initDense(new Random(3), 3, 2);
  const found = await deepShap(await open(), [layer], Float32Array.of(1, 0, 4, 3, 2, -2))(Float32Array.of(5, 1, 0));
  const expected = [0, 1].flatMap((output) =>
    [3, 0, -1].map((gap, input) => gap * layer.weight.data[2 * input + output]),
  );
  expectClose(found, expected, 1e-6);
});

test("refuses inputs that do not fit the network", async () => {
  const engine = await open();
  expect(() => deepShap(engine, layers, new Float32Array(41))).toThrow(/41 numbers.*rows of 40/);
  expect(() => deepShap(engine, layers, new Float32Array(0))).toThrow(InputError);
  expect(() => deepShap(engine, [layers[0], layers[3]], new Float32Array(40))).toThrow(/Layer 1/);
  await expect(deepShap(engine, layers, new Float32Array(40))(new Float32Array(80).fill(NaN, 45))).rejects.toThrow(
    /Row 1/,
  );
});
