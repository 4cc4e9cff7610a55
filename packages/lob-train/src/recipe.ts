import type { MetricName } from "@lob-papers/lob-core";

/** What multiplies the learning rate. Epochs count from 1. */
export type Schedule =
  /** Falls to 0 at the end of the last epoch, changing once an epoch. */
  | { kind: "cosine-by-epoch" }
  /** Rises linearly over the warm-up, then falls to 0 at the last step. */
  | { kind: "cosine-by-step"; warmUpSteps: number }
  | { kind: "stages"; stages: { fromEpoch: number; factor: number }[] }
  /** Takes the next factor each time that the training loss has gone `patience` epochs without a new low. */
  | { kind: "plateau"; factors: number[]; patience: number };

/** How a network is trained, as JSON. Every term has PyTorch's meaning. */
export interface Recipe {
  /** Adam adds the weight decay to the gradient; AdamW shrinks the weights directly. SGD has no momentum. */
  optimiser: "adam" | "adamw" | "sgd";
  learningRate: number;
  weightDecay?: number;
  epsilon?: number;
  /** Constant if absent. */
  schedule?: Schedule;
  batchSize: number;
  /** The most that are run. */
  epochs: number;
  /** Training ends after so many steps, even within an epoch. The schedule stays that of `epochs`. */
  maxSteps?: number;
  /** The largest norm of all gradients together. */
  clipNorm?: number;
  labelSmoothing?: number;
  /** One for each class, or inversely proportional to the training counts. */
  classWeights?: number[] | "balanced";
  /**
   * The decay of a moving average of the weights, which is what gets validated and kept. After n steps the decay is
   * at most (1 + n) / (10 + n), so that a short run is not held at its start values.
   */
  averageWeights?: number;
  /** The validation metric whose best epoch is kept. Without one, nothing is validated and the last epoch is kept. */
  keepBest?: MetricName;
  /** Stop after this many epochs without a gain. */
  patience?: number;
  /** A smaller gain does not count for `patience`, though its epoch is still kept. */
  minGain?: number;
}
