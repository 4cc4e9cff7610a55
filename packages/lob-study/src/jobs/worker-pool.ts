import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import { InputError } from "@lob-papers/lob-core";
import type { Execution, Order, TimedProgress } from "./executor.js";
import { JobFailure } from "./job.js";

/** A worker that holds more than this after a job is not used again. With both engines' libraries it holds half. */
const RETIRE_AT_BYTES = 500e6;
/** For storing a checkpoint. Slurm's own default is 30 s. */
const GRACE_MS = 20_000;

export interface Assignment {
  order: Order;
  /** The cache's. */
  root: string;
  folder: string;
}

export type WorkerMessage =
  { progress: TimedProgress } | { residentBytes: number } | { error: string; isInputError: boolean };

/** The process ended in the middle of a job. */
export class WorkerCrash extends JobFailure {
  /** Whether an earlier job may be to blame. */
  readonly wasWarm: boolean;

  constructor(message: string, wasWarm: boolean) {
    super(message);
    this.wasWarm = wasWarm;
  }
}

interface Worker {
  child: ChildProcess;
  kind: string;
  /** After its last job; 0 before its first. */
  residentBytes: number;
}

/** A worker keeps its environment, and its hold on a GPU, which should not spread to every worker. */
const kindOf = ({ env, runtime }: Order): string => JSON.stringify([env, runtime.device]);

/** An idle worker must not keep the parent alive. It ends by itself when the parent does. */
function keepParentAlive({ child }: Worker, keep: boolean): void {
  for (const handle of [child, child.channel, child.stderr as Socket]) handle?.[keep ? "ref" : "unref"]();
}

/** Processes that each do one job at a time, so that a crash takes nothing else down, and keep their libraries loaded. */
export class WorkerPool {
  private readonly idle = new Set<Worker>();
  private readonly endings: Promise<unknown>[] = [];

  /** `cold` asks for a new process. */
  async run(assignment: Assignment, execution: Execution, cold: boolean): Promise<void> {
    const kind = kindOf(assignment.order);
    const warm = cold ? undefined : [...this.idle].findLast((worker) => worker.kind === kind);
    const worker = warm ?? this.start(assignment.order);
    this.idle.delete(worker);
    keepParentAlive(worker, true);
    try {
      worker.residentBytes = await this.converse(worker, assignment, execution);
    } catch (error) {
      this.retire(worker); // a failed job may have left work running
      throw error;
    }
    keepParentAlive(worker, false);
    if (worker.residentBytes > RETIRE_AT_BYTES || execution.signal.aborted) this.retire(worker);
    else this.idle.add(worker);
  }

  /** Ends idle workers until the rest hold no more than this. */
  trimTo(bytes: number): void {
    let held = 0;
    for (const worker of this.idle) {
      held += worker.residentBytes;
      if (held > bytes) this.retire(worker);
    }
  }

  /** Waits for the workers' end, so that their processor time counts as this process's. */
  async close(): Promise<void> {
    this.trimTo(0);
    await Promise.all(this.endings);
  }

  private retire(worker: Worker): void {
    this.idle.delete(worker);
    worker.child.ref();
    if (worker.child.kill("SIGKILL")) this.endings.push(once(worker.child, "exit"));
  }

  private start(order: Order): Worker {
    const child = fork(new URL("./worker.js", import.meta.url), {
      env: { ...process.env, ...order.env },
      execArgv: [],
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    const worker = { child, kind: kindOf(order), residentBytes: 0 };
    for (const event of ["exit", "error"]) child.on(event, () => this.idle.delete(worker));
    return worker;
  }

  /** Resolves with the memory that the worker holds afterwards. */
  private converse({ child, residentBytes }: Worker, assignment: Assignment, execution: Execution): Promise<number> {
    const { signal, onProgress } = execution;
    const failed = `${assignment.order.job.label} failed:`;
    let lastWords = "";
    let impatience: NodeJS.Timeout | undefined;
    const listen = (chunk: Buffer): unknown => (lastWords = (lastWords + chunk.toString()).slice(-2000));
    const stop = (): void => {
      child.kill("SIGTERM");
      impatience = setTimeout(() => child.kill("SIGKILL"), GRACE_MS);
    };
    return new Promise<number>((resolve, reject) => {
      signal.addEventListener("abort", stop);
      child.stderr?.on("data", listen);
      child.on("message", (message: WorkerMessage) => {
        if ("progress" in message) onProgress(message.progress);
        else if ("residentBytes" in message) resolve(message.residentBytes);
        else
          reject(message.isInputError ? new InputError(message.error) : new JobFailure(`${failed} ${message.error}`));
      });
      child.on("close", (code, killedBy) => {
        const ending =
          killedBy === "SIGKILL"
            ? "was killed, perhaps for want of memory"
            : `ended with ${killedBy ?? `code ${code}`}`;
        reject(new WorkerCrash(`${failed} Its process ${ending}. ${lastWords}`.trim(), residentBytes > 0));
      });
      child.send(assignment, () => undefined); // a process that has gone is handled on close
    }).finally(() => {
      clearTimeout(impatience);
      signal.removeEventListener("abort", stop);
      child.stderr?.off("data", listen);
      child.removeAllListeners("message").removeAllListeners("close");
    });
  }
}
