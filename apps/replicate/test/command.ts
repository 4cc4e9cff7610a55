import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@lob-papers/testing";

export const BIN = fileURLToPath(new URL("../bin.js", import.meta.url));

/** Runs the built command in a folder of its own, so with an empty cache unless `cwd` is given. */
export function replicate(args, { cwd = scratchFolder(), nodeOptions = [], bin = BIN } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeOptions, bin, ...args], {
    cwd,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr, cwd };
}

export function resultsOf(args, options?) {
  const { status, stdout, stderr, cwd } = replicate([...args, "--json"], options);
  if (status !== 0) throw new Error(stderr);
  const results = JSON.parse(stdout);
  const score = (model, metric) =>
    results.tables[0].cells.find((cell) => cell.keys.model === model && cell.metric === metric)?.value;
  return { ...results, cwd, score, fit: results.jobs.find(({ keys }) => keys.model === "tensorlob") };
}

export const set = (settings) =>
  Object.entries(settings).flatMap(([name, value]) => ["--set", `${name}=${String(value)}`]);

/** A few seconds' work. */
export const TINY = [
  "tensorlob",
  "main",
  ...set({ models: "tensorlob", trials: 1, stretch: 700, epochs: 2, batchSize: 100 }),
];
