import { setTimeout } from "node:timers/promises";
import { counted, groupBy, InputError } from "@lob-papers/lob-core";
import type { Cache } from "../cache.js";
import { versionOf } from "../disk.js";
import type { Execution, Executor, Order } from "../executor.js";
import { JobFailure } from "../job.js";
import { ArrayFolder } from "./array-folder.js";
import { arrayLimit, hasEnded, queuedTasks, SlurmBusy, submit, type QueuedTask } from "./commands.js";
import type { SlurmSettings } from "./settings.js";

/** A job is given up after this many tasks in a row that ended without a new checkpoint. */
const MOST_FRUITLESS_TASKS = 3;
/** Reasons for waiting that no amount of time removes. */
const STUCK = /^Partition|PerJob|Invalid|BadConstraints|held/i;
/** NFS may hide another host's new files for a minute. */
const FILE_LAG_MS = 90_000;

interface Pending {
  order: Order;
  execution: Execution;
  settle: (error?: unknown) => void;
  /** Absent until it is submitted or found in the queue. */
  task?: { array: ArrayFolder; index: number; checkpoint: string; started?: boolean; completedAt?: number };
  fruitlessTasks: number;
  /** Doubles each time that it runs out of memory. */
  memoryFactor: number;
}

/**
 * Submits each wave of jobs as arrays, and watches the queue and the cache. It keeps no state of its own: an array's
 * name leads to its folder and so to its jobs' keys, which is how a later run finds the tasks of an earlier one.
 */
export class SlurmExecutor implements Executor {
  private readonly cache: Cache;
  private readonly settings: SlurmSettings;
  private readonly mostQueued: number;
  private readonly onNotice: (notice: string) => void;
  private readonly pending = new Map<string, Pending>();
  private readonly keysByArray = new Map<string, string[]>();
  private readonly began = performance.now();
  private watching = false;
  private arrayLimit?: number;
  /** Halves when the cluster takes no more, since its limit on a user's tasks may be below that on an array. */
  private batchSize = Infinity;
  private readonly excuses = new Set<string>();

  constructor(cache: Cache, settings: SlurmSettings, mostQueued: number, onNotice: (notice: string) => void) {
    this.cache = cache;
    this.settings = settings;
    this.mostQueued = mostQueued;
    this.onNotice = onNotice;
  }

  execute(order: Order, execution: Execution): Promise<void> {
    return new Promise((resolve, reject) => {
      execution.signal.throwIfAborted();
      const settle = (error?: unknown): void => {
        this.pending.delete(order.key);
        if (error) reject(error);
        else resolve();
      };
      this.pending.set(order.key, { order, execution, settle, fruitlessTasks: 0, memoryFactor: 1 });
      if (!this.watching) void this.watch(execution.signal);
    });
  }

  /** Tasks outlive the command. */
  async close(): Promise<void> {}

  private async watch(signal: AbortSignal): Promise<void> {
    this.watching = true;
    try {
      // The first pause lets a wave gather. Later ones grow with the run, to spare a shared controller.
      for (let pause = 300; this.pending.size > 0; pause = Math.min(30_000, 300 + this.ageMs() / 30)) {
        await setTimeout(pause, undefined, { signal });
        await this.poll(signal);
      }
    } catch (error) {
      for (const { settle } of this.pending.values()) settle(error);
    }
    this.watching = false;
  }

  private ageMs(): number {
    return performance.now() - this.began;
  }

  private async poll(signal: AbortSignal): Promise<void> {
    try {
      this.arrayLimit ??= await arrayLimit();
      const queue = await queuedTasks();
      this.attach(queue);
      const byPlace = new Map(queue.map((task) => [`${task.name} ${task.index}`, task]));
      for (const job of this.pending.values())
        if (job.task) await this.follow(job, byPlace.get(`${job.task.array.name} ${job.task.index}`));
      await this.submitWaiting(signal);
    } catch (error) {
      if (!(error instanceof SlurmBusy)) throw error;
      if (this.arrayLimit === undefined) throw new InputError(`Slurm does not answer: ${error.message}`);
      this.excuse(`Waiting for Slurm: ${error.message}`);
    }
  }

  private excuse(notice: string): void {
    if (!this.excuses.has(notice)) this.onNotice(notice);
    this.excuses.add(notice);
  }

  private assign(job: Pending, array: ArrayFolder, index: number): void {
    job.task = { array, index, checkpoint: versionOf(this.cache.checkpointOf(job.order.key)) };
  }

  /** Finds tasks that another run submitted, or that were taken although `sbatch` timed out. */
  private attach(queue: QueuedTask[]): void {
    const ours = new Set(this.cache.names("slurm"));
    let found = 0;
    for (const { name, index, state } of queue) {
      if (hasEnded(state) || !ours.has(name)) continue;
      const array = new ArrayFolder(this.cache, name);
      const keys = this.keysByArray.get(name) ?? array.orders().map(({ key }) => key);
      this.keysByArray.set(name, keys);
      const job = this.pending.get(keys[index] ?? "");
      if (!job || job.task) continue;
      this.assign(job, array, index);
      found++;
    }
    if (found > 0) this.onNotice(`Reattached to ${counted(found, "task")} in Slurm's queue.`);
  }

  /** `queued` is absent for a task that ended so long ago that Slurm has forgotten it. */
  private async follow(job: Pending, queued: QueuedTask | undefined): Promise<void> {
    const { order, execution, settle } = job;
    const task = job.task!;
    const state = queued?.state ?? "UNKNOWN";
    if (queued?.state === "PENDING") {
      const advice = "To change the slurm settings, close this command, scancel the tasks and run it again.";
      if (STUCK.test(queued.reason)) this.excuse(`Slurm will not start some tasks: ${queued.reason}. ${advice}`);
      return;
    }
    if (await this.cache.read(order.key)) return settle();
    const status = task.array.status(task.index);
    if (status && "error" in status) return settle(new (status.isInputError ? InputError : JobFailure)(status.error));
    if (queued && !hasEnded(state)) {
      if (!task.started) execution.onStart();
      task.started = true;
      if (status) execution.onProgress(status.progress);
      return;
    }
    if (state === "COMPLETED" && this.ageMs() - (task.completedAt ??= this.ageMs()) < FILE_LAG_MS) return;

    const advanced = versionOf(this.cache.checkpointOf(order.key)) !== task.checkpoint;
    job.fruitlessTasks = advanced && state !== "FAILED" ? 0 : job.fruitlessTasks + 1;
    if (state === "OUT_OF_MEMORY") job.memoryFactor *= 2;
    job.task = undefined;
    const ending = `Slurm task ${queued?.id ?? task.array.name} ended as ${state}`;
    if (job.fruitlessTasks < MOST_FRUITLESS_TASKS) return this.onNotice(`${order.job.label}: ${ending}; resubmitting.`);
    const advice = {
      TIMEOUT: "Raise slurm.time.",
      OUT_OF_MEMORY: "Raise slurm.memory.",
    }[state];
    const words = advice ?? (task.array.lastWords(task.index) || "Can the nodes reach the cache, Node and lob-papers?");
    settle(new JobFailure(`${order.job.label} failed ${MOST_FRUITLESS_TASKS} times: ${ending}. ${words}`));
  }

  /** Memory is rounded up to a power of two, so that like jobs share an array. */
  private requestOf({ order, memoryFactor }: Pending): Record<string, string | number | undefined> {
    const { memory, gpus = order.runtime.device ? 1 : 0, ...placement } = this.settings;
    const megabytes = 2 ** Math.ceil(Math.log2(Math.max(512, order.memory / 2 ** 20))) * memoryFactor;
    return {
      ...placement,
      nodes: 1,
      ntasks: 1,
      "cpus-per-task": order.runtime.threads,
      mem: memory?.toUpperCase().replace(/B$/, "") ?? `${megabytes}M`,
      gres: gpus && order.job.usesEngine ? `gpu:${gpus}` : undefined,
    };
  }

  private async submitWaiting(signal: AbortSignal): Promise<void> {
    const waiting = [...this.pending.values()].filter(({ task }) => !task);
    const room = Math.max(0, this.mostQueued - (this.pending.size - waiting.length));
    const wave = waiting.sort((a, b) => b.order.depth - a.order.depth).slice(0, room);
    for (const jobs of groupBy(wave, (job) => JSON.stringify(this.requestOf(job))).values()) {
      while (jobs.length > 0) {
        signal.throwIfAborted();
        await this.submitArray(jobs.splice(0, Math.min(this.batchSize, this.arrayLimit || 1)));
      }
    }
  }

  private async submitArray(jobs: Pending[]): Promise<void> {
    const array = new ArrayFolder(this.cache);
    const command = await array.write(jobs.map(({ order }) => order));
    const options = {
      ...this.requestOf(jobs[0]!),
      "job-name": array.name,
      array: this.arrayLimit ? `0-${jobs.length - 1}` : undefined,
      output: "/dev/null",
      export: "ALL",
    };
    try {
      await submit(options, command);
    } catch (error) {
      if (error instanceof SlurmBusy && /limit/i.test(error.message)) {
        this.batchSize = Math.ceil(jobs.length / 2);
        await this.cache.remove(array.path());
      }
      throw error;
    }
    this.batchSize *= 2;
    jobs.forEach((job, index) => this.assign(job, array, index));
  }
}
