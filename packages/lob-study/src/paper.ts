import type { FileSource, Simulation } from "@lob-papers/lob-core";
import type { z } from "zod";
import type { Claim } from "./claims.js";
import type { CodeRef } from "./jobs/job.js";
import type { PaperModels } from "./paper-models.js";
import type { Table } from "./results.js";
import type { CommonSettings } from "./settings.js";
import type { Period, Study } from "./study.js";

export const presetNames = ["quick", "paper"] as const;
export type Preset = (typeof presetNames)[number];

export interface TableContent extends Omit<Table, "id" | "title" | "files"> {
  /** Files that jobs wrote, to be copied into the results under these names. */
  files?: { name: string; path: string }[];
}

export interface TableDefinition<Settings> {
  title: string;
  /** Awaits jobs, and computes from their files. */
  make(study: Study<Settings>): Promise<TableContent>;
}

/** A table that this data cannot give. */
export function skipped(reason: string): TableContent {
  return { cells: [], notes: [], skipped: reason };
}

/** What a paper asks about before it takes on some data. */
export interface DataOffer {
  /** Timed books, FI-2010's ready-made rows, or a daily panel. */
  kind: "books" | "fi-2010" | "panel";
  hasBooks: boolean;
  hasTrades: boolean;
}

export interface ClaimContext<Settings> {
  settings: Settings;
  /** Those that were read. Empty before any table is made. */
  instruments: string[];
  hasLaterData: boolean;
}

/** A paper's entry module exports one by default. It names its heavy code by `CodeRef`, and never imports it. */
export interface Paper<Settings extends CommonSettings = CommonSettings> {
  id: string;
  title: string;
  source: string;
  /** Made with `paperSettings`. Its defaults are the published protocol. */
  settings: z.ZodObject & z.ZodType<Settings>;
  /** What the `quick` preset changes. */
  quick: Partial<Settings>;
  /** For each setting that buys training or data, the least that is still the whole budget. */
  budget: Partial<Record<keyof Settings, number>>;
  /** The market to simulate when no data is named. */
  simulation: Simulation;
  tables: Record<string, TableDefinition<Settings>>;
  /** Without it, `compare` cannot rank the paper's models, and those that it saves cannot be opened. */
  models?: PaperModels;
  claims(context: ClaimContext<Settings>): Claim[];
  /** Where we knowingly differ from the paper, a sentence each. */
  departures: string[];
  /** What the data lacks, such as "trades", or undefined if it will do. */
  needs(offer: DataOffer): string | undefined;
  /** Whether these are the paper's very files, or its own tickers, venue and dates. */
  isPaperData(source: FileSource, read: { instruments: string[]; period?: Period }): Promise<boolean>;
}

export function definePaper<Settings extends CommonSettings>(paper: Paper<Settings>): Paper<Settings> {
  return paper;
}

/** `codeIn(import.meta.url, "./model.js", "learner")` names an export of a module beside the caller's. */
export function codeIn(base: string, path: string, name: string): CodeRef {
  return { module: new URL(path, base).href, export: name };
}
