import { MOVES } from "@lob-papers/lob-core";
import { eagerAndCompiled, trainingRate, yardstickPeers, type Race } from "../race.js";
import { scoringRaces } from "./networks.js";

const learner = {
  module: new URL("model/learner.js", import.meta.resolve("@lob-papers/stochlob")).href,
  export: "stochLob",
};

export const races: Race[] = [
  {
    id: "train-stochlob",
    unit: "samples/s",
    setUp: (bench) => ({
      ours: () => trainingRate("stochlob-jump", "stochlob main --preset paper --horizons 10 --seeds 0 --set epochs=4"),
      peers: yardstickPeers(bench, eagerAndCompiled(["train", "stochlob"], [64, 32])),
    }),
  },
  ...scoringRaces("stochlob", learner, {}, { window: 60, featureCount: 31, outputNames: ["move"], classes: MOVES }),
];
