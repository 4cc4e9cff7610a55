import type { Progress, Runtime } from "@lob-papers/lob-core";
import type { Job } from "./job.js";

/** All that any host needs, beside the cache, in order to do a job. */
export interface Order {
  key: string;
  /** With its code frozen. */
  job: Job;
  runtime: Runtime;
  env: Record<string, string>;
  /** Bytes. */
  memory: number;
  /** How long its chain of inputs is. Deeper jobs go first, so that results come as the run goes. */
  depth: number;
  checkpointSeconds: number;
  /** The `versionOf` each data file when the key was made. */
  dataVersions: Record<string, string>;
}

export interface TimedProgress extends Progress {
  /** Since the job began. */
  seconds: number;
  /** For each unit of `done`, measured from the first report on, so that start-up does not count. */
  pace?: number;
}

export interface Execution {
  signal: AbortSignal;
  /** Drops the result. */
  rehearsal?: boolean;
  onStart: () => void;
  onProgress: (progress: TimedProgress) => void;
}

export interface Executor {
  /** Resolves when the cache holds the job. */
  execute(order: Order, execution: Execution): Promise<void>;
  close(): Promise<void>;
}
