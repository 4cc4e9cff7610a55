// A saved model at work: on files, on a stream, or as an ONNX file.
import {
  byInstrument,
  formatCount,
  formatList,
  InputError,
  longestSpan,
  readTradedSeries,
  unlabelledDataset,
  windowEnds,
  type Dataset,
  type DataShape,
  type DataSource,
  type Exported,
  type LiveFeed,
  type Preparation,
  type Runtime,
  type Series,
  type Served,
} from "@lob-papers/lob-core";
import { checkedForecasts, isNotFinite } from "./checked-forecasts.js";
import { ForecastStream } from "./forecast-stream.js";
import type { Feed } from "./paper-models.js";
import { featureNames, importCode, loadModel, type LoadedModel, type ModelOwner } from "./saved-model.js";

const LARGEST_BATCH = 4096;

type Sampled = Series & { warnings?: string[] };

type FileFeed = Exclude<Feed, { refusal: string }>;

async function sample(feed: FileFeed, source: DataSource): Promise<Sampled> {
  if ("books" in feed) return readTradedSeries(source, feed.books);
  const sampler = await importCode<(data: DataSource, sampling: unknown) => Promise<Sampled>>(feed.sampler);
  return sampler(source, feed.sampling);
}

/** Every whole window of some data, as the model reads it. `gatherWindows` copies them out. */
export interface Windows {
  dataset: Dataset;
  /** Each window's last row, by instrument and then by time. */
  rows: Int32Array;
  /** When each window's inputs are all known, in epoch nanoseconds. Null on FI-2010. */
  time: BigInt64Array | null;
  warnings: string[];
}

export interface ReadOptions {
  /** Reads the data with this instrument's scaler, for the same instrument under another name. */
  as?: string;
}

/** The model's own preparation, sampling and learner, behind one interface. */
export class Forecaster {
  readonly paper: string;
  readonly name: string;
  /** Its window, outputs and class order. */
  readonly shape: DataShape;
  readonly features: string[];
  private readonly model: LoadedModel;
  private readonly runtime: Runtime;

  constructor(model: LoadedModel, threads = 1) {
    const { saved, inputs } = model;
    this.paper = saved.paper;
    this.name = saved.model;
    this.shape = saved.shape;
    this.features = featureNames(inputs, saved.shape.featureCount);
    this.model = model;
    this.runtime = { engine: "compiled", threads };
  }

  /** Samples and scales the data as the model's training data was. It needs no labels. */
  async windows(source: DataSource, { as }: ReadOptions = {}): Promise<Windows> {
    const feed = this.feed();
    const series = await sample(feed, source);
    const [{ window }, delay] = [this.shape, "books" in feed ? 0 : (feed.signalDelay ?? 0)];
    const rows = windowEnds(series.segments, window, delay);
    if (rows.length === 0) {
      const longest = longestSpan(series.segments);
      throw new InputError(
        `Too little data: the longest unbroken stretch has ${formatCount(longest)} rows, and a window needs ${formatCount(window + delay)}.`,
      );
    }
    const instruments = [...byInstrument(series.segments).keys()];
    if (as !== undefined && instruments.length > 1)
      throw new InputError(
        `--as renames one instrument, but the data holds ${formatList(instruments)}. Choose with --instruments.`,
      );
    this.assertKnows(as === undefined ? instruments : [as]);
    const segments = series.segments.map((segment) => ({ ...segment, instrument: as ?? segment.instrument }));
    const features = (await this.featureMaker())({ ...series, segments });
    const time = series.time && BigInt64Array.from(rows, (row) => series.time![row + delay]!);
    return { dataset: unlabelledDataset(this.shape, features, series), rows, time, warnings: series.warnings ?? [] };
  }

  /** `forecasts` is [windows, outputs, classes], or [windows, outputs] of real values. */
  async predict(source: DataSource, options?: ReadOptions): Promise<Windows & { forecasts: Float32Array }> {
    const windows = await this.windows(source, options);
    const { learner, weights } = this.model;
    try {
      const forecasts = await learner.predict(weights, windows.dataset, windows.rows, this.runtime);
      return { ...windows, forecasts: checkedForecasts(forecasts, this.shape, windows.rows.length) };
    } catch (error) {
      if (!isNotFinite(error)) throw error;
      throw new InputError(`${error.message} The model's files are damaged, or the data is far outside its range.`);
    }
  }

  /** For one instrument's updates as they happen. Always `close` it. */
  async stream(live: LiveFeed): Promise<ForecastStream> {
    const feed = this.feed();
    if (!("books" in feed))
      throw new InputError(`${this.name} does not read rows of books, so it cannot be streamed. Use predict.`);
    this.assertKnows([live.instrument]);
    const { shape, model } = this;
    const stream = { live, sampling: feed.books, history: model.inputs.history ?? 0, shape };
    return ForecastStream.open({ ...stream, featuresOf: await this.featureMaker() }, () => this.serve());
  }

  /** The forward pass alone, in standard operators: its input is windows that are already sampled and scaled. */
  toOnnx(batch = 1): Promise<Exported> {
    const { learner, weights, saved } = this.model;
    if (!learner.toOnnx)
      throw new InputError(`${this.name} is no neural network, so it has no graph to export. Use predict.`);
    if (!Number.isInteger(batch) || batch < 1 || batch > LARGEST_BATCH)
      throw new InputError(`A batch is 1 to ${formatCount(LARGEST_BATCH)} windows, not ${batch}.`);
    const metadata = {
      paper: this.paper,
      model: this.name,
      classes: JSON.stringify(this.shape.classes),
      outputs: JSON.stringify(this.shape.outputNames),
      features: JSON.stringify(this.features),
      preparation: JSON.stringify(saved.preparation),
    };
    return learner.toOnnx(weights, this.shape, { batch, metadata: { formatVersion: "1", ...metadata } });
  }

  private feed(): FileFeed {
    const { feed } = this.model.inputs;
    if ("refusal" in feed) throw new InputError(`This model cannot score files: ${feed.refusal}`);
    return feed;
  }

  private assertKnows(instruments: string[]): void {
    const known = this.model.inputs.instruments;
    const unknown = instruments.filter((name) => known && !known.includes(name));
    if (unknown.length === 0) return;
    throw new InputError(
      `The model has scalers for ${formatList(known!)}, and none for ${formatList(unknown)}. ` +
        (unknown.length < instruments.length
          ? "Choose those that it knows with --instruments, or train a model on the others too."
          : `Prices on another scale would give meaningless forecasts, so train a model on this data. If it is the same instrument under another name, give the model's name for it: --as ${known![0]}.`),
    );
  }

  /** The preparation's one `apply`. */
  private async featureMaker(): Promise<(series: Series) => Float32Array> {
    const { preparation: code, fitted } = this.model.inputs;
    const preparation = await importCode<Preparation<Series, never, unknown>>(code);
    return (series) => {
      const features = preparation.apply(fitted, series);
      if (features.length === series.rows * this.shape.featureCount) return features;
      throw new InputError(
        `The model reads ${this.shape.featureCount} features a row, but its preparation gives ${features.length / series.rows}.`,
      );
    };
  }

  private async serve(): Promise<Served> {
    const { shape, runtime, model } = this;
    const { learner, weights } = model;
    if (learner.serve) return learner.serve(weights, shape, runtime);
    const series = { time: null, segments: [{ instrument: "", day: "", start: 0, end: shape.window }] };
    const last = Int32Array.of(shape.window - 1);
    return {
      forecast: (window) => learner.predict(weights, unlabelledDataset(shape, window, series), last, runtime),
      close: () => Promise.resolve(),
    };
  }
}

/** Opens a folder under a run's models/, whose paper is among `papers`. */
export async function openSavedModel(path: string, papers: ModelOwner[], threads?: number): Promise<Forecaster> {
  return new Forecaster(await loadModel(path, papers), threads);
}
