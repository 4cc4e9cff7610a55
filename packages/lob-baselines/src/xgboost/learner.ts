// Gradient-boosted trees on the whole window (Chen and Guestrin, arXiv 1603.02754), one booster for each output.
import { forecastWidth, gatherWindows, InputError, lastRows, recordStorage, truthOf } from "@lob-papers/lob-core";
import type { Dataset, DataShape, Learner } from "@lob-papers/lob-core";
import { Xgboost, type Batch } from "./api.js";

const BATCH_BYTES = 2 ** 24;
/** For finding the bins' edges. The quantiles of every sample would take gigabytes. */
const SAMPLES_A_BIN = 16;

export interface XgboostOptions {
  rounds: number;
  depth: number;
  rate: number;
  l2: number;
  bins: number;
  window?: number;
  /** Trains on at most so many samples, evenly spaced. */
  maxRows?: number;
}

interface Model {
  /** The window, features, outputs and width of a forecast. */
  sizes: number[];
  boosters: string[];
}

interface Unfinished {
  round: number;
  boosters: string[];
  trainSeconds: number;
}

function sizesOf(shape: DataShape): number[] {
  return [shape.window, shape.featureCount, shape.outputNames.length, forecastWidth(shape)];
}

function assertFits(sizes: number[], shape: DataShape): void {
  if (sizes.join() === sizesOf(shape).join()) return;
  throw new InputError(
    `The model does not fit this data: its window, features, outputs and classes are ${sizes.join(", ")}, and the data's are ${sizesOf(shape).join(", ")}.`,
  );
}

function* batchesOf(dataset: Dataset, samples: Int32Array): Generator<Batch> {
  const width = dataset.shape.window * dataset.shape.featureCount;
  const size = Math.min(samples.length, Math.ceil(BATCH_BYTES / (4 * width)));
  const buffer = new Float32Array(size * width);
  for (let first = 0; first < samples.length; first += size) {
    const part = samples.subarray(first, first + size);
    gatherWindows(dataset, part, buffer);
    yield { rows: part.length, features: buffer.subarray(0, part.length * width) };
  }
}

function evenlySpaced(samples: Int32Array, most = samples.length): Int32Array {
  const count = Math.min(most, samples.length);
  return new Int32Array(count).map((_, index) => samples[Math.floor((index * samples.length) / count)]!);
}

/** A split has a threshold and a leaf has a value, so each node counts as one parameter. */
function countNodes(booster: string): number {
  return [...booster.matchAll(/"num_nodes":"(\d+)"/g)].reduce((sum, [, count]) => sum + Number(count), 0);
}

export function xgboost({ rounds, depth, rate, l2, bins, window, maxRows }: XgboostOptions): Learner<Model> {
  const seenBy = (dataset: Dataset): Dataset => ({ ...dataset, shape: lastRows(dataset.shape, window) });
  return {
    ...recordStorage(),
    fit: (whole, { threads, checkpoint, onProgress }) =>
      Xgboost.use(threads, async (library) => {
        const dataset = seenBy(whole);
        const { classes } = dataset.shape;
        const settings = {
          ...(classes ? { objective: "multi:softprob", num_class: classes.length } : { objective: "reg:squarederror" }),
          tree_method: "hist",
          max_depth: depth,
          eta: rate,
          lambda: l2,
          max_bin: bins,
        };
        const stored = await checkpoint?.load<Unfinished>();
        const began = performance.now();
        const trainSeconds = (): number => (stored?.trainSeconds ?? 0) + (performance.now() - began) / 1000;

        const samples = evenlySpaced(dataset.samples.train, maxRows);
        const forEdges = evenlySpaced(samples, SAMPLES_A_BIN * bins);
        const edges = library.matrix(() => batchesOf(dataset, forEdges), bins);
        const matrix = library.matrix(() => batchesOf(dataset, samples), bins, edges);
        const truths = dataset.outputs.map((output) => truthOf(output, samples));
        const handles = truths.map((_, index) => library.booster(settings, stored?.boosters[index], matrix));
        const saved = (): string[] => handles.map((handle) => library.save(handle));
        for (let round = (stored?.round ?? 0) + 1; round <= rounds; round++) {
          handles.forEach((handle, index) => {
            library.setLabels(matrix, truths[index]!);
            library.boost(handle, round - 1, matrix);
          });
          onProgress?.({ done: round, total: rounds, note: `round ${round} of ${rounds}` });
          await checkpoint?.offer((): Unfinished => ({ round, boosters: saved(), trainSeconds: trainSeconds() }));
        }
        const boosters = saved();
        const parameters = boosters.reduce((sum, booster) => sum + countNodes(booster), 0);
        return {
          model: { sizes: sizesOf(dataset.shape), boosters },
          report: { parameters, trainSamples: rounds * samples.length, trainSeconds: trainSeconds() },
        };
      }),
    predict: ({ sizes, boosters }, whole, samples, { threads }) =>
      Xgboost.use(threads, (library) => {
        const dataset = seenBy(whole);
        assertFits(sizes, dataset.shape);
        const width = forecastWidth(dataset.shape);
        const handles = boosters.map((booster) => library.booster({}, booster));
        const forecasts = new Float32Array(samples.length * handles.length * width);
        let first = 0;
        for (const batch of batchesOf(dataset, samples)) {
          handles.forEach((handle, output) =>
            library.predict(handle, batch, width).forEach((value, at) => {
              forecasts[((first + Math.floor(at / width)) * handles.length + output) * width + (at % width)] = value;
            }),
          );
          first += batch.rows;
        }
        return forecasts;
      }),
    serve: ({ sizes, boosters }, whole, { threads }) =>
      new Promise((resolve, reject) => {
        // The boosters live for as long as this work is pending, which is until the stream closes.
        const released: Promise<void> = Xgboost.use(threads, (library) => {
          const shape = lastRows(whole, window);
          assertFits(sizes, shape);
          const handles = boosters.map((booster) => library.booster({}, booster));
          const forecast = (rows: Float32Array): Promise<Float32Array> => {
            const batch = { rows: 1, features: rows.subarray(-shape.window * shape.featureCount) };
            const parts = handles.flatMap((handle) => [...library.predict(handle, batch, forecastWidth(shape))]);
            return Promise.resolve(Float32Array.from(parts));
          };
          return new Promise<void>((release) =>
            resolve({ forecast, close: () => Promise.resolve(release()).then(() => released) }),
          );
        }).catch(reject);
      }),
  };
}
