import type { DataSource, EventSampling, FitReport } from "@lob-papers/lob-core";
import { JobFailure, type CodeRef, type FinishedJob } from "./jobs/job.js";
import type { JobRunner } from "./jobs/runner.js";
import { codeIn, type Model } from "./paper.js";
import type { Keys } from "./results.js";
import type { PrepareResult } from "./tasks/prepare.js";
import type { ReadResult } from "./tasks/read.js";

export type PreparedJob = FinishedJob<PrepareResult>;

/** A model fitted to a dataset. */
export interface Fit {
  keys: Keys;
  model: Model;
  dataset: PreparedJob;
  job: FinishedJob<FitReport>;
}

const task = (file: string, name: string): CodeRef => codeIn(import.meta.url, `./tasks/${file}.js`, name);

/** `{ model: "mlp", horizon: 10 }` reads "mlp, horizon 10". */
export function describeKeys(keys: Keys): string {
  return Object.entries(keys)
    .map(([name, value]) => (name === "model" ? value : `${name} ${value}`))
    .join(", ");
}

/** What a table works with: the settings, and the jobs that every paper needs. */
export class Study<Settings> {
  readonly settings: Settings;
  readonly data: DataSource;
  /** For a paper's own jobs. */
  readonly runner: JobRunner;
  readonly warnings = new Set<string>();
  readonly failures = new Set<string>();
  readonly fits = new Map<string, Fit>();
  private readonly onWarning?: (warning: string) => void;

  constructor(settings: Settings, data: DataSource, runner: JobRunner, onWarning?: (warning: string) => void) {
    this.onWarning = onWarning;
    this.settings = settings;
    this.data = data;
    this.runner = runner;
  }

  /** Tells the user at once, since a run may take hours, and records it for the results. */
  warn(warning: string): void {
    if (!this.warnings.has(warning)) this.onWarning?.(warning);
    this.warnings.add(warning);
  }

  async readBooks(sampling: EventSampling): Promise<FinishedJob<ReadResult>> {
    const series = await this.runner.run<ReadResult>({
      label: "read the data",
      task: task("read", "readBooks"),
      settings: sampling,
      data: this.data,
    });
    for (const warning of series.result.warnings) this.warn(warning);
    return series;
  }

  /** `preparation` names a `Preparation`, and `settings` are its own. */
  async prepare(series: FinishedJob, preparation: CodeRef, settings: unknown, keys: Keys): Promise<PreparedJob> {
    const label = `prepare ${describeKeys(keys)}`;
    const dataset = await this.runner.run<PrepareResult>({
      label,
      task: task("prepare", "prepare"),
      uses: { preparation },
      settings,
      inputs: { series: series.key },
    });
    for (const warning of dataset.result.warnings) this.warn(warning);
    return dataset;
  }

  async fit(dataset: PreparedJob, model: Model, seed: number, keys: Keys): Promise<Fit> {
    const { learner, options, usesEngine } = model;
    const label = `fit ${describeKeys(keys)}`;
    const job = await this.runner.run<FitReport>({
      label,
      task: task("learn", "fit"),
      uses: { learner },
      settings: { options, seed },
      inputs: { dataset: dataset.key },
      usesEngine,
    });
    const fit = { keys, model, dataset, job };
    this.fits.set(`${label} ${job.key}`, fit);
    return fit;
  }

  /** Its folder opens with `loadForecasts`. */
  score({ keys, model, dataset, job }: Fit): Promise<FinishedJob> {
    const { learner, options, usesEngine } = model;
    const inputs = { dataset: dataset.key, model: job.key };
    return this.runner.run({
      label: `score ${describeKeys(keys)}`,
      task: task("learn", "score"),
      uses: { learner },
      settings: { options },
      inputs,
      usesEngine,
    });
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
