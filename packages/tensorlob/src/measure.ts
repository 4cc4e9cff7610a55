import { loadDataset } from "@lob-papers/lob-core";
import type { TaskContext } from "@lob-papers/lob-study";
import { networkCost, Scorer, Trainer, withEngine, type NeuralLearner, type Recipe } from "@lob-papers/lob-train";

export interface MeasureSettings {
  options: unknown;
  recipe: Recipe;
  seconds: number;
}

export type Measures = Record<"parameters" | "multiplyAdds" | "trainedPerSecond" | "scoredPerSecond", number>;

/** Samples a second, after one call that compiles. */
async function rateOf(work: () => Promise<unknown>, samples: number, seconds: number): Promise<number> {
  await work();
  const began = performance.now();
  for (let calls = 1; ; calls++) {
    await work();
    const elapsed = (performance.now() - began) / 1000;
    if (elapsed >= seconds) return (calls * samples) / elapsed;
  }
}

/** An untrained network's size, and its speed on this machine. */
export async function measure(
  context: TaskContext<MeasureSettings, { learner: (options: unknown) => NeuralLearner }, "dataset">,
): Promise<Measures> {
  const { options, seconds } = context.settings;
  const whole = await loadDataset(context.inputs.dataset);
  const batch = whole.samples.train.subarray(0, context.settings.recipe.batchSize);
  const dataset = { ...whole, samples: { ...whole.samples, train: batch } };
  const recipe = { ...context.settings.recipe, keepBest: undefined };
  const network = context.uses.learner(options).network(dataset.shape);
  return withEngine(context.runtime, async (engine) => {
    const [trainer, scorer] = [
      new Trainer({ network, recipe, dataset, engine, seed: 0 }),
      new Scorer(network, dataset, engine),
    ];
    const model = trainer.start();
    let training = model;
    return {
      ...networkCost(network, dataset.shape),
      trainedPerSecond: await rateOf(async () => (training = await trainer.advance(training)), batch.length, seconds),
      scoredPerSecond: await rateOf(() => scorer.predict(model, batch), batch.length, seconds),
    };
  });
}
