import type { Dataset, DataShape } from "../samples/dataset.js";
import { forecastWidth } from "../samples/dataset.js";

/** Where a learner computes. One that needs no engine ignores it. */
export interface Runtime {
  engine: string;
  threads: number;
  /** `webgpu` or `cuda`. Without it, or with `cpu`, the processor. */
  device?: string;
}

export interface Progress {
  done: number;
  /** The most there can be; early stopping may end sooner. */
  total: number;
  note?: string;
}

/** A job's one checkpoint. A state is anything that `structuredClone` can copy. */
export interface Checkpoint {
  /** What an earlier, unfinished attempt stored. */
  load<State>(): Promise<State | undefined>;
  /**
   * To be awaited after every step. Stores the state about once a minute. When the job is told to stop, it stores the
   * state and does not return. `state` is called only then, and may return a promise.
   */
  offer(state: () => unknown): Promise<void>;
}

export interface FitContext extends Runtime {
  seed: number;
  checkpoint?: Checkpoint;
  onProgress?: (progress: Progress) => void;
}

export interface EpochReport {
  rate: number;
  trainLoss: number;
  /** The validation metric that chooses the epoch. */
  validation: number;
}

export interface FitReport {
  parameters: number;
  /** Samples trained on, summed over epochs. */
  trainSamples: number;
  /** Whole training epochs, with gathering and masks, without validation. */
  trainSeconds: number;
  epochs?: EpochReport[];
  /** From 1. */
  bestEpoch?: number;
}

/** A model that is held ready for one window at a time. */
export interface Served {
  /** [window, features] to [outputs, `forecastWidth`]. Await each call before the next. */
  forecast(window: Float32Array): Promise<Float32Array>;
  close(): Promise<void>;
}

export interface ExportOptions {
  /** Windows in one call. */
  batch: number;
  metadata: Record<string, string>;
}

/** An ONNX file, with its one input and output. */
export type Exported = { bytes: Uint8Array } & Record<"input" | "output", { name: string; shape: number[] }>;

/** Anything that forecasts: a network, a least-squares fit, a rule. It takes its sizes from the dataset. */
export interface Learner<Model = unknown> {
  /** May read the training and validation samples only. */
  fit(dataset: Dataset, context: FitContext): Promise<{ model: Model; report: FitReport }>;
  /** [samples, outputs, `forecastWidth`] */
  predict(model: Model, dataset: Dataset, samples: Int32Array, runtime: Runtime): Promise<Float32Array>;
  save(model: Model, folder: string): Promise<void>;
  load(folder: string): Promise<Model>;
  /** For a stream. Without it, each window goes through `predict`. */
  serve?(model: Model, shape: DataShape, runtime: Runtime): Promise<Served>;
  toOnnx?(model: Model, shape: DataShape, options: ExportOptions): Promise<Exported>;
}

/** One output's [samples, `forecastWidth`] from what `predict` returns. */
export function forecastsOf(forecasts: Float32Array, shape: DataShape, output: number): Float32Array {
  const [outputs, width] = [shape.outputNames.length, forecastWidth(shape)];
  if (outputs === 1) return forecasts;
  const pick = (_: number, at: number): number =>
    forecasts[(Math.floor(at / width) * outputs + output) * width + (at % width)]!;
  return new Float32Array(forecasts.length / outputs).map(pick);
}
