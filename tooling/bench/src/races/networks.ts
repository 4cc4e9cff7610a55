// Networks through the library, on features drawn at random: their speed does not depend on the numbers.
import { baselines, xgboostStatus, type Baseline } from "@lob-papers/lob-baselines";
import { MOVES, Random, type Dataset, type DataShape, type Learner } from "@lob-papers/lob-core";
import { importCode, type ModelSpec } from "@lob-papers/lob-study";
import type * as Train from "@lob-papers/lob-train";
import { sharedRecipe } from "@lob-papers/tensorlob";
import { eagerAndCompiled, trainingRate, wallRate, yardstickPeers, type Race } from "../race.js";

export const RUNTIME = { engine: "compiled", threads: 1, seed: 1 };
const ROWS = 20_000;
const SECONDS = 3;
export const BOOK: DataShape = { window: 100, featureCount: 40, outputNames: ["move"], classes: MOVES };
export const ORDER_FLOW: DataShape = { ...BOOK, window: 60, featureCount: 31 };

export function randomData(shape: DataShape): Dataset {
  const random = new Random();
  const train = new Int32Array(ROWS - shape.window).map((_, index) => index + shape.window);
  return {
    shape,
    features: new Float32Array(ROWS * shape.featureCount).map(() => random.normal()),
    outputs: shape.outputNames.map((name) => ({
      name,
      reach: 1,
      truth: new Float32Array(ROWS).map(() => random.below(MOVES.length)),
    })),
    samples: { train, validation: train.slice(0, 100), test: train.slice(0, 100) },
    segments: [],
    time: null,
    quotes: null,
  };
}

export async function learnerOf<L = Train.NeuralLearner>(code: Baseline["learner"], options: unknown): Promise<L> {
  return (await importCode<(options: unknown) => L>(code))(options);
}

/** Units a second, after one call that compiles. */
async function timed(
  prepare: (train: typeof Train, engine: Train.Setup["engine"]) => Promise<() => Promise<number>>,
  duration = SECONDS,
): Promise<number> {
  const train = await import("@lob-papers/lob-train");
  const engine = await train.openEngine();
  try {
    return await wallRate(await prepare(train, engine), duration);
  } finally {
    await engine.dispose();
  }
}

export type Trainable = ModelSpec & { shape: DataShape };

/** Samples a second. */
export function training({ learner, options, recipe, window, shape }: Trainable, duration: number): Promise<number> {
  const dataset = randomData(shape);
  return timed(async ({ Trainer }, engine) => {
    const network = (await learnerOf(learner, { ...options, recipe, window })).network(dataset.shape);
    const unvalidated = { ...(recipe as Train.Recipe), keepBest: undefined };
    const trainer = new Trainer({ network, recipe: unvalidated, dataset, engine, seed: 1 });
    let state = trainer.start();
    return async () => {
      const before = state.trainSamples;
      state = await trainer.advance(state);
      return state.trainSamples - before;
    };
  }, duration);
}

/** Scoring a paper's own model in batches and one window at a time, against the yardstick's model of that name. */
export function scoringRaces(name: string, learner: Baseline["learner"], options: unknown, shape: DataShape): Race[] {
  const scoring = (batch: number): Promise<number> => {
    const dataset = randomData(shape);
    return timed(async ({ Scorer }, engine) => {
      const network = (await learnerOf(learner, options)).network(shape);
      const model = { params: network.init(new Random()), state: network.initState?.() as never };
      const scorer = new Scorer(network, dataset, engine);
      const samples = dataset.samples.train.subarray(0, batch);
      const frozen = await scorer.frozen(model);
      return async () => {
        await (batch === 1 ? frozen(scorer.windows(samples)) : scorer.predict(model, samples));
        return batch;
      };
    });
  };
  const race = (id: string, batch: number, peerBatches: number[]): Race => ({
    id,
    unit: "windows/s",
    setUp: (bench) => ({
      ours: () => scoring(batch),
      peers: yardstickPeers(bench, eagerAndCompiled(["predict", name], peerBatches)),
    }),
  });
  return [race(`score-${name}`, 2048, [256, 64]), race(`score-one-${name}`, 1, [1])];
}

const networks = Object.values(baselines).filter(({ usesEngine }) => usesEngine);

export const races: Race[] = [
  {
    id: "train-deeplob",
    unit: "samples/s",
    setUp: (bench) => ({
      ours: () =>
        trainingRate(
          "deeplob",
          "tensorlob main --preset paper --horizons 10 --seeds 7 --set epochs=1 --set stretch=6000 --set scoredStretch=1000",
        ),
      peers: yardstickPeers(bench, eagerAndCompiled(["train", "deeplob"], [64, 16, 8])),
    }),
  },
  ...scoringRaces(
    "tensorlob",
    { module: new URL("model.js", import.meta.resolve("@lob-papers/tensorlob")).href, export: "tensorLob" },
    sharedRecipe,
    BOOK,
  ),
  ...networks.map((baseline): Race => ({
    id: `baseline-${baseline.name}`,
    unit: "samples/s in training",
    setUp: () => ({ ours: () => training({ ...baseline, shape: baseline.normalisation ? BOOK : ORDER_FLOW }, 1) }),
  })),
  {
    id: "baseline-xgboost",
    unit: "samples/s in the first round",
    async setUp() {
      const { learner, options } = baselines.xgboost;
      const trees = await learnerOf<Learner>(learner, { ...options, rounds: 1 });
      const ours = async (): Promise<number> => {
        const { report } = await trees.fit(randomData(BOOK), RUNTIME);
        return report.trainSamples / report.trainSeconds;
      };
      return (await xgboostStatus()).problem ?? { ours };
    },
  },
];
