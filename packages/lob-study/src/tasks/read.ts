import { join } from "node:path";
import { byInstrument, readRecord, writeRecord, type DataSource, type Series } from "@lob-papers/lob-core";
import type { TaskContext } from "../jobs/job.js";

export { readBookSeries } from "@lob-papers/lob-core";

export interface ReadResult {
  warnings: string[];
  instruments: string[];
  rows: number;
  /** For a series of books. */
  levels?: number;
  /** The first and last instants, in epoch nanoseconds as text. Null without times. */
  period: [first: string, last: string] | null;
}

type Sampled = Series & { warnings?: string[]; levels?: number };
type Uses = { sampler: (data: DataSource, sampling: unknown) => Promise<Sampled> };

function periodOf({ time, segments }: Series): ReadResult["period"] {
  if (!time || segments.length === 0) return null;
  const edges = BigInt64Array.from(segments.flatMap(({ start, end }) => [time[start]!, time[end - 1]!])).sort();
  return [String(edges[0]), String(edges.at(-1))];
}

export async function read({ uses, data, settings, folder }: TaskContext<unknown, Uses>): Promise<ReadResult> {
  const series = await uses.sampler(data!, settings);
  await writeRecord(join(folder, "series"), series);
  const { rows, levels, segments, warnings = [] } = series;
  return { warnings, instruments: [...byInstrument(segments).keys()], rows, levels, period: periodOf(series) };
}

export function loadSeries<Rows extends Series>(folder: string): Promise<Rows> {
  return readRecord(join(folder, "series"));
}
