import { fileURLToPath } from "node:url";
import { yardstickRate } from "../peers.js";
import { trainingRate, type Race } from "../race.js";

const PYTORCH = fileURLToPath(new URL("../../src/races/tlob.py", import.meta.url));
const EPOCH =
  "tlob main --preset paper --horizons 10 --seeds 7 --set epochs=1 --set stretch=900 --set scoredStretch=450";

export const races: Race[] = ["mlplob", "tlob"].map((name) => ({
  id: `train-${name}`,
  unit: "samples/s",
  setUp: (bench) => ({
    ours: () => trainingRate(name, EPOCH),
    peers: ["eager", "compile"].map((mode) => ({
      label: `PyTorch, ${mode}`,
      rate: () => yardstickRate(bench.python(), PYTORCH, [name, mode]),
    })),
  }),
}));
