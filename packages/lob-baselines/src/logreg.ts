// Multinomial logistic regression on the whole window.
import type { DataShape, Learner } from "@lob-papers/lob-core";
import {
  asOutputs,
  dense,
  flattened,
  headWidth,
  initDense,
  neuralFrom,
  type Dense,
  type Network,
  type NeuralOptions,
} from "@lob-papers/lob-train";

export function linearNetwork(shape: DataShape): Network<Dense> {
  return {
    init: (random) => initDense(random, shape.window * shape.featureCount, headWidth(shape)),
    apply: (layer, _state, { x }) => asOutputs(shape, dense(layer, flattened(x))),
  };
}

export function logreg(options: NeuralOptions): Learner {
  return neuralFrom(linearNetwork, options);
}
