import {
  InputError,
  lastRows,
  Random,
  recordStorage,
  type DataShape,
  type Learner,
  type Runtime,
} from "@lob-papers/lob-core";
import {
  leaves,
  MissingDevice,
  openEngine,
  type DeviceName,
  type Engine,
  type EngineName,
} from "@lob-papers/tfjs-compile";
import type { AnyNetwork, Network, TrainedNetwork } from "./network.js";
import type { Recipe } from "./recipe.js";
import { Scorer } from "./scorer.js";
import { exportNetwork, serveNetwork } from "./serve.js";
import { Trainer, type TrainingState } from "./trainer.js";

function engineFor({ engine, threads, device }: Runtime): Promise<Engine> {
  return openEngine(engine as EngineName, threads, device as DeviceName | undefined).catch((error: unknown) => {
    throw error instanceof MissingDevice ? new InputError(error.message) : error;
  });
}

export async function withEngine<T>(runtime: Runtime, work: (engine: Engine) => Promise<T>): Promise<T> {
  const engine = await engineFor(runtime);
  try {
    return await work(engine);
  } finally {
    await engine.dispose();
  }
}

export function countParameters(params: unknown): number {
  return [...leaves(params).values()].reduce((count, { data }) => count + data.length, 0);
}

function assertFits(model: TrainedNetwork, network: AnyNetwork): void {
  const saved = leaves(model.params);
  for (const [path, { shape }] of leaves(network.init(new Random()))) {
    const found = saved.get(path)?.shape.join();
    if (found !== shape.join()) {
      throw new InputError(
        `The model does not fit this data: its "${path}" is ${found === undefined ? "missing" : `[${found}]`}, and the data needs [${shape.join()}].`,
      );
    }
  }
}

export type NeuralLearner = Learner<TrainedNetwork> & { network: (shape: DataShape) => AnyNetwork };

/** A learner that sizes a network to the dataset, trains it by the recipe and keeps its best epoch. */
export function neural<Params, Weights, State, Noise>(
  build: (shape: DataShape) => Network<Params, Weights, State, Noise>,
  recipe: Recipe,
): NeuralLearner {
  const networkFor = build as unknown as (shape: DataShape) => AnyNetwork;
  const fitting = (model: TrainedNetwork, shape: DataShape): AnyNetwork => {
    const network = networkFor(shape);
    assertFits(model, network);
    return network;
  };
  return {
    ...recordStorage(),
    network: networkFor,
    fit: (dataset, context) =>
      withEngine(context, async (engine) => {
        const trainer = new Trainer({
          network: networkFor(dataset.shape),
          recipe,
          dataset,
          engine,
          seed: context.seed,
        });
        let training = (await context.checkpoint?.load<TrainingState>()) ?? trainer.start();
        while (!trainer.isFinished(training)) {
          const note = `epoch ${training.epochs.length + 1} of ${recipe.epochs}`;
          training = await trainer.advance(training);
          context.onProgress?.({ done: training.step, total: trainer.totalSteps, note });
          await context.checkpoint?.offer(() => trainer.fetch(training));
        }
        const { best, epochs, trainSamples, trainSeconds } = training;
        const { params, state, epoch: bestEpoch } = best!;
        return {
          model: { params, state },
          report: { parameters: countParameters(params), trainSamples, trainSeconds, epochs, bestEpoch },
        };
      }),
    predict: (model, dataset, samples, runtime) =>
      withEngine(runtime, (engine) =>
        new Scorer(fitting(model, dataset.shape), dataset, engine).predict(model, samples),
      ),
    serve: async (model, shape, runtime) =>
      serveNetwork({ network: fitting(model, shape), model, shape, engine: await engineFor(runtime) }),
    toOnnx: (model, shape, options) =>
      withEngine({ engine: "compiled", threads: 1 }, (engine) =>
        exportNetwork({ network: fitting(model, shape), model, shape, engine }, options),
      ),
  };
}

export interface NeuralOptions {
  recipe: Recipe;
  /** Reads only so many of the last rows of the dataset's window. */
  window?: number;
}

/** A learner whose network is built for the options' window, from the sizes among them. */
export function neuralFrom<Options, Params, Weights, State, Noise>(
  build: (shape: DataShape, options: Options) => Network<Params, Weights, State, Noise>,
  options: NeuralOptions & NoInfer<Options>,
): NeuralLearner {
  return neural((whole) => {
    const shape = lastRows(whole, options.window);
    return { ...build(shape, options), window: shape.window };
  }, options.recipe);
}
