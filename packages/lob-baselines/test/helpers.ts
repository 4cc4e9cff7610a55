import { MOVES } from "@lob-papers/lob-core";
import { loadBaseline } from "../dist/index.js";

export const shapeOf = (window, featureCount, outputs = 1, classes = MOVES) => ({
  window,
  featureCount,
  outputNames: Array.from({ length: outputs }, (_, index) => `output ${index}`),
  classes,
});

/** The learner that a catalogue's entry names, with some options changed. */
export const learnerOf = (entry, changes = {}) =>
  loadBaseline({ ...entry, ...changes, options: { ...entry.options, ...changes } });

const range = (start, end) => Int32Array.from({ length: end - start }, (_, index) => start + index);

/** Output k is decided by feature k of the window's last row. */
export function plantedData(shape, trainRows = 600) {
  const rows = shape.window + trainRows + 400;
  const features = new Float32Array(rows * shape.featureCount).map((_, index) => Math.sin(index ** 1.5));
  const outputs = shape.outputNames.map((name, output) => ({
    name,
    truth: new Float32Array(rows).map((_, row) => {
      const value = features[row * shape.featureCount + output];
      return shape.classes ? Number(value > -0.5) + Number(value > 0.5) : value;
    }),
  }));
  const [validation, test] = [rows - 400, rows - 200];
  const samples = {
    train: range(shape.window, validation),
    validation: range(validation, test),
    test: range(test, rows),
  };
  return { shape, features, outputs, samples };
}

export const RUNTIME = { engine: "compiled", threads: 1, seed: 1 };

/** Fits twice: once stopped at the given offer of a checkpoint, and once from what that stored. */
export async function fitInterrupted(learner, dataset, stopAt) {
  let [stored, offers] = [undefined, 0];
  const offer = async (state) => {
    if (++offers !== stopAt) return;
    stored = structuredClone(await state());
    throw new Error("stopped");
  };
  const context = { ...RUNTIME, checkpoint: { load: async () => stored, offer } };
  await learner.fit(dataset, context).catch((error) => {
    if (error.message !== "stopped") throw error;
  });
  return { ...(await learner.fit(dataset, context)), offers };
}
