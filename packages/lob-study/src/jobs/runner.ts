import { setMaxListeners } from "node:events";
import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { entryName, foldersBelowShared, type DataSource, type Runtime } from "@lob-papers/lob-core";
import type { Cache } from "./cache.js";
import { explainFullDisk, versionOf } from "./disk.js";
import type { Executor, Order } from "./executor.js";
import { hashOf } from "./hash.js";
import { JobFailure, RunStopped, type CodeRef, type FinishedJob, type Job } from "./job.js";
import { LocalExecutor } from "./local-executor.js";
import { memoryBudget, memoryOf } from "./memory.js";
import { Preview, type PreviewOptions, type Trial } from "./preview.js";
import { bytesOf } from "./receipt.js";
import { SlurmExecutor } from "./slurm/executor.js";
import type { SlurmSettings } from "./slurm/settings.js";
import { snapshotsIn, type Snapshot } from "./snapshots.js";
import { Usage } from "./usage.js";
import { kindAndEffort, type JobEvent } from "./workload.js";

export interface Machine extends Runtime {
  /** Processes at once, or tasks in Slurm's queue. */
  jobs: number;
  /** How many of the local ones may be on the GPU. 1 by default. */
  gpuJobs?: number;
  /** Bytes that local jobs may hold together. By default most of what is free. */
  memory?: number;
  /** 60 by default. */
  checkpointSeconds?: number;
  /** Sends the jobs to a cluster. */
  slurm?: SlurmSettings;
  /** What a process needs in order to use the engine. */
  engineEnv: Record<string, string>;
  engineVersions: Record<string, string>;
}

export interface RunControl {
  /** Stops the run. */
  signal?: AbortSignal;
  preview?: PreviewOptions;
  /** What a user should hear of, such as a task that is submitted again. */
  onNotice?: (notice: string) => void;
}

interface Frozen {
  key: string;
  job: Job;
  codeHashes: unknown;
  dataVersions: Record<string, string>;
}

/** What a job passes on to those that read it. */
interface Lineage {
  depth: number;
  /** Whether it runs a learner or an engine, or rests on a job that does. The others read and prepare data. */
  learns: boolean;
  bytes: number;
  /** Of a GPU's job, which may come out otherwise when it is done again: a hash of its files. */
  outcome?: string;
}

/** Runs each distinct job at most once, and none that the cache already holds. */
export class JobRunner {
  private readonly cache: Cache;
  private readonly machine: Machine;
  private readonly onEvent: (event: JobEvent) => void;
  private readonly memory: number;
  private readonly executor: Executor;
  private readonly preview?: Preview;
  private readonly stopper = new AbortController();
  private readonly jobs = new Map<string, Promise<FinishedJob>>();
  private readonly lineages = new Map<string, Lineage>();
  private readonly usage: Usage;
  private readonly swept: Promise<void>;
  private readonly snapshot: (ref: CodeRef) => Promise<Snapshot>;

  constructor(
    cache: Cache,
    machine: Machine,
    onEvent: (event: JobEvent) => void = () => undefined,
    { signal, preview, onNotice = () => undefined }: RunControl = {},
  ) {
    this.cache = cache;
    this.machine = machine;
    this.onEvent = onEvent;
    this.memory = machine.memory ?? memoryBudget();
    this.executor = machine.slurm
      ? new SlurmExecutor(cache, machine.slurm, machine.jobs, onNotice)
      : new LocalExecutor(cache, machine.jobs, this.memory, machine.gpuJobs);
    this.preview = preview && new Preview(preview, this.stopper.signal, machine.jobs);
    setMaxListeners(0, this.stopper.signal);
    if (signal?.aborted) this.stopper.abort();
    signal?.addEventListener("abort", () => this.stopper.abort());
    cache.create();
    this.usage = new Usage(cache);
    this.snapshot = snapshotsIn(cache, this.usage);
    this.swept = cache.sweep();
  }

  async run<Result>(job: Job): Promise<FinishedJob<Result>> {
    try {
      this.stopper.signal.throwIfAborted();
      const frozen = await this.watched(this.freeze(job));
      this.stopper.signal.throwIfAborted();
      if (!this.jobs.has(frozen.key)) this.jobs.set(frozen.key, this.fetchOrExecute(frozen));
      return (await this.jobs.get(frozen.key)) as FinishedJob<Result>;
    } catch (error) {
      throw this.stopper.signal.aborted ? new RunStopped("Stopped.") : explainFullDisk(error, this.cache.root);
    }
  }

  /** Starts no more jobs. Local ones store their checkpoints and end; a cluster's go on. */
  async stop(): Promise<void> {
    this.stopper.abort();
    await Promise.allSettled([this.swept, ...this.jobs.values()]);
    await this.executor.close();
    this.usage.close();
  }

  private watched<T>(work: Promise<T>): Promise<T> {
    return this.preview?.waitFor(work) ?? work;
  }

  /** Only a job whose key holds the device may use it. */
  private runtimeOf({ usesEngine }: Job): Runtime {
    const { engine, threads, device = "cpu" } = this.machine;
    return usesEngine && device !== "cpu" ? { engine, threads, device } : { engine, threads };
  }

  private versionOfJob(key: string): string {
    return key + (this.lineages.get(key)?.outcome ?? "");
  }

  /** The job with its code frozen, and its key, which covers all that can change a result and no location. */
  private async freeze(job: Job): Promise<Frozen> {
    const { settings, inputs, data, usesEngine } = job;
    const { engineVersions } = this.machine;
    const task = await this.snapshot(job.task);
    const uses: Record<string, CodeRef> = {};
    const usedHashes: Record<string, string> = {};
    for (const [name, ref] of Object.entries(job.uses ?? {}))
      ({ code: uses[name], hash: usedHashes[name] } = await this.snapshot(ref));
    const files = data && "entries" in data ? data.entries : [];
    const dataVersions = Object.fromEntries(files.map(({ path }) => [path, versionOf(path)]));
    const identity = {
      code: [task.hash, usedHashes],
      settings,
      inputs: inputs && Object.fromEntries(Object.entries(inputs).map(([name, key]) => [name, this.versionOfJob(key)])),
      data: data && (await this.contentOf(data)),
      // The thread count decides the order of sums, and so the rounding.
      engine: usesEngine ? { ...this.runtimeOf(job), engineVersions } : undefined,
    };
    const key = hashOf(identity).slice(0, 32);
    return { key, job: { ...job, task: task.code, uses }, codeHashes: identity.code, dataVersions };
  }

  /**
   * The source with content in place of its location. Names count as content: LOBSTER's hold the ticker and the day,
   * and a wide table's instrument may be its folder's name.
   */
  private async contentOf(data: DataSource): Promise<unknown> {
    if (!("entries" in data)) return data;
    const foldersOf = foldersBelowShared(data.entries);
    const entries = [];
    for (const entry of data.entries) {
      const path = [...foldersOf(entry), entryName(entry)];
      entries.push({ ...entry, path, sha256: await this.cache.sha256(entry.path) });
    }
    return { ...data, entries };
  }

  private async fetchOrExecute(frozen: Frozen): Promise<FinishedJob> {
    const { cache } = this;
    const { key, job } = frozen;
    const folder = cache.folderOf(key);
    const inputs = [...new Set(Object.values(job.inputs ?? {}))].flatMap((input) => this.lineages.get(input) ?? []);
    const depth = Math.max(0, ...inputs.map((input) => input.depth + 1));
    const learns = Boolean(job.usesEngine || job.uses?.learner) || inputs.some((input) => input.learns);
    this.usage.add(folder);
    const stored = await this.watched(cache.read(key));
    if (stored) this.onEvent({ type: "cached", key, label: job.label });
    else await this.execute(frozen, { depth, learns, bytes: inputs.reduce((sum, { bytes }) => sum + bytes, 0) });
    const receipt = stored ?? (await this.watched(cache.read(key)));
    if (!receipt) throw new JobFailure(`${job.label} failed: its files were damaged or removed as soon as it ended.`);
    const outcome = this.runtimeOf(job).device && hashOf(receipt.files.map(({ sha256 }) => sha256).sort());
    this.lineages.set(key, { depth, learns, bytes: bytesOf(receipt), outcome });
    return { key, folder, cached: stored !== undefined, result: receipt.result };
  }

  /** `bytes` are those of its inputs. */
  private async execute(
    { key, job, codeHashes, dataVersions }: Frozen,
    { depth, learns, bytes }: Lineage,
  ): Promise<void> {
    const { threads, engineEnv, jobs, gpuJobs = 1, slurm, checkpointSeconds = 60 } = this.machine;
    const dataBytes = Object.keys(dataVersions).reduce((sum, path) => sum + statSync(path).size, 0);
    const memory = memoryOf(job, bytes, dataBytes);
    const env = job.usesEngine ? engineEnv : {};
    const runtime = this.runtimeOf(job);
    const order = { key, job, runtime, env, memory, depth, checkpointSeconds, dataVersions };
    const slots = runtime.device ? Math.min(jobs, gpuJobs) : jobs;
    const share = Math.min(1, Math.max(1 / slots, threads / availableParallelism(), memory / this.memory));
    const outlook = {
      ...kindAndEffort(codeHashes, job.settings, bytes + dataBytes),
      share: slurm ? undefined : share,
      leadsTo: job.leadsTo,
    };
    this.onEvent({ type: "queued", key, label: job.label, outlook });
    if (learns && this.preview)
      await this.preview.hold(outlook.kind, Boolean(job.usesEngine), (trial) => this.attempt(order, trial));
    else await this.watched(this.attempt(order));
  }

  /** Whether the cache now holds the job. Only a trial can end otherwise without an error. */
  private async attempt(order: Order, trial?: Trial): Promise<boolean> {
    const { onEvent, stopper } = this;
    const about = { key: order.key, label: order.job.label };
    let began: number | undefined;
    try {
      await this.executor.execute(order, {
        signal: trial ? AbortSignal.any([stopper.signal, trial.signal]) : stopper.signal,
        rehearsal: trial?.rehearsal,
        onStart: () => {
          began = performance.now();
          onEvent({ type: "started", ...about });
          trial?.onStart();
        },
        onProgress: (progress) => {
          onEvent({ type: "progress", ...about, progress });
          trial?.onProgress(progress);
        },
      });
    } catch (error) {
      if (stopper.signal.aborted) throw error;
      if (trial?.signal.aborted) {
        onEvent({ type: "paused", ...about });
        return false;
      }
      onEvent({ type: "failed", ...about, message: (error as Error).message });
      throw error;
    }
    const seconds = began === undefined ? undefined : (performance.now() - began) / 1000;
    onEvent({ type: trial?.rehearsal ? "rehearsed" : "finished", ...about, seconds });
    return !trial?.rehearsal;
  }
}
export type { JobEvent };
