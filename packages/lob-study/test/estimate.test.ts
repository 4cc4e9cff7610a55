import { expect, test } from "vitest";
import { RunStopped, Workload } from "../dist/index.js";
import { project, stepsIn, upTo } from "./toy-project.js";

test("the time left follows from the pace of a kind, each job's effort and what it leads to", () => {
  const workload = new Workload();
  const tell = (key, type, more) => workload.handle({ key, label: key, type, ...more });
  const queue = (key, kind, effort, leadsTo) => tell(key, "queued", { outlook: { kind, effort, share: 0.5, leadsTo } });
  tell("old", "cached");
  queue("timed", "fit", 1);
  queue("double", "fit", 2);
  queue("trial", "fit", 1, { jobs: 2.5, work: 3 });
  queue("other", "score", 1);
  // 10 s of start-up, then 100 steps of 1 s, of which 20 are done.
  tell("timed", "progress", { progress: { done: 20, total: 100, seconds: 30, pace: 1 } });
  const estimate = workload.estimate();
  expect(estimate.jobs.map(({ seconds }) => seconds)).toEqual([0, 80, 220, 110, null]);
  expect(estimate).toMatchObject({ foreseenJobs: 3, workSeconds: 80 + 220 + 4 * 110, seconds: 370 });
  for (const key of ["timed", "trial"]) tell(key, "finished", { seconds: 40 });
  // One job is left, and cannot be shared between two cores.
  expect(workload.estimate()).toMatchObject({ foreseenJobs: 0, workSeconds: 80, seconds: 80 });
});

function previewed({ runner, job }, preview, settingsOfFits, machine = {}) {
  const workload = new Workload();
  const study = runner(machine, (event) => workload.handle(event), { preview });
  const table = async () => {
    const { key } = await study.run(job("scale", 2));
    const fit = (settings) => study.run(job("count", settings, { inputs: { data: key }, usesEngine: true }));
    return Promise.all(settingsOfFits.map(fit));
  };
  return { workload, made: table().finally(() => study.stop()) };
}

test("a dry run prepares the data, times one job of each kind, and finishes none that learns", async () => {
  const toy = project();
  const log = toy.at("log");
  const fits = [{ log, epochs: 10_000, pause: 50 }, { log, epochs: 20_000, pause: 50 }, { epochs: 1 }];
  const { workload, made } = previewed(toy, { dryRun: true }, fits);
  await expect(made).rejects.toBeInstanceOf(RunStopped);
  const [prepared, timed, double, short] = workload.estimate().jobs;
  expect([prepared, timed, double, short].map(({ state }) => state)).toEqual(["finished", ...Array(3).fill("waiting")]);
  expect(timed.seconds).toBeGreaterThan(450);
  expect(double.seconds / timed.seconds).toBeCloseTo(2, 1);
  expect(short.seconds).toBeGreaterThan(0);
  expect(stepsIn(log).length).toBeLessThan(200);
  expect(toy.cache.names("jobs")).toEqual([prepared.key]);
});

test("a run is asked once whether to go on, when it knows all its jobs, and loses no step to the measurement", async () => {
  const toy = project();
  const asked = [];
  const fits = ["a", "b"].map((name) => ({ log: toy.at(name), epochs: 3 }));
  const shouldGoOn = async () => asked.push(run.workload.estimate().jobs.length) > 0;
  const run = previewed(toy, { dryRun: false, shouldGoOn }, [...fits, { epochs: 1 }, { epochs: 2 }]);
  expect((await run.made).map(({ result }) => Number.parseInt(result))).toEqual([6, 6, 1, 3]);
  expect([asked, stepsIn(toy.at("a"))]).toEqual([[5], upTo(3)]);
});

test("a run that is declined starts no more jobs, and keeps the timed steps", async () => {
  const toy = project();
  const fits = [10_000, 20_000].map((epochs) => ({ log: toy.at("log"), epochs, pause: 50 }));
  for (let run = 0; run < 2; run++) {
    const { made } = previewed(toy, { dryRun: false, shouldGoOn: async () => false }, fits, { jobs: 1 });
    await expect(made).rejects.toBeInstanceOf(RunStopped);
  }
  const steps = stepsIn(toy.at("log"));
  expect(steps).toEqual(upTo(steps.length));
});

test("no core stands idle while a run is estimated", async () => {
  const toy = project();
  const fits = ["first", "second"].map((name) => ({ log: toy.at(name), epochs: 10_000, pause: 50 }));
  const { made } = previewed(toy, { dryRun: false, shouldGoOn: async () => false }, fits, { jobs: 2 });
  await expect(made).rejects.toBeInstanceOf(RunStopped);
  expect(fits.map(({ log }) => stepsIn(log).slice(0, 3))).toEqual([upTo(3), upTo(3)]);
});
