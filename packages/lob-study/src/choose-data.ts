import {
  findData,
  formatList,
  InputError,
  selectedPeriod,
  type DataOptions as FindOptions,
  type DataSource,
  type Selection,
} from "@lob-papers/lob-core";
import type { Cache } from "./jobs/cache.js";
import type { Paper } from "./paper.js";
import type { DataRecord, FileRecord } from "./results.js";
import type { Study } from "./study.js";

export interface DataOptions extends FindOptions {
  /** Files and folders. Without any, the simulator. */
  data?: string[];
  /** A later period, which frozen models are scored on. Of the selection, only the instruments apply to it. */
  laterData?: string[];
  /** Cuts the later period from `data` instead: a date or a time, as `Selection.from`. */
  laterFrom?: string;
}

export interface ChosenData {
  source: DataSource;
  record: DataRecord;
  warnings: string[];
}

type Chooser = Pick<Paper, "simulation">;

export function ignoredWarnings(ignored: string[]): string[] {
  return ignored.length > 0 ? [`Ignored, as unknown, repeated or not needed: ${formatList(ignored)}.`] : [];
}

export async function recordFiles(paths: string[], cache: Cache): Promise<FileRecord[]> {
  const files = [];
  for (const path of new Set(paths)) files.push({ path, sha256: await cache.sha256(path) });
  return files;
}

async function choose(paper: Chooser, paths: string[], options: FindOptions, cache: Cache): Promise<ChosenData> {
  if (paths.length === 0) {
    const source = { simulation: paper.simulation, selection: options.selection };
    return { source, record: { kind: "simulated", files: [], ...source }, warnings: [] };
  }
  const { source, ignored } = await findData(paths, options);
  const files = await recordFiles(
    source.entries.map((entry) => entry.path),
    cache,
  );
  return {
    source,
    record: { kind: "other", format: source.format, files, ...options },
    warnings: ignoredWarnings(ignored),
  };
}

/** Only what was read can show that files hold the paper's tickers and dates, or the simulator's. */
export async function withKind(
  paper: Pick<Paper, "isPaperData">,
  record: DataRecord,
  { data, instruments, period }: Pick<Study<unknown>, "data" | "instruments" | "period">,
): Promise<DataRecord> {
  if (!("entries" in data)) return record;
  const read = { instruments: [...instruments], period };
  if (read.instruments.some((name) => name.startsWith("SIM-"))) return { ...record, kind: "simulated" };
  return { ...record, kind: (await paper.isPaperData(data, read)) ? "paper" : "other" };
}

/** The selection before an instant, and from it on. */
function cutAt(instant: string, selection: Selection = {}): [Selection, Selection] {
  const halves: [Selection, Selection] = [
    { ...selection, to: /[T ]/.test(instant) ? instant : `${instant}T00:00` },
    { ...selection, from: instant },
  ];
  try {
    for (const half of halves) selectedPeriod(half, "UTC");
  } catch {
    selectedPeriod(selection, "UTC");
    throw new InputError(
      `--later-from is "${instant}", but it must be a date such as 2024-06-03, between --from and --to.`,
    );
  }
  return halves;
}

export async function chooseData(
  paper: Chooser,
  { data = [], laterData = [], laterFrom, selection, reading }: DataOptions,
  cache: Cache,
): Promise<{ data: ChosenData; later?: ChosenData }> {
  const pick = (paths: string[], own?: Selection): Promise<ChosenData> =>
    choose(paper, paths, { selection: own, reading }, cache);
  if (laterFrom !== undefined) {
    if (laterData.length > 0) throw new InputError("Give --later-data or --later-from, not both.");
    const [before, after] = cutAt(laterFrom, selection);
    const [earlier, later] = [await pick(data, before), await pick(data, after)];
    // Each half passes over the other's files, which are in use all the same.
    return {
      data: { ...earlier, warnings: (await pick(data, selection)).warnings },
      later: { ...later, warnings: [] },
    };
  }
  if (laterData.length === 0) return { data: await pick(data, selection) };
  if (data.length === 0) throw new InputError("--later-data needs --data, on which the models are fitted.");
  return { data: await pick(data, selection), later: await pick(laterData, { instruments: selection?.instruments }) };
}
