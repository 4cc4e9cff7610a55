import { BlockBootstrap, classTally, plainTimeline, Random, RESAMPLES } from "@lob-papers/lob-core";
import { secondsOf, type Race } from "../race.js";

/** FI-2010's test windows, and TensorLOB's 11 models with 3 seeds. */
const [WINDOWS, RUNS, BLOCK] = [139_488, 33, 100];

export const races: Race[] = [
  {
    id: "bootstrap",
    unit: "seconds",
    setUp() {
      const random = new Random();
      const truth = new Float32Array(WINDOWS).map(() => random.below(3));
      const runs = Array.from({ length: RUNS }, () => new Float32Array(3 * WINDOWS).map(() => random.uniform()));
      const resample = (): void => {
        const bootstrap = new BlockBootstrap(plainTimeline(WINDOWS).order, BLOCK, RESAMPLES);
        for (const forecasts of runs) bootstrap.replicates(classTally(truth, forecasts), "weightedF1");
      };
      return { ours: () => secondsOf(resample) };
    },
  },
];
