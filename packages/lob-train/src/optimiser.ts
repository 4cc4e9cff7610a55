// Adam, AdamW and plain SGD, on all parameters as one vector.
import type { Values } from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";
import type { Recipe } from "./recipe.js";

const BETA_1 = 0.9;
const BETA_2 = 0.999;

export type Moments = Record<"first" | "second", tf.Tensor>;

/** What changes from step to step, as one input, so that one graph serves every step. `step` counts from 0. */
export function stepScalars(
  { optimiser, weightDecay = 0, epsilon = 1e-8 }: Recipe,
  rate: number,
  step: number,
): Values {
  if (optimiser === "sgd") return { shape: [3], data: Float32Array.of(rate, 0, 1) };
  // Both bias corrections are folded into the step's size and ε, which saves a pass over the parameters.
  const root = Math.sqrt(1 - BETA_2 ** (step + 1));
  const shrink = optimiser === "adamw" ? 1 - rate * weightDecay : 1;
  return { shape: [3], data: Float32Array.of((rate * root) / (1 - BETA_1 ** (step + 1)), epsilon * root, shrink) };
}

/** Clips the gradient and takes one step. `norm` is the gradient's before clipping. */
export function optimise(
  { optimiser, weightDecay = 0, clipNorm }: Recipe,
  params: tf.Tensor,
  gradient: tf.Tensor,
  before: Moments,
  scalars: tf.Tensor,
): { params: tf.Tensor; moments: Moments; norm: tf.Tensor } {
  const [stepSize, epsilon, shrink] = tf.split(scalars, 3);
  const norm = tf.sqrt(tf.sum(tf.square(gradient)));
  const clipped = tf.mul(gradient, clipNorm === undefined ? 1 : tf.minimum(tf.div(clipNorm, tf.add(norm, 1e-6)), 1));
  const slope = optimiser !== "adamw" && weightDecay > 0 ? tf.add(clipped, tf.mul(params, weightDecay)) : clipped;
  if (optimiser === "sgd") return { params: tf.sub(params, tf.mul(slope, stepSize!)), moments: before, norm };
  const first = tf.add(tf.mul(before.first, BETA_1), tf.mul(slope, 1 - BETA_1));
  const second = tf.add(tf.mul(before.second, BETA_2), tf.mul(tf.square(slope), 1 - BETA_2));
  const shrunk = optimiser === "adamw" && weightDecay > 0 ? tf.mul(params, shrink!) : params;
  const change = tf.mul(tf.div(first, tf.add(tf.sqrt(second), epsilon!)), stepSize!);
  return { params: tf.sub(shrunk, change), moments: { first, second }, norm };
}
