// Tasks in a folder of their own, so that a test may edit their code.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "@lob-papers/testing";
import { onTestFinished, vi } from "vitest";
import { Cache, JobRunner } from "../dist/index.js";

export const TASKS = `import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { factor } from "./layer.mjs";
export async function scale({ settings, folder, inputs }) {
  const value = factor * (inputs.earlier ? Number(readFileSync(inputs.earlier + "/value")) : settings);
  writeFileSync(folder + "/value", String(value));
  return value;
}
export function draw({ folder }) {
  const value = Math.random();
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
  if (settings === "a full disk") writeFileSync("/dev/full", "more");
  throw Object.assign(new Error("the cause"), { name: settings });
}
export async function occupy({ runtime }) {
  const from = Date.now();
  await setTimeout(200);
  return { device: runtime.device, pid: process.pid, from, to: Date.now() };
}
let calls = 0;
export function visit({ settings }) {
  if (settings === "hoards") globalThis.hoard = Buffer.alloc(520e6, 1);
  if (settings === "poisons") globalThis.poisoned = true;
  if (settings === "is poisoned" && globalThis.poisoned) process.exit(1);
  return { pid: process.pid, calls: ++calls };
}
// Logs each step that it takes, and stays on its last while the file \`gate\` exists.
export async function count({ settings: { log, epochs, gate, pause = 5 }, checkpoint, onProgress }) {
  const state = (await checkpoint.load()) ?? { step: 0, sums: Float32Array.of(0, NaN, -Infinity) };
  while (state.step < epochs || (gate && existsSync(gate))) {
    await setTimeout(pause);
    if (state.step < epochs) {
      state.sums[0] += ++state.step;
      if (log) appendFileSync(log, state.step + "\\n");
    }
    onProgress({ done: state.step, total: epochs });
    await checkpoint.offer(() => state);
  }
  return state.sums.join();
}`;

export const until = (condition) => vi.waitUntil(condition, { timeout: 90_000, interval: 20 });

export const stepsIn = (log) => (existsSync(log) ? readFileSync(log, "utf8").split("\n").slice(0, -1).map(Number) : []);

export const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

export function project({ cacheName = "cache" } = {}) {
  const folder = scratchFolder();
  const at = (...names) => join(folder, ...names);
  const write = (name, text) => writeFileSync(at(name), text);
  write("tasks.mjs", TASKS);
  write("layer.mjs", "export const factor = 10;");
  const cache = new Cache(at(cacheName));
  const runner = (machine = {}, onEvent, control) => {
    const usual = { engine: "compiled", threads: 1, jobs: 2, engineEnv: {}, engineVersions: {} };
    const made = new JobRunner(new Cache(cache.root), { ...usual, ...machine }, onEvent, control);
    onTestFinished(() => made.stop());
    return made;
  };
  const job = (name, settings, more = {}) => ({
    label: name,
    task: { module: pathToFileURL(at("tasks.mjs")).href, export: name },
    settings,
    ...more,
  });
  /** All that the cache holds of jobs, finished or not. */
  const contents = () => ["jobs", "work", "transit"].flatMap((shelf) => readdirSync(cache.path(shelf)));
  return { at, write, cache, runner, job, contents };
}
