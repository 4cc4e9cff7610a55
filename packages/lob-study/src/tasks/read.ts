import { join } from "node:path";
import { byInstrument, readBookSeries, writeRecord, type EventSampling } from "@lob-papers/lob-core";
import type { TaskContext } from "../jobs/job.js";

export interface ReadResult {
  warnings: string[];
  /** What was read, in a few words. */
  summary: { instruments: string[]; levels: number };
}

/** Data to a series of one book for every few events. */
export async function readBooks({ data, settings, folder }: TaskContext<EventSampling>): Promise<ReadResult> {
  const series = await readBookSeries(data!, settings);
  await writeRecord(join(folder, "series"), series);
  const { levels, segments, warnings } = series;
  return {
    warnings,
    summary: { instruments: [...byInstrument(segments).keys()], levels },
  };
}
