import { describeKeys, type Cell, type Results, type Table } from "@lob-papers/lob-study";

const HEADINGS: Record<string, string> = {
  weightedPrecision: "w. precision",
  weightedF1: "w. F1",
  macroF1: "macro F1",
  mcc: "MCC",
  signAccuracy: "sign acc.",
};

const DATA_LABELS = {
  simulated: "SIMULATED data, which says nothing about real markets",
  other: "data whose hashes are not those of the paper's files",
  paper: "the paper's data",
};

const decimal = (value: number | null): string =>
  value === null ? "n/a" : value.toFixed(3).replace(/^-(0\.0+)$/, "$1");
const withSpread = ({ value, sd }: Cell): string => decimal(value) + (sd === null ? "" : ` ±${decimal(sd)}`);

function align(rows: string[][]): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  return rows.map((row) =>
    row
      .map((text, column) => text.padEnd(widths[column]!))
      .join("  ")
      .trimEnd(),
  );
}

function renderTable({ id, title, cells, notes }: Table, { paper, preset, data }: Results): string {
  const metrics = [...new Set(cells.map(({ metric }) => metric))];
  const rows = [["", "seeds", ...metrics.map((metric) => HEADINGS[metric] ?? metric)]];
  for (const name of new Set(cells.map(({ keys }) => describeKeys(keys)))) {
    const own = cells.filter(({ keys }) => describeKeys(keys) === name);
    const texts = (show: (cell: Cell) => string): string[] =>
      metrics.map((metric) =>
        own
          .filter((cell) => cell.metric === metric)
          .map(show)
          .join(),
      );
    rows.push([name, String(own[0]!.seeds.length), ...texts(withSpread)]);
    const published = texts((cell) => (cell.published === null ? "" : decimal(cell.published)));
    if (published.some(Boolean))
      rows.push([data.kind === "paper" ? "  published" : "  published (other data)", "", ...published]);
  }
  const spread = cells.some(({ sd }) => sd !== null)
    ? ["± is the standard deviation over seeds, not an interval."]
    : [];
  return [
    `${paper} ${id}: ${title}`,
    `On ${DATA_LABELS[data.kind]}; preset ${preset}.`,
    "",
    ...align(rows),
    "",
    ...notes,
    ...spread,
  ].join("\n");
}

export function renderResults(results: Results): string {
  return results.tables.map((table) => renderTable(table, results)).join("\n\n");
}
