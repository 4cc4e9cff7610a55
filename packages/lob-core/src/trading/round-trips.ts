import type { SampleIndex } from "../samples/dataset.js";
import type { Fills } from "./fills.js";

export interface Holding {
  /** Rows from the signal to the order that closes the position. */
  hold: number;
  /** Rows past a split's last sample that still belong to the split. */
  reach: number;
  /** Rows from a window's last row to the one at which its inputs are all known. */
  signalDelay: number;
}

/** What a trade at each sample would make, in basis points of the mid at entry. NaN where none can be opened. */
export interface RoundTrips {
  signalRow: Int32Array;
  exitRow: Int32Array;
  /** From mid to mid, for a buyer. */
  move: Float64Array;
  /** Half the spread at entry and half that at exit. */
  spread: Float64Array;
}

/** `samples` ascend. A position closes early rather than outlast its segment or its split. */
export function roundTrips(
  { segments }: Pick<SampleIndex, "segments">,
  samples: Int32Array,
  { bid, ask, open }: Fills,
  { hold, reach, signalDelay }: Holding,
): RoundTrips {
  const trips: RoundTrips = {
    signalRow: samples.map((row) => row + signalDelay),
    exitRow: new Int32Array(samples.length),
    move: new Float64Array(samples.length).fill(NaN),
    spread: new Float64Array(samples.length).fill(NaN),
  };
  let first = 0;
  for (const { end } of segments) {
    let after = first;
    while (after < samples.length && samples[after]! < end) after++;
    for (let sample = first; sample < after; sample++) {
      const entry = trips.signalRow[sample]!;
      const exit = Math.min(entry + hold, samples[after - 1]! + signalDelay + reach, end - 1);
      trips.exitRow[sample] = exit;
      if (exit <= entry || !open[entry]) continue;
      const mid = (bid[entry]! + ask[entry]!) / 2;
      trips.move[sample] = (1e4 * ((bid[exit]! + ask[exit]!) / 2 - mid)) / mid;
      trips.spread[sample] = (1e4 * (ask[entry]! - bid[entry]! + (ask[exit]! - bid[exit]!))) / 2 / mid;
    }
    first = after;
  }
  return trips;
}
