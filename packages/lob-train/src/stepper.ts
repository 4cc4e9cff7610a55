import { Random, type Dataset } from "@lob-papers/lob-core";
import {
  filled,
  isHeld,
  leaves,
  mapLeaves,
  type Engine,
  type Host,
  type Program,
  type Values,
} from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";
import { optimise, stepScalars, type Moments } from "./optimiser.js";
import { Draws } from "./draws.js";
import { Flattener } from "./flat.js";
import { piecesOnGpu } from "./gpu-pieces.js";
import { valueAndGradient } from "./gradient.js";
import { classWeigher, crossEntropy, gatherTargets, squaredError } from "./loss.js";
import type { AnyNetwork, TrainedNetwork } from "./network.js";
import type { Recipe } from "./recipe.js";
import { pieceOf, Scorer } from "./scorer.js";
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

/** On an engine that holds results, a step leaves all of it on the device, with `params` as one vector. */
export interface Optimised extends TrainedNetwork {
  moments: Host<Moments>;
  /** The moving average of the parameters, end to end, where the recipe has one. */
  average?: Values;
}

interface Piece {
  state: unknown;
  noise: unknown;
  x: tf.Tensor;
  targets: tf.Tensor;
  classWeights?: tf.Tensor;
  /** For each sample, one over the size of the whole batch; 0 for those that only fill the piece up. */
  shares: tf.Tensor;
}

interface PieceResult {
  value: tf.Tensor;
  gradient: unknown;
  extra?: unknown;
}

/** Parameters are end to end, as `Flattener` lays them. */
interface Update {
  params: tf.Tensor;
  moments: Moments;
  scalars: tf.Tensor;
  averaging?: Record<"average" | "share", tf.Tensor>;
}

interface Updated {
  params: tf.Tensor;
  moments: Moments;
  average?: tf.Tensor;
  state: unknown;
  /** The loss and the gradient's norm. */
  checks: tf.Tensor;
}

function pieceGradient(network: AnyNetwork, recipe: Recipe, weights: unknown, piece: Piece): PieceResult {
  const { x, noise, targets, classWeights } = piece;
  return valueAndGradient(weights, () => {
    const { outputs, state, penalty } = network.apply(weights, piece.state, { x, noise }, true);
    tf.util.assertShapesMatch(outputs.shape, targets.shape, "The network's outputs do not fit the dataset:");
    const usual = classWeights
      ? crossEntropy(outputs, targets, classWeights, recipe.labelSmoothing)
      : squaredError(outputs, targets);
    const own = network.loss?.({ weights, x, noise, outputs, targets }, usual) ?? usual;
    const losses = penalty ? tf.add(own, penalty) : own;
    tf.util.assertShapesMatch(losses.shape, x.shape.slice(0, 1), "A network's loss must have one value a sample:");
    return { value: tf.sum(tf.mul(losses, piece.shares)), extra: state };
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

function added([total, part]: PieceResult[]): PieceResult {
  const parts = leaves<tf.Tensor>(part);
  return mapLeaves(total, (sum: tf.Tensor, path) => tf.add(sum, parts.get(path)!)) as PieceResult;
}

function update({ network, recipe }: Setup, flat: Flattener, before: Update, total: PieceResult): Updated {
  const gradient = flat.join(throughCollapse(network, flat.split(before.params), total.gradient));
  const { params: free, moments, norm } = optimise(recipe, before.params, gradient, before.moments, before.scalars);
  const params = network.constrain ? flat.join(network.constrain(flat.split(free))) : free;
  const { average, share } = before.averaging ?? {};
  return {
    params,
    moments,
    average: average && tf.add(average, tf.mul(tf.sub(params, average), share!)),
    state: total.extra,
    checks: tf.stack([total.value, norm]),
  };
}

/**
 * One optimiser step on one batch. A batch of one piece is one call to the engine; a larger one has its gradient
 * added up over equal, cache-sized pieces. A GPU takes the largest pieces that fit.
 */
export class Stepper {
  readonly scorer: Scorer;
  private readonly setup: Setup;
  private readonly flat: Flattener;
  private readonly scratch = new Scratch();
  private readonly weigh: ReturnType<typeof classWeigher>;
  private readonly whole: Program<{ before: Update; piece: Piece }, Updated>;
  private readonly gradients: Program<{ weights: unknown; piece: Piece }, PieceResult>;
  private readonly update: Program<{ before: Update; total: PieceResult }, Updated>;
  /** These two take the host's place between pieces where results stay on the device. */
  private readonly weightsOnDevice: Program<tf.Tensor, unknown>;
  private readonly addOnDevice: Program<PieceResult[], PieceResult>;
  private gpuPieces?: number;

  constructor(setup: Setup) {
    const { network, recipe, dataset, engine } = setup;
    const flat = new Flattener(network.init(new Random()));
    this.setup = setup;
    this.flat = flat;
    this.scorer = new Scorer(network, dataset, engine, setup.pieceSize);
    this.weigh = classWeigher(dataset, recipe);
    const weightsOf = (vector: tf.Tensor): unknown => {
      const params = flat.split(vector);
      return network.collapse?.(params) ?? params;
    };
    const [all, allButChecks] = [(): boolean => true, (path: string): boolean => path !== "checks"];
    this.gradients = engine.compile(({ weights, piece }) => pieceGradient(network, recipe, weights, piece), all);
    this.update = engine.compile(({ before, total }) => update(setup, flat, before, total), allButChecks);
    this.whole = engine.compile(
      ({ before, piece }) =>
        update(setup, flat, before, pieceGradient(network, recipe, weightsOf(before.params), piece)),
      allButChecks,
    );
    this.weightsOnDevice = engine.compile(weightsOf, all);
    this.addOnDevice = engine.compile(added, all);
  }

  start(): Optimised {
    const { network, recipe, seed } = this.setup;
    const params = network.init(new Random(seed, "init"));
    const zeros = (): Values => filled([this.flat.size], 0);
    return {
      params,
      state: network.initState?.() as Host<unknown>,
      moments: { first: zeros(), second: zeros() },
      average: recipe.averageWeights === undefined ? undefined : this.flat.pack(params, zeros()),
    };
  }

  /** The same in ordinary memory. */
  async fetch({ params, state, moments, average }: Optimised): Promise<Optimised> {
    const copy = await this.setup.engine.fetch({ params, state, moments, average });
    return isHeld(params) ? { ...copy, params: this.flat.unpack(copy.params as Values) as Host<unknown> } : copy;
  }

  /** What would be validated and kept now, in ordinary memory. */
  async modelOf({ params, state, average }: Optimised): Promise<TrainedNetwork> {
    const model = await this.setup.engine.fetch({ params: average ?? params, state });
    const isVector = average !== undefined || isHeld(params);
    return isVector ? { ...model, params: this.flat.unpack(model.params as Values) as Host<unknown> } : model;
  }

  /** `step` counts from 0. The loss is the batch's before the update. */
  async step(
    { params, state, moments, average }: Optimised,
    batch: Int32Array,
    step: number,
    rate: number,
  ): Promise<Optimised & { loss: number; norm: number }> {
    const { network, recipe, dataset, engine } = this.setup;
    const decay = Math.min(recipe.averageWeights ?? 0, (2 + step) / (11 + step));
    const before = {
      params: isHeld(params) ? params : this.flat.pack(params, this.scratch.take("params", [this.flat.size])),
      moments,
      scalars: stepScalars(recipe, rate, step),
      averaging: average && { average, share: filled([], 1 - decay) },
    };
    // Batch statistics would count the filling, so a network that has them runs each batch as it is.
    const full = network.initState ? batch.length : Math.min(recipe.batchSize, dataset.samples.train.length);
    const classWeights = this.weigh(batch);
    const pieceAt = (first: number, size: number): Host<Piece> => ({
      ...this.gather(batch, first, size, step),
      state,
      classWeights,
    });
    const pieces = this.countPieces(full, pieceAt);
    const size = Math.ceil(full / pieces);

    let after: Host<Updated>;
    if (pieces === 1) after = await this.whole({ before, piece: pieceAt(0, size) });
    else {
      const weights = await (engine.holdsResults ? this.weightsOnDevice(before.params) : this.scorer.weightsOf(params));
      let total = await this.gradients({ weights, piece: pieceAt(0, size) });
      for (let first = size; first < batch.length; first += size)
        total = await this.add(total, await this.gradients({ weights, piece: pieceAt(first, size) }));
      after = await this.update({ before, total });
      engine.release([weights, total]);
    }
    engine.release([before, state]);
    return {
      params: isHeld(after.params) ? after.params : (this.flat.unpack(after.params) as Host<unknown>),
      state: after.state,
      moments: after.moments,
      average: after.average,
      loss: after.checks.data[0]!,
      norm: after.checks.data[1]!,
    };
  }

  private countPieces(full: number, pieceAt: (first: number, size: number) => Host<Piece>): number {
    const { network, recipe, engine, pieceSize } = this.setup;
    if (network.initState) return 1;
    if (pieceSize || engine.device === "cpu")
      return Math.ceil(full / (pieceSize ?? network.pieceSize ?? this.scorer.usualPieceSize));
    this.gpuPieces ??= piecesOnGpu(
      ({ params, piece }: { params: unknown; piece: Piece }) =>
        pieceGradient(network, recipe, network.collapse?.(params) ?? params, piece),
      { params: network.init(new Random()), piece: pieceAt(0, full) },
    );
    return this.gpuPieces;
  }

  /** Uses both up. */
  private async add(total: Host<PieceResult>, part: Host<PieceResult>): Promise<Host<PieceResult>> {
    const { engine } = this.setup;
    if (!engine.holdsResults) {
      addInto(total, part);
      return total;
    }
    const sum = await this.addOnDevice([total, part]);
    engine.release([total, part]);
    return sum;
  }

  private gather(batch: Int32Array, first: number, size: number, step: number): Omit<Host<Piece>, "state"> {
    const { network, dataset, seed } = this.setup;
    const { scorer, scratch } = this;
    const samples = pieceOf(batch, first, size);
    const shares = scratch.take("shares", [size]);
    shares.data.fill(1 / batch.length).fill(0, batch.length - first);
    return {
      x: scorer.windows(samples),
      targets: gatherTargets(dataset, samples, scratch.take("targets", scorer.forecastShape(size))),
      noise: network.draw?.(new Draws(seed, step, first, size, scratch)) as Host<unknown>,
      shares,
    };
  }
}
