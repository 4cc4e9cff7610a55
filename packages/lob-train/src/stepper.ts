import type { Dataset } from "@lob-papers/lob-core";
import { filled, leaves, type Engine, type Host, type Program } from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";
import { adamUpdate, stepScalars, type Moments, type StepScalars } from "./adam.js";
import { Draws } from "./draws.js";
import { valueAndGradient } from "./gradient.js";
import { classWeigher, crossEntropy, gatherTargets, squaredError } from "./loss.js";
import type { AnyNetwork, TrainedNetwork } from "./network.js";
import type { Recipe } from "./recipe.js";
import { Scorer } from "./scorer.js";
import { Scratch } from "./scratch.js";

export interface Setup {
  network: AnyNetwork;
  recipe: Recipe;
  dataset: Dataset;
  engine: Engine;
  seed: number;
  /** Samples run at once. It changes speed and rounding only. */
  pieceSize?: number;
}

export interface Optimised extends TrainedNetwork {
  moments: Host<Moments>;
}

interface Piece {
  weights: unknown;
  state: unknown;
  noise: unknown;
  x: tf.Tensor;
  targets: tf.Tensor;
  classWeights?: tf.Tensor;
  /** One over the size of the whole batch. */
  share: tf.Tensor;
}

interface PieceResult {
  value: tf.Tensor;
  gradient: unknown;
  extra?: unknown;
}

function pieceGradient(network: AnyNetwork, recipe: Recipe, piece: Piece): PieceResult {
  const { weights, x, noise, targets, classWeights } = piece;
  return valueAndGradient(weights, () => {
    const { outputs, state } = network.apply(weights, piece.state, { x, noise }, true);
    tf.util.assertShapesMatch(outputs.shape, targets.shape, "The network's outputs do not fit the dataset:");
    const usual = classWeights
      ? crossEntropy(outputs, targets, classWeights, recipe.labelSmoothing)
      : squaredError(outputs, targets);
    const losses = network.loss?.({ weights, x, noise, outputs, targets }, usual) ?? usual;
    tf.util.assertShapesMatch(losses.shape, x.shape.slice(0, 1), "A network's loss must have one value a sample:");
    return { value: tf.mul(tf.sum(losses), piece.share), extra: state };
  });
}

/** Carries a gradient of the collapsed weights back to the parameters. */
function throughCollapse(network: AnyNetwork, params: unknown, gradient: unknown): unknown {
  if (!network.collapse) return gradient;
  const slopes = leaves<tf.Tensor>(gradient);
  const terms = (): tf.Tensor[] =>
    Array.from(leaves<tf.Tensor>(network.collapse!(params)), ([path, weight]) =>
      tf.sum(tf.mul(weight, slopes.get(path)!)),
    );
  return valueAndGradient(params, () => ({ value: tf.addN(terms()) })).gradient;
}

function addInto(total: unknown, part: unknown): void {
  const sums = leaves(total);
  for (const [path, { data }] of leaves(part)) {
    const sum = sums.get(path)!.data;
    for (let index = 0; index < data.length; index++) sum[index]! += data[index]!;
  }
}

/** One optimiser step on one batch, whose gradient is added up over cache-sized pieces. */
export class Stepper {
  readonly scorer: Scorer;
  private readonly setup: Setup;
  private readonly scratch = new Scratch();
  private readonly weigh: ReturnType<typeof classWeigher>;
  private readonly gradients: Program<Piece, PieceResult>;
  private readonly update: Program<
    { params: unknown; gradient: unknown; moments: Moments; scalars: StepScalars },
    ReturnType<typeof adamUpdate<unknown>>
  >;

  constructor(setup: Setup) {
    const { network, recipe, dataset, engine } = setup;
    this.setup = setup;
    this.scorer = new Scorer(network, dataset, engine, setup.pieceSize);
    this.weigh = classWeigher(dataset, recipe);
    this.gradients = engine.compile((piece) => pieceGradient(network, recipe, piece));
    this.update = engine.compile(({ params, gradient, moments, scalars }) => {
      const next = adamUpdate(recipe, params, throughCollapse(network, params, gradient), moments, scalars);
      return { ...next, params: network.constrain?.(next.params) ?? next.params };
    });
  }

  /** `step` counts from 0. The loss is the batch's before the update. */
  async step(
    before: Optimised,
    batch: Int32Array,
    step: number,
    rate: number,
  ): Promise<Optimised & { loss: number; norm: number }> {
    const { network, dataset, seed } = this.setup;
    const { scorer, scratch } = this;
    const pieceSize = network.initState ? batch.length : scorer.pieceSize;
    const shared = {
      weights: await scorer.weightsOf(before.params),
      state: before.state,
      classWeights: this.weigh(batch),
      share: filled([], 1 / batch.length),
    };
    let total: Host<PieceResult> | undefined;
    for (let first = 0; first < batch.length; first += pieceSize) {
      const samples = batch.subarray(first, first + pieceSize);
      const part = await this.gradients({
        ...shared,
        x: scorer.windows(samples),
        targets: gatherTargets(dataset, samples, scratch.take("targets", scorer.forecastShape(samples.length))),
        noise: network.draw?.(new Draws(seed, step, first, samples.length, scratch)) as Host<unknown>,
      });
      if (total) addInto(total, part);
      else total = part;
    }
    const { value, gradient, extra } = total!;
    const { params, moments, norm } = await this.update({
      params: before.params,
      gradient,
      moments: before.moments,
      scalars: stepScalars(rate, step),
    });
    return { params, moments, state: extra as Host<unknown>, loss: value.data[0]!, norm: norm.data[0]! };
  }
}
