import { join } from "node:path";
import { groupBy, readRecord, writeRecord, type SampleIndex, type Timeline } from "@lob-papers/lob-core";
import type { Keys } from "../results.js";

export interface Subset {
  /** Added to the keys of its cells. */
  keys: Keys;
  /** Sample ids. Those of another split are passed over, so one subset may serve validation and test. */
  samples: Int32Array;
}

/** `half` is the earlier and the later half of the samples. */
export type Grouping = "half" | "day" | "instrument";

/** For a paper's own job that picks windows, such as the most turbulent ones. */
export function saveSubsets(folder: string, subsets: Subset[]): Promise<void> {
  return writeRecord(join(folder, "subsets"), subsets);
}

export function loadSubsets(folder: string): Promise<Subset[]> {
  return readRecord(join(folder, "subsets"));
}

export function groupSamples(index: SampleIndex, samples: Int32Array, { order }: Timeline, by: Grouping): Subset[] {
  const inTime = order.map((position) => samples[position]!);
  if (by === "half") {
    return [
      { keys: { half: "first" }, samples: inTime.subarray(0, inTime.length >> 1) },
      { keys: { half: "second" }, samples: inTime.subarray(inTime.length >> 1) },
    ];
  }
  const segmentAt = new Int32Array(index.segments.at(-1)!.end);
  index.segments.forEach(({ start, end }, place) => segmentAt.fill(place, start, end));
  const groups = groupBy(by === "day" ? inTime : samples, (row) => index.segments[segmentAt[row]!]![by]);
  return Array.from(groups, ([name, rows]) => ({ keys: { [by]: name }, samples: Int32Array.from(rows) }));
}
