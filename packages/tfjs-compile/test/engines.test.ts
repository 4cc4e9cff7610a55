import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { needTool, scratchFolder } from "@lob-papers/testing";
import * as tf from "@tensorflow/tfjs";
import { describe, expect, test } from "vitest";
import { engineNames, engineStatus, filled, openEngine } from "../src/index.js";

const vector = (...values) => ({ shape: [values.length], data: Float32Array.from(values) });

describe.for(engineNames)("%s", (name) => {
  test("runs a function of a tree at several shapes, and leaks no tensor", async (context) => {
    needTool(context, engineStatus(name).problem);
    const engine = await openEngine(name);
    const program = engine.compile(({ x, layers }) => ({ same: x, results: [tf.mul(tf.sum(x), layers[0].gain)] }));
    const layers = [{ gain: vector(1, 10), unused: vector(0) }];
    expect(await program({ x: vector(1, 2), layers })).toEqual({ same: vector(1, 2), results: [vector(3, 30)] });
    const live = tf.memory().numTensors;
    expect((await program({ x: vector(1, 2, 3), layers })).results).toEqual([vector(6, 60)]);
    expect((await program({ x: vector(5, 2), layers })).results).toEqual([vector(7, 70)]);
    expect(tf.memory().numTensors).toBe(live);
    await engine.dispose();
  });
});

describe("the compiler", async () => {
  const engine = await openEngine("compiled");
  const run = (fn) => engine.compile(fn)(filled([4], 1));

  test("traces once for each set of shapes", async () => {
    let traces = 0;
    const program = engine.compile((x) => (traces++, tf.neg(x)));
    for (const size of [2, 3, 2, 3]) await program(filled([size], 1));
    expect(traces).toBe(2);
  });

  test("names an op that it lacks, and works on afterwards", async () => {
    await expect(run((x) => tf.cumsum(x))).rejects.toThrow("no kernel for the op Cumsum");
    expect(await run((x) => tf.neg(x))).toEqual(vector(-1, -1, -1, -1));
  });

  test.for([
    ["randomNormal", (x) => tf.add(x, tf.randomNormal([4]))],
    ["randomUniform", (x) => tf.add(x, tf.randomUniform([]))],
    ["randomGamma", (x) => tf.add(x, tf.randomGamma([4], 1))],
    ["truncatedNormal", (x) => tf.add(x, tf.truncatedNormal([4]))],
    ["dropout", (x) => tf.dropout(x, 0.5)],
  ])("refuses tf.%s, which would become a constant", async ([name, fn]) => {
    await expect(run(fn)).rejects.toThrow(`tf.${name} cannot be compiled`);
  });

  test("refuses a tensor from outside, and a look at values", async () => {
    const outside = tf.ones([4]);
    await expect(run((x) => tf.add(x, outside))).rejects.toThrow("made outside");
    await expect(run((x) => tf.mul(x, x.dataSync()[0]))).rejects.toThrow("cannot read a tensor's values");
  });

  test("keeps ONNX Runtime's telemetry from starting", () => {
    // Telemetry's first act is to store a device id in the home folder. It also stays off wherever CI is set.
    const home = scratchFolder();
    const script = `const { openEngine, filled } = await import("@lob-papers/tfjs-compile");
      await (await openEngine()).compile((x) => x.square())(filled([1], 2));`;
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { env: { HOME: home } });
    expect(readdirSync(home)).toEqual([]);
  });
});
