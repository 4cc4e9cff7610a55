import { neural, type Host, type NeuralLearner } from "@lob-papers/lob-train";
import type { StochLobOptions } from "../models.js";
import { stochLobNetwork, type Params } from "./network.js";

/** Trains with the score head, and keeps the model without it. The report counts the parameters that were trained. */
export function stochLob(options: StochLobOptions): NeuralLearner {
  return {
    ...neural((shape) => stochLobNetwork(shape), options.recipe),
    async fit(dataset, context) {
      const trainer = neural((shape) => stochLobNetwork(shape, options), options.recipe);
      const { model, report } = await trainer.fit(dataset, context);
      const { score: _, ...params } = model.params as Host<Params>;
      return { model: { ...model, params } as typeof model, report };
    },
  };
}
