import { counted, formatCount } from "@lob-papers/lob-core";
import { printable } from "@lob-papers/lob-report";
import { Workload, type JobEvent } from "@lob-papers/lob-study";
import cliProgress from "cli-progress";
import { formatDuration, jobsToRun } from "./estimate.js";

const LOG_INTERVAL_MS = 30_000;
const REDRAW_MS = 500;
/** A cluster may run more jobs than a terminal has lines. */
const MOST_BARS = 12;

interface Running {
  loggedAt: number;
  bar?: cliProgress.SingleBar;
}

/** Shows jobs on standard error: as bars at a terminal, and elsewhere as a line now and then. */
export class ProgressDisplay {
  readonly workload = new Workload();
  private bars?: cliProgress.MultiBar;
  private overall?: cliProgress.SingleBar;
  private timer?: NodeJS.Timeout;
  private readonly running = new Map<string, Running>();
  private readonly dryRun: boolean;

  /** A dry run's jobs are only timed, so none is shown as if it were training. */
  constructor(dryRun = false) {
    this.dryRun = dryRun;
  }

  /** Also after `stop`. */
  start(): void {
    if (process.stderr.isTTY) {
      this.bars = new cliProgress.MultiBar(
        { format: "{bar} {text}", barsize: 20, clearOnComplete: true, linewrap: null },
        cliProgress.Presets.shades_classic,
      );
      this.overall = this.bars.create(1, 0, { text: "starting" });
    }
    this.timer = setInterval(() => this.showWholeRun(), this.bars ? REDRAW_MS : LOG_INTERVAL_MS).unref();
  }

  stop(): void {
    clearInterval(this.timer);
    this.bars?.stop();
    this.bars = this.overall = this.timer = undefined;
    this.running.clear();
  }

  handle(event: JobEvent): void {
    this.workload.handle(event);
    if (event.type === "progress") return this.advance(event);
    const job = this.running.get(event.key);
    if (job?.bar) this.bars!.remove(job.bar);
    else if (job && !this.bars && event.type !== "paused") this.log(`${event.label}: ${event.type}`);
    this.running.delete(event.key);
  }

  /** A line that stays, above the bars. */
  log(line: string): void {
    if (!this.bars) return console.error(printable(line));
    this.bars.log(`${printable(line)}\n`);
    this.bars.update();
  }

  private showWholeRun(): void {
    const estimate = this.workload.estimate();
    const toRun = jobsToRun(estimate);
    const known = estimate.jobs.filter(({ state }) => state !== "cached").length + estimate.foreseenJobs;
    const ended = known - toRun.length - estimate.foreseenJobs;
    const untimed = toRun.filter(({ seconds }) => seconds === null).length;
    const rest = untimed > 0 ? `, and ${counted(untimed, "job")} not yet timed` : "";
    const left = estimate.seconds > 0 ? `; about ${formatDuration(estimate.seconds)} left${rest}` : "";
    const [done, text] = this.dryRun
      ? [known - untimed, `timing a few steps of each kind of job: ${formatCount(untimed)} still without an estimate`]
      : [ended, `${formatCount(ended)} of ${counted(known, "job")} so far${left}`];
    this.overall?.setTotal(Math.max(1, known));
    if (this.overall) this.overall.update(done, { text });
    else console.error(text);
  }

  private advance({ key, label, progress }: Extract<JobEvent, { type: "progress" }>): void {
    const { done, total, note, seconds, pace } = progress;
    // A job that is over within two seconds is not worth a line.
    if (!this.timer || this.dryRun || pace === undefined || seconds < 2) return;
    const text = `${printable(label)}: ${note ? `${note}, ` : ""}at most ${formatDuration(pace * (total - done))} left`;
    const job = this.running.get(key) ?? { loggedAt: -Infinity };
    this.running.set(key, job);
    if (this.bars) {
      if (!job.bar && [...this.running.values()].filter(({ bar }) => bar).length < MOST_BARS)
        job.bar = this.bars.create(total, done, { text });
      job.bar?.update(done, { text });
    } else if (performance.now() - job.loggedAt >= LOG_INTERVAL_MS) {
      job.loggedAt = performance.now();
      console.error(text);
    }
  }
}
