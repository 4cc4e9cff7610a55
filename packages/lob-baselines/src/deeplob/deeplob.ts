// DeepLOB (Zhang, Zohren and Roberts, arXiv 1808.03668): convolutions, an inception module and an LSTM.
import type { DataShape, Learner } from "@lob-papers/lob-core";
import {
  asOutputs,
  BATCH,
  dense,
  dropout,
  headWidth,
  initDense,
  initKerasLstm,
  lstmLast,
  neuralFrom,
  xavier,
  type NeuralOptions,
} from "@lob-papers/lob-train";
import type { Dense, Network, Recurrent } from "@lob-papers/lob-train";
import type * as tf from "@tensorflow/tfjs";
import { encode, initEncoder, PIECE_SIZE, type Encoder, type Sizes } from "./encoder.js";

const DROPOUT = 0.2;

interface Params {
  encoder: Encoder;
  lstm: Recurrent;
  head: Dense;
}

function deepLobNetwork(shape: DataShape, sizes: Sizes): Network<Params, Params, undefined, tf.Tensor> {
  return {
    pieceSize: PIECE_SIZE,
    init: (random) => ({
      encoder: initEncoder(random, shape, sizes),
      lstm: initKerasLstm(random, 3 * sizes.pathChannels, sizes.units),
      head: initDense(random, sizes.units, headWidth(shape), xavier),
    }),
    draw: (draws) => draws.dropout([BATCH, 3 * sizes.pathChannels], DROPOUT), // whole channels, at every step alike
    apply: ({ encoder, lstm, head }, _state, { x, noise }) =>
      asOutputs(shape, dense(head, lstmLast(lstm, dropout(encode(encoder, x), noise)))),
  };
}

export function deepLob(options: NeuralOptions & Sizes): Learner {
  return neuralFrom(deepLobNetwork, options);
}
