import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Results } from "@lob-papers/lob-study";

/** One kind of work, done by us and by the yardstick. */
export interface Race {
  name: string;
  unit: string;
  ours(): number;
  /** The yardstick's arguments for each way that it could be run. It races in its fastest. */
  peerOptions: string[][];
}

/** Samples a second over whole training epochs, through the built command line, from an empty cache. */
function trainingRate(model: string, args: string[]): number {
  const bin = fileURLToPath(new URL("../../../apps/replicate/bin.js", import.meta.url));
  const cwd = mkdtempSync(join(tmpdir(), "lob-bench-"));
  try {
    const command = [bin, ...args, "--models", model, "--jobs", "1", "--threads", "1", "--json"];
    const { jobs } = JSON.parse(
      execFileSync(process.execPath, command, { cwd, encoding: "utf8", stdio: "pipe" }),
    ) as Results;
    const { trainSamples, trainSeconds } = jobs.find(({ keys }) => keys.model === model)!;
    return trainSamples / trainSeconds;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const eagerAndCompiled = (args: string[], batches: number[]): string[][] =>
  batches.flatMap((batch) => [[], ["--compile"]].map((mode) => [...args, "--batch", String(batch), ...mode]));

export const races: Race[] = [
  {
    name: "TensorLOB training",
    unit: "samples/s",
    ours: () =>
      trainingRate("tensorlob", [
        "tensorlob",
        "main",
        "--preset",
        "paper",
        "--horizons",
        "10",
        "--seeds",
        "7",
        "--set",
        "epochs=2",
      ]),
    peerOptions: eagerAndCompiled(["train", "tensorlob"], [1024, 256, 128, 64]),
  },
];
