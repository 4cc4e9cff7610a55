import { startSlurm } from "@lob-papers/testing/slurm";
import { expect, test } from "vitest";
import { fitOf, MAIN_JOB, testInstalls } from "./suite.js";
import { userOn } from "./user.js";

const user = userOn(20);

const { first } = testInstalls(user, 20, {
  tensorlob: { models: ["tensorlob"], window: 10, stretch: 1000, epochs: 1 },
  stochlob: { models: ["stochlob-jump"], stretch: 1500, heavySteps: 1 },
});

test("Slurm runs the tasks of an install", async (context) => {
  await startSlurm(context);
  const results = await user.project("from tarballs", true).results(...MAIN_JOB, "--executor=slurm", "--cache=shared");
  expect([fitOf(results).cached, results.tables]).toEqual([false, first().tables]);
});
