import { cpSync, existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "@lob-papers/lob-core";
import { scratchFolder } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { Cache, JobFailure, JobRunner, RunStopped } from "../dist/index.js";

const TASKS = `import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { factor } from "./layer.mjs";
export async function scale({ settings, folder, inputs }) {
  const value = factor * (inputs.earlier ? Number(readFileSync(inputs.earlier + "/value")) : settings);
  writeFileSync(folder + "/value", String(value));
  return value;
}
export async function meet({ settings: [mine, theirs] }) {
  writeFileSync(mine, "");
  while (!existsSync(theirs)) await setTimeout(10);
  return process.pid;
}
export function fail({ settings, folder }) {
  writeFileSync(folder + "/half", "");
  if (settings === "killed") process.kill(process.pid, "SIGKILL");
  throw Object.assign(new Error("the cause"), { name: settings });
}`;

function project(folder = scratchFolder()) {
  const write = (name, text) => writeFileSync(join(folder, name), text);
  write("tasks.mjs", TASKS);
  write("layer.mjs", "export const factor = 10;");
  const runner = (machine = {}) =>
    new JobRunner(new Cache(join(folder, "cache")), {
      engine: "compiled",
      threads: 1,
      jobs: 2,
      engineEnv: {},
      engineVersions: {},
      ...machine,
    });
  const job = (name, settings, more = {}) => ({
    label: name,
    task: { module: pathToFileURL(join(folder, "tasks.mjs")).href, export: name },
    settings,
    ...more,
  });
  return { folder, write, runner, job };
}

test("a job reads another's folder, and is run once however often it is asked for", async () => {
  const { runner, job } = project();
  const shared = runner();
  const [first, again] = await Promise.all([
    shared.run(job("scale", 2)),
    shared.run(job("scale", 2, { label: "another name" })),
  ]);
  expect(again).toBe(first);
  expect(await shared.run(job("scale", null, { inputs: { earlier: first.key } }))).toMatchObject({
    result: 200,
    cached: false,
  });
  expect(await runner().run(job("scale", 2))).toEqual({ ...first, cached: true });
});

test("jobs run at the same time, in processes of their own", async () => {
  const { folder, runner, job } = project();
  const [a, b, shared] = [join(folder, "a"), join(folder, "b"), runner()];
  const met = await Promise.all([shared.run(job("meet", [a, b])), shared.run(job("meet", [b, a]))]);
  expect(new Set([process.pid, ...met.map(({ result }) => result)]).size).toBe(3);
});

test("a change of settings, engine, data or reachable code misses the cache, and nothing else does", async () => {
  const { folder, write, runner, job } = project();
  write("day.csv", "1");
  const data = { format: "any", entries: [{ path: join(folder, "day.csv") }] };
  const hits = async (machine = {}, more = {}) =>
    (await runner(machine).run(job("scale", 2, { data, usesEngine: true, ...more }))).cached;
  expect([await hits(), await hits({ jobs: 1 })]).toEqual([false, true]);
  expect([
    await hits({}, { settings: 3 }),
    await hits({ threads: 2 }),
    await hits({ engine: "other" }),
    await hits({ engineVersions: { library: "2" } }),
  ]).toEqual([false, false, false, false]);
  write("tasks.mjs", `// A comment.\n${TASKS.replace("the cause", "another task's text")}`);
  expect(await hits()).toBe(true);
  write("layer.mjs", "export const factor = 11;");
  expect(await hits()).toBe(false);
  write("day.csv", "2");
  expect(await hits()).toBe(false);
});

test("an edit during a run reaches none of its jobs, so their keys stay true", async () => {
  const { write, runner, job } = project();
  const running = runner();
  await running.run(job("scale", 1));
  write("layer.mjs", "export const factor = 11;");
  expect([(await running.run(job("scale", 2))).result, (await runner().run(job("scale", 2))).result]).toEqual([20, 22]);
});

test("a new version of a library misses the cache", async () => {
  const { folder, write, runner, job } = project();
  const library = scratchFolder();
  writeFileSync(join(library, "index.js"), "exports.factor = 10;");
  write("layer.mjs", 'export { factor } from "library";');
  const hits = [];
  for (const version of ["1.0.0", "1.0.0", "1.0.1"]) {
    writeFileSync(join(library, "package.json"), JSON.stringify({ version }));
    cpSync(library, join(folder, "node_modules", "library"), { recursive: true });
    hits.push((await runner().run(job("scale", 2))).cached);
  }
  expect(hits).toEqual([false, true, false]);
});

test("a cache copied to another place, with its code, still hits", async () => {
  const [here, there] = [project(), project()];
  await here.runner().run(here.job("scale", 2));
  cpSync(join(here.folder, "cache"), join(there.folder, "cache"), { recursive: true });
  expect((await there.runner().run(there.job("scale", 2))).cached).toBe(true);
});

test("a damaged entry is redone, also by two runs at once", async () => {
  const { runner, job } = project();
  const { folder } = await runner().run(job("scale", 2));
  truncateSync(join(folder, "value"), 1);
  const redone = await Promise.all([runner().run(job("scale", 2)), runner().run(job("scale", 2))]);
  expect(redone.map(({ result }) => result)).toEqual([20, 20]);
  expect(readFileSync(join(folder, "value"), "utf8")).toBe("20");
});

test.for([
  ["Error", JobFailure, "fail failed: the cause"],
  ["InputError", InputError, /^the cause$/],
  ["killed", JobFailure, "was killed"],
])("a job that ends as %s says so, and leaves nothing in the cache", async ([kind, type, message]) => {
  const { folder, runner, job } = project();
  const running = runner().run(job("fail", kind));
  await expect(running).rejects.toThrow(message);
  await expect(running).rejects.toBeInstanceOf(type);
  expect(readdirSync(join(folder, "cache", "jobs"))).toEqual([]);
});

test("stopping ends a running job, and leaves nothing in the cache", async () => {
  const { folder, runner, job } = project();
  const [shared, started] = [runner(), join(folder, "started")];
  const outcome = shared.run(job("meet", [started, join(folder, "never")])).catch((error) => error);
  await expect.poll(() => existsSync(started), { timeout: 60_000 }).toBe(true);
  await shared.stop();
  expect([await outcome, readdirSync(join(folder, "cache", "jobs"))]).toEqual([expect.any(RunStopped), []]);
});
