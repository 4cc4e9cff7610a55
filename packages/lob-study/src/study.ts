import type { DataSource, EventSampling, FitReport } from "@lob-papers/lob-core";
import { JobFailure, type CodeRef, type FinishedJob, type Job } from "./jobs/job.js";
import type { JobRunner } from "./jobs/runner.js";
import { describeKeys, keysOf, type Model } from "./model.js";
import { codeIn } from "./paper.js";
import type { Keys } from "./results.js";
import type { PrepareResult } from "./tasks/prepare.js";
import type { ReadResult } from "./tasks/read.js";
import type { ScoreResult } from "./tasks/score.js";

export interface SeriesJob extends FinishedJob<ReadResult> {
  data: DataSource;
  sampler: CodeRef;
  sampling: unknown;
}

export interface PreparedJob extends FinishedJob<PrepareResult> {
  /** What tells it from the study's other datasets, such as its horizon. */
  keys: Keys;
  series: SeriesJob;
  preparation: CodeRef;
}

/** A model fitted to a dataset. */
export interface Fit {
  keys: Keys;
  model: Model;
  dataset: PreparedJob;
  job: FinishedJob<FitReport>;
}

/** A fit's forecasts of a dataset's validation and test samples. The job's folder opens with `loadForecasts`. */
export interface Run {
  fit: Fit;
  dataset: PreparedJob;
  job: FinishedJob<ScoreResult>;
}

/** The first and last rows' times. */
export type Period = Record<"first" | "last", Date>;

export function periodOf({ result: { period } }: FinishedJob<ReadResult>): Period | undefined {
  const dateOf = (nanos: string): Date => new Date(Number(BigInt(nanos) / 1_000_000n));
  return period ? { first: dateOf(period[0]), last: dateOf(period[1]) } : undefined;
}

/** Names a task in this package. */
export const sharedTask = (file: string, name: string): CodeRef => codeIn(import.meta.url, `./tasks/${file}.js`, name);

/** What a table works with: the settings, and the jobs that every paper needs. */
export class Study<Settings> {
  readonly settings: Settings;
  readonly data: DataSource;
  readonly laterData?: DataSource;
  /** For a paper's own jobs. */
  readonly runner: JobRunner;
  readonly warnings = new Set<string>();
  readonly failures = new Set<string>();
  /** Of all that was read, the later data aside. */
  readonly instruments = new Set<string>();
  period?: Period;
  /** What goes into the results. Tables that share a job each add it. */
  readonly fits: Fit[] = [];
  readonly runs: Run[] = [];
  private readonly onWarning?: (warning: string) => void;

  constructor(
    given: { settings: Settings; data: DataSource; laterData?: DataSource },
    runner: JobRunner,
    onWarning?: (warning: string) => void,
  ) {
    this.settings = given.settings;
    this.data = given.data;
    this.laterData = given.laterData;
    this.runner = runner;
    this.onWarning = onWarning;
  }

  /** Tells the user at once, since a run may take hours, and records it for the results. */
  warn(warning: string): void {
    if (!this.warnings.has(warning)) this.onWarning?.(warning);
    this.warnings.add(warning);
  }

  /** `sampler` names a function from a `DataSource` and `sampling` to a `Series`. */
  async read(
    sampler: CodeRef,
    sampling: unknown,
    data = this.data,
    isLater = data === this.laterData,
  ): Promise<SeriesJob> {
    const job = await this.runner.run<ReadResult>({
      label: isLater ? "read the later data" : "read the data",
      task: sharedTask("read", "read"),
      uses: { sampler },
      settings: sampling,
      data,
    });
    for (const warning of job.result.warnings) this.warn(warning);
    if (!isLater) this.noteRead(job);
    return { ...job, data, sampler, sampling };
  }

  private noteRead(job: FinishedJob<ReadResult>): void {
    for (const name of job.result.instruments) this.instruments.add(name);
    const period = periodOf(job);
    if (!period) return;
    const { first, last } = this.period ?? period;
    this.period = { first: first < period.first ? first : period.first, last: last > period.last ? last : period.last };
  }

  readBooks(sampling: EventSampling): Promise<SeriesJob> {
    return this.read(sharedTask("read", "readBookSeries"), sampling);
  }

  /** `preparation` names a `Preparation`, and `settings` are its own. */
  async prepare(series: SeriesJob, preparation: CodeRef, settings: unknown, keys: Keys): Promise<PreparedJob> {
    const job = await this.runner.run<PrepareResult>({
      label: `prepare ${describeKeys(keys)}`,
      task: sharedTask("prepare", "prepare"),
      uses: { preparation },
      settings,
      inputs: { series: series.key },
    });
    for (const warning of job.result.warnings) this.warn(warning);
    return { ...job, keys, series, preparation };
  }

  /** Another series under a dataset's scalers and bands, all as test samples: at most `stretch` rows an instrument. */
  async freeze(dataset: PreparedJob, series: SeriesJob, keys: Keys, stretch?: number): Promise<PreparedJob> {
    const { preparation, result } = dataset;
    const job = await this.runner.run<PrepareResult>({
      label: `prepare ${describeKeys(keys)}`,
      task: sharedTask("prepare", "prepareFrozen"),
      uses: { preparation },
      settings: { fitted: result.fitted, window: result.shape.window, stretch },
      inputs: { series: series.key },
    });
    return { ...job, keys, series, preparation };
  }

  /** `seed` is left out for a model that is not seeded. */
  async fit(dataset: PreparedJob, model: Model, seed?: number, hints: Pick<Job, "leadsTo"> = {}): Promise<Fit> {
    const { learner, options, usesEngine, libraryVersion } = model;
    const keys = { ...keysOf(model), ...dataset.keys, ...(seed === undefined ? {} : { seed }) };
    const job = await this.runner.run<FitReport>({
      label: `fit ${describeKeys(keys)}`,
      task: sharedTask("learn", "fit"),
      uses: { learner },
      settings: { options, seed: seed ?? 0, libraryVersion },
      inputs: { dataset: dataset.key },
      usesEngine,
      memory: model.memory?.(dataset.result),
      ...hints,
    });
    const fit = { keys, model, dataset, job };
    if (!model.auxiliary) this.fits.push(fit);
    return fit;
  }

  /**
   * Forecasts the samples and outputs of `dataset`. The inputs come from `features`, which has the same rows and
   * window and may have more outputs.
   */
  async score(fit: Fit, dataset = fit.dataset, features = dataset, validationOnly = false): Promise<Run> {
    const { learner, options, usesEngine, auxiliary } = fit.model;
    const job = await this.runner.run<ScoreResult>({
      label: `score ${describeKeys({ ...fit.keys, ...dataset.keys })}`,
      task: sharedTask("score", "score"),
      uses: { learner },
      settings: { options, validationOnly },
      inputs: { dataset: dataset.key, features: features.key, model: fit.job.key },
      usesEngine,
    });
    const run = { fit, dataset, job };
    if (!auxiliary) this.runs.push(run);
    return run;
  }

  /** The results of all the work that succeeded. Failed jobs are recorded, and leave the rest standing. */
  async surviving<T>(work: Promise<T>[]): Promise<T[]> {
    const attempt = async (item: Promise<T>): Promise<T[]> => {
      try {
        return [await item];
      } catch (error) {
        if (!(error instanceof JobFailure)) throw error;
        this.failures.add(error.message);
        return [];
      }
    };
    return (await Promise.all(work.map(attempt))).flat();
  }
}
