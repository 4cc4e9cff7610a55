// The paper's three scores of a window's turbulence, and the windows that each ranks highest.
import { concatenated, loadDataset, mean, quantile, variance, type Dataset } from "@lob-papers/lob-core";
import { saveSubsets, type Subset, type TaskContext } from "@lob-papers/lob-study";
import { ALL_WINDOWS, scoreNames, type ScoreName } from "../scores.js";

const DECILES = 10;

/** What turns a window into its scores, and those into deciles. */
export interface TailFit {
  /** The least-squares line of ln M on ln var Δ. */
  line: { intercept: number; slope: number };
  /** Each score's nine inner deciles. */
  cutoffs: Record<ScoreName, number[]>;
}

export interface TailSettings {
  /** Every decile of the test windows, in place of all windows and the top decile of each split. */
  deciles?: boolean;
  /** Another period's fit, to use beside the windows' own. */
  frozen?: TailFit;
}

/** Of the steps Δ of each window's row means: M = max |Δ|, and their variance. */
type Steps = Record<"largest" | "spread", Float64Array>;

export function stepsOf({ features, shape: { window, featureCount } }: Dataset, samples: Int32Array): Steps {
  const rowMeans = new Float64Array(features.length / featureCount).map((_, row) =>
    mean(features.subarray(row * featureCount, (row + 1) * featureCount)),
  );
  const steps = rowMeans.map((value, row) => value - rowMeans[row - 1]!);
  const within = (row: number): Float64Array => steps.subarray(row - window + 2, row + 1);
  return {
    largest: Float64Array.from(samples, (row) => within(row).reduce((most, step) => Math.max(most, Math.abs(step)), 0)),
    spread: Float64Array.from(samples, (row) => variance(within(row))),
  };
}

const log = (value: number): number => Math.log(value + 1e-12);

export function fitLine({ largest, spread }: Steps): TailFit["line"] {
  const [x, y] = [spread.map(log), largest.map(log)];
  const [meanX, meanY] = [mean(x), mean(y)];
  const covariance = mean(x.map((value, at) => (value - meanX) * (y[at]! - meanY)));
  const slope = covariance / mean(x.map((value) => (value - meanX) ** 2)) || 0;
  return { slope, intercept: meanY - slope * meanX };
}

export function scoresOf({ largest, spread }: Steps, line: TailFit["line"]): Record<ScoreName, Float64Array> {
  return {
    stress: largest.map((most, at) => most / Math.max(Math.sqrt(spread[at]!), 1e-8)),
    variance: spread,
    "jump-residual": largest.map((most, at) => log(most) - line.intercept - line.slope * log(spread[at]!)),
  };
}

function fitTails(steps: Steps): TailFit {
  const line = fitLine(steps);
  const cutoffs = Object.entries(scoresOf(steps, line)).map(([name, scores]) => [
    name,
    Array.from({ length: DECILES - 1 }, (_, below) => quantile(scores, (below + 1) / DECILES)),
  ]);
  return { line, cutoffs: Object.fromEntries(cutoffs) as TailFit["cutoffs"] };
}

/** Deciles count from 1. A window on a cutoff belongs below it. */
function decileFinder(
  samples: Int32Array,
  steps: Steps,
  fit: TailFit,
): (score: ScoreName, decile: number) => Int32Array {
  const scores = scoresOf(steps, fit.line);
  return (score, decile) => {
    const [low = -Infinity, high = Infinity] = [fit.cutoffs[score][decile - 2], fit.cutoffs[score][decile - 1]];
    return samples.filter((_, at) => scores[score][at]! > low && scores[score][at]! <= high);
  };
}

/** Stores the subsets, and returns the test windows' fit. Validation windows are cut by a fit of their own. */
export async function tailWindows({
  settings,
  inputs,
  folder,
}: TaskContext<TailSettings, unknown, "dataset">): Promise<TailFit> {
  const dataset = await loadDataset(inputs.dataset);
  const { validation, test } = dataset.samples;
  const [earlier, steps] = [stepsOf(dataset, validation), stepsOf(dataset, test)];
  const fit = fitTails(steps);
  const [ofValidation, ofTest] = [decileFinder(validation, earlier, fitTails(earlier)), decileFinder(test, steps, fit)];

  const subsetsOf = (score: ScoreName): Subset[] => {
    if (settings.deciles) {
      const deciles = Array.from({ length: DECILES }, (_, below) => below + 1);
      return deciles.map((decile) => ({ keys: { score, decile }, samples: ofTest(score, decile) }));
    }
    if (!settings.frozen)
      return [{ keys: { score }, samples: concatenated([ofValidation(score, DECILES), ofTest(score, DECILES)]) }];
    return [
      { keys: { score, cutoffs: "frozen" }, samples: decileFinder(test, steps, settings.frozen)(score, DECILES) },
      { keys: { score, cutoffs: "refitted" }, samples: ofTest(score, DECILES) },
    ];
  };
  const keys: Subset["keys"] = { score: ALL_WINDOWS, ...(settings.frozen && { cutoffs: "none" }) };
  const whole = settings.deciles ? [] : [{ keys, samples: concatenated([validation, test]) }];
  await saveSubsets(folder, [...whole, ...scoreNames.flatMap(subsetsOf)]);
  return fit;
}
