import { expectClose } from "@lob-papers/testing";
import { test } from "vitest";
import { learningRateAt } from "../src/schedule.js";

const LOSSES = [5, 5, 6, 4];

test.for([
  [undefined, [1, 1, 1, 1, 1, 1, 1, 1]],
  [{ kind: "cosine-by-epoch" }, [1, 1, 0.85355, 0.85355, 0.5, 0.5, 0.14645, 0.14645]],
  [{ kind: "cosine-by-step", warmUpSteps: 4 }, [0.25, 0.5, 0.75, 1, 1, 0.85355, 0.5, 0.14645]],
  [
    {
      kind: "stages",
      stages: [
        { fromEpoch: 2, factor: 0.1 },
        { fromEpoch: 4, factor: 0.01 },
      ],
    },
    [1, 1, 0.1, 0.1, 0.1, 0.1, 0.01, 0.01],
  ],
  [{ kind: "plateau", factors: [0.5, 0.1], patience: 1 }, [1, 1, 1, 1, 0.5, 0.5, 0.1, 0.1]],
  [{ kind: "plateau", factors: [0.5], patience: 2 }, [1, 1, 1, 1, 1, 1, 0.5, 0.5]],
])("four epochs of two steps under %j", ([schedule, factors]) => {
  const rates = factors.map(
    (_, step) => learningRateAt({ learningRate: 2, epochs: 4, schedule }, step, 2, LOSSES.slice(0, step >> 1)) / 2,
  );
  expectClose(rates, factors, 1e-5);
});
