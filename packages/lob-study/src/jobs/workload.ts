import type { TimedProgress } from "./executor.js";
import { hashOf } from "./hash.js";
import type { Job } from "./job.js";

/** What is known of a job's cost before it runs. */
export interface Outlook {
  /** Jobs of one kind are taken to last in proportion to their effort. */
  kind: string;
  effort: number;
  /** The part of the machine that it takes. Absent on a cluster, where that is not known beforehand. */
  share?: number;
  leadsTo?: Job["leadsTo"];
}

export type JobEvent = { key: string; label: string } & (
  | { type: "started" | "paused" | "cached" }
  | { type: "queued"; outlook: Outlook }
  | { type: "progress"; progress: TimedProgress }
  /** A rehearsed job ran to its end, but its result was dropped. `seconds` is absent if it was not seen to start. */
  | { type: "finished" | "rehearsed"; seconds?: number }
  | { type: "failed"; message: string }
);

/** A kind is the same code with the same settings but for their numbers, so all seeds, rates and horizons of a model. */
export function kindAndEffort(code: unknown, settings: unknown, bytes: number): Pick<Outlook, "kind" | "effort"> {
  let epochs = 1;
  const outline = JSON.stringify(settings ?? null, (name, value: unknown) => {
    if (typeof value !== "number") return value;
    if (name === "epochs") epochs = value;
    return 0;
  });
  return { kind: hashOf([code, outline]), effort: Math.max(1, epochs * bytes) };
}

export type JobState = "cached" | "finished" | "failed" | "running" | "waiting";

export interface Estimate {
  /** Those that are known. `seconds` is what is left of each, or null where no job of its kind has been timed. */
  jobs: { key: string; label: string; state: JobState; seconds: number | null }[];
  /** Further jobs that the waiting ones have announced. Their time is included. */
  foreseenJobs: number;
  /** Summed over all jobs. */
  workSeconds: number;
  /** Until the last has ended. */
  seconds: number;
}

interface Tracked {
  label: string;
  state: JobState;
  outlook?: Outlook;
  /** From its start to its end. */
  wholeSeconds?: number;
  secondsLeft?: number;
  progress?: TimedProgress;
}

/** Follows a run's events, and estimates the time that is left from the pace of the jobs so far. */
export class Workload {
  private readonly jobs = new Map<string, Tracked>();

  handle(event: JobEvent): void {
    const job = this.jobs.get(event.key) ?? { label: event.label, state: "waiting" };
    this.jobs.set(event.key, job);
    switch (event.type) {
      case "queued":
        job.outlook = event.outlook;
        break;
      case "started":
      case "paused":
        job.state = event.type === "started" ? "running" : "waiting";
        break;
      case "progress": {
        const { done, total, seconds, pace } = (job.progress = event.progress);
        if (pace === undefined) break;
        job.secondsLeft = pace * Math.max(0, total - done);
        job.wholeSeconds = Math.max(seconds, pace * done) + job.secondsLeft;
        break;
      }
      case "finished":
      case "rehearsed": {
        const { done = 0, pace = 0 } = job.progress ?? {};
        // A resumed job's own time leaves out what came before its checkpoint.
        if (event.seconds !== undefined) job.wholeSeconds = Math.max(event.seconds, pace * done);
        job.secondsLeft = undefined;
        job.state = event.type === "finished" ? "finished" : "waiting";
        break;
      }
      default:
        job.state = event.type;
    }
  }

  estimate(): Estimate {
    const timed = new Map<string, { seconds: number; effort: number }>();
    let running = 0;
    for (const { state, outlook, wholeSeconds } of this.jobs.values()) {
      if (state === "running") running++;
      if (!outlook || wholeSeconds === undefined) continue;
      const { seconds = 0, effort = 0 } = timed.get(outlook.kind) ?? {};
      timed.set(outlook.kind, { seconds: seconds + wholeSeconds, effort: effort + outlook.effort });
    }
    let [foreseenJobs, workSeconds, machineSeconds, longest] = [0, 0, 0, 0];
    const jobs = Array.from(this.jobs, ([key, { label, state, outlook, wholeSeconds, secondsLeft }]) => {
      if (!outlook || (state !== "waiting" && state !== "running")) return { key, label, state, seconds: 0 };
      const { kind, effort, share = 1 / Math.max(1, running), leadsTo } = outlook;
      foreseenJobs += leadsTo?.jobs ?? 0;
      const like = timed.get(kind);
      if (!like) return { key, label, state, seconds: null };
      const whole = wholeSeconds ?? (effort * like.seconds) / like.effort;
      const seconds = secondsLeft ?? whole;
      const work = seconds + whole * (leadsTo?.work ?? 0);
      workSeconds += work;
      machineSeconds += work * share;
      longest = Math.max(longest, seconds);
      return { key, label, state, seconds };
    });
    return { jobs, foreseenJobs: Math.round(foreseenJobs), workSeconds, seconds: Math.max(machineSeconds, longest) };
  }
}
