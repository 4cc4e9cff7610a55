import {
  forecastsOf,
  isBetter,
  mean,
  metrics,
  Random,
  truthOf,
  type EpochReport,
  type MetricName,
} from "@lob-papers/lob-core";
import type { TrainedNetwork } from "./network.js";
import { learningRateAt } from "./schedule.js";
import { Stepper, type Optimised, type Setup } from "./stepper.js";

/** Everything that training has to remember. After `Trainer.fetch`, or on the CPU, it is JSON and typed arrays. */
export interface TrainingState extends Optimised {
  step: number;
  /** The latest batch's. */
  loss: number;
  /** Summed over the samples of the epoch in progress. */
  epochLoss: number;
  epochs: EpochReport[];
  best?: TrainedNetwork & { epoch: number };
  /** Epochs since the last gain that counts for the recipe's patience. */
  stalled: number;
  trainSamples: number;
  trainSeconds: number;
}

/** The one training loop: `for (state = start(); !isFinished(state); ) state = await advance(state)`. */
export class Trainer {
  readonly stepsPerEpoch: number;
  /** The most that are taken; early stopping may end sooner. */
  readonly totalSteps: number;
  private readonly setup: Setup;
  private readonly stepper: Stepper;
  private order?: { epoch: number; samples: Int32Array };

  constructor(setup: Setup) {
    this.setup = setup;
    this.stepper = new Stepper(setup);
    this.stepsPerEpoch = Math.ceil(setup.dataset.samples.train.length / setup.recipe.batchSize);
    this.totalSteps = Math.min(setup.recipe.epochs * this.stepsPerEpoch, setup.recipe.maxSteps ?? Infinity);
  }

  start(): TrainingState {
    const counts = { step: 0, loss: 0, epochLoss: 0, stalled: 0, trainSamples: 0, trainSeconds: 0 };
    return { ...this.stepper.start(), ...counts, epochs: [] };
  }

  isFinished({ step, stalled }: TrainingState): boolean {
    return step >= this.totalSteps || stalled >= (this.setup.recipe.patience ?? Infinity);
  }

  /** The state in ordinary memory, to be read or stored. */
  async fetch(state: TrainingState): Promise<TrainingState> {
    return { ...state, ...(await this.stepper.fetch(state)) };
  }

  /** Takes one step and, where that ends an epoch or the training, validates. On WebGPU it uses `before` up. */
  async advance(before: TrainingState): Promise<TrainingState> {
    const began = performance.now();
    const { step, epochs } = before;
    const batch = this.batchAt(step);
    const rate = learningRateAt(
      this.setup.recipe,
      step,
      this.stepsPerEpoch,
      epochs.map(({ trainLoss }) => trainLoss),
    );
    const { norm, ...stepped } = await this.stepper.step(before, batch, step, rate);
    for (const [name, value] of [
      ["loss", stepped.loss],
      ["gradient's norm", norm],
    ] as const) {
      if (!Number.isFinite(value))
        throw new Error(
          `Training diverged: the ${name} is ${value} at step ${step + 1}, in epoch ${epochs.length + 1}.`,
        );
    }
    const after = {
      ...before,
      ...stepped,
      step: step + 1,
      epochLoss: before.epochLoss + stepped.loss * batch.length,
      trainSamples: before.trainSamples + batch.length,
      trainSeconds: before.trainSeconds + (performance.now() - began) / 1000,
    };
    const ends = after.step % this.stepsPerEpoch === 0 || after.step === this.totalSteps;
    return ends ? this.endEpoch(after, rate) : after;
  }

  private batchAt(step: number): Int32Array {
    const { dataset, recipe, seed } = this.setup;
    const epoch = Math.floor(step / this.stepsPerEpoch);
    if (this.order?.epoch !== epoch)
      this.order = { epoch, samples: new Random(seed, "order", epoch).shuffled(dataset.samples.train) };
    const first = (step % this.stepsPerEpoch) * recipe.batchSize;
    return this.order.samples.subarray(first, first + recipe.batchSize);
  }

  private async validate(model: TrainedNetwork, metric: MetricName): Promise<number> {
    const { samples, outputs, shape } = this.setup.dataset;
    const forecasts = await this.stepper.scorer.predict(model, samples.validation);
    const scores = outputs.map((output, index) =>
      metrics[metric](truthOf(output, samples.validation), forecastsOf(forecasts, shape, index)),
    );
    return mean(scores);
  }

  private async endEpoch(current: TrainingState, rate: number): Promise<TrainingState> {
    const { keepBest, minGain = 0 } = this.setup.recipe;
    const model = await this.stepper.modelOf(current);
    const seen = current.trainSamples - current.epochs.length * this.setup.dataset.samples.train.length;
    const validation = keepBest ? await this.validate(model, keepBest) : NaN;
    const epochs = [...current.epochs, { rate, trainLoss: current.epochLoss / seen, validation }];
    const record = current.best && epochs[current.best.epoch - 1]!.validation;
    const unrivalled = !keepBest || record === undefined;
    const gained = unrivalled || isBetter(keepBest, validation, record);
    const counts = unrivalled || (gained && Math.abs(validation - record) >= minGain);
    const best = gained ? { ...model, epoch: epochs.length } : current.best;
    return { ...current, epochs, best, stalled: counts ? 0 : current.stalled + 1, epochLoss: 0 };
  }
}
