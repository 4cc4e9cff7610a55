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

/** Without times, a row's day and how far it is through its segment stand in for one. */
function clockOf({ time, segments }: SampleIndex): (row: number) => number {
  if (time) return (row) => Number(time[row]! - time[0]!);
  const days = [...new Set(segments.map(({ day }) => day))];
  const clock = new Float64Array(segments.at(-1)!.end);
  for (const { day, start, end } of segments) {
    const dawn = days.indexOf(day);
    for (let row = start; row < end; row++) clock[row] = dawn + (row - start) / (end - start);
  }
  return (row) => clock[row]!;
}

/** Instruments are interleaved by time, so that a block holds the same stretch of all of them. */
export function timelineOf(index: SampleIndex, samples: Int32Array, reach: number): Timeline {
  const instruments = samplesByInstrument(index.segments, samples).size;
  const timeline = plainTimeline(samples.length, Math.max(index.shape.window, reach) * instruments);
  if (instruments > 1) {
    const instants = Float64Array.from(samples, clockOf(index));
    timeline.order.sort((a, b) => instants[a]! - instants[b]! || a - b);
  }
  return timeline;
}

/** Only some samples count, but blocks are still cut from the whole stretch that they span. */
export function restrictTimeline({ order, shortestBlock }: Timeline, counts: (position: number) => boolean): Timeline {
  const kept = order.map((position) => (position >= 0 && counts(position) ? position : -1));
  const isKept = (position: number): boolean => position >= 0;
  return { order: kept.slice(Math.max(0, kept.findIndex(isKept)), kept.findLastIndex(isKept) + 1), shortestBlock };
}
