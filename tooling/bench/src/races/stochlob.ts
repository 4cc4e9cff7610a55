import { MOVES } from "@lob-papers/lob-core";
import { eagerAndCompiled, trainingRate, yardstickPeers, type Race } from "../race.js";
import { scoringRaces } from "./networks.js";

const learner = {
  module: new URL("model/learner.js", import.meta.resolve("@lob-papers/stochlob")).href,
  export: "stochLob",
};

const TRAINING = "stochlob main --preset paper --horizons 10 --seeds 0";

export const races: Race[] = [
  {
    id: "train-stochlob",
    unit: "samples/s",
    setUp: (bench) => ({
      ours: () => trainingRate("stochlob-jump", `${TRAINING} --set epochs=4`),
      peers: yardstickPeers(bench, eagerAndCompiled(["train", "stochlob"], [64, 32])),
    }),
  },
  ...["stochlob-gaussian", "stochlob-stable", "stochlob-ce"].map((name): Race => ({
    id: `variant-${name}`,
    unit: "samples/s in training",
    mostRounds: 2,
    setUp: () => ({ ours: () => trainingRate(name, `${TRAINING} --set epochs=1`) }),
  })),
  ...scoringRaces("stochlob", learner, {}, { window: 60, featureCount: 31, outputNames: ["move"], classes: MOVES }),
];
