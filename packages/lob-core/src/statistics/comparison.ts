import { sumsOf, type Tally } from "../learning/metrics.js";
import { BlockBootstrap } from "./block-bootstrap.js";
import { correlationTime } from "./dependence.js";
import { combineVariances, type StandardError, type VariancePart } from "./interval.js";
import { mean, sum, variance } from "./moments.js";
import type { Timeline } from "./timeline.js";

export const RESAMPLES = 2000;
/** Below this many blocks, a 5% test rejects a true null far too often. */
export const FEWEST_BLOCKS = 30;
/** More blocks than this add time and no precision. */
const MOST_BLOCKS = 2048;

/** A model's runs, one for each seed, and its weight in a sum: 1 alone, or 1 and −1 for a difference. */
export interface Term {
  runs: readonly Tally[];
  weight: number;
}

/** Of the models at some indices: one alone, or the first less the second. */
export function termsOf(models: readonly (readonly Tally[])[], indices: readonly number[]): Term[] {
  return indices.map((index, place) => ({ runs: models[index]!, weight: place === 0 ? 1 : -1 }));
}

export interface Estimate extends StandardError {
  value: number;
  blocks: number;
  blockLength: number;
  /** How many independent samples would tell as much. */
  effectiveSamples: number;
}

/** The variance of a mean over seeds. */
export function seedVariance(values: readonly number[], weight = 1): VariancePart {
  const degreesOfFreedom = values.length - 1;
  return { variance: degreesOfFreedom > 0 ? (weight ** 2 * variance(values)) / values.length : 0, degreesOfFreedom };
}

/**
 * Estimates, with their errors over time and over seeds, for forecasts of the same samples. It assumes that losses
 * are stationary, that their dependence fades within a block, and that different models' seeds are independent.
 */
export class Comparison {
  private readonly timeline: Timeline;
  private readonly positions: Int32Array;
  private readonly bootstraps = new Map<number, BlockBootstrap>();
  private readonly sums = new Map<Tally, Float64Array>();

  constructor(timeline: Timeline) {
    this.timeline = timeline;
    this.positions = timeline.order.filter((position) => position >= 0);
  }

  get samples(): number {
    return this.positions.length;
  }

  /** Each run's value of a metric. */
  values(runs: readonly Tally[], metric: string): number[] {
    return runs.map((run) => {
      if (!this.sums.has(run)) this.sums.set(run, sumsOf(run, this.positions));
      return run.metrics[metric]!(this.sums.get(run)!);
    });
  }

  /** A weighted sum of means over seeds, for each metric. The shortest block is measured on that same sum of losses. */
  estimate(terms: readonly Term[], metrics: readonly string[]): Estimate[] {
    const { blockLength: needed, effectiveSamples } = this.measure(terms);
    const bootstrap = this.bootstrap(needed);
    const { blocks, blockLength } = bootstrap;
    return metrics.map((metric) => {
      const seeds = terms.map(({ runs }) => this.values(runs, metric));
      const replicates = replicatesOf(bootstrap, terms, metric).filter(Number.isFinite);
      const overTime = {
        variance: blocks >= 2 ? variance(replicates) * bootstrap.varianceCorrection : NaN,
        degreesOfFreedom: blocks - 1,
      };
      return {
        value: sum(terms.map(({ weight }, index) => weight * mean(seeds[index]!))),
        ...combineVariances([overTime, ...terms.map(({ weight }, index) => seedVariance(seeds[index]!, weight))]),
        blocks,
        blockLength,
        effectiveSamples,
      };
    });
  }

  /** Four correlation times of the terms' summed losses, and the sample size that the dependence leaves. */
  measure(terms: readonly Term[]): { blockLength: number; effectiveSamples: number } {
    const { order, shortestBlock } = this.timeline;
    const { positions, samples } = this;
    const losses = new Float64Array(samples);
    for (const { runs, weight } of terms) {
      for (const run of runs)
        for (let index = 0; index < samples; index++)
          losses[index]! += (weight / runs.length) * run.loss(positions[index]!);
    }
    // Summing in bins lifts a weak but lasting dependence out of the noise of single samples.
    const binLength = Math.ceil(Math.max(shortestBlock / 8, order.length / (4 * MOST_BLOCKS), 1));
    const bins = new Float64Array(Math.ceil(order.length / binLength));
    const centre = mean(losses);
    for (let at = 0, index = 0; at < order.length; at++)
      if (order[at]! >= 0) bins[Math.floor(at / binLength)]! += losses[index++]! - centre;
    const time = correlationTime(bins);
    const inflation = (time * variance(bins) * bins.length) / (variance(losses) * samples);
    return { blockLength: 4 * time * binLength, effectiveSamples: samples / (inflation > 1 ? inflation : 1) };
  }

  /**
   * At least the length needed, and as long as leaves enough blocks for a verdict. A weak but lasting dependence hides
   * from the correlation time and yet may hold most of the variance; long blocks catch it, and Student's t pays for
   * their small number. Lengths come from a ladder, so that estimates share resampled sums.
   */
  bootstrap(needed: number): BlockBootstrap {
    const { order, shortestBlock } = this.timeline;
    const lengths: number[] = [];
    let length = Math.max(1, shortestBlock);
    for (; lengths.length === 0 || length * FEWEST_BLOCKS <= order.length; length = Math.ceil(length * Math.SQRT2))
      if (length >= needed) lengths.push(length);
    return this.bootstrapOf(lengths.findLast((own) => this.bootstrapOf(own).blocks >= FEWEST_BLOCKS) ?? lengths[0]!);
  }

  private bootstrapOf(length: number): BlockBootstrap {
    const { order } = this.timeline;
    if (!this.bootstraps.has(length)) this.bootstraps.set(length, new BlockBootstrap(order, length, RESAMPLES));
    return this.bootstraps.get(length)!;
  }
}

export function replicatesOf(bootstrap: BlockBootstrap, terms: readonly Term[], metric: string): Float64Array {
  const total = new Float64Array(bootstrap.resamples);
  for (const { runs, weight } of terms) {
    for (const run of runs)
      bootstrap.replicates(run, metric).forEach((value, index) => (total[index]! += (weight / runs.length) * value));
  }
  return total;
}
