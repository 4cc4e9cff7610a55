// The layout of results.json. Within a format version, later fields are optional.
import type { FitReport, Selection, Simulation } from "@lob-papers/lob-core";
import type { Figure } from "./figure.js";

export type Keys = Record<string, string | number>;

/** What an interval rests on. */
export interface Uncertainty {
  standardError: number;
  degreesOfFreedom: number;
  /** Blocks of time in the sample, and the windows in each. */
  blocks: number;
  blockLength: number;
  /** How many independent windows would tell as much. */
  effectiveSamples: number | null;
}

export interface Cell {
  keys: Keys;
  metric: string;
  /** The mean over seeds, as a fraction. Null where the metric is undefined, such as a sign without any move. */
  value: number | null;
  /** A 95% interval, where one was computed. */
  low: number | null;
  high: number | null;
  seeds: (number | null)[];
  /** The sample standard deviation over seeds. */
  sd: number | null;
  published: number | null;
  uncertainty?: Uncertainty;
  /** For a difference: the two-sided p-value against 0, and the same after Holm's correction across the table. */
  p?: number;
  pHolm?: number;
  /** A few words each, shown beside the row: "collapsed", "still improving", or why it has no value. */
  flags?: string[];
  /** Why no verdict may rest on this cell: too few seeds, blocks or trades. */
  limits?: string[];
}

export interface MetricStyle {
  label: string;
  /** `percent` shows a fraction times 100, `count` a whole number, `significant` three figures. */
  format?: "decimal" | "percent" | "count" | "significant" | "yes-no";
  /** Decimal places: 3 if absent. */
  digits?: number;
}

/** A row is the cells of equal keys, and a column those of one metric, both in order of first appearance. */
export interface Table {
  id: string;
  title: string;
  cells: Cell[];
  notes: string[];
  metrics?: Record<string, MetricStyle>;
  figures?: Figure[];
  /** Further files, such as trades, relative to results.json. */
  files?: string[];
  /** Why this data cannot give the table. It then has no cells. */
  skipped?: string;
}

export type Verdict = "supported" | "contradicted" | "inconclusive" | "not-tested";

export interface ClaimResult {
  id: string;
  text: string;
  /** Of the cell that decides: for "all" the weakest, for "any" the strongest. */
  value: number | null;
  low: number | null;
  high: number | null;
  verdict: Verdict;
  /** The decision rule, in words. */
  rule: string;
  /** How the cells fell, or why the claim was not tested. */
  reason: string;
  /** The tables that hold its cells. */
  tables: string[];
  /** Whether a setting differs from the paper's. */
  modifiedProtocol: boolean;
}

export interface JobRecord extends FitReport {
  keys: Keys;
  cached: boolean;
  /** The saved model's folder, relative to results.json. */
  model: string;
  /** Its forecasts as Parquet, relative to results.json. */
  predictions?: string[];
  /** For each output, test counts by true class (rows) and called class (columns). */
  confusion?: { output: string; classes: readonly string[]; counts: number[][] }[];
}

export interface FileRecord {
  path: string;
  sha256: string;
}

export interface DataRecord {
  kind: "paper" | "other" | "simulated";
  files: FileRecord[];
  format?: string;
  simulation?: Simulation;
  selection?: Selection;
  /** The settings that settled what a table left open. */
  reading?: Record<string, string | number | boolean>;
}

export interface Results {
  formatVersion: 1;
  paper: string;
  title?: string;
  source?: string;
  preset: string;
  engine: string;
  /** Where the networks ran. The CPU, if absent. */
  device?: string;
  data: DataRecord;
  laterData?: DataRecord;
  /** What else the run read: `compare`'s files of predictions. */
  otherFiles?: FileRecord[];
  settings: object;
  /** The arguments that repeat the run. */
  command?: string[];
  /** Of lob-papers, Node and the engine's libraries. */
  versions?: Record<string, string>;
  /** Every way in which this run differs from the paper. */
  departures?: string[];
  /** The ids of the tables that are not made yet. Only a run in progress has any. */
  pending?: string[];
  tables: Table[];
  claims: ClaimResult[];
  jobs: JobRecord[];
  /** One message for each job that failed. */
  failures: string[];
  warnings: string[];
}
