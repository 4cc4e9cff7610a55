import { constants } from "node:os";
import { join } from "node:path";
import { InputError } from "@lob-papers/lob-core";
import { printable, writeReport } from "@lob-papers/lob-report";
import {
  RunStopped,
  runPaper,
  type Estimate,
  type Machine,
  type Paper,
  type Preset,
  type Results,
  type SlurmSettings,
} from "@lob-papers/lob-study";
import { deviceProblem, engineStatus, type DeviceName, type EngineName } from "@lob-papers/tfjs-compile/engines";
import { chosenSettings, type SettingOptions } from "./chosen-settings.js";
import { COMPARE, comparePaper } from "./compare/paper.js";
import { findOptionsOf, type DataOptions } from "./data/options.js";
import { confirm, describeEstimate, listJobs } from "./estimate.js";
import { allPapers, loadOwnPapers } from "./own-papers.js";
import { loadPaper } from "./papers.js";
import { ProgressDisplay } from "./progress.js";
import { renderResults } from "./terminal-table.js";

const ESTIMATE_FROM_SECONDS = 60;
const ASK_FROM_SECONDS = 2 * 3600;
const MOST_SLURM_TASKS = 1000;

export interface RunCommandOptions extends SettingOptions, DataOptions {
  data?: string[];
  laterData?: string[];
  laterFrom?: string;
  claims?: string[];
  predictions?: string[];
  paper?: string[];
  preset?: Preset;
  out?: string;
  cache: string;
  jobs?: number;
  threads: number;
  memory?: number;
  /** Seconds. */
  checkpointEvery?: number;
  engine: EngineName;
  device: DeviceName;
  executor: "local" | "slurm";
  dryRun?: boolean;
  yes?: boolean;
  json?: boolean;
}

async function paperFor(id: string, { predictions, paper }: RunCommandOptions): Promise<Paper> {
  if (id === COMPARE) return comparePaper(await allPapers(await loadOwnPapers(paper)), predictions);
  if (predictions ?? paper) throw new InputError(`--${predictions ? "predictions" : "paper"} is an option of compare.`);
  return loadPaper(id);
}

function machineOf(options: RunCommandOptions, slurm: SlurmSettings): Partial<Machine> {
  const { engine, device, threads, memory, checkpointEvery: checkpointSeconds, executor, dryRun } = options;
  const { problem, env, versions } = engineStatus(engine, device);
  // The host that submits to a cluster need not have the device. Each task tries its own.
  const obstacle = problem ?? (executor === "local" || dryRun ? deviceProblem(device) : undefined);
  if (obstacle) throw new InputError(obstacle);
  const machine = { engine, device, threads, memory, checkpointSeconds, engineEnv: env, engineVersions: versions };
  if (executor === "local") return { ...machine, jobs: options.jobs, gpuJobs: options.jobs };
  // A dry run measures on this host, which is then a login node that others share.
  return dryRun ? { ...machine, jobs: 1 } : { ...machine, jobs: options.jobs ?? MOST_SLURM_TASKS, slurm };
}

/** Prints a long run's estimate, and asks a user who is there to answer. */
async function shouldGoOn(display: ProgressDisplay, signal: AbortSignal, yes = false): Promise<boolean> {
  const estimate = display.workload.estimate();
  if (estimate.seconds >= ESTIMATE_FROM_SECONDS) display.log(describeEstimate(estimate));
  if (yes || estimate.seconds <= ASK_FROM_SECONDS || !process.stdin.isTTY || !process.stderr.isTTY) return true;
  display.stop();
  if (!(await confirm("Go on? --yes skips this question.", signal))) return false;
  display.start();
  return true;
}

function printDryRun(estimate: Estimate, failures: string[], json = false): void {
  if (json) {
    const jobs = estimate.jobs.map((job) => ({ ...job, cached: job.state === "cached" }));
    console.log(JSON.stringify({ formatVersion: 1, dryRun: true, ...estimate, jobs, failures }, null, 2));
  } else console.log(printable([...listJobs(estimate), "", describeEstimate(estimate)].join("\n")));
  reportFailures(failures);
}

function reportFailures(failures: string[]): void {
  for (const failure of failures) console.error(printable(`Error: ${failure}`));
  if (failures.length > 0) process.exitCode = 1;
}

async function printResults(results: Results, out: string, json = false): Promise<void> {
  console.log(json ? JSON.stringify(results, null, 2) : `${renderResults(results)}\n`);
  reportFailures(results.failures);
  console.error(`Results: ${join(out, "results.json")}`);
  console.error(`Report: ${await writeReport(results, out)}`);
  if (results.data.kind === "simulated") console.error(`For real data: pnpm replicate ${results.paper} --data PATH`);
}

/** The first signal lets jobs store their checkpoints. A later one ends the process at once. */
function stopOnSignals(machine: Partial<Machine>, display: ProgressDisplay): AbortSignal {
  const stopper = new AbortController();
  let stoppedAt = Infinity;
  const stop = (signal: NodeJS.Signals): void => {
    // A package manager passes on the signal that the terminal has already sent.
    if (stopper.signal.aborted) return performance.now() - stoppedAt > 500 ? process.exit() : undefined;
    stoppedAt = performance.now();
    stopper.abort();
    display.stop();
    process.exitCode = 128 + constants.signals[signal];
    console.error(
      machine.slurm
        ? "Stopped. Slurm's tasks, named lob-…, go on: the same command reattaches to them, and scancel ends them."
        : "Stopped. Finished jobs and checkpoints are in the cache: the same command goes on from them.",
    );
    if (!display.workload.estimate().jobs.some(({ state }) => state === "running")) process.exit();
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  return stopper.signal;
}

export async function runCommand(paperId: string, tables: string[], options: RunCommandOptions): Promise<void> {
  const { data, laterData, laterFrom, claims, preset, out, cache, dryRun = false, json } = options;
  const paper = await paperFor(paperId, options);
  const { settings, slurm } = chosenSettings(paper.settings, options);
  const machine = machineOf(options, slurm);

  const display = new ProgressDisplay();
  const signal = stopOnSignals(machine, display);
  const failures: string[] = [];
  display.start();
  const finished = await runPaper(paper, {
    tables,
    claims,
    data,
    laterData,
    laterFrom,
    ...findOptionsOf(options),
    preset,
    settings,
    out,
    variant: options.predictions,
    cache,
    machine,
    command: process.argv.slice(2),
    control: {
      signal,
      // A cluster's queue would keep a preview waiting. There, the time left comes from the first tasks that run.
      preview: machine.slurm ? undefined : { dryRun, shouldGoOn: () => shouldGoOn(display, signal, options.yes) },
      onNotice: (notice) => display.log(notice),
    },
    onEvent: (event) => {
      display.handle(event);
      if (event.type === "failed") failures.push(event.message);
    },
    onWarning: (warning) => display.log(`Warning: ${warning}`),
  })
    .catch((error: unknown) => {
      if (!(error instanceof RunStopped)) throw error;
    })
    .finally(() => display.stop());

  if (signal.aborted) return;
  if (dryRun) {
    printDryRun(display.workload.estimate(), failures, json);
    if (options.executor === "slurm") console.error("That is for one job at a time, on this host.");
  } else if (finished) await printResults(finished.results, finished.out, json);
  else process.exitCode = 130;
}
