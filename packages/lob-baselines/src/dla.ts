// The dual-attention LSTM in StochLOB's code: an encoder that weighs the features, and a decoder that weighs the
// encoder's states (after Qin et al., arXiv 1704.02971).
import type { DataShape, Learner, Random } from "@lob-papers/lob-core";
import {
  asOutputs,
  BATCH,
  dense,
  dropout,
  headWidth,
  initDense,
  initLstm,
  lstmStepper,
  neuralFrom,
  uniformFanIn,
  type NeuralOptions,
} from "@lob-papers/lob-train";
import type { Dense, Host, Memory, Network, Recurrent } from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";

const DROPOUT = 0.1;

interface Sizes {
  units: number;
}

interface Attention {
  query: Dense;
  /** U: [width, width] */
  key: tf.Tensor;
  /** v: [width, 1] */
  score: tf.Tensor;
}

interface Params {
  overFeatures: Attention;
  encoder: Recurrent;
  overTime: Attention;
  decoder: Recurrent;
  head: Dense;
}

function initAttention(random: Random, units: number, width: number): Host<Attention> {
  return {
    query: initDense(random, 2 * units, width),
    key: uniformFanIn(random, [width, width], width),
    score: uniformFanIn(random, [width, 1], width),
  };
}

/** For items of [count, batch, width], gives softmax(v·tanh(Linear([h, c]) + U·item)): [batch, count]. */
function attention({ query, key, score }: Attention, items: tf.Tensor): (memory: Memory) => tf.Tensor {
  const [count, batch, width] = items.shape as [number, number, number];
  const keys = tf.reshape(tf.matMul(tf.reshape(items, [-1, width]), key), items.shape);
  return ({ h, c }) => {
    const match = tf.tanh(tf.add(keys, dense(query, tf.concat([h, c], 1))));
    return tf.softmax(tf.transpose(tf.reshape(tf.matMul(tf.reshape(match, [-1, width]), score), [count, batch])));
  };
}

function dlaNetwork(shape: DataShape, { units }: Sizes): Network<Params, Params, undefined, tf.Tensor> {
  return {
    pieceSize: 32,
    init: (random) => ({
      overFeatures: initAttention(random, units, shape.window),
      encoder: initLstm(random, shape.featureCount, units),
      overTime: initAttention(random, units, units),
      decoder: initLstm(random, units, units),
      head: initDense(random, units, headWidth(shape)),
    }),
    draw: (draws) => draws.dropout([BATCH, units], DROPOUT),
    apply(params, _state, { x, noise }) {
      const zeros = tf.fill([x.shape[0]!, units], 0);

      const weighFeatures = attention(params.overFeatures, tf.transpose(x, [2, 0, 1]));
      const encode = lstmStepper(params.encoder);
      let memory: Memory = { h: zeros, c: zeros };
      const states = tf.unstack(x, 1).map((row) => (memory = encode(tf.mul(row, weighFeatures(memory)), memory)).h);

      const encoded = tf.stack(states); // [time, batch, units]
      const byWindow = tf.transpose(encoded, [1, 0, 2]);
      const weighSteps = attention(params.overTime, encoded);
      const decode = lstmStepper(params.decoder);
      memory = { h: zeros, c: zeros };
      for (let step = 0; step < shape.window; step++)
        memory = decode(tf.squeeze(tf.matMul(tf.expandDims(weighSteps(memory), 1), byWindow), [1]), memory);
      return asOutputs(shape, dense(params.head, dropout(memory.h, noise)));
    },
  };
}

export function dla(options: NeuralOptions & Sizes): Learner {
  return neuralFrom(dlaNetwork, options);
}
