import { createInterface } from "node:readline/promises";
import { counted, formatCount } from "@lob-papers/lob-core";
import { inOrder, type Estimate } from "@lob-papers/lob-study";

export function formatDuration(seconds: number): string {
  if (seconds < 90) return `${Math.max(1, Math.ceil(seconds))} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  return seconds < 172_800 ? `${(seconds / 3600).toFixed(1)} h` : `${(seconds / 86_400).toFixed(1)} days`;
}

export function jobsToRun({ jobs }: Estimate): Estimate["jobs"] {
  return jobs.filter(({ state }) => state === "waiting" || state === "running");
}

/** What is left to do and how long it takes, with what that figure leaves out. */
export function describeEstimate(estimate: Estimate): string {
  const { jobs, foreseenJobs, seconds, workSeconds } = estimate;
  const toRun = jobsToRun(estimate);
  const done = jobs.filter(({ state }) => state === "cached" || state === "finished").length;
  const cached = `${counted(done, "job is", "jobs are")} cached`;
  if (toRun.length === 0) return `${cached}, and none is waiting to run.`;
  const untimed = toRun.filter((job) => job.seconds === null).length;
  const later = foreseenJobs > 0 ? `, then about ${formatCount(foreseenJobs)} more after rounds of tuning` : "";
  return [
    `${cached} and ${counted(toRun.length, "is", "are")} to run${later}.`,
    `Estimate: about ${formatDuration(seconds)} (${formatDuration(workSeconds)} summed over jobs), from a few steps of one job of each kind.`,
    ...(untimed > 0 ? [`It leaves out ${counted(untimed, "job")} that could not be timed.`] : []),
    "Early stopping may shorten it. Validation, and the jobs that follow a fit, such as scoring, come on top.",
  ].join("\n");
}

/** One line for each job, in the order of their labels. */
export function listJobs({ jobs }: Estimate): string[] {
  const words = { cached: "cached", finished: "done now", failed: "failed", waiting: "to run", running: "to run" };
  return jobs
    .toSorted((a, b) => inOrder(a.label, b.label))
    .map(({ state, seconds, label }) => {
      const time = seconds === null ? "?" : seconds > 0 ? formatDuration(seconds) : "";
      return `${words[state].padEnd(8)}  ${time.padStart(9)}  ${label}`;
    });
}

export async function confirm(question: string, signal: AbortSignal): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr, terminal: false, signal });
  const closed = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));
  const answer = await Promise.race([terminal.question(`${question} [y/N] `), closed]);
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
