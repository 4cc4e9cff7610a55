// Figures are data in results.json, so that a report can be drawn again without the cache.

export interface Axis {
  label: string;
  scale?: "linear" | "log";
}

type Column = (number | null)[];

/** Layers of one `name` share a colour and a legend entry. Text on the x axis makes it categorical. */
export type Layer =
  /** `low` and `high` give a line its band, and dots and bars their whiskers. */
  | { mark: "line" | "dot" | "bar"; name: string; x: number[] | string[]; y: Column; low?: Column; high?: Column }
  /** One cell for each entry, coloured by `value`. The heat layers of a figure share one colour scale. */
  | { mark: "heat"; name: string; x: string[]; y: string[]; value: Column }
  | { mark: "rule"; name: string; axis: "x" | "y"; at: number };

export interface Panel {
  title?: string;
  x: Axis;
  y: Axis;
  layers: Layer[];
}

export interface Figure {
  /** Unique within its table. */
  id: string;
  title: string;
  caption?: string;
  panels: Panel[];
}
