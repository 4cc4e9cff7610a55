import {
  counted,
  describeData,
  entryLabel,
  findData,
  formatCount,
  inspect,
  inspectPanel,
  type Inspection,
  type PanelInspection,
} from "@lob-papers/lob-core";
import { spacedOut } from "@lob-papers/lob-report";
import { ignoredWarnings } from "@lob-papers/lob-study";
import { loadPapers } from "../papers.js";
import { printable } from "../terminal-table.js";
import { exitOnSignals, warn } from "./messages.js";
import { findOptionsOf, type DataOptions } from "./options.js";

export interface InspectOptions extends DataOptions {
  json?: boolean;
}

type Report = (Inspection | PanelInspection) & {
  files: string[];
  /** `lacks` is null where the data is of the kind that the paper reads. */
  papers: { id: string; lacks: string | null }[];
};

const LISTED_INSTRUMENTS = 40;

/** The first column to the left, and the others to the right. */
function aligned(rows: string[][]): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  return rows.map((row) =>
    row.map((cell, at) => (at === 0 ? cell.padEnd(widths[at]!) : cell.padStart(widths[at]!))).join("  "),
  );
}

function listed(title: string, counts: Record<string, number>): string[] {
  const parts = Object.entries(counts).map(([name, count]) => `${spacedOut(name)} ${formatCount(count)}`);
  return parts.length > 0 ? [`${title}: ${parts.join(", ")}`] : [];
}

function describeBooks({ instruments, rows }: Inspection): string[] {
  const shown = instruments.slice(0, LISTED_INSTRUMENTS);
  const second = (time: string | null): string => time?.slice(0, 19).replace("T", " ") ?? "-";
  const table = aligned([
    ["instrument", "books", "trades", "levels", "segments", "first (UTC)", "last (UTC)", "tick", "spread in ticks"],
    ...shown.map(({ name, books, trades, levels, segments, first, last, tick, spreadTicks }) => [
      name,
      ...[books, trades, levels, segments].map(formatCount),
      second(first),
      second(last),
      String(tick ?? "-"),
      spreadTicks?.toFixed(2) ?? "-",
    ]),
  ]);
  const hidden = instruments.length - shown.length;
  const counts = [...listed("Rows", rows), ...shown.flatMap(({ name, counts: own }) => listed(name, own))];
  return [...table, ...(hidden > 0 ? [`and ${formatCount(hidden)} more, which --json lists`] : []), "", ...counts];
}

function render(report: Report): string {
  const { format, files, papers } = report;
  const venue = report.kind !== "panel" && report.venue ? `, ${report.venue.name}` : "";
  const lines = [
    `${format}: ${counted(files.length, "file")}${venue}`,
    "",
    ...(report.kind === "panel" ? report.summary : describeBooks(report)),
    "",
    "Papers (a run also checks that there is enough data for its settings):",
    ...papers.map(({ id, lacks }) => `  ${id}: ${lacks === null ? "yes" : `no, it needs ${lacks}`}`),
  ];
  return lines.map(printable).join("\n");
}

export async function inspectData(paths: string[], options: InspectOptions): Promise<void> {
  exitOnSignals();
  const { source, ignored } = await findData(paths, findOptionsOf(options));
  const inspection = (await describeData(source)).kind === "panel" ? await inspectPanel(source) : await inspect(source);
  const { kind, instruments } = inspection;
  const offer = {
    kind,
    hasBooks: kind !== "panel" && instruments.some(({ segments }) => segments > 0),
    hasTrades: instruments.some(({ trades }) => trades > 0),
  };
  const report: Report = {
    ...inspection,
    warnings: [...ignoredWarnings(ignored), ...inspection.warnings],
    files: source.entries.map(entryLabel),
    papers: (await loadPapers()).map((paper) => ({ id: paper.id, lacks: paper.needs(offer) ?? null })),
  };
  console.log(options.json ? JSON.stringify(report, null, 2) : render(report));
  if (!options.json) warn(report.warnings);
}
