import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import * as tf from "@tensorflow/tfjs";
import { expect, onTestFinished, test } from "vitest";
import { openEngine, Trainer } from "../src/index.js";
import { toyData, toyNetwork, wavy } from "./toy.js";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

async function retained() {
  // Arrays that native code made are freed a turn after they are found dead.
  for (let pass = 0; pass < 3; pass++) {
    collect();
    await setImmediate();
  }
  const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
  return { tensors: tf.memory().numTensors, script: heapUsed + arrayBuffers, rss };
}

test.for([32, 16])("in pieces of %i, 100 more epochs retain no more tensors or memory", async (pieceSize) => {
  const dataset = toyData(320, true);
  const toy = toyNetwork(dataset.shape, { normalised: false, noisy: true });
  // With 200 kB of parameters, keeping one copy an epoch would retain 20 MB, and one a step 200 MB.
  const network = {
    ...toy,
    init: () => ({ ...toy.init(), ballast: wavy(3, [50_000]) }),
    collapse: ({ hidden, head, ballast }) => ({ hidden: tf.add(hidden, tf.mean(ballast)), head }),
    constrain: undefined,
  };
  const engine = await openEngine();
  onTestFinished(() => engine.dispose());
  const recipe = { optimiser: "adam", learningRate: 0.01, batchSize: 32, epochs: 200, keepBest: "crossEntropy" };
  const trainer = new Trainer({ network, recipe, dataset, engine, seed: 1, pieceSize });
  let state = trainer.start();
  const after = async (epochs) => {
    while (state.epochs.length < epochs) state = await trainer.advance(state);
    return retained();
  };
  const [early, late] = [await after(50), await after(150)];
  expect(late.tensors).toBe(early.tensors);
  expect(late.script - early.script).toBeLessThan(2e6);
  // Only this sees ONNX Runtime's own memory, and it wanders with the allocator.
  expect(late.rss - early.rss).toBeLessThan(100e6);
});
