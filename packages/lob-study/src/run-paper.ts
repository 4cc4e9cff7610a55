import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { InputError } from "@lob-papers/lob-core";
import { chooseData, recordFiles, type DataOptions } from "./choose-data.js";
import type { Claim } from "./claims.js";
import { Cache } from "./jobs/cache.js";
import { hashOf } from "./jobs/hash.js";
import { RunStopped } from "./jobs/job.js";
import { JobRunner, type JobEvent, type Machine, type RunControl } from "./jobs/runner.js";
import { Ledger } from "./ledger.js";
import { unknownName } from "./names.js";
import type { Paper, Preset } from "./paper.js";
import { protocolOf } from "./protocol.js";
import type { Results } from "./results.js";
import { resolveSettings, type CommonSettings } from "./settings.js";
import { Study } from "./study.js";
import { assertWritableFolder } from "./writable.js";

export interface RunOptions extends DataOptions {
  /** Without tables or claims, all of the paper's tables. */
  tables?: string[];
  /** Makes only the tables and models that these need. */
  claims?: string[];
  preset?: Preset;
  settings?: Record<string, unknown>;
  /** By default a folder under results/ that is named after the run, so that no other run's is overwritten. */
  out?: string;
  /** JSON that tells this run from others of the same data and settings, in the default folder's name. */
  variant?: unknown;
  /** Files beside the data that the paper's tables read. The results record their hashes. */
  otherFiles?: string[];
  /** `.lob-cache` by default. */
  cache?: string;
  /** By default the compiled engine, and a job of one thread on each core. */
  machine?: Partial<Machine>;
  control?: RunControl;
  /** The command line's arguments, for the report. */
  command?: string[];
  onEvent?: (event: JobEvent) => void;
  onWarning?: (warning: string) => void;
}

function assertKnown(paper: string, kind: string, wanted: string[], known: string[]): void {
  const unknown = wanted.find((id) => !known.includes(id));
  if (unknown !== undefined) throw new InputError(unknownName(paper, kind, unknown, known));
}

/** The tables and settings that were asked for, directly or through claims. */
function scopeOf<Settings extends CommonSettings>(
  paper: Paper<Settings>,
  preset: Preset,
  { tables = [], claims: claimIds = [], settings: chosen = {} }: RunOptions,
): { tableIds: string[]; settings: Settings } {
  const settings = resolveSettings(paper, preset, chosen);
  const all = paper.claims({ settings, instruments: [], hasLaterData: false });
  assertKnown(paper.id, "table", tables, Object.keys(paper.tables));
  assertKnown(
    paper.id,
    "claim",
    claimIds,
    all.map(({ id }) => id),
  );
  const claims = all.filter(({ id }) => claimIds.includes(id));
  const needed = (of: (claim: Claim) => string[]): string[] => [...new Set(claims.flatMap(of))];
  const tableIds = [...new Set([...tables, ...needed(({ conditions }) => conditions.map(({ table }) => table))])];
  const models =
    claims.length > 0 && tables.length === 0 && !("models" in chosen) ? needed((claim) => claim.models) : [];
  return {
    tableIds: tableIds.length > 0 ? tableIds : Object.keys(paper.tables),
    settings: models.length > 0 ? { ...settings, models } : settings,
  };
}

function machineFrom({ threads = 1, jobs, ...given }: Partial<Machine> = {}): Machine {
  const cores = Math.max(1, Math.floor(availableParallelism() / threads));
  return { engine: "compiled", engineEnv: {}, engineVersions: {}, ...given, threads, jobs: jobs ?? cores };
}

function versionsOf({ engineVersions }: Machine): Record<string, string> {
  const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")) as {
    version: string;
  };
  return { "lob-papers": version, node: process.versions.node, ...engineVersions };
}

/**
 * Makes a paper's tables and judges its claims, and writes results.json, the models and the predictions into `out`.
 * A run that is stopped, declined or dry rejects with `RunStopped`.
 */
export async function runPaper<Settings extends CommonSettings>(
  paper: Paper<Settings>,
  options: RunOptions = {},
): Promise<{ results: Results; out: string }> {
  const { command, variant, claims: claimIds = [] } = options;
  const machine = machineFrom(options.machine);
  const preset = options.preset ?? (options.data?.length ? "paper" : "quick");
  const { tableIds, settings } = scopeOf(paper, preset, options);

  const { cache: cacheFolder = ".lob-cache", control } = options;
  const dryRun = control?.preview?.dryRun;
  if (!dryRun) assertWritableFolder(options.out ?? "results", "--out");
  assertWritableFolder(cacheFolder, "--cache");
  const cache = new Cache(cacheFolder);
  const { data, later } = await chooseData(paper, options, cache);
  const { engine, device = "cpu" } = machine;
  const otherFiles = options.otherFiles && (await recordFiles(options.otherFiles, cache));
  const identity = { preset, engine, device, data: data.record, laterData: later?.record, otherFiles, settings };
  const out =
    options.out ?? join("results", `${paper.id}-${hashOf({ ...identity, tableIds, claimIds, variant }).slice(0, 8)}`);

  const { changes, ...protocol } = protocolOf(paper, preset, settings);
  const heading = {
    formatVersion: 1 as const,
    paper: paper.id,
    title: paper.title,
    source: paper.source,
    ...identity,
    command,
    versions: versionsOf(machine),
    departures: [...changes, ...paper.departures],
  };
  const runner = new JobRunner(cache, machine, options.onEvent, control);
  const study = new Study({ settings, data: data.source, laterData: later?.source }, runner, options.onWarning);
  for (const warning of [...data.warnings, ...(later?.warnings ?? [])]) study.warn(warning);
  if (dryRun) {
    await study.surviving(tableIds.map((id) => paper.tables[id]!.make(study))).finally(() => runner.stop());
    throw new RunStopped("A dry run has no results.");
  }
  const ledger = new Ledger({ paper, tableIds, claimIds, protocol, heading, out }, study);
  return { results: await ledger.run().finally(() => runner.stop()), out };
}
