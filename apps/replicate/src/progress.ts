import type { Progress } from "@lob-papers/lob-core";
import type { JobEvent } from "@lob-papers/lob-study";
import cliProgress from "cli-progress";

const LOG_INTERVAL_MS = 30_000;

export function formatDuration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

interface Running {
  /** The first report, from which the pace is measured, so that start-up does not count. */
  first: { at: number; done: number };
  loggedAt: number;
  bar?: cliProgress.SingleBar;
}

/** Shows jobs on standard error: as bars at a terminal, and elsewhere as a line now and then. */
export class ProgressDisplay {
  private readonly bars = process.stderr.isTTY
    ? new cliProgress.MultiBar(
        { format: "{bar} {text}", barsize: 20, clearOnComplete: true, linewrap: null },
        cliProgress.Presets.shades_classic,
      )
    : undefined;
  private readonly overall = this.bars?.create(1, 0, { text: "starting" });
  private readonly running = new Map<string, Running>();
  private known = 0;
  private ended = 0;

  handle(event: JobEvent): void {
    if (event.type === "progress") return this.advance(event.key, event.label, event.progress);
    if (event.type === "queued") this.known++;
    if (event.type === "finished" || event.type === "failed") {
      this.ended++;
      const job = this.running.get(event.key);
      if (job?.bar) this.bars!.remove(job.bar);
      else if (job) console.error(`${event.label}: ${event.type}`);
      this.running.delete(event.key);
    }
    this.overall?.setTotal(Math.max(1, this.known));
    this.overall?.update(this.ended, { text: `${this.ended} of ${this.known} jobs so far` });
  }

  /** A line that stays, above the bars. */
  log(line: string): void {
    if (!this.bars) return console.error(line);
    this.bars.log(`${line}\n`);
    this.bars.update();
  }

  stop(): void {
    this.bars?.stop();
  }

  private advance(key: string, label: string, { done, total, note }: Progress): void {
    const now = performance.now();
    const job = this.running.get(key);
    if (!job) {
      // The first line comes after two seconds, when there is a pace to go by.
      this.running.set(key, {
        first: { at: now, done },
        loggedAt: now - LOG_INTERVAL_MS + 2000,
        bar: this.bars?.create(total, done, { text: label }),
      });
      return;
    }
    const secondsLeft = ((now - job.first.at) / 1000 / (done - job.first.done)) * (total - done);
    const text = `${label}: ${note ? `${note}, ` : ""}at most ${formatDuration(secondsLeft)} left`;
    if (job.bar) job.bar.update(done, { text });
    else if (now - job.loggedAt >= LOG_INTERVAL_MS) {
      job.loggedAt = now;
      console.error(text);
    }
  }
}
