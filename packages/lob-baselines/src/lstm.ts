// An LSTM and one dense layer (Tsantekidis et al., doi 10.23919/eusipco.2017.8081663).
import type { DataShape, Learner } from "@lob-papers/lob-core";
import {
  asOutputs,
  dense,
  headWidth,
  initDense,
  initLstm,
  leakyRelu,
  lstmLast,
  neuralFrom,
  timeMajor,
  type NeuralOptions,
} from "@lob-papers/lob-train";
import type { Dense, Network, Recurrent } from "@lob-papers/lob-train";

interface Sizes {
  units: number;
  denseUnits: number;
}

interface Params {
  lstm: Recurrent;
  hidden: Dense;
  head: Dense;
}

function lstmNetwork(shape: DataShape, { units, denseUnits }: Sizes): Network<Params> {
  return {
    pieceSize: 128,
    init: (random) => ({
      lstm: initLstm(random, shape.featureCount, units),
      hidden: initDense(random, units, denseUnits),
      head: initDense(random, denseUnits, headWidth(shape)),
    }),
    apply(params, _state, { x }) {
      const last = lstmLast(params.lstm, timeMajor(x)); // [batch, units]
      return asOutputs(shape, dense(params.head, leakyRelu(dense(params.hidden, last))));
    },
  };
}

export function lstm(options: NeuralOptions & Sizes): Learner {
  return neuralFrom(lstmNetwork, options);
}
