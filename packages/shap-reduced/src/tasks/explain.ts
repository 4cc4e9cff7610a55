import { gatherWindows, loadDataset, Random, recordStorage, sum } from "@lob-papers/lob-core";
import type { TaskContext } from "@lob-papers/lob-study";
import { withEngine, type Dense, type Host } from "@lob-papers/lob-train";
import { deepShap } from "../deep-shap.js";
import type { Settings } from "../settings.js";
import { tradesOf, trainingHalf } from "../trades/samples.js";
import { BLOCKS, saveExplanation } from "./explanation.js";

export type ExplainSettings = Pick<Settings, "background" | "explained" | "explainedHalf"> & { seed: number };

const CHUNK = 1024;

/** Stores a network's `Explanation`, and returns each block's share of attribution by lag, the first lag first. */
export async function explain(
  context: TaskContext<ExplainSettings, unknown, "dataset" | "model">,
): Promise<number[][]> {
  const { settings, inputs, folder, runtime, onProgress } = context;
  const dataset = await loadDataset(inputs.dataset);
  const { params } = await recordStorage<{ params: Host<Dense>[] }>().load(inputs.model);
  const lags = dataset.shape.window;
  const windowsOf = (rows: Int32Array): Float32Array => {
    const windows = new Float32Array(rows.length * 2 * lags);
    gatherWindows(dataset, rows, windows);
    return windows;
  };

  const training = trainingHalf(dataset);
  const pool = settings.explainedHalf === "test" ? dataset.samples.test : training;
  // Every seed explains the same samples, against a background of its own.
  const rows =
    settings.explained === "all" ? pool : new Random("explained").shuffled(pool).slice(0, settings.explained).sort();
  const references =
    settings.background === "zeros"
      ? undefined
      : new Random(settings.seed, "background").shuffled(training).slice(0, settings.background);

  const columns = (): Float32Array[] => BLOCKS.map(() => new Float32Array(rows.length));
  const [firstLag, total] = [columns(), columns()];
  const byLag = BLOCKS.map(() => new Float64Array(lags));
  // The secants divide tanh x by x, and WebGPU's tanh has no correct digit near 0.
  await withEngine({ ...runtime, device: "cpu" }, async (engine) => {
    const explainer = deepShap(engine, params, references ? windowsOf(references) : new Float32Array(2 * lags));
    for (let first = 0; first < rows.length; first += CHUNK) {
      const chunk = rows.subarray(first, first + CHUNK);
      const attributions = await explainer(windowsOf(chunk)); // [samples, outputs, lags from the oldest, inputs]
      BLOCKS.forEach(({ output, input }, block) => {
        for (let sample = 0; sample < chunk.length; sample++) {
          const newest = 2 * ((2 * sample + output + 1) * lags - 1) + input;
          firstLag[block]![first + sample] = attributions[newest]!;
          for (let lag = 0; lag < lags; lag++) {
            const size = Math.abs(attributions[newest - 2 * lag]!);
            byLag[block]![lag]! += size;
            total[block]![first + sample]! += size;
          }
        }
      });
      onProgress({ done: first + chunk.length, total: rows.length });
    }
  });
  const background = references
    ? tradesOf(dataset, references)
    : { returns: Float32Array.of(0), volume: Float32Array.of(0) };
  await saveExplanation(folder, { rows, drawnFrom: pool.length, background, firstLag, total });
  return byLag.map((sizes) => Array.from(sizes, (size) => size / sum(sizes)));
}
