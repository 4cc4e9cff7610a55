import { setMaxListeners } from "node:events";
import { entryName, type DataSource, type Progress, type Runtime } from "@lob-papers/lob-core";
import pLimit, { type LimitFunction } from "p-limit";
import type { Cache } from "./cache.js";
import { hashOf } from "./hash.js";
import type { CodeRef, FinishedJob, Job } from "./job.js";
import { executeLocally } from "./local-executor.js";
import { snapshotOf, type Snapshot } from "./snapshot.js";

export interface Machine extends Runtime {
  /** Processes at once. */
  jobs: number;
  /** What a process needs in order to use the engine. */
  engineEnv: Record<string, string>;
  engineVersions: Record<string, string>;
}

export type JobEvent = { key: string; label: string } & (
  { type: "queued" | "started" | "finished" | "cached" | "failed" } | { type: "progress"; progress: Progress }
);

/** Runs each distinct job at most once, and none that the cache already holds. */
export class JobRunner {
  private readonly cache: Cache;
  private readonly machine: Machine;
  private readonly onEvent: (event: JobEvent) => void;
  private readonly limit: LimitFunction;
  private readonly stopper = new AbortController();
  private readonly snapshots = new Map<string, Promise<Snapshot>>();
  private readonly jobs = new Map<string, Promise<FinishedJob>>();

  constructor(cache: Cache, machine: Machine, onEvent: (event: JobEvent) => void = () => undefined) {
    this.cache = cache;
    this.machine = machine;
    this.onEvent = onEvent;
    this.limit = pLimit(machine.jobs);
    setMaxListeners(machine.jobs, this.stopper.signal);
  }

  async run<Result>(job: Job): Promise<FinishedJob<Result>> {
    const { key, frozen } = await this.freeze(job);
    if (!this.jobs.has(key)) this.jobs.set(key, this.fetchOrExecute(key, frozen));
    return this.jobs.get(key) as Promise<FinishedJob<Result>>;
  }

  /** Ends the running jobs, and starts no more. */
  async stop(): Promise<void> {
    this.stopper.abort();
    await Promise.allSettled(this.jobs.values());
  }

  /** The job with its code frozen, and its key, which covers all that can change a result and no path. */
  private async freeze(job: Job): Promise<{ key: string; frozen: Job }> {
    const { settings, inputs, data, usesEngine } = job;
    const { engine, engineVersions, threads } = this.machine;
    const task = await this.snapshot(job.task);
    const uses: Record<string, CodeRef> = {};
    const usedHashes: Record<string, string> = {};
    for (const [name, ref] of Object.entries(job.uses ?? {}))
      ({ code: uses[name], hash: usedHashes[name] } = await this.snapshot(ref));
    const identity = {
      code: [task.hash, usedHashes],
      settings,
      inputs,
      data: data && (await this.contentOf(data)),
      // The thread count decides the order of sums, and so the rounding.
      engine: usesEngine ? { engine, engineVersions, threads } : undefined,
    };
    return { key: hashOf(identity).slice(0, 32), frozen: { ...job, task: task.code, uses } };
  }

  private snapshot(ref: CodeRef): Promise<Snapshot> {
    const name = `${ref.module}#${ref.export}`;
    if (!this.snapshots.has(name)) this.snapshots.set(name, snapshotOf(ref));
    return this.snapshots.get(name)!;
  }

  /** Names count as content: LOBSTER's hold the ticker and the day. */
  private async contentOf(data: DataSource): Promise<unknown> {
    if ("simulation" in data) return data;
    const content = [];
    for (const entry of data.entries)
      content.push([entry.member ?? entryName(entry), await this.cache.sha256(entry.path)]);
    return content;
  }

  private async fetchOrExecute(key: string, job: Job): Promise<FinishedJob> {
    const { cache, onEvent } = this;
    const { label } = job;
    const stored = await cache.read(key);
    onEvent({ type: stored ? "cached" : "queued", key, label });
    const { result } = stored ?? (await this.limit(() => this.execute(key, job)));
    return { key, folder: cache.folderOf(key), cached: stored !== undefined, result };
  }

  private async execute(key: string, job: Job): Promise<{ result: unknown }> {
    const { cache, onEvent } = this;
    const { engine, threads, engineEnv } = this.machine;
    const { signal } = this.stopper;
    const { label } = job;
    signal.throwIfAborted();
    const inputs = Object.fromEntries(
      Object.entries(job.inputs ?? {}).map(([name, input]) => [name, cache.folderOf(input)]),
    );
    const execution = {
      env: job.usesEngine ? engineEnv : {},
      signal,
      onProgress: (progress: Progress) => onEvent({ type: "progress", key, label, progress }),
    };
    onEvent({ type: "started", key, label });
    try {
      const entry = await cache.write(key, (folder) =>
        executeLocally({ job, inputs, folder, runtime: { engine, threads } }, execution),
      );
      onEvent({ type: "finished", key, label });
      return entry;
    } catch (error) {
      onEvent({ type: "failed", key, label });
      throw error;
    }
  }
}
