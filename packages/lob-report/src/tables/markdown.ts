import { oneLine } from "../text.js";
import { columnsOf, isText, type Column, type Grid, type Layout } from "./layout.js";

/** Also keeps GitHub from making links, mentions and formulas of a name. */
function escape(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]<>|~&$@#]|:(?=\/\/)|(?<=www)\./gi, "\\$&")
    .replace(/^\s*(\d*)([-+.)])(?=\s|-)/, "$1\\$2");
}

const line = (texts: string[]): string => `| ${texts.join(" | ")} |`;

function gridText(grid: Grid): string {
  const metrics = grid.metrics.map((metric) => ({
    ...metric,
    columns: metric.columns.map((column) => ({
      ...column,
      heading: metric.columns.length === 1 ? metric.label : `${metric.label}: ${column.heading}`,
    })),
  }));
  const columns = columnsOf({ ...grid, metrics });
  const cell = (column: Column, row: number): string =>
    isText(column) ? escape(column.texts[row]!) : column.texts[row]!;
  return [
    line(columns.map(({ heading }) => escape(heading))),
    line(columns.map((column) => (isText(column) ? ":--" : "--:"))),
    ...grid.rows.map((_, row) => line(columns.map((column) => cell(column, row)))),
  ].join("\n");
}

export function markdownTable({ table, provenance, grids, notes }: Layout): string {
  const blocks = [
    `### ${escape(table.title)}`,
    escape(provenance.label),
    ...grids.map(gridText),
    notes.map((note) => `- ${escape(note)}`).join("\n"),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
