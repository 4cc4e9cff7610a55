import { expect, test } from "vitest";
import { MAIN_JOB, testInstalls } from "./suite.js";
import { userOn } from "./user.js";

const user = userOn(26);

const { first } = testInstalls(user, 26, {
  "shap-reduced": { stretch: 2000, epochs: 1 },
  tlob: { models: ["mlplob"], window: 16, heavySteps: 1 },
});

// tfjs-node calls functions that Node 23 removed.
test("an install sets up the second engine, which gives the same scores", async () => {
  const project = user.project("from-git", true);
  await project.run("npx", "--no", "setup-tfjs-node");
  const { engine, tables } = await project.results(...MAIN_JOB, "--engine=tfjs-node");
  const accuracy = ([{ cells }]) =>
    cells.find(({ keys, metric }) => keys.model === "tensorlob" && metric === "accuracy").value;
  expect([engine, accuracy(tables)]).toEqual(["tfjs-node", expect.closeTo(accuracy(first().tables), 2)]);
});

test("the second engine's build refuses a path with a space", async () => {
  expect(await user.project("from tarballs", true).attempt("npx", "--no", "setup-tfjs-node")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no space"),
  });
});
