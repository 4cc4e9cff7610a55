import { countClasses, truthOf, type Dataset } from "@lob-papers/lob-core";
import type { Values } from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";
import type { Recipe } from "./recipe.js";

/** Each sample's cross-entropy, averaged over outputs. `classWeights` is [outputs, classes]. */
export function crossEntropy(logits: tf.Tensor, oneHot: tf.Tensor, classWeights: tf.Tensor, smoothing = 0): tf.Tensor {
  const targets = tf.add(tf.mul(oneHot, 1 - smoothing), smoothing / oneHot.shape.at(-1)!);
  return tf.neg(tf.mean(tf.sum(tf.mul(tf.mul(targets, classWeights), tf.logSoftmax(logits)), -1), -1));
}

export function squaredError(values: tf.Tensor, targets: tf.Tensor): tf.Tensor {
  return tf.mean(tf.squaredDifference(values, targets), [1, 2]);
}

/** Writes the samples' one-hot classes or values into `targets`, which is [samples, outputs, width]. */
export function gatherTargets({ outputs, shape }: Dataset, samples: Int32Array, targets: Values): Values {
  const data = targets.data.fill(0);
  const width = targets.shape[2]!;
  const [stride, isClass] = [outputs.length * width, Boolean(shape.classes)];
  for (let output = 0; output < outputs.length; output++) {
    const { truth } = outputs[output]!;
    for (let index = 0, at = output * width; index < samples.length; index++, at += stride) {
      const value = truth[samples[index]!]!;
      if (isClass) data[at + value] = 1;
      else data[at] = value;
    }
  }
  return targets;
}

/**
 * Gives a batch's class weights, scaled to average 1 over the whole batch. That is PyTorch's weighted mean, and it
 * lets the pieces' losses simply add up.
 */
export function classWeigher(dataset: Dataset, { classWeights }: Recipe): (batch: Int32Array) => Values | undefined {
  const { outputs, shape, samples } = dataset;
  const classCount = shape.classes?.length;
  if (classCount === undefined) return () => undefined;
  if (Array.isArray(classWeights) && classWeights.length !== classCount) {
    throw new Error(`The recipe has ${classWeights.length} class weights for ${classCount} classes.`);
  }
  const weights = outputs.map((output) =>
    classWeights === "balanced"
      ? countClasses(truthOf(output, samples.train), classCount).map((count) => (count > 0 ? 1 / count : 0))
      : (classWeights ?? Array<number>(classCount).fill(1)),
  );
  return (batch) => {
    const scaled = outputs.flatMap(({ truth }, output) => {
      const total = batch.reduce((sum, row) => sum + weights[output]![truth[row]!]!, 0);
      return weights[output]!.map((weight) => (weight * batch.length) / total);
    });
    return { shape: [outputs.length, classCount], data: Float32Array.from(scaled) };
  };
}
