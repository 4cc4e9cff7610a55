// One small study with a real network, run in every way that must not change its results.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Random } from "@lob-papers/lob-core";
import { needTool, scratchFolder } from "@lob-papers/testing";
import { startSlurm } from "@lob-papers/testing/slurm";
import { expect, onTestFinished, test, vi } from "vitest";
import { BIN, replicate, resultsOf, set, TINY } from "./command.js";

const STUDY = [...TINY, ...set({ epochs: 4, batchSize: 16 }), "--seeds", "7", "--checkpoint-every", "0.05s"];
const ENDLESS = [...TINY, ...set({ epochs: 100_000, stretch: 5000, batchSize: 16 })];

const until = (condition) => vi.waitUntil(condition, { timeout: 170_000, interval: 10 });
const shelf = (cwd, ...names) => {
  const path = join(cwd, ".lob-cache", ...names);
  return existsSync(path) ? readdirSync(path) : [];
};
const hasCheckpoint = (cwd) =>
  shelf(cwd, "work").some((key) => existsSync(join(cwd, ".lob-cache/work", key, "checkpoint")));

/** In a process group of its own, as a shell would start it. */
function start(args, cwd) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd, detached: true, stdio: ["ignore", "ignore", "pipe"] });
  const run = { stderr: "", ended: once(child, "close") };
  child.stderr.on("data", (chunk) => (run.stderr += chunk));
  const signal = (name, group = true) =>
    child.exitCode ?? child.signalCode ?? process.kill(group ? -Number(child.pid) : child.pid, name);
  onTestFinished(() => void signal("SIGKILL"));
  return Object.assign(run, { signal });
}

/** The cells, and the network's learning curve and weights. */
function outcomeIn(cwd) {
  const { tables, jobs } = JSON.parse(readFileSync(join(cwd, "out", "results.json"), "utf8"));
  const { epochs, model } = jobs.find(({ keys }) => keys.model === "tensorlob");
  const weights = readFileSync(join(cwd, "out", model, "weights.bin"), "base64");
  return { cells: tables.map(({ cells }) => cells), epochs, weights };
}

function finish(args, cwd = scratchFolder()) {
  resultsOf([...STUDY, "--out", "out", ...args], { cwd });
  return outcomeIn(cwd);
}

let known;
const unbroken = () => (known ??= finish(["--jobs", "1"]));

test("two jobs at once give what one gives, and a rerun runs nothing", () => {
  const cwd = scratchFolder();
  expect(finish(["--jobs", "2"], cwd)).toEqual(unbroken());
  const rerun = JSON.parse(replicate([...STUDY, "--dry-run", "--json"], { cwd }).stdout);
  expect(new Set(rerun.jobs.map(({ cached }) => cached))).toEqual(new Set([true]));
  expect(existsSync(join(cwd, "results"))).toBe(false);

  const finished = shelf(cwd, "jobs").length;
  expect(replicate(["cache"], { cwd }).stdout).toContain(`${finished} finished jobs, 0 checkpoints`);
  expect(replicate(["cache", "prune"], { cwd }).stdout).toContain("Removed 0 finished");
  expect(replicate(["cache", "prune", "--all"], { cwd }).stdout).toContain(`Removed ${finished} finished`);
});

test("a run that is killed at random moments ends as an unbroken one, and leaves nothing behind", async () => {
  const [cwd, random] = [scratchFolder(), new Random(1)];
  // Each kill comes a random while after a stage has begun, so that a slow machine meets every stage too.
  const stages = [
    () => shelf(cwd, "code").length > 0,
    () => shelf(cwd, "jobs").length > 0,
    () => hasCheckpoint(cwd),
    () => shelf(cwd, "runs").length > 0,
    () => existsSync(join(cwd, "out", "models")),
  ];
  const leftCheckpoints = [];
  for (const [index, hasBegun] of stages.entries()) {
    const run = start([...STUDY, "--out", "out", "--jobs", "2"], cwd);
    await until(hasBegun);
    await setTimeout(random.uniform() * (index === 3 ? 1500 : 200));
    run.signal("SIGKILL", index !== 1); // once the parent alone, whose workers then outlive it
    await run.ended;
    leftCheckpoints.push(hasCheckpoint(cwd));
  }
  expect(leftCheckpoints).toContain(true);
  expect(finish([], cwd)).toEqual(unbroken());
  expect(["work", "transit", "runs"].flatMap((name) => shelf(cwd, name))).toEqual([]);
});

test("Slurm gives the same, with a task cancelled and the command closed on the way", async (context) => {
  const slurm = await startSlurm(context, "MaxArraySize=4");
  const [cwd, args] = [
    scratchFolder(),
    ["--executor", "slurm", ...set({ "slurm.partition": "long", "slurm.time": 10 })],
  ];
  const first = start([...STUDY, ...args], cwd);
  await until(() => hasCheckpoint(cwd));
  slurm("scancel", "--me", "--state=running");
  await until(() => /fit tensorlob.* ended as CANCELLED/.test(first.stderr));
  first.signal("SIGINT");
  expect(await first.ended).toEqual([130, null]);
  expect(finish(args, cwd)).toEqual(unbroken());
});

test("a long run prints its estimate first, and Ctrl-C leaves a checkpoint and nothing half-written", async () => {
  const cwd = scratchFolder();
  const run = start(ENDLESS, cwd);
  await until(() => /Estimate: about [\d.]+ (h|days)/.test(run.stderr));
  await until(() => shelf(cwd, "work").some((key) => shelf(cwd, "work", key).length === 2));
  run.signal("SIGINT");
  expect(await run.ended).toEqual([130, null]);
  expect(shelf(cwd, "work").flatMap((key) => shelf(cwd, "work", key))).toEqual(["checkpoint"]);
});

test("at a terminal, a run of over two hours asks first", (context) => {
  needTool(context, spawnSync("script", ["--version"]).status === 0 ? undefined : "It needs util-linux's script.");
  const env = { ...process.env, NODE: process.execPath, BIN };
  const command = `"$NODE" "$BIN" ${ENDLESS.join(" ")}`;
  const { status, stdout } = spawnSync("script", ["-qec", command, "/dev/null"], {
    cwd: scratchFolder(),
    env,
    input: "n\n",
    encoding: "utf8",
  });
  expect([status, stdout]).toEqual([130, expect.stringMatching(/Estimate: about.*Go on\?/s)]);
});
