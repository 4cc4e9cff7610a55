// What belongs to no one model: start-up, compiling, a second core, more data, and the share of the processor's peak.
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { baselines } from "@lob-papers/lob-baselines";
import type { Classifier, Results } from "@lob-papers/lob-study";
import stochlob from "@lob-papers/stochlob";
import tensorlob from "@lob-papers/tensorlob";
import tlob from "@lob-papers/tlob";
import { replicate, secondsOf, yardstickPeers, type Race } from "../race.js";
import { BOOK, learnerOf, ORDER_FLOW, randomData, RUNTIME, training, type Trainable } from "./networks.js";

const GRID = "tensorlob main --preset paper --models tensorlob --horizons 10 --seeds 1,2,3,4 --set epochs=2";
const ONE_EPOCH = "tensorlob main --models tensorlob --horizons 10 --seeds 1 --set epochs=1 --jobs 1";

/** The papers' own networks and every baseline, each with the shape of its paper's data. */
function networks(): Map<string, Trainable> {
  const own = [tensorlob, stochlob, tlob].flatMap(({ models }): Classifier[] => models?.classifiers ?? []);
  const all = [
    ...Object.values(baselines).map((spec) => ({ ...spec, shape: spec.normalisation ? BOOK : ORDER_FLOW })),
    ...own.map((spec) => ({
      ...spec,
      shape: spec.features ? ORDER_FLOW : { ...BOOK, window: spec.window ?? BOOK.window },
    })),
  ];
  return new Map(all.filter(({ usesEngine = true }) => usesEngine).map((spec) => [spec.name, spec]));
}

/** A fit of one step: tracing and setting up its graphs, that step, and scoring one window. */
async function compileSeconds({ learner, options, recipe, window, shape }: Trainable): Promise<number> {
  const oneStep = { ...recipe, maxSteps: 1 };
  const [made, dataset] = [await learnerOf(learner, { ...options, recipe: oneStep, window }), randomData(shape)];
  dataset.samples.validation = dataset.samples.validation.subarray(0, 1);
  return secondsOf(() => made.fit(dataset, RUNTIME));
}

/** Over the whole command, from an empty cache: simulating, preparing, scoring, statistics and the report count. */
async function fitsPerMinute(jobs: number): Promise<number> {
  let output = "";
  const seconds = await secondsOf(() => (output = replicate([...GRID.split(" "), "--jobs", String(jobs), "--json"])));
  const fits = (JSON.parse(output) as Results).jobs.filter(({ keys }) => keys.model === "tensorlob");
  return (60 * fits.length) / seconds;
}

/** Over a whole one-epoch command on some days of simulated LOBSTER files. */
function daysPerMinute(folder: string, days: number): () => Promise<number> {
  const data = join(folder, `${days}-days`);
  replicate(["data", "simulate", "--stock", "small-tick", "--levels", "10", "--days", String(days), "--out", data]);
  return async () => (60 * days) / (await secondsOf(() => replicate([...ONE_EPOCH.split(" "), "--data", data])));
}

/** A step is taken as three passes of the products that score a window, and a multiply-add as two operations. */
const peakRace = (name: string): Race => ({
  id: `peak-${name}`,
  unit: "GFLOP/s in training; the ratio is the share of the peak",
  mostRounds: 2,
  async setUp(bench) {
    const { networkCost } = await import("@lob-papers/lob-train");
    const spec = networks().get(name)!;
    const { learner, options, recipe, window, shape } = spec;
    const { multiplyAdds } = networkCost(
      (await learnerOf(learner, { ...options, recipe, window })).network(shape),
      shape,
    );
    return {
      ours: async () => (6 * multiplyAdds * (await training(spec, 2))) / 1e9,
      peers: yardstickPeers(bench, [["peak"]]),
    };
  },
});

export const races: Race[] = [
  {
    id: "start-list",
    unit: "seconds",
    setUp: () => ({ ours: () => secondsOf(() => replicate(["list"])) }),
  },
  {
    id: "compile-slowest",
    unit: "seconds, with the first step",
    mostRounds: 3,
    async setUp() {
      const tried = [];
      for (const [name, spec] of networks()) tried.push({ name, spec, seconds: await compileSeconds(spec) });
      const { name, spec } = tried.sort((a, b) => b.seconds - a.seconds)[0]!;
      console.log(`  of ${tried.length} networks, ${name}`);
      return { ours: () => compileSeconds(spec) };
    },
  },
  {
    id: "grid-two-cores",
    unit: "TensorLOB fits a minute",
    mostRounds: 2,
    setUp: () =>
      availableParallelism() < 2
        ? "it needs two cores"
        : { ours: () => fitsPerMinute(2), peers: [{ label: "ours with --jobs 1", rate: () => fitsPerMinute(1) }] },
  },
  {
    id: "scale-ten-times",
    unit: "days of data a minute, given 30",
    mostRounds: 1,
    setUp: ({ folder }) => ({
      ours: daysPerMinute(folder, 30),
      peers: [{ label: "ours given 3", rate: daysPerMinute(folder, 3) }],
    }),
  },
  // StochLOB's control has no score pass, so its step is what `networkCost` counts.
  ...["tensorlob", "stochlob-ce", "deeplob"].map(peakRace),
];
