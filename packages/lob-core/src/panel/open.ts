// The ways in to a panel. Its readers and writer are loaded on first use.
import type { FileSource } from "../data.js";
import { counted, formatCount } from "../errors.js";
import { sum } from "../statistics/moments.js";
import { byInstrument } from "../samples/series.js";
import type { BooksVisitor, Panel } from "./panel.js";
import { simulatedBooks, simulatedPanel, type PanelSimulation } from "./simulator.js";

export type PanelSource = FileSource | { panel: PanelSimulation };

/** The daily bars alone. */
export async function readPanel(source: PanelSource): Promise<Panel> {
  return "panel" in source ? simulatedPanel(source.panel) : (await import("./read-bars.js")).readBars(source);
}

/** Streams the books of a source's panel, or of a cut of it. Returns warnings. */
export async function readPanelBooks(source: PanelSource, panel: Panel, visit: BooksVisitor): Promise<string[]> {
  if (!("panel" in source)) return (await import("./read-books.js")).readBooks(source, panel, visit);
  for (let row = 0; row < panel.rows; row++) visit(row, simulatedBooks(source.panel.seed, panel, row));
  return [];
}

/** Writes Feishu's four Parquet files, and returns their paths. */
export async function writeSimulatedPanel(folder: string, simulation: PanelSimulation): Promise<string[]> {
  return (await import("./write-feishu.js")).writeFeishu(folder, simulation);
}

export interface PanelInspection {
  format: string;
  kind: "panel";
  /** `first` and `last` are closes in ISO UTC. Days that are only numbered count from 2000-01-01. */
  instruments: ({ name: string; first: string; last: string } & Record<
    "bars" | "books" | "trades" | "levels" | "segments",
    number
  >)[];
  /** Lines for people. */
  summary: string[];
  warnings: string[];
}

export async function inspectPanel(source: FileSource): Promise<PanelInspection> {
  const panel = await readPanel(source);
  const { names, days, levels, firstTestDay } = panel;
  const books = new Float64Array(names.length);
  const count: BooksVisitor = (row, day) => (books[panel.name[row]!]! += day.count);
  const warnings = levels > 0 ? await readPanelBooks(source, panel, count) : [];
  const iso = (row: number): string => new Date(Number(panel.time[row]! / 1_000_000n)).toISOString();
  const instruments = Array.from(byInstrument(panel.segments), ([name, own], stock) => {
    const [start, end] = [own[0]!.start, own.at(-1)!.end];
    const counts = { bars: end - start, books: books[stock]!, trades: 0, levels, segments: own.length };
    return { name, ...counts, first: iso(start), last: iso(end - 1) };
  });
  const events = {
    "breaks in a stock's days": panel.segments.length - names.length,
    "splits and dividends": panel.adjustment.filter((adjustment) => adjustment !== 1).length,
    "mornings at the upper limit": sum(panel.limitUp),
    "closes at the lower limit": sum(panel.limitDown),
  };
  const summary = [
    `${counted(panel.rows, "daily bar")} of ${counted(names.length, "stock")}, on ${counted(days.length, "day")} from ${days[0]} to ${days.at(-1)}`,
    firstTestDay === null ? "No day is marked as out of sample" : `Out of sample from ${days[firstTestDay]}`,
    levels > 0 ? `${formatCount(sum(books))} order books of ${levels} levels` : "No order books",
    panel.hasMorning ? "Morning price: the mean of 09:30 to 09:35" : "Morning price: the open",
    `Events: ${Object.entries(events)
      .map(([event, times]) => `${event} ${formatCount(times)}`)
      .join(", ")}`,
  ];
  return { format: source.format, kind: "panel", instruments, summary, warnings: [...panel.warnings, ...warnings] };
}
