// Intervals for an equation's parameters, from refits to circular block resamples of the training half.
import {
  Comparison,
  loadDataset,
  plainTimeline,
  quantile,
  Random,
  recordStorage,
  SIGNIFICANCE,
  truthOf,
  valueTally,
  variance,
  Z_95,
  type StandardError,
} from "@lob-papers/lob-core";
import type { TaskContext } from "@lob-papers/lob-study";
import { bracket, forecast, reversalPoint, type Equation } from "../fit/equation.js";
import { fitterOf, type ReducedModel, type ReducedOptions } from "../learners.js";
import { tradesOf, trainingHalf } from "../trades/samples.js";

export interface RefitSettings {
  options: ReducedOptions;
  output: number;
  refits: number;
  /** Ticks in a return of 1, in the dataset's units. */
  ticks: number;
}

/** `low` and `high` are percentiles of the refits. JSON turns what is not finite into null. */
export type Refitted = StandardError & Record<"value" | "low" | "high" | "blocks" | "blockLength", number>;

/** How often each of the samples is drawn. */
export function blockWeights(samples: number, blockLength: number, random: Random): Float64Array {
  const weights = new Float64Array(samples);
  for (let drawn = 0; drawn < samples; drawn += blockLength) {
    const start = random.below(samples);
    for (let at = start; at < start + Math.min(blockLength, samples - drawn); at++)
      weights[at < samples ? at : at - samples]!++;
  }
  return weights;
}

/** Refits are skewed near a bound, so the error is widened until no claim passes a limit that the percentiles reach. */
export function spreadOf(
  value: number,
  values: number[],
  blocks: number,
): StandardError & Record<"low" | "high", number> {
  const [low, high] = [quantile(values, SIGNIFICANCE / 2), quantile(values, 1 - SIGNIFICANCE / 2)];
  const degreesOfFreedom = Math.min(blocks, values.length) - 1;
  const spanning = Math.max(value - low, high - value) / Z_95;
  return { low, high, standardError: Math.max(Math.sqrt(variance(values)), spanning), degreesOfFreedom };
}

export async function refits(
  context: TaskContext<RefitSettings, unknown, "dataset" | "model">,
): Promise<Record<string, Refitted>> {
  const { inputs, settings, onProgress } = context;
  const { output, ticks } = settings;
  const dataset = await loadDataset(inputs.dataset);
  const fitted = (await recordStorage<ReducedModel>().load(inputs.model)).equations[output]!;
  const rows = trainingHalf(dataset);

  const errors = valueTally(truthOf(dataset.outputs[output]!, rows), forecast(fitted, tradesOf(dataset), rows));
  const comparison = new Comparison(plainTimeline(rows.length, dataset.shape.window));
  const { blocks, blockLength } = comparison.bootstrap(comparison.measure([{ runs: [errors], weight: 1 }]).blockLength);

  const moves = tradesOf(dataset, rows)
    .returns.filter((move) => move !== 0)
    .map(Math.abs);
  const largeMove = quantile(moves, 0.99);
  const describe = (equation: Equation): Record<string, number> => {
    const { lags, a, C, beta, A, B, lambda, rhoV, rhoR } = equation;
    const reversal = reversalPoint(equation);
    return {
      a,
      C,
      beta: beta!,
      A,
      B,
      lambda,
      cBeta: C * beta!,
      bLambda: B * lambda,
      ...(lags > 1 && { rhoV, rhoR }),
      reversalTicks: Number.isNaN(reversal) ? Infinity : reversal * ticks,
      bracketAtLargeMove: bracket(equation, largeMove),
    };
  };

  const fitter = fitterOf(dataset, output, settings.options);
  const replicates = Array.from({ length: settings.refits }, (_, refit) => {
    onProgress({ done: refit, total: settings.refits });
    return describe(fitter.refit(fitted, blockWeights(rows.length, blockLength, new Random("refit", refit))).equation);
  });
  return Object.fromEntries(
    Object.entries(describe(fitted)).map(([name, value]) => {
      const values = replicates.map((replicate) => replicate[name]!);
      return [name, { value, ...spreadOf(value, values, blocks), blocks, blockLength }];
    }),
  );
}
