// DeepLOB as StochLOB's authors ran it, on features of any kind. Tensors are [time, batch, features, channels].
import { InputError, type DataShape, type Learner } from "@lob-papers/lob-core";
import {
  asOutputs,
  BATCH,
  batchNorm,
  convolveTime,
  dense,
  dropout,
  headWidth,
  initBatchNorm,
  neuralFrom,
  timeMajor,
  type NeuralOptions,
} from "@lob-papers/lob-train";
import { initBatchStatistics, initConvolution, initDense, initLstm, leakyRelu, lstmLast } from "@lob-papers/lob-train";
import type { BatchNorm, BatchStatistics, Dense, Network, Recurrent } from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";
import type { Sizes } from "./encoder.js";

const DROPOUT = 0.1;
/** Two unpadded convolutions of 4 taps leave one step of so many. */
const SHORTEST_WINDOW = 7;

interface Params {
  /** Three in a row, then three side by side. */
  layers: { convolution: Dense; norm: BatchNorm }[];
  lstm: Recurrent;
  head: Dense;
}

/** Each feature beside the next, with a zero at both ends: […, features] to […, features + 1, 2]. */
function neighbours(x: tf.Tensor): tf.Tensor {
  const zeros = tf.fill(x.shape.with(-1, 1), 0);
  return tf.stack([tf.concat([zeros, x], 2), tf.concat([x, zeros], 2)], 3);
}

function ofiNetwork(
  shape: DataShape,
  { channels, pathChannels, units }: Sizes,
): Network<Params, Params, BatchStatistics[], tf.Tensor> {
  if (shape.window < SHORTEST_WINDOW)
    throw new InputError(`deeplob-ofi needs a window of at least ${SHORTEST_WINDOW} rows, not ${shape.window}.`);
  const sizes = [
    { taps: 2, inputs: 1, outputs: channels },
    ...[4, 4].map((taps) => ({ taps, inputs: channels, outputs: channels })),
    ...[1, 3, 5].map((taps) => ({ taps, inputs: channels, outputs: pathChannels })),
  ];
  return {
    scoringPieceSize: 8,
    init: (random) => ({
      layers: sizes.map(({ taps, inputs, outputs }) => ({
        convolution: initConvolution(random, taps, inputs, outputs),
        norm: initBatchNorm(outputs),
      })),
      lstm: initLstm(random, 3 * pathChannels, units),
      head: initDense(random, units, headWidth(shape)),
    }),
    initState: () => sizes.map(({ outputs }) => initBatchStatistics(outputs)),
    draw: (draws) => draws.dropout([BATCH, units], DROPOUT),
    apply({ layers, lstm, head }, before, { x, noise }, training) {
      const state: BatchStatistics[] = [];
      const layer = (index: number, input: tf.Tensor, padding?: "valid"): tf.Tensor => {
        const { convolution, norm } = layers[index]!;
        const { y, running } = batchNorm(norm, before[index]!, convolveTime(convolution, input, { padding }), training);
        state[index] = running;
        return leakyRelu(y);
      };
      const stem = layer(2, layer(1, layer(0, neighbours(timeMajor(x))), "valid"), "valid");
      const paths = [3, 4, 5].map((index) => tf.mean(layer(index, stem), 2)); // [time, batch, channels]
      return { ...asOutputs(shape, dense(head, dropout(lstmLast(lstm, tf.concat(paths, 2)), noise))), state };
    },
  };
}

export function deepLobOfi(options: NeuralOptions & Sizes): Learner {
  return neuralFrom(ofiNetwork, options);
}
