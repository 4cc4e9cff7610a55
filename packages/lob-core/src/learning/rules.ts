// Forecasts that learn nothing but class shares and a threshold. A model must beat them to have shown anything.
import { quantile } from "../quantile.js";
import { Random } from "../random.js";
import { countClasses, truthOf, type Dataset, type Output } from "../samples/dataset.js";
import { DOWN, FLAT, MOVES, UP } from "../samples/labels.js";
import { midsOf, perRow, samplesByInstrument } from "../samples/series.js";
import type { Learner } from "./learner.js";
import { recordStorage } from "./storage.js";

/** Scores for down, flat and up. */
type Scores = readonly number[];

interface Rule<Fitted> {
  fit(dataset: Dataset, output: Output, seed: number): Fitted;
  forecaster(fitted: Fitted, dataset: Dataset, output: Output): (row: number) => Scores;
}

function learnerOf<Fitted>(rule: Rule<Fitted>): Learner<Fitted[]> {
  return {
    ...recordStorage(),
    fit: async (dataset, { seed }) => ({
      model: dataset.outputs.map((output) => rule.fit(dataset, output, seed)),
      report: { parameters: 0, trainSamples: 0, trainSeconds: 0 },
    }),
    async predict(model, dataset, samples) {
      const forecasters = dataset.outputs.map((output, index) => rule.forecaster(model[index]!, dataset, output));
      const forecasts = new Float32Array(samples.length * forecasters.length * MOVES.length);
      let at = 0;
      for (const row of samples)
        for (const forecast of forecasters) for (const score of forecast(row)) forecasts[at++] = score;
      return forecasts;
    },
  };
}

function trainingShares({ samples }: Dataset, output: Output): number[] {
  return countClasses(truthOf(output, samples.train), MOVES.length).map((count) => count / samples.train.length);
}

const certain = (move: number): Scores => MOVES.map((_, index) => Number(index === move));

/** A signal within its threshold calls flat but still leans its way, which is what `signAccuracy` reads. */
function call(signal: number, threshold: number): Scores {
  const move = signal > 0 ? UP : DOWN;
  if (Math.abs(signal) > threshold) return certain(move);
  return signal === 0 ? certain(FLAT) : certain(move).map((score, index) => (index === FLAT ? 2 / 3 : score / 3));
}

/** Each row's draw depends on the row alone, so a sample is scored the same in any company. */
const drawFor = (purpose: string, seed: number, row: number): number => new Random(seed, row, purpose).uniform();

/** By instrument, and over all instruments for one that has no training rows. */
interface Thresholds {
  seed: number;
  pooled: number;
  byInstrument: [string, number][];
}

/** A rule that calls flat as often as the training labels are flat: where its signal is smallest. */
function thresholdRule(
  signalOf: (dataset: Dataset, output: Output) => Float64Array,
  direction: (signal: number, seed: number, row: number) => number,
): Rule<Thresholds> {
  return {
    fit(dataset, output, seed) {
      const signal = signalOf(dataset, output);
      const threshold = (rows: Int32Array): number => {
        const flat = countClasses(truthOf(output, rows), MOVES.length)[FLAT]!;
        return quantile(
          new Float64Array(rows.length).map((_, index) => Math.abs(signal[rows[index]!]!)),
          flat / rows.length,
        );
      };
      const groups = samplesByInstrument(dataset.segments, dataset.samples.train);
      const byInstrument = Array.from(groups, ([name, rows]): [string, number] => [name, threshold(rows)]);
      return { seed, pooled: threshold(dataset.samples.train), byInstrument };
    },
    forecaster({ seed, pooled, byInstrument }, dataset, output) {
      const signal = signalOf(dataset, output);
      const known = new Map(byInstrument);
      const thresholds = perRow(dataset.segments, (instrument) => known.get(instrument) ?? pooled);
      return (row) => call(direction(signal[row]!, seed, row), thresholds[row]!);
    },
  };
}

/** How far the mid travelled within the window or, without prices, how many of the known labels there were moves. */
function recentMovement({ quotes, segments, shape }: Dataset, { knownMove }: Output): Float64Array {
  const mids = quotes && midsOf(quotes);
  const stepAt = (row: number): number =>
    mids ? Math.round(1e9 * Math.abs(mids[row]! / mids[row - 1]! - 1)) : Math.abs(knownMove![row]!);
  const movement = new Float64Array(segments.at(-1)!.end);
  for (const { start, end } of segments) {
    // Steps are whole numbers, so that the running sum is exactly 0 again after a still window.
    for (let row = start + 1; row < end; row++) {
      const leaving = row - shape.window + 1;
      movement[row] = movement[row - 1]! + stepAt(row) - (leaving > start ? stepAt(leaving) : 0);
    }
  }
  return movement;
}

function bestQueueImbalance({ quotes }: Dataset): Float64Array {
  if (!quotes) throw new Error("queue-imbalance needs the best queues' sizes, which this data does not have.");
  return quotes.bidSize.map((bid, row) => (bid - quotes.askSize[row]!) / (bid + quotes.askSize[row]!) || 0);
}

/** The commonest training class. */
export function majority(): Learner {
  return learnerOf<number[]>({ fit: trainingShares, forecaster: (shares) => () => shares });
}

/** A seeded draw from the training shares. */
export function randomGuess(): Learner {
  return learnerOf<{ seed: number; shares: number[] }>({
    fit: (dataset, output, seed) => ({ seed, shares: trainingShares(dataset, output) }),
    forecaster:
      ({ seed, shares }) =>
      (row) => {
        const draw = drawFor("guess", seed, row);
        return certain(draw < shares[DOWN]! ? DOWN : draw < shares[DOWN]! + shares[FLAT]! ? FLAT : UP);
      },
  });
}

/** The move that is already known when the forecast is made, against the label's own band. */
export function knownMove(): Learner {
  return learnerOf<null>({
    fit: () => null,
    forecaster: (_fitted, _dataset, output) => (row) => call(output.knownMove![row]!, 1),
  });
}

/** Flat when the window's moves were small, else a coin toss. */
export function volatilityOnly(): Learner {
  return learnerOf(
    thresholdRule(recentMovement, (size, seed, row) => (drawFor("toss", seed, row) < 0.5 ? -size : size)),
  );
}

/** Up when the best bid's queue is clearly the longer, down when the best ask's is. */
export function queueImbalance(): Learner {
  return learnerOf(thresholdRule(bestQueueImbalance, (imbalance) => imbalance));
}
