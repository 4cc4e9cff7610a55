import { forecastsOf, isBetter, metrics, Random, truthOf, type EpochReport } from "@lob-papers/lob-core";
import type { Host } from "@lob-papers/tfjs-compile";
import { zeroMoments } from "./adam.js";
import type { TrainedNetwork } from "./network.js";
import { learningRateAt } from "./schedule.js";
import { Stepper, type Optimised, type Setup } from "./stepper.js";

/** Everything that training has to remember, as JSON and typed arrays. */
export interface TrainingState extends Optimised {
  step: number;
  /** The latest batch's. */
  loss: number;
  /** Summed over the samples of the epoch in progress. */
  epochLoss: number;
  epochs: EpochReport[];
  best?: TrainedNetwork & { epoch: number };
  trainSamples: number;
  trainSeconds: number;
}

/** The one training loop: `for (state = start(); !isFinished(state); ) state = await advance(state)`. */
export class Trainer {
  readonly stepsPerEpoch: number;
  private readonly setup: Setup;
  private readonly stepper: Stepper;
  private order?: { epoch: number; samples: Int32Array };

  constructor(setup: Setup) {
    this.setup = setup;
    this.stepper = new Stepper(setup);
    this.stepsPerEpoch = Math.ceil(setup.dataset.samples.train.length / setup.recipe.batchSize);
  }

  start(): TrainingState {
    const { network, seed } = this.setup;
    const params = network.init(new Random(seed, "init"));
    const state = network.initState?.() as Host<unknown>;
    return {
      params,
      state,
      moments: zeroMoments(params),
      step: 0,
      loss: 0,
      epochLoss: 0,
      epochs: [],
      trainSamples: 0,
      trainSeconds: 0,
    };
  }

  isFinished({ epochs, best }: TrainingState): boolean {
    const { epochs: cap, patience = Infinity } = this.setup.recipe;
    return epochs.length >= cap || epochs.length - (best?.epoch ?? 0) >= patience;
  }

  /** Takes one step and, where that ends an epoch, validates. */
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
    return after.step % this.stepsPerEpoch === 0 ? this.endEpoch(after, rate) : after;
  }

  private batchAt(step: number): Int32Array {
    const { dataset, recipe, seed } = this.setup;
    const epoch = Math.floor(step / this.stepsPerEpoch);
    if (this.order?.epoch !== epoch)
      this.order = { epoch, samples: new Random(seed, "order", epoch).shuffled(dataset.samples.train) };
    const first = (step % this.stepsPerEpoch) * recipe.batchSize;
    return this.order.samples.subarray(first, first + recipe.batchSize);
  }

  private async endEpoch(current: TrainingState, rate: number): Promise<TrainingState> {
    const { samples, outputs, shape } = this.setup.dataset;
    const { keepBest } = this.setup.recipe;
    const forecasts = await this.stepper.scorer.predict(current, samples.validation);
    const scores = outputs.map((output, index) =>
      metrics[keepBest](truthOf(output, samples.validation), forecastsOf(forecasts, shape, index)),
    );
    const validation = scores.reduce((sum, score) => sum + score) / scores.length;
    const epochs = [...current.epochs, { rate, trainLoss: current.epochLoss / samples.train.length, validation }];
    const gained = !current.best || isBetter(keepBest, validation, epochs[current.best.epoch - 1]!.validation);
    const best = gained ? { params: current.params, state: current.state, epoch: epochs.length } : current.best;
    return { ...current, epochs, best, epochLoss: 0 };
  }
}
