// Feishu's order books, a stock's day at a time.
import type { FileSource } from "../data.js";
import { formatCount } from "../errors.js";
import { SavedTable, type Batch, type Field, type TableOptions } from "../tables/index.js";
import { BOOK_COLUMNS } from "./columns.js";
import { isBookFile } from "./formats.js";
import type { BooksVisitor, DayOfBooks, Panel } from "./panel.js";
import { numberedDay, remembered, stockName } from "./read-bars.js";

const WIDTH = BOOK_COLUMNS.length;
/** A day of each stock is held at once. Feishu's have 24 books, and a book a minute makes about 250. */
const MOST_BOOKS_A_DAY = 512;

const FIELDS: Record<string, Field> = {
  name: { text: "asset_id" },
  day: { text: "trade_day_id" },
  time: { text: "time" },
  ...Object.fromEntries(BOOK_COLUMNS.map((column) => [column, { number: column }])),
};

/** NaN unless it ends in a time of day. */
function secondOfDay(cell: string): number {
  const [, hour, minute, second = 0] = /(?:^|[ T])(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))?$/.exec(cell) ?? [];
  return 3600 * Number(hour) + 60 * Number(minute) + Number(second);
}

/** One stock's books of its latest day. */
class Pending implements DayOfBooks {
  count = 0;
  seconds = new Float64Array(32);
  books = new Float64Array(32 * WIDTH);
  day = -Infinity;
  /** The stock's rows of that day and later. */
  row: number;
  readonly end: number;

  constructor(row: number, end: number) {
    this.row = row;
    this.end = end;
  }

  add(second: number, columns: Float64Array[], row: number): void {
    if (this.count === this.seconds.length) {
      this.seconds = Float64Array.from({ length: 2 * this.count }, (_, at) => this.seconds[at] ?? 0);
      this.books = Float64Array.from({ length: 2 * this.books.length }, (_, at) => this.books[at] ?? 0);
    }
    const { seconds, books } = this;
    let place = this.count++;
    while (place > 0 && seconds[place - 1]! > second) place--;
    if (place < this.count - 1) {
      seconds.copyWithin(place + 1, place, this.count - 1);
      books.copyWithin((place + 1) * WIDTH, place * WIDTH, (this.count - 1) * WIDTH);
    }
    seconds[place] = second;
    for (let column = 0; column < WIDTH; column += 2) {
      const price = columns[column]![row]!;
      const size = columns[column + 1]![row]!;
      const isPresent = price > 0 && size > 0;
      books[place * WIDTH + column] = isPresent ? price : NaN;
      books[place * WIDTH + column + 1] = isPresent ? size : 0;
    }
  }
}

/** Returns warnings. The rows of a day may be in any order, but each stock's days must ascend. */
export async function readBooks(source: FileSource, panel: Panel, visit: BooksVisitor): Promise<string[]> {
  const ranges = new Map<string, [start: number, end: number]>();
  for (const { instrument, start, end } of panel.segments)
    ranges.set(instrument, [ranges.get(instrument)?.[0] ?? start, end]);
  const stocks = new Map(Array.from(ranges, ([name, range]) => [name, new Pending(...range)]));
  const stockOf = remembered((cell) => stocks.get(stockName(cell)) ?? false);
  const [dayOf, secondOf] = [remembered(numberedDay), remembered(secondOfDay)];
  const calendar = panel.days.map(numberedDay);
  const dayAt = (row: number): number => calendar[panel.day[row]!]!;

  let visited = 0;
  const finishDay = (stock: Pending): void => {
    while (stock.row < stock.end && dayAt(stock.row) < stock.day) stock.row++;
    if (stock.row < stock.end && dayAt(stock.row) === stock.day) {
      visit(stock.row, stock);
      visited++;
    }
    stock.count = 0;
  };

  const add = async ({ rows, rowIds, columns }: Batch<typeof FIELDS>, table: SavedTable): Promise<void> => {
    const { name, day, time } = columns as unknown as Record<"name" | "day" | "time", string[]>;
    const numbers = BOOK_COLUMNS.map((column) => columns[column] as unknown as Float64Array);
    for (let row = 0; row < rows; row++) {
      const stock = stockOf(name[row]!);
      if (!stock) continue;
      const [today, second] = [dayOf(day[row]!), secondOf(time[row]!)];
      if (today > stock.day) {
        finishDay(stock);
        stock.day = today;
      }
      const problem = Number.isNaN(today + second)
        ? "a day such as D001 and a time such as 09:40:00 are needed."
        : today < stock.day
          ? `${day[row]} of ${name[row]} comes after a later day. Sort the books by trade_day_id.`
          : stock.count === MOST_BOOKS_A_DAY && `${name[row]} passes the limit of ${MOST_BOOKS_A_DAY} books a day.`;
      if (problem) throw await table.error(rowIds[row]!, problem);
      stock.add(second, numbers, row);
    }
  };

  for (const entry of source.entries.filter(isBookFile)) {
    const table = await SavedTable.open(entry, ["asset_id", "trade_day_id"], (source.reading ?? {}) as TableOptions);
    try {
      for await (const batch of table.read(FIELDS, { overwrite: true })) await add(batch, table);
    } finally {
      table.close();
    }
  }
  for (const stock of stocks.values()) finishDay(stock);
  return visited < panel.rows
    ? [
        `${formatCount(panel.rows - visited)} of ${formatCount(panel.rows)} daily bars have no order book. Their order flow is 0.`,
      ]
    : [];
}
