import { Random, type DataShape } from "@lob-papers/lob-core";
import { countMultiplyAdds, filled } from "@lob-papers/tfjs-compile";
import type { Tensor } from "@tensorflow/tfjs";
import type { AnyNetwork } from "./network.js";
import { countParameters } from "./neural.js";

export interface Cost {
  /** Trained ones; batch statistics are left out. */
  parameters: number;
  /** In the matrix products that score one more window, as they are traced. Work on the weights alone is left out. */
  multiplyAdds: number;
}

export function networkCost(network: AnyNetwork, shape: DataShape): Cost {
  const [params, state] = [network.init(new Random()), network.initState?.()];
  const forward = (inputs: { params: unknown; state: unknown; x: Tensor }): Tensor =>
    network.apply(network.collapse?.(inputs.params) ?? inputs.params, inputs.state, { x: inputs.x }, false).outputs;
  const [one, two] = [1, 2].map((batch) =>
    countMultiplyAdds(forward, {
      params,
      state,
      x: filled([batch, network.window ?? shape.window, shape.featureCount], 0),
    }),
  );
  return { parameters: countParameters(params), multiplyAdds: two! - one! };
}
