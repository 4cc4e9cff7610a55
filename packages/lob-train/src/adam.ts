import { filled, leaves, mapLeaves, type Host, type Values } from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";
import type { Recipe } from "./recipe.js";

const BETA_1 = 0.9;
const BETA_2 = 0.999;

/** By parameter path. */
export type Moments = Record<string, { first: tf.Tensor; second: tf.Tensor }>;
/** What changes from step to step, as inputs, so that one graph serves every step. */
export type StepScalars = Record<"rate" | "firstCorrection" | "secondCorrection", tf.Tensor>;

export function zeroMoments(params: unknown): Host<Moments> {
  return Object.fromEntries(
    Array.from(leaves<Values>(params), ([path, { shape }]) => [
      path,
      { first: filled(shape, 0), second: filled(shape, 0) },
    ]),
  );
}

/** `step` counts from 0. */
export function stepScalars(rate: number, step: number): Host<StepScalars> {
  return {
    rate: filled([], rate),
    firstCorrection: filled([], 1 - BETA_1 ** (step + 1)),
    secondCorrection: filled([], 1 - BETA_2 ** (step + 1)),
  };
}

/** Clips the gradient and takes one Adam or AdamW step. `norm` is the gradient's before clipping. */
export function adamUpdate<Params>(
  recipe: Recipe,
  params: Params,
  gradient: Params,
  before: Moments,
  scalars: StepScalars,
): { params: Params; moments: Moments; norm: tf.Tensor } {
  const { optimiser, weightDecay = 0, epsilon = 1e-8, clipNorm } = recipe;
  const gradients = leaves<tf.Tensor>(gradient);
  const norm = tf.sqrt(tf.addN(Array.from(gradients.values(), (part) => tf.sum(tf.square(part)))));
  const clip = clipNorm === undefined ? 1 : tf.minimum(tf.div(clipNorm, tf.add(norm, 1e-6)), 1);
  const stepSize = tf.div(scalars.rate, scalars.firstCorrection);
  const shrink = optimiser === "adamw" ? tf.sub(1, tf.mul(scalars.rate, weightDecay)) : 1;

  const moments: Moments = {};
  const updated = mapLeaves(params, (param: tf.Tensor, path) => {
    const clipped = tf.mul(gradients.get(path)!, clip);
    const slope = optimiser === "adam" && weightDecay > 0 ? tf.add(clipped, tf.mul(param, weightDecay)) : clipped;
    const first = tf.add(tf.mul(before[path]!.first, BETA_1), tf.mul(slope, 1 - BETA_1));
    const second = tf.add(tf.mul(before[path]!.second, BETA_2), tf.mul(tf.square(slope), 1 - BETA_2));
    moments[path] = { first, second };
    const scale = tf.add(tf.sqrt(tf.div(second, scalars.secondCorrection)), epsilon);
    return tf.sub(tf.mul(param, shrink), tf.mul(stepSize, tf.div(first, scale)));
  }) as Params;
  return { params: updated, moments, norm };
}
