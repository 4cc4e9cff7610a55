import { cpSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@lob-papers/lob-core";
import { scratchFolder } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { JobFailure, RunStopped } from "../dist/index.js";
import { Scheduler } from "../dist/jobs/scheduler.js";
import { project, stepsIn, TASKS, until, upTo } from "./toy-project.js";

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

test("what rests on a GPU's job is done again when that was, and came out otherwise", async () => {
  const { runner, job } = project();
  const run = async () => {
    const shared = runner({ device: "webgpu" });
    const fit = await shared.run(job("draw", null, { usesEngine: true }));
    const score = await shared.run(job("scale", null, { inputs: { earlier: fit.key } }));
    expect(score.result).toBe(10 * fit.result);
    return { fit, score };
  };
  writeFileSync(join((await run()).fit.folder, "value"), "damaged");
  expect(await run()).toMatchObject({ fit: { cached: false }, score: { cached: false } });
  expect(await run()).toMatchObject({ fit: { cached: true }, score: { cached: true } });
});

test("jobs run at the same time, in processes of their own", async () => {
  const { at, runner, job } = project();
  const [a, b, shared] = [at("a"), at("b"), runner()];
  const met = await Promise.all([shared.run(job("meet", [a, b])), shared.run(job("meet", [b, a]))]);
  expect(new Set([process.pid, ...met.map(({ result }) => result)]).size).toBe(3);
});

test("a worker is used again, with nothing remembered, until its memory has grown", async () => {
  const { runner, job } = project();
  const [shared, visits] = [runner(), []];
  for (const settings of [1, "hoards", 2]) visits.push((await shared.run(job("visit", settings))).result);
  expect(visits.map(({ calls }) => calls)).toEqual([1, 1, 1]);
  expect(visits.map(({ pid }) => pid === visits[0].pid)).toEqual([true, true, false]);
});

test("a crash that an earlier job caused fails no job", async () => {
  const { runner, job } = project();
  const shared = runner();
  const first = await shared.run(job("visit", "poisons"));
  expect((await shared.run(job("visit", "is poisoned"))).result.pid).not.toBe(first.result.pid);
});

test.for([
  [1e9, 1],
  [2e9, 2],
  [9e9, 3],
  [1e6, 1],
])("with 3 slots and %d bytes, jobs of 0.6 GB run %d at a time", async ([memory, atOnce]) => {
  const { runner, job } = project();
  let [running, most] = [0, 0];
  const shared = runner({ jobs: 3, memory }, ({ type }) => {
    running += { started: 1, finished: -1 }[type] ?? 0;
    most = Math.max(most, running);
  });
  await Promise.all(upTo(4).map((epochs) => shared.run(job("count", { epochs }, { memory: 0.6e9 }))));
  expect(most).toBe(atOnce);
});

test("deeper work goes first, and small work does not pass large work that waits", async () => {
  const [scheduler, order] = [new Scheduler(3, 10), []];
  const work = [
    ["first", 5, 0],
    ["large", 10, 0],
    ["small", 1, 0],
    ["deep", 10, 1],
  ];
  await Promise.all(work.map(([name, memory, depth]) => scheduler.run(memory, depth, async () => order.push(name))));
  expect(order).toEqual(["first", "deep", "large", "small"]);
});

test("a change of settings, engine, data, its options or reachable code misses the cache, and nothing else does", async () => {
  const { at, write, runner, job } = project();
  write("day.csv", "1");
  cpSync(at("day.csv"), at("elsewhere", "day.csv"));
  const data = { format: "any", entries: [{ path: at("day.csv") }] };
  const hits = async (machine = {}, more = {}) =>
    (await runner(machine).run(job("scale", 2, { data, usesEngine: true, ...more }))).cached;
  expect(await hits()).toBe(false);
  expect([
    await hits({ jobs: 1, memory: 1e9, checkpointSeconds: 1 }),
    await hits({}, { memory: 1, leadsTo: { jobs: 1, work: 1 } }),
    await hits({}, { data: { ...data, entries: [{ path: at("elsewhere", "day.csv") }] } }),
  ]).toEqual([true, true, true]);
  expect([
    await hits({}, { settings: 3 }),
    await hits({}, { data: { ...data, options: { instruments: ["A"] } } }),
    await hits({ threads: 2 }),
    await hits({ engine: "other" }),
    await hits({ engineVersions: { library: "2" } }),
  ]).toEqual([false, false, false, false, false]);
  write("tasks.mjs", `// A comment.\n${TASKS.replace("the cause", "another task's text")}`);
  expect(await hits()).toBe(true);
  write("layer.mjs", "export const factor = 11;");
  expect(await hits()).toBe(false);
  write("day.csv", "2");
  expect(await hits()).toBe(false);
});

test("the folders and archives that tell files apart are in the key, since they may name the instruments", async () => {
  const { at, write, runner, job } = project();
  write("book.csv", "1");
  const hits = async (paths, member) => {
    for (const path of paths) cpSync(at("book.csv"), at(path));
    const data = { format: "any", entries: paths.map((path) => ({ path: at(path), member })) };
    return (await runner().run(job("scale", 2, { data }))).cached;
  };
  expect([
    await hits(["here/AAA/book.csv", "here/BBB/book.csv"]),
    await hits(["there/AAA/book.csv", "there/BBB/book.csv"]),
    await hits(["here/AAA/book.csv", "here/CCC/book.csv"]),
    await hits(["AAA.zip", "BBB.zip"], "book.csv"),
    await hits(["AAA.zip", "CCC.zip"], "book.csv"),
  ]).toEqual([false, true, false, false, false]);
});

test("an edit during a run reaches none of its jobs, so their keys stay true", async () => {
  const { write, runner, job } = project();
  const running = runner();
  await running.run(job("scale", 1));
  write("layer.mjs", "export const factor = 11;");
  expect([(await running.run(job("scale", 2))).result, (await runner().run(job("scale", 2))).result]).toEqual([20, 22]);
});

test("data that changes while it is read is refused, and not cached", async () => {
  const { at, write, runner, job, contents } = project();
  write("day.csv", "1");
  const data = { format: "any", entries: [{ path: at("day.csv") }] };
  const outcome = runner().run(job("meet", [at("reading"), at("changed")], { data }));
  await until(() => existsSync(at("reading")));
  write("day.csv", "1\n2");
  write("changed", "");
  await expect(outcome).rejects.toThrow("day.csv changed");
  expect(contents()).toEqual([]);
});

test("a new version of a library misses the cache", async () => {
  const { at, write, runner, job } = project();
  const library = scratchFolder();
  writeFileSync(join(library, "index.js"), "exports.factor = 10;");
  write("layer.mjs", 'export { factor } from "library";');
  const hits = [];
  for (const version of ["1.0.0", "1.0.0", "1.0.1"]) {
    writeFileSync(join(library, "package.json"), JSON.stringify({ version }));
    cpSync(library, at("node_modules", "library"), { recursive: true });
    hits.push((await runner().run(job("scale", 2))).cached);
  }
  expect(hits).toEqual([false, true, false]);
});

test("a module that is also imported lazily, in code that the job cannot reach, is set up and changes no key", async () => {
  const { write, runner, job } = project();
  write("package.json", '{ "sideEffects": false }');
  write("factor.mjs", "export const factor = Number(String(10));");
  write("lazy.mjs", 'import { factor } from "./factor.mjs"; export const twice = 2 * factor;');
  write("opener.mjs", 'export const open = () => import("./lazy.mjs");');
  write("inner.mjs", 'export * from "./factor.mjs";');
  write("layer.mjs", 'export * from "./inner.mjs"; export * from "./opener.mjs";');
  write(
    "tasks.mjs",
    `${TASKS}\nimport { open } from "./layer.mjs"; export const lazy = async () => (await open()).twice;`,
  );
  const run = () => Promise.all([runner().run(job("scale", 2)), runner().run(job("lazy", null))]);
  expect(await run()).toMatchObject([{ result: 20 }, { result: 20 }]);
  write("lazy.mjs", "export const twice = 21;");
  expect(await run()).toMatchObject([{ cached: true }, { result: 21 }]);
});

test("two runs that share a cache do a job once between them", async () => {
  const { at, runner, job } = project();
  const counting = job("count", { log: at("log"), epochs: 20 });
  const both = await Promise.all([runner().run(counting), runner().run(counting)]);
  expect(both.map(({ result }) => result)).toEqual(["210,NaN,-Infinity", "210,NaN,-Infinity"]);
  expect(stepsIn(at("log"))).toEqual(upTo(20));
});

test("a run that was taken for dead stores nothing partial, and does its job again", async () => {
  const { at, write, cache, runner, job } = project();
  write("gate", "");
  const outcome = runner().run(job("count", { log: at("log"), epochs: 2, gate: at("gate") }));
  await until(() => stepsIn(at("log")).length === 2);
  await cache.remove(cache.claimsOn(cache.names("work")[0])[0]);
  await cache.remove(at("gate"));
  expect((await outcome).result).toBe("3,NaN,-Infinity");
  expect(stepsIn(at("log"))).toEqual([1, 2, 1, 2]);
});

test.for([
  ["Error", JobFailure, "fail failed: the cause"],
  ["InputError", InputError, /^the cause$/],
  ["killed", JobFailure, "was killed"],
  ...(existsSync("/dev/full") ? [["a full disk", InputError, /disk or quota that holds .*cache is full/]] : []),
])("a job that ends as %s says so, leaves nothing, and lets the next run", async ([kind, type, message]) => {
  const { runner, job, contents } = project();
  const shared = runner({ jobs: 1 });
  const [failing, next] = [shared.run(job("fail", kind)), shared.run(job("scale", 2))];
  await expect(failing).rejects.toThrow(message);
  await expect(failing).rejects.toBeInstanceOf(type);
  const { key } = await next;
  expect(contents()).toEqual([key]);
});

test("stopping ends a running job, and leaves nothing in the cache", async () => {
  const { at, runner, job, contents } = project();
  const shared = runner();
  const outcome = shared.run(job("meet", [at("started"), at("never")])).catch((error) => error);
  await until(() => existsSync(at("started")));
  await shared.stop();
  expect([await outcome, contents()]).toEqual([expect.any(RunStopped), []]);
});

async function stoppedAtLastStep(machine, more) {
  const made = project();
  const { at, write, cache, runner, job } = made;
  const counting = job("count", { log: at("log"), epochs: 5, gate: at("gate") }, more);
  write("gate", "");
  const first = runner(machine);
  first.run(counting).catch(() => undefined);
  await until(() => stepsIn(at("log")).length === 5);
  const checkpoint = cache.checkpointOf(cache.names("work")[0]);
  const storedBefore = existsSync(checkpoint);
  await first.stop();
  await cache.remove(at("gate"));
  return { ...made, counting, checkpoint, storedBefore };
}

test.for([
  [60, false],
  [0, true],
])("with a checkpoint every %d s, a stopped job repeats no step", async ([checkpointSeconds, storedEarlier]) => {
  const { at, runner, counting, contents, storedBefore } = await stoppedAtLastStep({ checkpointSeconds });
  const { key, result } = await runner().run(counting);
  expect([storedBefore, result, stepsIn(at("log")), contents()]).toEqual([
    storedEarlier,
    "15,NaN,-Infinity",
    upTo(5),
    [key],
  ]);
});

test("a dry run that reaches a job's end leaves its checkpoint", async () => {
  const { at, runner, counting: job } = await stoppedAtLastStep({}, { usesEngine: true });
  const dry = runner({}, undefined, { preview: { dryRun: true } });
  await expect(dry.run(job)).rejects.toBeInstanceOf(RunStopped);
  await runner().run(job);
  expect(stepsIn(at("log"))).toEqual(upTo(5));
});

test("a damaged checkpoint is dropped", async () => {
  const { at, runner, counting, checkpoint } = await stoppedAtLastStep();
  const bytes = readFileSync(checkpoint);
  bytes[bytes.indexOf(Buffer.from(Float32Array.of(15).buffer)) + 2] ^= 0x10;
  writeFileSync(checkpoint, bytes);
  expect((await runner().run(counting)).result).toBe("15,NaN,-Infinity");
  expect(stepsIn(at("log"))).toEqual([...upTo(5), ...upTo(5)]);
});

test.skipIf(process.platform === "win32")("a new cache is private, since it holds copies of the data", () => {
  const { cache, runner } = project();
  runner();
  expect(statSync(cache.root).mode & 0o077).toBe(0);
});
