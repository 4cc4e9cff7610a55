import { forecastWidth, type DataShape } from "@lob-papers/lob-core";
import { neural, type Network, type Recipe } from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";
import { lastRows } from "./window.js";

export interface NeuralOptions {
  recipe: Recipe;
  /** Reads only so many of the last rows of the dataset's window. */
  window?: number;
}

/** A learner whose network is built for the options' window, from the sizes among them. */
export function baseline<Options, Params, Weights, State, Noise>(
  build: (shape: DataShape, options: Options) => Network<Params, Weights, State, Noise>,
  options: NeuralOptions & NoInfer<Options>,
): ReturnType<typeof neural> {
  return neural((whole) => {
    const shape = lastRows(whole, options.window);
    return { ...build(shape, options), window: shape.window };
  }, options.recipe);
}

/** The units of a last layer: one for each class of each output. */
export function headWidth(shape: DataShape): number {
  return shape.outputNames.length * forecastWidth(shape);
}

/** [batch, `headWidth`] as a network's result. */
export function asOutputs(shape: DataShape, head: tf.Tensor): { outputs: tf.Tensor } {
  return { outputs: tf.reshape(head, [head.shape[0]!, shape.outputNames.length, -1]) };
}

/** [batch, time, features] to [time, batch, features] */
export function timeMajor(x: tf.Tensor): tf.Tensor {
  return tf.transpose(x, [1, 0, 2]);
}

/** [batch, time, features] to [batch, time · features] */
export function flattened(x: tf.Tensor): tf.Tensor {
  return tf.reshape(x, [x.shape[0]!, -1]);
}
