import { setTimeout as sleep } from "node:timers/promises";
import type { TimedProgress } from "./executor.js";
import { RunStopped } from "./job.js";

/** How long a job's steps are timed. */
const MEASURE_SECONDS = 2;
/** In a real run, a job with less than this left is not worth stopping and resuming. */
const SHORT_SECONDS = 15;
/** A dry run gives up on a job that has shown no pace by then. */
const SILENT_MS = 90_000;
/** A real run holds its jobs back no longer than this, and estimates from what it has. */
const PATIENCE_MS = 180_000;
const TICK_MS = 30;

export interface PreviewOptions {
  /** Keeps no result of a job that learns, and goes no further than the measurement. */
  dryRun: boolean;
  /** Called once, when one job of each kind has been timed. False stops the run. */
  shouldGoOn?: () => Promise<boolean>;
}

export interface Trial {
  signal: AbortSignal;
  rehearsal: boolean;
  onStart: () => void;
  onProgress: (progress: TimedProgress) => void;
}

/**
 * Holds back the jobs that learn until the tables have asked for all that they can, and one job of each kind has been
 * timed. A timed job resumes from its checkpoint, so its steps are not lost.
 */
export class Preview {
  private readonly options: PreviewOptions;
  private readonly signal: AbortSignal;
  private readonly kinds = new Set<string>();
  private decision?: Promise<boolean>;
  private measuring = true;
  private busy = 0;
  private stirred = false;
  /** Slots that no network's trial has. A real run fills them with networks of a kind that is already being timed. */
  private spareSlots: number;

  constructor(options: PreviewOptions, signal: AbortSignal, slots: number) {
    this.spareSlots = options.dryRun ? 0 : slots;
    this.options = options;
    this.signal = signal;
  }

  /** Work after which a table may ask for more jobs. */
  async waitFor<T>(work: Promise<T>): Promise<T> {
    this.busy++;
    try {
      return await work;
    } finally {
      this.busy--;
      this.stirred = true;
    }
  }

  /** `attempt` resolves with whether the cache now holds the job. */
  async hold(kind: string, usesEngine: boolean, attempt: (trial?: Trial) => Promise<boolean>): Promise<void> {
    this.decision ??= this.decide();
    if (this.measuring && (!this.kinds.has(kind) || (usesEngine && this.spareSlots > 0))) {
      this.kinds.add(kind);
      this.spareSlots -= Number(usesEngine);
      let onTimed!: () => void;
      void this.waitFor(new Promise<void>((resolve) => (onTimed = resolve)));
      const isDone = await this.time(attempt, onTimed).finally(() => {
        this.spareSlots += Number(usesEngine);
        onTimed();
      });
      if (isDone) return;
    }
    if (!(await this.decision)) throw new RunStopped("The run went no further than its estimate.");
    await attempt();
  }

  /** A short job runs on after `onTimed`, and no longer holds the others back. */
  private async time(attempt: (trial: Trial) => Promise<boolean>, onTimed: () => void): Promise<boolean> {
    const { dryRun } = this.options;
    const pause = new AbortController();
    let firstReport: number | undefined;
    let silence: NodeJS.Timeout | undefined;
    const onStart = (): void => {
      if (dryRun) silence ??= setTimeout(() => pause.abort(), SILENT_MS);
    };
    const onProgress = ({ done, total, seconds, pace }: TimedProgress): void => {
      firstReport ??= seconds;
      if (!this.measuring || pace === undefined || seconds - firstReport < MEASURE_SECONDS) return;
      if (dryRun || pace * (total - done) > SHORT_SECONDS) pause.abort();
      else onTimed();
    };
    return attempt({ signal: pause.signal, rehearsal: dryRun, onStart, onProgress }).finally(() =>
      clearTimeout(silence),
    );
  }

  private async decide(): Promise<boolean> {
    const { dryRun, shouldGoOn } = this.options;
    const deadline = dryRun ? Infinity : performance.now() + PATIENCE_MS;
    // Between jobs, a table computes, which holds up these ticks, or reads files.
    for (let quiet = 0; quiet < 4 && performance.now() < deadline && !this.signal.aborted;) {
      this.stirred = false;
      await sleep(TICK_MS);
      const reading = process.getActiveResourcesInfo().some((name) => /^(FSReq|CloseReq)/.test(name));
      quiet = this.busy > 0 || this.stirred || reading ? 0 : quiet + 1;
    }
    this.measuring = false;
    return !dryRun && !this.signal.aborted && ((await shouldGoOn?.()) ?? true);
  }
}
