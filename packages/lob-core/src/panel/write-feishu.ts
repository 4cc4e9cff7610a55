// Loads DuckDB.
import { join } from "node:path";
import { TableWriter, type Columns } from "../tables/index.js";
import { BOOK_COLUMNS } from "./columns.js";
import { rowsByDay, type Panel } from "./panel.js";
import { BOOK_SECONDS, simulatedBooks, simulatedPanel, type PanelSimulation } from "./simulator.js";

const keysOf = ({ names, days, name, day }: Panel, rows: number[]): Columns => ({
  asset_id: rows.map((row) => names[name[row]!]!),
  trade_day_id: rows.map((row) => days[day[row]!]!),
});

/** Volumes are in lots, and amounts in thousands of yuan. */
function barsOf(panel: Panel, factors: Float64Array, rows: number[]): Columns {
  const pick = (column: Float64Array): Float64Array => Float64Array.from(rows, (row) => column[row]!);
  const { open, high, low, close, volume, morning } = panel;
  return {
    ...keysOf(panel, rows),
    open: pick(open),
    high: pick(high),
    low: pick(low),
    close: pick(close),
    volume: pick(volume),
    amount: Float64Array.from(rows, (row) => (volume[row]! * (high[row]! + low[row]!)) / 20),
    adj_factor: pick(factors),
    vwap_0930_0935: pick(morning),
  };
}

function booksOf(panel: Panel, seed: number, rows: number[]): Columns {
  const clocks = BOOK_SECONDS.map((second) => new Date(1000 * second).toISOString().slice(11, 19));
  const columns = BOOK_COLUMNS.map(() => new Float64Array(rows.length * clocks.length));
  rows.forEach((row, place) => {
    simulatedBooks(seed, panel, row).books.forEach((value, at) => {
      columns[at % columns.length]![place * clocks.length + Math.floor(at / columns.length)] = value;
    });
  });
  return {
    ...keysOf(
      panel,
      rows.flatMap((row) => clocks.map(() => row)),
    ),
    time: rows.flatMap(() => clocks),
    ...Object.fromEntries(BOOK_COLUMNS.map((name, column) => [name, columns[column]!])),
  };
}

async function writeDays(path: string, days: Int32Array[], columnsOf: (rows: number[]) => Columns): Promise<string> {
  const writer = await TableWriter.open(path, columnsOf([]));
  try {
    for (const rows of days) writer.append(columnsOf([...rows]));
    await writer.finish();
  } finally {
    writer.close();
  }
  return path;
}

export async function writeFeishu(folder: string, simulation: PanelSimulation): Promise<string[]> {
  const panel = simulatedPanel(simulation);
  const factors = panel.adjustment.slice();
  for (let row = 1; row < panel.rows; row++)
    if (panel.name[row] === panel.name[row - 1]) factors[row]! *= factors[row - 1]!;
  const days = rowsByDay(panel);
  const cut = panel.firstTestDay ?? days.length;
  const periods = { in_sample: days.slice(0, cut), release_stage_out_of_sample: days.slice(cut) };
  const paths: string[] = [];
  for (const [period, own] of Object.entries(periods)) {
    const pathOf = (kind: string): string => join(folder, `${kind}_data_${period}.parquet`);
    paths.push(await writeDays(pathOf("daily"), own, (rows) => barsOf(panel, factors, rows)));
    paths.push(await writeDays(pathOf("lob"), own, (rows) => booksOf(panel, simulation.seed, rows)));
  }
  return paths;
}
