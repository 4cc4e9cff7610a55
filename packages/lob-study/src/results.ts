// The layout of results.json.
import type { FitReport, Simulation } from "@lob-papers/lob-core";

export type Keys = Record<string, string | number>;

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
}

export interface Table {
  id: string;
  title: string;
  cells: Cell[];
  notes: string[];
}

export interface JobRecord extends FitReport {
  keys: Keys;
  cached: boolean;
  /** The saved model's folder, relative to results.json. */
  model: string;
}

export interface DataRecord {
  kind: "paper" | "other" | "simulated";
  files: { path: string; sha256: string }[];
  format?: string;
  simulation?: Simulation;
}

export interface Results {
  formatVersion: 1;
  paper: string;
  preset: string;
  engine: string;
  data: DataRecord;
  settings: object;
  tables: Table[];
  claims: never[];
  jobs: JobRecord[];
  /** One message for each job that failed. */
  failures: string[];
  warnings: string[];
}
