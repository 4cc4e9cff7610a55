import type { Random } from "@lob-papers/lob-core";
import type { Host } from "@lob-papers/tfjs-compile";
import type { Tensor } from "@tensorflow/tfjs";
import type { Draws } from "./draws.js";

export interface Inputs<Noise> {
  /** [batch, time, features] */
  x: Tensor;
  /** What `draw` made. Absent outside training. */
  noise?: Noise;
}

export interface Pass<Weights, Noise> extends Inputs<Noise> {
  weights: Weights;
  /** [batch, outputs, classes] of logits, or [batch, outputs, 1] of values. */
  outputs: Tensor;
  /** Of the same shape: one-hot classes, or values. */
  targets: Tensor;
}

export interface Applied<State> {
  outputs: Tensor;
  state?: State;
  /** [batch], added to each sample's loss: a term that shares its work with the outputs. */
  penalty?: Tensor;
}

/** A network is pure functions of plain trees of tensors, written once for every engine. */
export interface Network<Params, Weights = Params, State = undefined, Noise = undefined> {
  /** How many of a window's last rows it reads, if not all. Only those are gathered. */
  window?: number;
  /** The most samples that it should run at once, where a piece of about 1 MB of input is not the fastest. */
  pieceSize?: number;
  /** The same in scoring, where that differs. */
  scoringPieceSize?: number;
  init(random: Random): Host<Params>;
  /**
   * Statistics that training updates, such as BatchNorm's. They depend on the whole batch, so a network that has
   * them is never run in pieces.
   */
  initState?(): Host<State>;
  /** Work on the parameters alone, done once a step rather than once a piece. Without it, they are the weights. */
  collapse?(params: Params): Weights;
  /** Masks and noise for one piece of a batch. Nothing else may be random. */
  draw?(draws: Draws): Host<Noise>;
  apply(weights: Weights, state: State, inputs: Inputs<Noise>, training: boolean): Applied<State>;
  /** Each sample's loss, [batch]. `usual` is the recipe's cross-entropy or squared error, to add to or to ignore. */
  loss?(pass: Pass<Weights, Noise>, usual: Tensor): Tensor;
  /** Applied after every update. */
  constrain?(params: Params): Params;
}

export type AnyNetwork = Network<unknown, unknown, unknown, unknown>;

/** What training produces and prediction needs: trees of `Values`. */
export interface TrainedNetwork {
  params: Host<unknown>;
  state: Host<unknown>;
}
