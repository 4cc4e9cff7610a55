import { rm } from "node:fs/promises";
import { join } from "node:path";
import { withHolm } from "./cells.js";
import { withKind } from "./choose-data.js";
import { judge, type Protocol } from "./claims.js";
import { inOrder, recordJobs } from "./job-records.js";
import { copyIfChanged, safeName } from "./out-folder.js";
import type { Paper } from "./paper.js";
import type { Results, Table } from "./results.js";
import type { CommonSettings } from "./settings.js";
import type { Study } from "./study.js";
import { styleOf } from "./tables/metric-styles.js";
import { sweepPartials, writeAtomically } from "./write-atomically.js";

/** Beside results.json, so that a run in progress never replaces a finished one's. */
const PARTIAL = "results.partial.json";
const PARTIAL_INTERVAL_MS = 10_000;

export interface Plan<Settings extends CommonSettings> {
  paper: Paper<Settings>;
  tableIds: string[];
  /** All of the paper's if empty. */
  claimIds: string[];
  protocol: Protocol;
  /** The part of the results that is known before any job has run. */
  heading: Omit<Results, "tables" | "claims" | "jobs" | "failures" | "warnings">;
  out: string;
}

/** Makes a study's tables, and keeps its results on disk while it does. */
export class Ledger<Settings extends CommonSettings> {
  private readonly plan: Plan<Settings>;
  private readonly study: Study<Settings>;
  private readonly tables = new Map<string, Table>();

  constructor(plan: Plan<Settings>, study: Study<Settings>) {
    this.plan = plan;
    this.study = study;
  }

  async run(): Promise<Results> {
    const { tableIds, out } = this.plan;
    let writing: Promise<unknown> = Promise.resolve();
    let written = 0;
    const timer = setInterval(() => {
      const progress = this.tables.size + this.study.runs.length;
      if (progress === written) return;
      written = progress;
      // The final write reports a folder that cannot be written. Until then, the jobs are worth more.
      writing = writing.then(() => this.write(PARTIAL)).catch(() => undefined);
    }, PARTIAL_INTERVAL_MS);
    try {
      await this.study.surviving(tableIds.map((id) => this.makeTable(id)));
    } finally {
      clearInterval(timer);
      await writing;
    }
    const results = await this.write("results.json");
    await rm(join(out, PARTIAL), { force: true });
    await sweepPartials(out);
    for (const folder of ["models", "predictions", "tables"]) await sweepPartials(join(out, folder), true);
    return results;
  }

  private async makeTable(id: string): Promise<void> {
    const definition = this.plan.paper.tables[id]!;
    const { cells, metrics, files = [], ...rest } = await definition.make(this.study);
    const paths = files.map(({ name }) => `tables/${id}/${safeName(name)}`);
    for (const [index, { path }] of files.entries()) await copyIfChanged(path, join(this.plan.out, paths[index]!));
    const styles = [...new Set(cells.map(({ metric }) => metric))].flatMap((metric) => {
      const style = metrics?.[metric] ?? styleOf(metric);
      return style ? [[metric, style] as const] : [];
    });
    const table = { id, title: definition.title, cells: withHolm(cells), ...rest, metrics: Object.fromEntries(styles) };
    this.tables.set(id, paths.length > 0 ? { ...table, files: paths } : table);
  }

  private async write(name: string): Promise<Results> {
    const { study } = this;
    const { paper, tableIds, claimIds, protocol, heading, out } = this.plan;
    const isFinal = name !== PARTIAL;
    const tables = tableIds.flatMap((id) => this.tables.get(id) ?? []);
    const pending = tableIds.filter((id) => !this.tables.has(id));
    const context = {
      settings: study.settings,
      instruments: [...study.instruments].sort(inOrder),
      hasLaterData: study.laterData !== undefined,
    };
    const claims = paper.claims(context).filter(({ id }) => claimIds.length === 0 || claimIds.includes(id));
    const results: Results = {
      ...heading,
      data: await withKind(paper, heading.data, study),
      // Frozen models are scored on their own instruments, so the later data is simulated if the earlier is.
      laterData: heading.laterData && (await withKind({ isPaperData: async () => false }, heading.laterData, study)),
      ...(isFinal ? {} : { pending }),
      tables,
      claims: claims.map((claim) => judge(claim, tables, protocol)),
      jobs: await recordJobs(study, paper, out, isFinal),
      failures: [...study.failures].sort(inOrder),
      warnings: [...study.warnings].sort(inOrder),
    };
    const text = JSON.stringify(results, null, 2);
    await writeAtomically(join(out, name), `${text}\n`);
    return JSON.parse(text) as Results;
  }
}
