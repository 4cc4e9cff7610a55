// Multinomial logistic regression on the whole window.
import type { DataShape, Learner } from "@lob-papers/lob-core";
import { dense, initDense, type Dense, type Network } from "@lob-papers/lob-train";
import { asOutputs, baseline, flattened, headWidth, type NeuralOptions } from "./baseline.js";

export function linearNetwork(shape: DataShape): Network<Dense> {
  return {
    init: (random) => initDense(random, shape.window * shape.featureCount, headWidth(shape)),
    apply: (layer, _state, { x }) => asOutputs(shape, dense(layer, flattened(x))),
  };
}

export function logreg(options: NeuralOptions): Learner {
  return baseline(linearNetwork, options);
}
