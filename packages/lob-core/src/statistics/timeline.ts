import type { SampleIndex } from "../samples/dataset.js";
import { samplesByInstrument } from "../samples/series.js";

/** The axis along which samples are resampled. */
export interface Timeline {
  /** Positions in the list of samples, in time order. −1 keeps the place of a sample that is left out. */
  order: Int32Array;
  /** Samples this close share rows, so no block may be shorter. */
  shortestBlock: number;
}

export function plainTimeline(samples: number, shortestBlock = 1): Timeline {
  return { order: new Int32Array(samples).map((_, index) => index), shortestBlock };
}

/** Instruments are interleaved by time, so that a block holds the same stretch of all of them. */
export function timelineOf({ time, segments, shape }: SampleIndex, samples: Int32Array, reach: number): Timeline {
  const instruments = time ? samplesByInstrument(segments, samples).size : 1;
  const timeline = plainTimeline(samples.length, Math.max(shape.window, reach) * instruments);
  if (time && instruments > 1) {
    const offsets = Float64Array.from(samples, (row) => Number(time[row]! - time[samples[0]!]!));
    timeline.order.sort((a, b) => offsets[a]! - offsets[b]! || a - b);
  }
  return timeline;
}

/** Only some samples count, but blocks are still cut from the whole stretch that they span. */
export function restrictTimeline({ order, shortestBlock }: Timeline, counts: (position: number) => boolean): Timeline {
  const kept = order.map((position) => (position >= 0 && counts(position) ? position : -1));
  const isKept = (position: number): boolean => position >= 0;
  return { order: kept.slice(Math.max(0, kept.findIndex(isKept)), kept.findLastIndex(isKept) + 1), shortestBlock };
}
