import type { FileSource } from "../data.js";
import { formatCount, formatList, InputError } from "../errors.js";
import { entryLabel, plainName, type Entry } from "../files/entries.js";
import { SECONDS_PER_DAY } from "../market/clock.js";
import { getNanos, halvesOf } from "../market/nanos.js";
import { describeSelection, selectedPeriod, selectsInstrument, type Selection } from "../market/selection.js";
import { A_SHARES } from "../market/venue.js";
import { NO_TIME, SavedTable, type Batch, type Field, type TableOptions } from "../tables/index.js";
import { BarStore } from "./bar-store.js";
import { DAY_BEFORE_NUMBERS, MOST_BARS, panelOf } from "./bars.js";
import { columnFor, hasFeishuKeys, isBarsTable, type BarColumn } from "./columns.js";
import { isIndex } from "./exchange.js";
import { isBookFile, isOutOfSample } from "./formats.js";
import { cutPanel, PANEL_LEVELS, type Panel } from "./panel.js";

const SHANGHAI_OFFSET = 8 * 3600;
const PRICES = ["open", "high", "low", "close"] as const;
const OPTIONAL = ["morning", "factor", "previousClose", "status", "special"] as const;

type Cells = { name?: string[]; day: string[] | BigInt64Array } & Record<(typeof PRICES)[number], Float64Array> &
  Partial<Record<(typeof OPTIONAL)[number], Float64Array>> & { volume: Float64Array };

/** A spreadsheet saves the code 000001 as 1. */
export const stockName = (cell: string): string => (/^\d{1,5}$/.test(cell) ? cell.padStart(6, "0") : cell);

/** NaN unless it is like D001. */
export const numberedDay = (cell: string): number => DAY_BEFORE_NUMBERS + Number(/^D?(\d{1,4})$/i.exec(cell)?.[1]);

/** For cells that repeat millions of times. */
export function remembered<Value>(valueOf: (cell: string) => Value): (cell: string) => Value {
  const values = new Map<string, Value>();
  return (cell) => values.get(cell) ?? values.set(cell, valueOf(cell)).get(cell)!;
}

function fieldsOf(names: string[]): Record<string, Field> {
  const field = (column: BarColumn, name: string): Field => {
    if (column === "day" && !hasFeishuKeys(names)) return { time: name };
    return column === "day" || column === "name" ? { text: name } : { number: name };
  };
  return Object.fromEntries(
    (["name", "day", "volume", ...PRICES, ...OPTIONAL] as const).flatMap((column) => {
      const name = columnFor(names, column);
      return name === undefined ? [] : [[column, field(column, name)]];
    }),
  );
}

/** NaN for a cell that is no day. A time with a zone falls on Shanghai's date, and one without on its own. */
function daysOf(cells: Cells["day"], table: SavedTable, numbered: (cell: string) => number): number[] {
  if (Array.isArray(cells)) return cells.map(numbered);
  const [halves, time, days] = [halvesOf(cells), { seconds: NaN, nanos: NaN }, [] as number[]];
  const offset = table.lacked.zone ? 0 : SHANGHAI_OFFSET;
  for (let row = 0; row < cells.length; row++) {
    getNanos(halves, row, time);
    days.push(cells[row] === NO_TIME ? NaN : Math.floor((time.seconds + offset) / SECONDS_PER_DAY));
  }
  return days;
}

/** Sources mark a suspension by a status of 0, by a volume of 0, or by a bar with no volume and no range. */
function isSuspended({ status, volume, high, low }: Cells, row: number): boolean {
  return status?.[row] === 0 || volume[row] === 0 || (Number.isNaN(volume[row]) && !(high[row]! > low[row]!));
}

function problemOf(cells: Cells, row: number): string | undefined {
  const { open, high, low, close, volume } = cells;
  if (Math.min(open[row]!, high[row]!, low[row]!, close[row]!, volume[row]!) > 0) {
    return high[row]! < low[row]! ? "the high is below the low." : undefined;
  }
  const lacking = PRICES.find((price) => !(cells[price][row]! > 0)) ?? "volume";
  return `the stock traded, but its ${lacking} is ${Number.isNaN(cells[lacking][row]) ? "empty" : cells[lacking][row]}.`;
}

function negativeIn(columns: Float64Array[], row: number): string | undefined {
  for (const column of columns) if (column[row]! < 0) return "a price, factor or status is negative.";
  return undefined;
}

class BarsReader {
  readonly store = new BarStore();
  readonly indices = new Set<string>();
  readonly warnings: string[] = [];
  hasMorning = true;
  lastInSample = -Infinity;
  firstOutOfSample = Infinity;
  private count = 0;
  private readonly source: FileSource;
  private readonly numberedDay = remembered(numberedDay);
  /** A stock's index in the store, or -1 for a market index. */
  private readonly stockOf = remembered((cell) => {
    const name = stockName(cell);
    if (!isIndex(name)) return this.store.indexOf(name);
    this.indices.add(name);
    return -1;
  });

  constructor(source: FileSource) {
    this.source = source;
  }

  async read(entry: Entry): Promise<void> {
    const { decimal, dateOrder, timeUnit } = (this.source.reading ?? {}) as TableOptions;
    const table = await SavedTable.open(entry, isBarsTable, { decimal, dateOrder, timeUnit });
    try {
      const fields = fieldsOf(table.header.names);
      this.hasMorning &&= "morning" in fields;
      // Among thousands of whole files that were saved alike, one will end on a disk block's edge by chance.
      const unended = this.warnings.length > 0;
      for await (const batch of table.read(fields, { overwrite: true, unended })) {
        if ((this.count += batch.rows) > MOST_BARS)
          throw new InputError(`${entryLabel(entry)}: the data passes the limit of ${formatCount(MOST_BARS)} bars.`);
        await this.add(batch, table, entry);
      }
      this.warnings.push(...table.warnings);
    } finally {
      table.close();
    }
  }

  private async add(batch: Batch<Record<string, Field>>, table: SavedTable, entry: Entry): Promise<void> {
    const cells = batch.columns as unknown as Cells;
    const [fileName, isLate] = [plainName(entry).replace(/\.[a-z]+$/i, ""), isOutOfSample(entry)];
    const days = daysOf(cells.day, table, this.numberedDay);
    const [stocks, volume] = [new Int32Array(batch.rows), cells.volume.slice()];
    const optional = OPTIONAL.flatMap((column) => cells[column] ?? []);
    for (let row = 0; row < batch.rows; row++) {
      const name = cells.name?.[row] ?? fileName;
      const day = days[row]!;
      const suspended = isSuspended(cells, row);
      const problem =
        name === ""
          ? "the stock's code is empty."
          : Number.isNaN(day)
            ? "a day is needed, as a date or, in trade_day_id, as D001."
            : !suspended && (problemOf(cells, row) ?? negativeIn(optional, row));
      if (problem) throw await table.error(batch.rowIds[row]!, problem);
      if (suspended) volume[row] = 0;
      stocks[row] = row > 0 && name === cells.name?.[row - 1] ? stocks[row - 1]! : this.stockOf(name);
      if (stocks[row]! < 0) continue;
      if (isLate) this.firstOutOfSample = Math.min(this.firstOutOfSample, day);
      else this.lastInSample = Math.max(this.lastInSample, day);
    }
    this.store.add(stocks, {
      day: new Float64Array(days),
      open: cells.open.slice(),
      high: cells.high.slice(),
      low: cells.low.slice(),
      close: cells.close.slice(),
      volume,
      morning: cells.morning?.slice(),
      factor: cells.factor?.map((value) => value || NaN),
      previousClose: cells.previousClose?.map((value) => value || NaN),
      special: cells.special?.slice(),
    });
  }
}

/** Selecting comes last, because the calendar and the meaning of adj_factor are told from all stocks. */
function selected(panel: Panel, selection: Selection): Panel {
  const absent = selection.instruments?.filter((name) => !selectsInstrument({ instruments: panel.names }, name));
  if (absent?.length) throw new InputError(`The bars do not hold ${formatList(absent)}.`);
  const { start, end } = selectedPeriod(selection, A_SHARES.timeZone);
  const stocks = new Set<number>();
  let [firstDay, lastDay] = [Infinity, -1];
  const wanted = panel.names.map((name) => selectsInstrument(selection, name));
  panel.name.forEach((stock, row) => {
    const second = Number(panel.time[row]) / 1e9;
    if (!wanted[stock] || second < start || second >= end) return;
    stocks.add(stock);
    [firstDay, lastDay] = [Math.min(firstDay, panel.day[row]!), Math.max(lastDay, panel.day[row]!)];
  });
  if (stocks.size === 0) throw new InputError(`${describeSelection(selection)} selects none of the bars.`);
  return cutPanel(panel, [...stocks], firstDay, lastDay + 1);
}

export async function readBars(source: FileSource): Promise<Panel> {
  const isNumbered = source.format === "feishu";
  const files = source.entries.filter((entry) => !(isNumbered && isBookFile(entry)));
  const reader = new BarsReader(source);
  for (const entry of files) await reader.read(entry);
  const { store, indices, hasMorning, lastInSample, firstOutOfSample } = reader;
  if (lastInSample >= firstOutOfSample) {
    throw new InputError(`The days of ${entryLabel(files.find(isOutOfSample)!)} must all follow those in sample.`);
  }
  const levels = files.length < source.entries.length ? PANEL_LEVELS : 0;
  const panel = panelOf(store.byStock(), { isNumbered, hasMorning, levels, firstTestDay: firstOutOfSample });
  if (panel.rows === 0) throw new InputError(`${entryLabel(files[0]!)} has no day on which a stock traded.`);
  panel.warnings.push(...reader.warnings);
  if (indices.size > 0) panel.warnings.push(`Left out, as indices: ${formatList([...indices])}.`);
  return describeSelection(source.selection ?? {}) === "" ? panel : selected(panel, source.selection!);
}
