// DeepLOB-Seq and DeepLOB-Att (Zhang and Zohren, arXiv 2105.10430): an LSTM decodes one horizon a step.
import { forecastWidth, type DataShape, type Learner } from "@lob-papers/lob-core";
import {
  batchNorm,
  dense,
  initBatchNorm,
  initBatchStatistics,
  initDense,
  neuralFrom,
  type NeuralOptions,
} from "@lob-papers/lob-train";
import { initKerasLstm, lstm, lstmStepper, xavier } from "@lob-papers/lob-train";
import type { BatchNorm, BatchStatistics, Dense, Network, Recurrent } from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";
import { encode, initEncoder, PIECE_SIZE, type Encoder, type Sizes } from "./encoder.js";

/** Keras's momentum of 0.6 is the share of the past. */
const BATCH_NORM = { momentum: 0.4, epsilon: 1e-3 };

interface Options extends Sizes {
  /** Without it, the context stays the encoder's last state. */
  attention: boolean;
}

interface Params {
  encoder: Encoder;
  lstm: Recurrent;
  decoder: Recurrent;
  /** With attention, one for each horizon. */
  norms: BatchNorm[];
  head: Dense;
}

/** The mean of [batch, time, units], weighted by the softmax of each step's product with the query. */
function attend(states: tf.Tensor, query: tf.Tensor): tf.Tensor {
  const weights = tf.softmax(tf.matMul(tf.expandDims(query, 1), states, false, true));
  return tf.squeeze(tf.matMul(weights, states), [1]);
}

function multiHorizonNetwork(shape: DataShape, options: Options): Network<Params, Params, BatchStatistics[]> {
  const { attention, pathChannels, units } = options;
  const width = forecastWidth(shape);
  const attending = attention ? shape.outputNames : [];
  return {
    pieceSize: PIECE_SIZE,
    init: (random) => ({
      encoder: initEncoder(random, shape, options),
      lstm: initKerasLstm(random, 3 * pathChannels, units),
      decoder: initKerasLstm(random, width + units, units),
      norms: attending.map(() => initBatchNorm(units)),
      head: initDense(random, 2 * units, width, xavier),
    }),
    initState: attention ? () => attending.map(() => initBatchStatistics(units)) : undefined,
    apply(params, before, { x }, training) {
      const batch = x.shape[0]!;
      const { states, last } = lstm(params.lstm, encode(params.encoder, x));
      const byWindow = tf.transpose(states, [1, 0, 2]);
      const decode = lstmStepper(params.decoder);
      const state: BatchStatistics[] = [];
      let [memory, context] = [last, last.h];
      let forecast: tf.Tensor = tf.concat([tf.fill([batch, 1], 1), tf.fill([batch, width - 1], 0)], 1);
      const logits = shape.outputNames.map((_, horizon) => {
        memory = decode(tf.concat([forecast, context], 1), memory);
        if (attention) {
          const attended = attend(byWindow, memory.h);
          const { y, running } = batchNorm(params.norms[horizon]!, before[horizon]!, attended, training, BATCH_NORM);
          context = y;
          state.push(running);
        }
        const output = dense(params.head, tf.concat([memory.h, context], 1));
        forecast = shape.classes ? tf.softmax(output) : output;
        return output;
      });
      return { outputs: tf.stack(logits, 1), state: attention ? state : undefined };
    },
  };
}

export function multiHorizon(options: NeuralOptions & Options): Learner {
  return neuralFrom(multiHorizonNetwork, options);
}
