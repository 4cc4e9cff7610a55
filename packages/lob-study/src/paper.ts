import type { FileSource, Simulation } from "@lob-papers/lob-core";
import type { z } from "zod";
import type { CodeRef } from "./jobs/job.js";
import type { Table } from "./results.js";
import type { CommonSettings } from "./settings.js";
import type { Study } from "./study.js";

export const presetNames = ["quick", "paper"] as const;
export type Preset = (typeof presetNames)[number];

export interface Model {
  name: string;
  /** A function from `options` to a `Learner`. */
  learner: CodeRef;
  /** JSON, such as a recipe. */
  options?: unknown;
  /** Whether seeds differ. One that is not seeded is fitted once. */
  seeded: boolean;
  usesEngine?: boolean;
  needsQuotes?: boolean;
}

export interface TableDefinition<Settings> {
  title: string;
  /** Awaits jobs, and computes from their files. */
  make(study: Study<Settings>): Promise<Omit<Table, "id" | "title">>;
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
  /** The market to simulate when no data is named. */
  simulation: Simulation;
  tables: Record<string, TableDefinition<Settings>>;
  /** Whether these are the very files that the paper used. */
  isPaperData(source: FileSource): Promise<boolean>;
}

export function definePaper<Settings extends CommonSettings>(paper: Paper<Settings>): Paper<Settings> {
  return paper;
}

/** `codeIn(import.meta.url, "./model.js", "learner")` names an export of a module beside the caller's. */
export function codeIn(base: string, path: string, name: string): CodeRef {
  return { module: new URL(path, base).href, export: name };
}
