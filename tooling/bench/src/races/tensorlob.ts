import tensorlob, { ablationNames, sharedRecipe } from "@lob-papers/tensorlob";
import { eagerAndCompiled, trainingRate, yardstickPeers, type Race } from "../race.js";
import { BOOK, training } from "./networks.js";

export const races: Race[] = [
  {
    id: "train-tensorlob",
    unit: "samples/s",
    setUp: (bench) => ({
      ours: () => trainingRate("tensorlob", "tensorlob main --preset paper --horizons 10 --seeds 7 --set epochs=2"),
      peers: yardstickPeers(bench, eagerAndCompiled(["train", "tensorlob"], [1024, 256, 128, 64])),
    }),
  },
  ...ablationNames.map((name): Race => {
    const learner = tensorlob.models!.learnerOf(name)!;
    const spec = { name, learner, options: { ...sharedRecipe }, recipe: sharedRecipe, shape: BOOK };
    return { id: `variant-${name}`, unit: "samples/s in training", setUp: () => ({ ours: () => training(spec, 1) }) };
  }),
];
