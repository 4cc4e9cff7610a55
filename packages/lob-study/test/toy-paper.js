// The code that the toy paper's jobs run: ten rows whose labels are known, and a learner that is right by seed.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { MOVES, recordStorage } from "@lob-papers/lob-core";

export const preparation = {
  classes: MOVES,
  layOut: () => ({
    window: 1,
    purge: 0,
    spans: { train: [{ start: 0, end: 3 }], validation: [{ start: 3, end: 6 }], test: [{ start: 6, end: 10 }] },
  }),
  fit: () => ({ scaler: "fitted" }),
  apply: () => new Float32Array(10),
  label: () => [
    { name: "move", reach: 0, truth: Float32Array.of(1, 1, 2, 0, 1, 2, 0, 1, 2, 2), knownMove: new Float32Array(10) },
  ],
  quotes: () => null,
};

/** Seed 1 is always right, seed 2 always says up, and seed 3 fails. */
export const bySeed = () => ({
  ...recordStorage(),
  async fit(_, { seed }) {
    if (seed === 3) throw new Error("it diverged");
    return { model: seed, report: { parameters: 1, trainSamples: 3, trainSeconds: 1 } };
  },
  predict: async (seed, { outputs }, samples) =>
    Float32Array.from(
      [...samples].flatMap((row) => MOVES.map((_, move) => Number(move === (seed === 1 ? outputs[0].truth[row] : 2)))),
    ),
});

/** On validation rows it is best at a rate of 0.001. It diverges at a rate of 1, forecasts NaN above 0.005, and may not be shown a test row. */
export const byRate = ({ learningRate }) => ({
  ...recordStorage(),
  async fit() {
    if (learningRate === 1) throw new Error("Training diverged");
    if (learningRate > 0.005) return { model: "overflowed", report: {} };
    return { model: 1 / (1 + Math.log10(learningRate / 1e-3) ** 2), report: {} };
  },
  async predict(skill, { outputs }, samples) {
    if (samples.some((row) => row >= 6)) throw new Error("A trial saw the test rows.");
    const forecast = (row) => MOVES.map((_, move) => (move === outputs[0].truth[row] ? skill : (1 - skill) / 2));
    return Float32Array.from([...samples].flatMap(forecast));
  },
});

/** Each fit differs, as on a GPU, but its files keep their sizes. It keeps a folder of its own too. */
export const byChance = () => ({
  ...recordStorage(),
  fit: async () => ({ model: Float32Array.of(Math.random()), report: {} }),
  async save(model, folder) {
    await recordStorage().save(model, folder);
    await mkdir(join(folder, "more"));
    await writeFile(join(folder, "more", "note"), "kept");
  },
  predict: async ([share], _, samples) => Float32Array.from([...samples].flatMap(() => [share, 0, 1 - share])),
});

export const constant = (forecast) => ({
  ...recordStorage(),
  fit: async () => ({ model: null, report: {} }),
  predict: async (_model, _dataset, samples) => Float32Array.from([...samples].flatMap(() => forecast.map(Number))),
});
