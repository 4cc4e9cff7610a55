import type { Cell } from "@lob-papers/lob-study";
import { stringify } from "csv-stringify/sync";
import { oneLine } from "../text.js";
import { keyNamesOf, type Layout } from "./layout.js";

type Field = string | number | null | undefined;

// A spreadsheet that splits at semicolons or trims spaces would find a formula past a field's start.
const asText = (field: string): string => oneLine(field).replace(/(^ |;)( *)(?=[=+\-@])/g, "$1$2'");

/** Lines of CSV in which no text acts on a spreadsheet or a terminal. */
export function csvText(lines: Field[][]): string {
  return stringify(lines, { escape_formulas: true, cast: { string: asText } });
}

/** One line a cell, unrounded: the shape that pandas and R pivot. */
export function csvTable({ table, provenance }: Layout): string {
  const fields: [string, (cell: Cell) => Field][] = [
    ["metric", (cell) => cell.metric],
    ["value", (cell) => cell.value],
    ["low", (cell) => cell.low],
    ["high", (cell) => cell.high],
    [provenance.published, (cell) => cell.published],
    ["seeds", (cell) => cell.seeds.length],
    ["sd", (cell) => cell.sd],
    ["p", (cell) => cell.p],
    ["pHolm", (cell) => cell.pHolm],
    ["effectiveSamples", (cell) => cell.uncertainty?.effectiveSamples],
    ["flags", (cell) => cell.flags?.join("; ")],
    ["limits", (cell) => cell.limits?.join("; ")],
    ["data", () => provenance.label],
  ];
  const keys = keyNamesOf(table.cells).map((name): (typeof fields)[number] => [
    fields.some(([heading]) => heading === name) ? `${name} (key)` : name,
    (cell) => (Object.hasOwn(cell.keys, name) ? cell.keys[name] : null),
  ]);
  const columns = [...keys, ...fields];
  return csvText([
    columns.map(([heading]) => heading),
    ...table.cells.map((cell) => columns.map(([, of]) => of(cell))),
  ]);
}
