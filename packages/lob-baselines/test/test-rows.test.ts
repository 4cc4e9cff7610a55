import { needTool } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { baselines, xgboostStatus } from "../dist/index.js";
import { learnerOf, plantedData, RUNTIME, shapeOf } from "./helpers.js";

const recipe = { ...baselines["linear-svm"].recipe, learningRate: 0.1, epochs: 3 };

// These two choose something of their own, outside the shared training loop: a penalty, and a number of trees.
test.for([
  ["linear-svm", { recipe, penalties: [1e-3, 1] }],
  ["xgboost", { rounds: 10 }],
])("%s is the same model whatever the test rows hold", async ([name, changes], context) => {
  if (name === "xgboost") needTool(context, (await xgboostStatus()).problem);
  const learner = await learnerOf(baselines[name], changes);
  const [clean, scrambled] = [plantedData(shapeOf(2, 3), 128), plantedData(shapeOf(2, 3), 128)];
  for (const row of scrambled.samples.test) {
    scrambled.outputs[0].truth[row] = (clean.outputs[0].truth[row] + 1) % 3;
    scrambled.features.fill(100, 3 * row, 3 * row + 3);
  }
  expect((await learner.fit(scrambled, RUNTIME)).model).toEqual((await learner.fit(clean, RUNTIME)).model);
});
