import { existsSync } from "node:fs";
import { availableParallelism, constants } from "node:os";
import { join } from "node:path";
import { counted, InputError } from "@lob-papers/lob-core";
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
import { INVOCATION } from "@lob-papers/lob-study/invocation";
import { deviceProblem, engineStatus, type DeviceName, type EngineName } from "@lob-papers/tfjs-compile/engines";
import { chosenSettings, type SettingOptions } from "./chosen-settings.js";
import { COMPARE, comparePaper, outsiderOf } from "./compare/paper.js";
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

interface RunRequest {
  paper: string;
  tables: string[];
  options: RunCommandOptions;
  /** The command line, for the report. */
  words: string[];
  /** What else a misspelt paper may stand for. */
  commands?: string[];
}

async function paperFor({ paper: id, options: { predictions, paper }, commands = [] }: RunRequest): Promise<Paper> {
  if (id === COMPARE) return comparePaper(await allPapers(await loadOwnPapers(paper)), predictions);
  if (predictions ?? paper) throw new InputError(`--${predictions ? "predictions" : "paper"} is an option of compare.`);
  return loadPaper(id, [COMPARE, ...commands]);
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

export function reportFailures(failures: string[]): void {
  for (const failure of failures) console.error(printable(`Error: ${failure}`));
  if (failures.length > 0) process.exitCode = 1;
}

/** With the words that the user began with: the README has them call pnpm through npx, and not install it. */
export function pastedCommand(words: string): string {
  const { npm_execpath: manager = "", npm_config_user_agent: agent = "" } = process.env;
  const version = /[\\/]_npx[\\/]/.test(manager) ? /^pnpm\/(\S+)/.exec(agent)?.[1] : undefined;
  return `${version ? INVOCATION.replace(/^pnpm/, `npx -y pnpm@${version}`) : INVOCATION} ${words}`;
}

/** Until `release`, the first signal lets jobs store their checkpoints, and a later one ends the process at once. */
function stopOnSignals(
  machine: Partial<Machine>,
  display: ProgressDisplay,
): { signal: AbortSignal; release: () => void } {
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
  const release = (): void => {
    if (!stopper.signal.aborted) process.off("SIGINT", stop).off("SIGTERM", stop);
  };
  return { signal: stopper.signal, release };
}

/** `--data a.zip b.zip`, as a shell makes of `--data *.zip`, reads as one path and a table. */
function refuseStrayPaths(paper: Paper, tables: string[]): void {
  const stray = tables.find((name) => !Object.hasOwn(paper.tables, name) && /[./\\]/.test(name) && existsSync(name));
  if (stray)
    throw new InputError(
      `${stray} is no table. To read it as data, put --data before each path, or name their folder.`,
    );
}

/** Undefined for a run that was dry, declined or stopped, of which the user has then been told. */
export async function makeRun(request: RunRequest): Promise<{ results: Results; out: string } | undefined> {
  const { tables, options, words } = request;
  const { data, laterData, laterFrom, claims, preset, out, cache, dryRun = false, json } = options;
  const paper = await paperFor(request);
  refuseStrayPaths(paper, tables);
  const { settings, slurm } = chosenSettings(paper.settings, options);
  const machine = machineOf(options, slurm);

  const display = new ProgressDisplay(dryRun);
  const { signal, release } = stopOnSignals(machine, display);
  if (machine.slurm)
    display.log(
      "The time left shows once Slurm's first tasks have run. --dry-run estimates it on this host, beforehand.",
    );
  else if (options.threads > availableParallelism())
    display.log(`Warning: --threads ${options.threads} is slow on ${counted(availableParallelism(), "core")}.`);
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
    otherFiles: options.predictions?.map((assignment) => outsiderOf(assignment).path),
    cache,
    machine,
    command: words,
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
    .finally(() => {
      display.stop();
      release();
    });

  if (signal.aborted) return undefined;
  if (finished) return finished;
  if (dryRun) {
    printDryRun(display.workload.estimate(), failures, json);
    if (options.executor === "slurm") console.error("That is for one job at a time, on this host.");
  } else process.exitCode = 130;
  return undefined;
}

export async function runCommand(
  paper: string,
  tables: string[],
  options: RunCommandOptions,
  commands: string[],
): Promise<void> {
  const run = await makeRun({ paper, tables, options, words: process.argv.slice(2), commands });
  if (!run) return;
  const { results, out } = run;
  console.log(options.json ? JSON.stringify(results, null, 2) : `${renderResults(results)}\n`);
  reportFailures(results.failures);
  console.error(`Results: ${join(out, "results.json")}`);
  console.error(`Report: ${await writeReport(results, out)}`);
  if (results.data.kind === "simulated") console.error(`For real data: ${pastedCommand(`${paper} --data PATH`)}`);
}
