import { Comparison, type Estimate, type Tally, type Timeline } from "@lob-papers/lob-core";

/** A function of the means of some terms over samples. */
export interface Statistic {
  terms: ((sample: number) => number)[];
  of(means: number[]): number;
}

export type SeededEstimate = Estimate & { seeds: number[] };

export function meanOf(term: (sample: number) => number): Statistic {
  return { terms: [term], of: ([mean]) => mean! };
}

type Terms = Statistic["terms"];

/** The terms of which `covarianceOf` takes the means. */
export const covarianceTerms = (x: Terms[0], y: Terms[0]): Terms => [(sample) => x(sample) * y(sample), x, y];

/** Of the terms that begin at `first`. */
export const covarianceOf = (means: number[], first: number): number =>
  means[first]! - means[first + 1]! * means[first + 2]!;

export function correlation(x: Terms[0], y: Terms[0]): Statistic {
  return {
    terms: [...covarianceTerms(x, y), ...covarianceTerms(x, x), ...covarianceTerms(y, y)],
    of: (means) => covarianceOf(means, 0) / Math.sqrt(covarianceOf(means, 3) * covarianceOf(means, 6)),
  };
}

function tallyOf(samples: number, statistic: Statistic): Tally {
  const { terms } = statistic;
  const means = terms.map((term) => {
    let total = 0;
    for (let sample = 0; sample < samples; sample++) total += term(sample);
    return total / samples;
  });
  // The length of the blocks is measured on each sample's first-order effect on the statistic.
  const slopes = means.map((mean, term) => {
    const step = 1e-6 * Math.abs(mean);
    return (statistic.of(means.with(term, mean + step)) - statistic.of(means)) / step || 0;
  });
  return {
    samples,
    width: terms.length + 1,
    add(sample, sums, at) {
      sums[at]!++;
      for (let term = 0; term < terms.length; term++) sums[at + 1 + term]! += terms[term]!(sample);
    },
    loss: (sample) => terms.reduce((total, term, at) => total + slopes[at]! * term(sample), 0),
    metrics: { value: (sums) => statistic.of(terms.map((_, term) => sums[1 + term]! / sums[0]!)) },
  };
}

/** Each named statistic's mean over seeds, with its error over time and seeds. */
export function estimateEach(timeline: Timeline, seeds: Record<string, Statistic>[]): Record<string, SeededEstimate> {
  const comparison = new Comparison(timeline);
  return Object.fromEntries(
    Object.keys(seeds[0]!).map((name) => {
      const runs = seeds.map((statistics) => tallyOf(timeline.order.length, statistics[name]!));
      const [estimate] = comparison.estimate([{ runs, weight: 1 }], ["value"]);
      return [name, { ...estimate!, seeds: comparison.values(runs, "value") }];
    }),
  );
}
