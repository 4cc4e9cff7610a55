// Every metric is a function of sums over samples, so that a bootstrap can resample the sums of whole blocks.
import { DOWN, FLAT, UP } from "../samples/labels.js";

/** What one set of forecasts adds up, sample by sample, and the metrics that follow from the sums. */
export interface Tally<Name extends string = string> {
  samples: number;
  /** How many sums there are. */
  width: number;
  /** Adds a sample's terms to `sums`, from index `at`. */
  add(sample: number, sums: Float64Array, at: number): void;
  /** What a sample costs. Its autocorrelation decides the length of the bootstrap's blocks. */
  loss(sample: number): number;
  metrics: Record<Name, (sums: Float64Array) => number>;
}

/** Over the given samples, or all. */
export function sumsOf(tally: Tally, samples?: Int32Array): Float64Array {
  const sums = new Float64Array(tally.width);
  for (let index = 0; index < (samples?.length ?? tally.samples); index++)
    tally.add(samples ? samples[index]! : index, sums, 0);
  return sums;
}

/** A tie goes to the first. */
export function likeliestClass(forecasts: Float32Array, sample: number, classes: number): number {
  const first = sample * classes;
  let called = 0;
  for (let other = 1; other < classes; other++)
    if (forecasts[first + other]! > forecasts[first + called]!) called = other;
  return called;
}

/** Counts by true class (rows) and likeliest class (columns). */
export function confusionMatrix(truth: Float32Array, forecasts: Float32Array): number[][] {
  const classes = forecasts.length / truth.length;
  const counts = Array.from({ length: classes }, () => Array<number>(classes).fill(0));
  truth.forEach((label, sample) => counts[label]![likeliestClass(forecasts, sample, classes)]!++);
  return counts;
}

const ratio = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

// A class tally's sums: these three, and then each class's hits, true count and called count.
const [COUNT, RIGHT_SIGNS, SURPRISE, BY_CLASS] = [0, 1, 2, 3];

/** The sum over classes of a term in each one's true positives, true count and called count, as shares. */
function overClasses(sums: Float64Array, term: (hit: number, actual: number, called: number) => number): number {
  const count = sums[COUNT]!;
  let total = 0;
  for (let at = BY_CLASS; at < sums.length; at += 3)
    total += term(sums[at]! / count, sums[at + 1]! / count, sums[at + 2]! / count);
  return count > 0 ? total : NaN;
}

const f1 = (hit: number, actual: number, called: number): number => ratio(2 * hit, actual + called);

/** Matthews' correlation for any number of classes (Gorodkin, 2004); 0 when either side is constant. */
function matthews(sums: Float64Array): number {
  const covariance = overClasses(sums, (hit, actual, called) => hit - actual * called);
  const truthVariance = 1 - overClasses(sums, (_, actual) => actual ** 2);
  const callVariance = 1 - overClasses(sums, (_, __, called) => called ** 2);
  return Number.isNaN(covariance) ? NaN : ratio(covariance, Math.sqrt(truthVariance * callVariance));
}

/** Weighted averages weigh classes by true count. In `macroF1`, a class that never occurs scores 0. */
const classMetrics = {
  accuracy: (sums) => overClasses(sums, (hit) => hit),
  weightedPrecision: (sums) => overClasses(sums, (hit, actual, called) => actual * ratio(hit, called)),
  weightedF1: (sums) => overClasses(sums, (hit, actual, called) => actual * f1(hit, actual, called)),
  macroF1: (sums) => overClasses(sums, f1) / ((sums.length - BY_CLASS) / 3),
  mcc: matthews,
  /** Where the outcome is not flat, how often the likelier of up and down is right. A tie counts half. */
  signAccuracy: (sums) => sums[RIGHT_SIGNS]! / (sums[COUNT]! - sums[BY_CLASS + 3 * FLAT + 1]!),
  crossEntropy: (sums) => sums[SURPRISE]! / sums[COUNT]!,
} satisfies Tally["metrics"];

/** `forecasts` is [samples, classes] of probabilities. */
export function classTally(truth: Float32Array, forecasts: Float32Array): Tally<keyof typeof classMetrics> {
  const classes = forecasts.length / truth.length;
  return {
    samples: truth.length,
    width: BY_CLASS + 3 * classes,
    add(sample, sums, at) {
      const [label, called, first] = [truth[sample]!, likeliestClass(forecasts, sample, classes), sample * classes];
      const lean = Math.sign(forecasts[first + UP]! - forecasts[first + DOWN]!);
      sums[at + COUNT]!++;
      if (label !== FLAT) sums[at + RIGHT_SIGNS]! += (1 + lean * (label - FLAT)) / 2;
      sums[at + SURPRISE]! -= Math.log(Math.max(forecasts[first + label]!, 1e-38));
      if (called === label) sums[at + BY_CLASS + 3 * label]!++;
      sums[at + BY_CLASS + 3 * label + 1]!++;
      sums[at + BY_CLASS + 3 * called + 2]!++;
    },
    loss: (sample) => Number(likeliestClass(forecasts, sample, classes) !== truth[sample]),
    metrics: classMetrics,
  };
}

// A value tally's sums: the count, the truth less its mean, that squared, and the squared error.
const valueMetrics = {
  mse: (sums) => sums[3]! / sums[0]!,
  r2: (sums) => 1 - sums[3]! / (sums[2]! - sums[1]! ** 2 / sums[0]!),
} satisfies Tally["metrics"];

export function valueTally(truth: ArrayLike<number>, forecasts: ArrayLike<number>): Tally<keyof typeof valueMetrics> {
  let mean = 0;
  for (let sample = 0; sample < truth.length; sample++) mean += truth[sample]! / truth.length;
  const loss = (sample: number): number => (truth[sample]! - forecasts[sample]!) ** 2;
  return {
    samples: truth.length,
    width: 4,
    add(sample, sums, at) {
      const centred = truth[sample]! - mean;
      sums[at]!++;
      sums[at + 1]! += centred;
      sums[at + 2]! += centred ** 2;
      sums[at + 3]! += loss(sample);
    },
    loss,
    metrics: valueMetrics,
  };
}

export type MetricName = keyof typeof classMetrics | keyof typeof valueMetrics;

/** `truth` is [samples]; `forecasts` is [samples, classes] of probabilities, or [samples] of values. */
export type Metric = (truth: Float32Array, forecasts: Float32Array) => number;

export function tallyOf(truth: Float32Array, forecasts: Float32Array): Tally {
  return (forecasts.length > truth.length ? classTally : valueTally)(truth, forecasts);
}

/** Every metric of a tally. */
export function scoresOf(tally: Tally): Record<string, number> {
  const sums = sumsOf(tally);
  return Object.fromEntries(Object.entries(tally.metrics).map(([name, metric]) => [name, metric(sums)]));
}

export const metrics = Object.fromEntries(
  Object.keys({ ...classMetrics, ...valueMetrics }).map((name): [string, Metric] => [
    name,
    (truth, forecasts) => scoresOf(tallyOf(truth, forecasts))[name] ?? NaN,
  ]),
) as Record<MetricName, Metric>;

export function isBetter(metric: MetricName, value: number, other: number): boolean {
  return metric === "crossEntropy" || metric === "mse" ? value < other : value > other;
}
