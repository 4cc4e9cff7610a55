// What a table looks like, whatever it is written in.
import type { Cell, Keys, MetricStyle, Table } from "@lob-papers/lob-study";
import { cross, group, max } from "d3-array";
import { formatInterval, formatNumber, formatP } from "../numbers.js";
import type { Provenance } from "../provenance.js";
import { distinct, oneLine, spacedOut } from "../text.js";

/** A longer flag becomes a note under the table. */
const LONGEST_FLAG = 34;
const LIMIT_MARK = "†";

export interface Row {
  keys: Keys;
  /** By metric. */
  cells: Map<string, Cell>;
}

export interface Column {
  kind: "key" | "seeds" | "published" | "value" | "interval" | "statistic" | "flags";
  heading: string;
  /** One for each row. */
  texts: string[];
}

/** The columns of one metric. */
export interface Metric {
  id: string;
  label: string;
  columns: Column[];
}

export interface Grid {
  rows: Row[];
  /** For each row, whether the slowest-changing key takes a new value there. */
  startsGroup: boolean[];
  leading: Column[];
  metrics: Metric[];
  trailing: Column[];
}

export interface Layout {
  table: Table;
  provenance: Provenance;
  grids: Grid[];
  notes: string[];
}

/** Equal for equal keys, in whichever order they were written. */
export function identity(keys: Keys): string {
  return JSON.stringify(Object.entries(keys).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function rowsOf(cells: Cell[]): Row[] {
  return [...group(cells, ({ keys }) => identity(keys)).values()].flatMap((own) => {
    // A repeated metric gets a further row, so that no cell is hidden.
    const rows: Row[] = [];
    for (const repeats of group(own, ({ metric }) => metric).values()) {
      repeats.forEach((cell, at) => (rows[at] ??= { keys: cell.keys, cells: new Map() }).cells.set(cell.metric, cell));
    }
    return rows;
  });
}

const metricsOf = (rows: Row[]): string[] => distinct(rows.flatMap(({ cells }) => [...cells.keys()]));
export const keyNamesOf = (rows: { keys: Keys }[]): string[] => distinct(rows.flatMap(({ keys }) => Object.keys(keys)));

/** Whether rows with other keys belong in one grid: they share a metric, and one kind only adds keys to the other's. */
function comparable(a: Row[], b: Row[]): boolean {
  const [keys, metrics] = [[a, b].map((rows) => keyNamesOf(rows).length), metricsOf(a)];
  const nested = keyNamesOf([a[0]!, b[0]!]).length === Math.max(...keys);
  return nested && metricsOf(b).some((metric) => metrics.includes(metric));
}

/** The rows of each grid. In one, unrelated rows would leave most columns empty. */
function related(rows: Row[]): Row[][] {
  const kindOf = ({ keys }: Row): string => JSON.stringify(Object.keys(keys).sort());
  const kinds = group(rows, kindOf);
  const gridOfKind = new Map([...kinds.keys()].map((kind, at) => [kind, at]));
  for (const [[a, rowsOfA], [b, rowsOfB]] of cross(kinds, kinds)) {
    const [kept, merged] = [gridOfKind.get(a)!, gridOfKind.get(b)!];
    if (kept === merged || !comparable(rowsOfA, rowsOfB)) continue;
    for (const [kind, grid] of gridOfKind) if (grid === merged) gridOfKind.set(kind, kept);
  }
  return [...group(rows, (row) => gridOfKind.get(kindOf(row))).values()];
}

const changesAt = (texts: string[]): boolean[] => texts.map((text, row) => row > 0 && text !== texts[row - 1]);
const changes = ({ texts }: Column): number => changesAt(texts).filter(Boolean).length;

/** The slowest-changing first, so that rows read as groups. Keys that some rows lack come last. */
function keyColumns(rows: Row[]): Column[] {
  const columns = keyNamesOf(rows).map((name): Column => ({
    kind: "key",
    heading: oneLine(spacedOut(name)),
    texts: rows.map(({ keys }) => (Object.hasOwn(keys, name) ? oneLine(String(keys[name])) : "")),
  }));
  const rank = (column: Column): number => (column.texts.includes("") ? rows.length : changes(column));
  return columns.sort((a, b) => rank(a) - rank(b));
}

const isUsed = ({ texts }: Column): boolean => texts.some(Boolean);

/** Three decimals, unless they would hide small values or clutter large ones. */
function defaultStyle(id: string, cells: (Cell | undefined)[]): MetricStyle {
  const largest = max(cells, (cell) => Math.abs(cell?.value ?? 0)) ?? 0;
  const label = spacedOut(id);
  if (largest > 1 && cells.every((cell) => Number.isInteger(cell?.value ?? 0))) return { label, format: "count" };
  return { label, format: largest >= 100 || (largest > 0 && largest < 0.001) ? "significant" : "decimal" };
}

function metricOf(id: string, rows: Row[], { metrics = {} }: Table, names: Provenance): Metric {
  const cells = rows.map((row) => row.cells.get(id));
  const style = Object.hasOwn(metrics, id) ? metrics[id]! : defaultStyle(id, cells);
  const column = (kind: Column["kind"], heading: string, show: (cell: Cell) => string): Column => ({
    kind,
    heading,
    texts: cells.map((cell) => (cell ? show(cell) : "")),
  });
  const ifAny = (value: number | null): string => (value === null ? "" : formatNumber(value, style));
  const interval = column("interval", "95% interval", (cell) => formatInterval(cell, style));
  const columns = [
    column("published", names.published, ({ published }) => ifAny(published)),
    column("value", names.ours, ({ value }) => formatNumber(value, style)),
    isUsed(interval) ? interval : column("statistic", "sd of seeds", ({ sd }) => ifAny(sd)),
    column("statistic", "p", ({ p }) => formatP(p)),
    column("statistic", "Holm p", ({ pHolm }) => formatP(pHolm)),
    column("statistic", "effective n", ({ p, uncertainty }) =>
      p !== undefined && uncertainty?.effectiveSamples
        ? formatNumber(uncertainty.effectiveSamples, { format: "count" })
        : "",
    ),
  ];
  return { id, label: oneLine(style.label), columns: columns.filter(isUsed) };
}

const gathered = (cells: Iterable<Cell>, field: "flags" | "limits"): string[] =>
  distinct([...cells].flatMap((cell) => cell[field] ?? []));

function gridOf(rows: Row[], table: Table, names: Provenance, remarks: (row: Row) => string): Grid {
  const keys = keyColumns(rows);
  const counts = rows.map(({ cells }) => Math.max(...[...cells.values()].map(({ seeds }) => seeds.length)));
  const seeds: Column = { kind: "seeds", heading: "seeds", texts: counts.map((count) => String(count || "")) };
  const flags: Column = { kind: "flags", heading: "flags", texts: rows.map(remarks) };
  const grouping = keys.slice(0, -1).find((column) => changes(column) > 0 && 2 * changes(column) < rows.length);
  return {
    rows,
    startsGroup: grouping ? changesAt(grouping.texts) : rows.map(() => false),
    leading: counts.some((count) => count > 1) ? [...keys, seeds] : keys,
    metrics: metricsOf(rows).map((id) => metricOf(id, rows, table, names)),
    trailing: [flags].filter(isUsed),
  };
}

/** Flags such as "mlp: collapsed" name their model once. */
function joinFlags(flags: string[]): string {
  const byOwner = group(flags, (flag) => /^[^:]*: /.exec(flag)?.[0] ?? "");
  return Array.from(byOwner, ([owner, own]) => owner + own.map((flag) => flag.slice(owner.length)).join(", ")).join(
    "; ",
  );
}

function limitNote(limits: string[], everyRow: boolean): string[] {
  if (limits.length === 0) return [];
  const reasons = limits.slice(0, 4).join(", or ") + (limits.length > 4 ? ", or the like" : "");
  return [`${everyRow ? "No verdict may rest on this table" : `${LIMIT_MARK} Too little for a verdict`}: ${reasons}.`];
}

export function layOut(table: Table, provenance: Provenance): Layout {
  const rows = rowsOf(table.cells);
  const longFlags = gathered(table.cells, "flags").filter((flag) => flag.length > LONGEST_FLAG);
  const allLimited = table.cells.every(({ limits }) => limits?.length);
  const remarks = ({ cells }: Row): string => {
    const flags = gathered(cells.values(), "flags").map((flag) =>
      longFlags.includes(flag) ? `note ${longFlags.indexOf(flag) + 1}` : flag,
    );
    const limited = !allLimited && gathered(cells.values(), "limits").length > 0;
    return oneLine(`${joinFlags(flags)} ${limited ? LIMIT_MARK : ""}`.trim());
  };
  const notes = [
    ...(table.skipped === undefined ? [] : [`Not made: ${table.skipped}`]),
    ...longFlags.map((flag, at) => `Note ${at + 1}: ${flag}`),
    ...limitNote(gathered(table.cells, "limits"), allLimited),
    ...table.notes,
  ];
  const grids = related(rows).map((part) => gridOf(part, table, provenance, remarks));
  return { table, provenance, grids, notes: notes.map(oneLine) };
}

export function columnsOf({ leading, metrics, trailing }: Grid): Column[] {
  return [...leading, ...metrics.flatMap(({ columns }) => columns), ...trailing];
}

export const isText = ({ kind }: Column): boolean => kind === "key" || kind === "flags";

/** The same rows several times over, each with as many whole metrics as fit the page. */
export function splitToFit(grid: Grid, fits: (part: Grid) => boolean): Grid[] {
  const parts: Grid[] = [];
  for (const metric of grid.metrics) {
    const last = parts.at(-1);
    if (last && fits({ ...last, metrics: [...last.metrics, metric] })) last.metrics.push(metric);
    else parts.push({ ...grid, metrics: [metric] });
  }
  return parts;
}
