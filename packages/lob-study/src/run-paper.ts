import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { findData, formatCount, InputError, type DataSource } from "@lob-papers/lob-core";
import { Cache } from "./jobs/cache.js";
import { hashOf } from "./jobs/hash.js";
import { JobRunner, type JobEvent, type Machine } from "./jobs/runner.js";
import type { Paper, Preset } from "./paper.js";
import type { DataRecord, JobRecord, Results, Table } from "./results.js";
import { saveModel } from "./saved-models.js";
import { resolveSettings, type CommonSettings } from "./settings.js";
import { describeKeys, Study } from "./study.js";
import { writeAtomically } from "./write-atomically.js";

export interface RunOptions {
  /** All of the paper's if empty. */
  tables?: string[];
  /** Files and folders. Without any, the simulator. */
  data?: string[];
  preset?: Preset;
  settings?: Record<string, unknown>;
  /** By default a folder under results/ that is named after the run, so that no other run's is overwritten. */
  out?: string;
  cache: string;
  machine: Machine;
  onEvent?: (event: JobEvent) => void;
  onWarning?: (warning: string) => void;
}

interface ChosenData {
  source: DataSource;
  record: DataRecord;
  warnings: string[];
}

async function chooseData(
  paper: Pick<Paper, "simulation" | "isPaperData">,
  paths: string[],
  cache: Cache,
): Promise<ChosenData> {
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

/** Makes a paper's tables, and writes results.json and the models into `out`. */
export async function runPaper<Settings extends CommonSettings>(
  paper: Paper<Settings>,
  options: RunOptions,
): Promise<{ results: Results; out: string }> {
  const { data: paths = [], machine } = options;
  const known = Object.keys(paper.tables);
  const tableIds = options.tables?.length ? [...new Set(options.tables)] : known;
  const unknown = tableIds.find((id) => !known.includes(id));
  if (unknown !== undefined)
    throw new InputError(`${paper.id} has no table "${unknown}". Its tables are: ${known.join(", ")}.`);
  const preset = options.preset ?? (paths.length > 0 ? "paper" : "quick");
  const settings = resolveSettings(paper, preset, options.settings ?? {});

  const cache = new Cache(options.cache);
  const data = await chooseData(paper, paths, cache);
  const identity = { preset, engine: machine.engine, data: data.record, settings };
  const out = options.out ?? join("results", `${paper.id}-${hashOf({ ...identity, tableIds }).slice(0, 8)}`);
  if (options.out) await mkdir(out, { recursive: true }); // a folder that cannot be made should not cost a run

  const runner = new JobRunner(cache, machine, options.onEvent);
  const study = new Study(settings, data.source, runner, options.onWarning);
  for (const warning of data.warnings) study.warn(warning);
  const make = async (id: string): Promise<Table> => ({
    id,
    title: paper.tables[id]!.title,
    ...(await paper.tables[id]!.make(study)),
  });
  const tables = await study.surviving(tableIds.map(make)).finally(() => runner.stop());

  // Jobs end in any order; the file must not show it.
  const inOrder = new Intl.Collator("en", { numeric: true }).compare;
  const jobs: JobRecord[] = [];
  for (const fit of [...study.fits.values()].sort((a, b) => inOrder(describeKeys(a.keys), describeKeys(b.keys)))) {
    jobs.push({
      keys: fit.keys,
      cached: fit.job.cached,
      model: await saveModel(out, paper.id, fit),
      ...fit.job.result,
    });
  }
  const [failures, warnings] = [[...study.failures].sort(inOrder), [...study.warnings].sort(inOrder)];
  const results: Results = {
    formatVersion: 1,
    paper: paper.id,
    ...identity,
    tables,
    claims: [],
    jobs,
    failures,
    warnings,
  };
  await writeAtomically(join(out, "results.json"), `${JSON.stringify(results, null, 2)}\n`);
  return { results, out };
}
