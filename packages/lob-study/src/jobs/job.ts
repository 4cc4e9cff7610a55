import type { Checkpoint, DataSource, Progress, Runtime } from "@lob-papers/lob-core";

/** An export of a module, named so that another process can import it. `module` is a URL. */
export interface CodeRef {
  module: string;
  export: string;
}

/** One piece of work, as JSON. It runs in a worker process and writes one folder. */
export interface Job {
  /** For people only: no part of the key. */
  label: string;
  /** A `Task`. */
  task: CodeRef;
  /** Further code that the task is handed, such as a learner. */
  uses?: Record<string, CodeRef>;
  settings: unknown;
  /** The keys of the jobs whose folders it reads. */
  inputs?: Record<string, string>;
  data?: DataSource;
  /** Whether the result may depend on the engine. */
  usesEngine?: boolean;
  /** The most bytes that it holds at once, where the size of its inputs is a poor guide. No part of the key. */
  memory?: number;
  /**
   * For estimates: its share of the jobs that can be named only once it is done, such as later rounds of tuning, and
   * their work in multiples of its own. No part of the key.
   */
  leadsTo?: { jobs: number; work: number };
}

export interface TaskContext<Settings, Uses = unknown, Input extends string = never> {
  settings: Settings;
  uses: Uses;
  /** The folders of the jobs that it reads. */
  inputs: Record<Input, string>;
  data?: DataSource;
  /** Where to write. */
  folder: string;
  runtime: Runtime;
  onProgress: (progress: Progress) => void;
  checkpoint?: Checkpoint;
}

/** Returns a small JSON result. Anything large goes into the folder. */
export type Task = (context: TaskContext<unknown, unknown, string>) => Promise<unknown>;

export interface FinishedJob<Result = unknown> {
  key: string;
  folder: string;
  cached: boolean;
  result: Result;
}

/** A job failed for a reason other than the user's input. Other jobs go on. */
export class JobFailure extends Error {
  override name = "JobFailure";

  /** By name, since a paper outside this repository may load another copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    const isOne = value instanceof Error && value.name === "JobFailure";
    return (this === JobFailure && isOne) || super[Symbol.hasInstance](value);
  }
}

/** The run was stopped, or was never meant to go further. */
export class RunStopped extends Error {
  override name = "RunStopped";
}
