import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { findData, prepareDataset, Random } from "@lob-papers/lob-core";
import { readTrades, tradePreparation } from "@lob-papers/shap-reduced";
import { fitOneLag } from "@lob-papers/shap-reduced/fit";
import {
  eagerAndCompiled,
  onRealFile,
  secondsOf,
  steadyRate,
  trainingRate,
  yardstickPeers,
  type Race,
} from "../race.js";

const SCIPY = fileURLToPath(new URL("../../src/races/shap-reduced.py", import.meta.url));

/** Calls a second, after one to warm up. */
function rateOf(work: () => unknown): Promise<number> {
  return steadyRate(async () => [1, await secondsOf(work)], 2);
}

async function explainedRate(): Promise<number> {
  const { deepShap, openEngine } = await import("@lob-papers/shap-reduced/deep-shap");
  const { tradeNetwork } = await import("@lob-papers/shap-reduced/network");
  const random = new Random();
  const windows = (count: number): Float32Array => new Float32Array(40 * count).map(() => random.normal());
  const layers = tradeNetwork({ window: 20, featureCount: 2, outputNames: ["return", "volume"], classes: null }).init(
    random,
  );
  const engine = await openEngine();
  try {
    const [explain, samples] = [deepShap(engine, layers, windows(100)), windows(1000)];
    return 1000 * (await rateOf(() => explain(samples)));
  } finally {
    await engine.dispose();
  }
}

/** Both targets from four starts each, on a real stock's untrimmed training samples. */
function fitRace(stock: string, file: string): Race {
  return onRealFile(`fit-one-lag-${stock}`, "pairs of fits/s", file, async (path, bench) => {
    const trades = await readTrades((await findData([path])).source, {});
    const { features, outputs, samples } = prepareDataset(tradePreparation, trades, { lags: 20 }).dataset;
    const rows = [...samples.train, ...samples.validation];
    const [returns, volume] = [0, 1].map((feature) => Float64Array.from(rows, (row) => features[2 * row + feature]!));
    const targets = outputs.map(({ truth }) => Float64Array.from(rows, (row) => truth[row]!));
    const saved = join(bench.folder, "columns.bin");
    writeFileSync(saved, Buffer.concat([returns!, volume!, ...targets].map(({ buffer }) => Buffer.from(buffer))));

    const fit = (): number[] => targets.map((target) => fitOneLag({ returns: returns!, volume: volume!, target }).mse);
    const scipy = (slopes: string): number => {
      const output = execFileSync(bench.python(), [SCIPY, saved, slopes], { encoding: "utf8" });
      const { perSecond, errors } = JSON.parse(output) as { perSecond: number; errors: number[] };
      if (fit().some((error, at) => error > errors[at]! + 1e-6)) throw new Error("SciPy found a lower error.");
      return perSecond;
    };
    return {
      ours: () => rateOf(fit),
      peers: ["numeric", "analytic"].map((slopes) => ({
        label: `SciPy, ${slopes} Jacobian`,
        rate: () => scipy(slopes),
      })),
    };
  });
}

export const races: Race[] = [
  {
    id: "train-shap-network",
    unit: "samples/s",
    setUp: (bench) => ({
      ours: () =>
        trainingRate(
          "network",
          "shap-reduced main --preset paper --instruments SIM-SMALL --seeds 7 --set trim=off --set patience=off --set epochs=1200",
        ),
      peers: yardstickPeers(bench, eagerAndCompiled(["train", "shap-network"], [256])),
    }),
  },
  {
    id: "deep-shap",
    unit: "samples/s against 100 of background",
    setUp: (bench) => ({ ours: explainedRate, peers: yardstickPeers(bench, [["shap"]]) }),
  },
  fitRace("aapl", "lobster/LOBSTER_SampleFile_AAPL_2012-06-21_1.zip"),
  fitRace("ibm", "lean/ibm"),
];
