import { eagerAndCompiled, trainingRate, yardstickPeers, type Race } from "../race.js";

export const races: Race[] = [
  {
    id: "train-tensorlob",
    unit: "samples/s",
    setUp: (bench) => ({
      ours: () => trainingRate("tensorlob", "tensorlob main --preset paper --horizons 10 --seeds 7 --set epochs=2"),
      peers: yardstickPeers(bench, eagerAndCompiled(["train", "tensorlob"], [1024, 256, 128, 64])),
    }),
  },
];
