// One hidden layer on the whole window (Tsantekidis et al., doi 10.23919/eusipco.2017.8081663).
import type { DataShape, Learner } from "@lob-papers/lob-core";
import {
  asOutputs,
  dense,
  flattened,
  headWidth,
  initDense,
  leakyRelu,
  neuralFrom,
  type Dense,
  type Network,
  type NeuralOptions,
} from "@lob-papers/lob-train";

interface Sizes {
  units: number;
}

function mlpNetwork(shape: DataShape, { units }: Sizes): Network<Record<"hidden" | "head", Dense>> {
  return {
    pieceSize: 512, // the weights outweigh a small piece
    init: (random) => ({
      hidden: initDense(random, shape.window * shape.featureCount, units),
      head: initDense(random, units, headWidth(shape)),
    }),
    apply: ({ hidden, head }, _state, { x }) => asOutputs(shape, dense(head, leakyRelu(dense(hidden, flattened(x))))),
  };
}

export function mlp(options: NeuralOptions & Sizes): Learner {
  return neuralFrom(mlpNetwork, options);
}
