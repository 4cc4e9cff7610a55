// From forecasts to trades that cross the spread, one position at a time.
import { likeliestClass, scoresOf, type Tally } from "../learning/metrics.js";
import { DOWN, FLAT, MOVES, UP } from "../samples/labels.js";
import type { RoundTrips } from "./round-trips.js";

/** Below this many trades, a mean says too little for a threshold or a verdict. */
export const FEWEST_TRADES = 30;
/** The shares of validation signals that the candidate thresholds pass over. */
const QUIET_SHARES = [0, 0.5, 0.75, 0.9, 0.95, 0.99];

/** P(up) − P(down), or the forecast value itself. */
export function signalsOf(forecasts: Float32Array, samples: number): Float32Array {
  if (forecasts.length === samples) return forecasts;
  const at = (sample: number, move: number): number => forecasts[sample * MOVES.length + move]!;
  return new Float32Array(samples).map((_, sample) => at(sample, UP) - at(sample, DOWN));
}

/** 1 where a long position opens, −1 a short one, else 0. A signal during a position is passed over. */
export function positionsOf(signals: Float32Array, trips: RoundTrips, threshold: number): Int8Array {
  const positions = new Int8Array(signals.length);
  let freeAt = -1;
  signals.forEach((signal, sample) => {
    const wanted = signal !== 0 && Math.abs(signal) >= threshold;
    if (!wanted || trips.signalRow[sample]! < freeAt || Number.isNaN(trips.move[sample])) return;
    positions[sample] = Math.sign(signal);
    freeAt = trips.exitRow[sample]!;
  });
  return positions;
}

export type TradeMetric = "trades" | "grossBps" | "netBps" | "breakEvenFeeBps";

/** Basis points a trade. `feeBps` is paid on entry and again on exit. */
export function tradeTally(positions: Int8Array, { move, spread }: RoundTrips, feeBps: number): Tally<TradeMetric> {
  const afterSpread = (sums: Float64Array): number => (sums[1]! - sums[2]!) / sums[0]!;
  return {
    samples: positions.length,
    width: 3,
    add(sample, sums, at) {
      if (positions[sample] === 0) return;
      sums[at]!++;
      sums[at + 1]! += positions[sample]! * move[sample]!;
      sums[at + 2]! += spread[sample]!;
    },
    loss: (sample) => (positions[sample] === 0 ? 0 : spread[sample]! - positions[sample]! * move[sample]!),
    metrics: {
      trades: (sums) => sums[0]!,
      grossBps: (sums) => sums[1]! / sums[0]!,
      netBps: (sums) => afterSpread(sums) - 2 * feeBps,
      breakEvenFeeBps: (sums) => afterSpread(sums) / 2,
    },
  };
}

/** The threshold that earns most a trade, of those that leave enough trades. Give it validation samples only. */
export function chooseThreshold(signals: Float32Array, trips: RoundTrips): number {
  const sizes = signals.map(Math.abs).sort();
  let best = { threshold: 0, netBps: -Infinity };
  for (const share of QUIET_SHARES) {
    const threshold = share === 0 ? 0 : (sizes[Math.floor(share * sizes.length)] ?? 0);
    const { trades, netBps } = scoresOf(tradeTally(positionsOf(signals, trips, threshold), trips, 0));
    if (trades! >= FEWEST_TRADES && netBps! > best.netBps) best = { threshold, netBps: netBps! };
  }
  return best.threshold;
}

/** Of the right calls of up or down, traded or not, the share whose move is larger than the spread. */
export function coverTally(truth: Float32Array, forecasts: Float32Array, trips: RoundTrips): Tally<"coverShare"> {
  const hasClasses = forecasts.length > truth.length;
  const rightCalls = truth.map((outcome, sample) => {
    const call = hasClasses ? likeliestClass(forecasts, sample, MOVES.length) - FLAT : Math.sign(forecasts[sample]!);
    const isRight = call === (hasClasses ? outcome - FLAT : Math.sign(outcome));
    return isRight && !Number.isNaN(trips.move[sample]) ? call : 0;
  });
  // A move of exactly the spread earns nothing, whatever the rounding.
  const covers = (sample: number): number =>
    Number(rightCalls[sample]! * trips.move[sample]! > trips.spread[sample]! * (1 + 1e-6));
  return {
    samples: truth.length,
    width: 2,
    add(sample, sums, at) {
      sums[at]! += Math.abs(rightCalls[sample]!);
      sums[at + 1]! += covers(sample);
    },
    loss: covers,
    metrics: { coverShare: (sums) => sums[1]! / sums[0]! },
  };
}
