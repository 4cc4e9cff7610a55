import { findData, formatCount, type DataSource } from "@lob-papers/lob-core";
import type { Cache } from "./jobs/cache.js";
import type { Paper } from "./paper.js";
import type { DataRecord } from "./results.js";

export interface DataOptions {
  /** Files and folders. Without any, the simulator. */
  data?: string[];
  /** A later period, which frozen models are scored on. */
  laterData?: string[];
}

export interface ChosenData {
  source: DataSource;
  record: DataRecord;
  warnings: string[];
}

type Chooser = Pick<Paper, "simulation" | "isPaperData">;

async function choose(paper: Chooser, paths: string[], cache: Cache): Promise<ChosenData> {
  const { simulation } = paper;
  if (paths.length === 0)
    return { source: { simulation }, record: { kind: "simulated", files: [], simulation }, warnings: [] };
  const { source, ignored } = await findData(paths);
  const files = [];
  for (const path of new Set(source.entries.map((entry) => entry.path)))
    files.push({ path, sha256: await cache.sha256(path) });
  const more = ignored.length > 10 ? ` and ${formatCount(ignored.length - 10)} more` : "";
  return {
    source,
    record: { kind: (await paper.isPaperData(source)) ? "paper" : "other", format: source.format, files },
    warnings:
      ignored.length > 0
        ? [`Ignored, as unknown, repeated or not needed: ${ignored.slice(0, 10).join(", ")}${more}.`]
        : [],
  };
}

export async function chooseData(
  paper: Chooser,
  { data = [], laterData = [] }: DataOptions,
  cache: Cache,
): Promise<{ data: ChosenData; later?: ChosenData }> {
  return {
    data: await choose(paper, data, cache),
    later: laterData.length > 0 ? await choose(paper, laterData, cache) : undefined,
  };
}
