import { DOWN, FLAT, MOVES, UP } from "../samples/labels.js";

/** `truth` is [samples]; `forecasts` is [samples, classes] of probabilities, or [samples] of values. */
export type Metric = (truth: Float32Array, forecasts: Float32Array) => number;

/** Counts by true class (rows) and likeliest class (columns). A tie goes to the first. */
export function confusionMatrix(truth: Float32Array, forecasts: Float32Array): number[][] {
  const classes = forecasts.length / truth.length;
  const counts = Array.from({ length: classes }, () => Array<number>(classes).fill(0));
  for (let sample = 0; sample < truth.length; sample++) {
    const first = sample * classes;
    let called = 0;
    for (let other = 1; other < classes; other++)
      if (forecasts[first + other]! > forecasts[first + called]!) called = other;
    counts[truth[sample]!]![called]!++;
  }
  return counts;
}

/** One class's true positives, true count and predicted count, each as a share of all samples. */
interface Shares {
  hit: number;
  actual: number;
  called: number;
}

const sum = <T>(items: T[], term: (item: T) => number): number => items.reduce((total, item) => total + term(item), 0);
const ratio = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);
const f1 = ({ hit, actual, called }: Shares): number => ratio(2 * hit, actual + called);

function fromShares(score: (classes: Shares[]) => number): Metric {
  return (truth, forecasts) => {
    const counts = confusionMatrix(truth, forecasts);
    const share = (count: number): number => count / truth.length;
    return score(
      counts.map((row, index) => ({
        hit: share(row[index]!),
        actual: share(sum(row, (count) => count)),
        called: share(sum(counts, (other) => other[index]!)),
      })),
    );
  };
}

/** Matthews' correlation for any number of classes (Gorodkin, 2004); 0 when either side is constant. */
function matthews(classes: Shares[]): number {
  const covariance = sum(classes, ({ hit, actual, called }) => hit - actual * called);
  const variances = (1 - sum(classes, ({ actual }) => actual ** 2)) * (1 - sum(classes, ({ called }) => called ** 2));
  return ratio(covariance, Math.sqrt(variances));
}

/** Where the outcome is not flat, how often the likelier of up and down is right. A tie counts half. */
function signAccuracy(truth: Float32Array, forecasts: Float32Array): number {
  let [moves, right] = [0, 0];
  truth.forEach((label, sample) => {
    if (label === FLAT) return;
    const lean = Math.sign(forecasts[sample * MOVES.length + UP]! - forecasts[sample * MOVES.length + DOWN]!);
    moves++;
    right += (1 + lean * (label - FLAT)) / 2;
  });
  return right / moves;
}

function crossEntropy(truth: Float32Array, forecasts: Float32Array): number {
  const classes = forecasts.length / truth.length;
  const surprise = (label: number, sample: number): number =>
    -Math.log(Math.max(forecasts[sample * classes + label]!, 1e-38));
  return truth.reduce((total, label, sample) => total + surprise(label, sample), 0) / truth.length;
}

function mse(truth: Float32Array, forecasts: Float32Array): number {
  return truth.reduce((total, value, sample) => total + (value - forecasts[sample]!) ** 2, 0) / truth.length;
}

function r2(truth: Float32Array, forecasts: Float32Array): number {
  const mean = truth.reduce((total, value) => total + value, 0) / truth.length;
  return 1 - (mse(truth, forecasts) * truth.length) / truth.reduce((total, value) => total + (value - mean) ** 2, 0);
}

/** Weighted averages weigh classes by true count. In `macroF1`, a class that never occurs scores 0. */
export const metrics = {
  accuracy: fromShares((classes) => sum(classes, ({ hit }) => hit)),
  weightedPrecision: fromShares((classes) => sum(classes, ({ hit, actual, called }) => actual * ratio(hit, called))),
  weightedF1: fromShares((classes) => sum(classes, (shares) => shares.actual * f1(shares))),
  macroF1: fromShares((classes) => sum(classes, f1) / classes.length),
  mcc: fromShares(matthews),
  signAccuracy,
  crossEntropy,
  mse,
  r2,
} satisfies Record<string, Metric>;

export type MetricName = keyof typeof metrics;

export function isBetter(metric: MetricName, value: number, other: number): boolean {
  return metric === "crossEntropy" || metric === "mse" ? value < other : value > other;
}
