import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Results } from "@lob-papers/lob-study";

type Rate = number | Promise<number>;

export interface Bench {
  /** A folder for this race's files, removed after it. */
  folder: string;
  /** The folder of real sample files, which may be absent. */
  realData: string;
  /** Runs the yardstick script on one thread, and returns its rate. Absent where there is no such script. */
  yardstick?: (args: string[]) => number;
  /** A Python with PyTorch, pandas, SciPy and shap, installed on first use. */
  python(): string;
}

export interface Entrants {
  ours(): Rate;
  /** Each way in which the work could be done elsewhere. The fastest races. */
  peers?: { label: string; rate(): Rate }[];
}

/** One kind of work. */
export interface Race {
  /** `pnpm bench train` runs the races whose ids hold "train". */
  id: string;
  unit: string;
  /** For a race whose rounds are long. */
  mostRounds?: number;
  /** Makes what the race needs, or says why it cannot run. */
  setUp(bench: Bench): Entrants | string | Promise<Entrants | string>;
}

/** The yardstick, once with each list of arguments. */
export function yardstickPeers({ yardstick }: Bench, argumentLists: string[][]): Entrants["peers"] {
  return (
    yardstick &&
    argumentLists.map((args) => ({ label: args.join(" "), rate: () => yardstick([...args, "--seconds", "3"]) }))
  );
}

export function eagerAndCompiled(args: string[], batches: number[]): string[][] {
  return batches.flatMap((batch) => [[], ["--compile"]].map((mode) => [...args, "--batch", String(batch), ...mode]));
}

export async function secondsOf(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

/** Units a second, after one pass to warm up. A pass gives its units and its seconds. */
export async function steadyRate(pass: () => Promise<[number, number]>, duration = 1.5): Promise<number> {
  await pass();
  let [units, seconds] = [0, 0];
  while (seconds < duration) {
    const [done, taken] = await pass();
    units += done;
    seconds += taken;
  }
  return units / seconds;
}

/** The same by the clock, for work that gives its units. */
export function wallRate(work: () => Rate, duration?: number): Promise<number> {
  return steadyRate(async () => {
    let units = 0;
    const seconds = await secondsOf(async () => (units = await work()));
    return [units, seconds];
  }, duration);
}

export function onRealFile(
  id: string,
  unit: string,
  file: string,
  setUp: (path: string, bench: Bench) => ReturnType<Race["setUp"]>,
): Race {
  return {
    id,
    unit,
    setUp: (bench) =>
      existsSync(join(bench.realData, file)) ? setUp(join(bench.realData, file), bench) : `it needs ${file}`,
  };
}

/** Runs the built command line in an empty folder, and so from an empty cache. */
export function replicate(args: string[]): string {
  const bin = fileURLToPath(new URL("../../../apps/replicate/bin.js", import.meta.url));
  const cwd = mkdtempSync(join(tmpdir(), "lob-bench-"));
  try {
    return execFileSync(process.execPath, [bin, ...args], { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Samples a second over whole training epochs, through the command line. */
export function trainingRate(model: string, command: string): number {
  const args = [...command.split(" "), "--models", model, "--jobs", "1", "--threads", "1", "--json"];
  const { jobs } = JSON.parse(replicate(args)) as Results;
  const { trainSamples, trainSeconds } = jobs.find(({ keys }) => keys.model === model)!;
  return trainSamples / trainSeconds;
}
