// A seeded random search with successive halving (Jamieson and Talwalkar, 2016). It sees validation samples only.
import { Random, type MetricName } from "@lob-papers/lob-core";
import { isNotFinite } from "./checked-forecasts.js";
import { rankOnValidation } from "./contest.js";
import { JobFailure } from "./jobs/job.js";
import type { Model } from "./model.js";
import type { CommonSettings } from "./settings.js";
import type { PreparedJob, Run, Study } from "./study.js";

export interface Tunable {
  learningRate: number;
  weightDecay?: number;
  epochs: number;
  maxSteps?: number;
}

export interface Search<Recipe extends Tunable> {
  /** The first candidate, and the source of all that is not searched. */
  recipe: Recipe;
  modelWith(recipe: Recipe): Model;
  metric: MetricName;
}

const RANGES = { learningRate: [1e-4, 1e-2], weightDecay: [1e-6, 1e-1] } as const;

/** Every model gets the same draws. One more trial leaves the earlier ones as they were. */
function candidates<Recipe extends Tunable>(recipe: Recipe, trials: number): Recipe[] {
  return Array.from({ length: trials }, (_, trial) => {
    const random = new Random("search", trial);
    const draw = ([low, high]: readonly [number, number]): number =>
      Number((low * (high / low) ** random.uniform()).toPrecision(2));
    if (trial === 0) return recipe;
    return { ...recipe, learningRate: draw(RANGES.learningRate), weightDecay: draw(RANGES.weightDecay) };
  });
}

function shortened<Recipe extends Tunable>(recipe: Recipe, share: number): Recipe {
  const { epochs, maxSteps } = recipe;
  return {
    ...recipe,
    epochs: Math.ceil(epochs * share),
    ...(maxSteps ? { maxSteps: Math.ceil(maxSteps * share) } : {}),
  };
}

/** Each round trains the candidates afresh for twice as long as the last, and keeps the better half. */
export async function tune<Recipe extends Tunable>(
  study: Study<CommonSettings>,
  dataset: PreparedJob,
  search: Search<Recipe>,
): Promise<Recipe> {
  const { trials, seeds } = study.settings;
  let left = candidates(search.recipe, trials).map((recipe, trial) => ({ recipe, trial, runs: [] as Run[] }));
  while (left.length > 1) {
    const rounds = Math.ceil(Math.log2(left.length));
    const share = 2 ** -rounds;
    const leadsTo = {
      jobs: (left.length - 2 + seeds.length) / left.length,
      work: rounds - 1 + seeds.length / share / left.length,
    };
    const failures: JobFailure[] = [];
    const attempt = async ({ recipe, trial }: (typeof left)[number]): Promise<(typeof left)[number]> => {
      const model = search.modelWith(shortened(recipe, share));
      const keyed = { ...model, keys: { ...model.keys, trial }, auxiliary: true };
      try {
        const fit = await study.fit(dataset, keyed, seeds[0], { leadsTo });
        return { recipe, trial, runs: [await study.score(fit, dataset, dataset, true)] };
      } catch (error) {
        // A rate that is too high may diverge. That loses the trial, and is no fault of the run.
        if (!(error instanceof JobFailure && isNotFinite(error))) throw error;
        failures.push(error);
        return { recipe, trial, runs: [] };
      }
    };
    const ranked = rankOnValidation(
      await Promise.all(left.map(attempt)),
      dataset.result.shape.outputNames[0]!,
      search.metric,
    );
    if (ranked.length === 0) throw failures[0] ?? new JobFailure(`No trial has a validation ${search.metric}.`);
    left = ranked.slice(0, Math.ceil(left.length / 2));
  }
  return left[0]!.recipe;
}

export function describeSearch({ trials }: CommonSettings): string {
  const range = ([low, high]: readonly [number, number]): string => `${low.toExponential()} to ${high.toExponential()}`;
  return `Each search has ${trials} trials on validation data, with successive halving: the recipe itself, and the same seeded draws of learning rate (${range(RANGES.learningRate)}) and weight decay (${range(RANGES.weightDecay)}).`;
}
