// LinVAR, as StochLOB's authors ran it: a linear state h ← hA + xB + b, and logits x_last·C + hD + c.
import type { DataShape, Learner } from "@lob-papers/lob-core";
import {
  asOutputs,
  dense,
  flattened,
  headWidth,
  initDense,
  neuralFrom,
  uniform,
  uniformFanIn,
  type Dense,
  type Network,
  type NeuralOptions,
} from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";

interface Sizes {
  states: number;
}

interface Params {
  /** A */
  transition: tf.Tensor;
  /** B and b */
  input: Dense;
  /** C */
  direct: tf.Tensor;
  /** D and c */
  head: Dense;
}

/** Nothing in the model bends, so it is one dense layer over the window: a row k steps back acts through B·Aᵏ·D. */
function collapse({ transition, input, direct, head }: Params, window: number): Dense {
  const reach = [head.weight];
  while (reach.length < window) reach.unshift(tf.matMul(transition, reach[0]!));
  const byStep = tf.reshape(tf.matMul(input.weight, tf.concat(reach, 1)), [direct.shape[0]!, window, -1]);
  const earlier = tf.fill([(window - 1) * direct.shape[0]!, head.bias.size], 0);
  return {
    weight: tf.add(tf.reshape(tf.transpose(byStep, [1, 0, 2]), [-1, head.bias.size]), tf.concat([earlier, direct])),
    bias: dense({ weight: tf.addN(reach), bias: head.bias }, input.bias),
  };
}

function linVarNetwork(shape: DataShape, { states }: Sizes): Network<Params, Dense> {
  const { window, featureCount } = shape;
  return {
    init: (random) => ({
      transition: uniform(random, [states, states], 0.05),
      input: initDense(random, featureCount, states),
      direct: uniformFanIn(random, [featureCount, headWidth(shape)], featureCount),
      head: initDense(random, states, headWidth(shape)),
    }),
    collapse: (params) => collapse(params, window),
    apply: (layer, _state, { x }) => asOutputs(shape, dense(layer, flattened(x))),
  };
}

export function linVar(options: NeuralOptions & Sizes): Learner {
  return neuralFrom(linVarNetwork, options);
}
