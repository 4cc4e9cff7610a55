// How each model's authors trained it. The README lists what they left unsaid and we chose.
import type { Recipe } from "@lob-papers/lob-train";

const keras = { optimiser: "adam", epsilon: 1e-7, keepBest: "crossEntropy" } as const;
const tsantekidis = { optimiser: "adam", epochs: 100, keepBest: "macroF1" } as const;
const tran = { optimiser: "adam", batchSize: 256, classWeights: "balanced" } as const;

export const recipes = {
  deepLob: { ...keras, learningRate: 1e-4, batchSize: 128, epochs: 200 },
  multiHorizon: { ...keras, learningRate: 1e-3, batchSize: 32, epochs: 50 },
  svm: {
    ...tsantekidis,
    optimiser: "sgd",
    learningRate: 1e-4,
    schedule: { kind: "cosine-by-epoch" },
    batchSize: 64,
    epochs: 20,
  },
  mlp: { ...tsantekidis, learningRate: 4.9e-4, batchSize: 64 },
  lstm: { ...tsantekidis, learningRate: 7.4e-4, batchSize: 128 },
  tabl: {
    ...tran,
    learningRate: 0.01,
    schedule: { kind: "plateau", factors: [0.5, 0.1, 0.05, 0.01], patience: 4 },
    epochs: 200,
    maxNorm: 5,
  },
  binTabl: {
    ...tran,
    learningRate: 1e-3,
    schedule: {
      kind: "stages",
      stages: [
        { fromEpoch: 11, factor: 0.1 },
        { fromEpoch: 71, factor: 0.01 },
      ],
    },
    epochs: 80,
    maxNorm: 10,
  },
  /** What StochLOB's authors gave their baselines. */
  stochLob: {
    optimiser: "adamw",
    learningRate: 1e-4,
    weightDecay: 1e-5,
    schedule: { kind: "cosine-by-step", warmUpSteps: 500 },
    batchSize: 64,
    epochs: 80,
    clipNorm: 1,
    keepBest: "crossEntropy",
    patience: 15,
  },
} satisfies Record<string, Recipe & { maxNorm?: number }>;
