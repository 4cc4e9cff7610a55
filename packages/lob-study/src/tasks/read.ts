import { join } from "node:path";
import { readBookSeries, writeRecord, type EventSampling } from "@lob-papers/lob-core";
import type { TaskContext } from "../jobs/job.js";

export interface ReadResult {
  warnings: string[];
  /** What was read, in a few words. */
  summary: { instruments: string[]; rows: number; levels: number; eventsPerRow: number };
}

/** Data to a series of one book for every few events. */
export async function readBooks({ data, settings, folder }: TaskContext<EventSampling>): Promise<ReadResult> {
  const series = await readBookSeries(data!, settings);
  await writeRecord(join(folder, "series"), series);
  const { rows, levels, eventsPerRow, segments, warnings } = series;
  return {
    warnings,
    summary: { instruments: [...new Set(segments.map(({ instrument }) => instrument))], rows, levels, eventsPerRow },
  };
}
