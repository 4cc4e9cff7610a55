// Any market as a wide table, with its trades in a second one.
import { existsSync } from "node:fs";
import { realpath, rm } from "node:fs/promises";
import { openMarket, type DataSource } from "../data.js";
import { InputError } from "../errors.js";
import { epochNanos } from "../market/clock.js";
import { ASK, BID, type BookView, type Instant, type InstrumentSink } from "../market/events.js";
import { replayMarket } from "../market/market.js";
import type { Venue } from "../market/venue.js";
import { findHeader } from "./header.js";
import { SHORTEST_GAP_SECONDS } from "./options.js";
import { tradesPathOf } from "./wide-paths.js";
import { TableWriter, type Columns } from "./write.js";

const BUFFER_ROWS = 2048;
const DEFAULT_LEVELS = 10;
const TRADE_HEADER = ["time", "instrument", "price", "size", "aggressor_side", "trade_kind"];

const numbers = (): Float64Array => new Float64Array(BUFFER_ROWS);
const texts = (): string[] => Array.from({ length: BUFFER_ROWS }, () => "");

/** Gathers a table's rows, and hands them to its writer a buffer at a time. */
class RowBuffer {
  rows = 0;
  readonly columns: Columns;
  writer!: TableWriter;
  private readonly time = new BigInt64Array(BUFFER_ROWS);
  private readonly instrument = texts();
  private readonly segment = numbers();
  private filled = 0;

  constructor(values: Columns) {
    this.columns = { time: this.time, instrument: this.instrument, ...values, book_segment: this.segment };
  }

  /** Begins a row, and returns its index in the columns. */
  add(time: Instant, instrument: string, segment: number): number {
    if (this.filled === BUFFER_ROWS) this.flush();
    this.time[this.filled] = epochNanos(time);
    this.instrument[this.filled] = instrument;
    this.segment[this.filled] = segment;
    this.rows++;
    return this.filled++;
  }

  flush(): void {
    this.writer.append(this.columns, this.filled);
    this.filled = 0;
  }
}

class WideSink {
  readonly books: RowBuffer;
  readonly trades: RowBuffer;
  /** Whether the times alone would give a reader other segments. */
  needsSegments = false;
  /** Bid price, bid volume, ask price and ask volume for each level. */
  private readonly levels: Float64Array[];
  private readonly prints = { price: numbers(), size: numbers(), aggressor_side: texts(), trade_kind: texts() };

  constructor(levels: number) {
    const names = Array.from({ length: levels }, (_, level) =>
      ["bid_price", "bid_volume", "ask_price", "ask_volume"].map((field) => `${field}_${level + 1}`),
    ).flat();
    this.levels = names.map(numbers);
    this.books = new RowBuffer(Object.fromEntries(names.map((name, at) => [name, this.levels[at]!])));
    this.trades = new RowBuffer(this.prints);
  }

  of(instrument: string): InstrumentSink {
    const { levels, prints } = this;
    // A segment is known by its first millisecond, so that tables written apart can be read together.
    let [segment, starting, lastBook] = [-Infinity, false, Infinity];
    const segmentAt = ({ seconds, nanos }: Instant): number => {
      if (starting) {
        this.needsSegments ||= segment > -Infinity;
        segment = Math.max(segment + 1, 1000 * seconds + Math.floor(nanos / 1e6));
        starting = false;
      }
      this.needsSegments ||= seconds - lastBook > SHORTEST_GAP_SECONDS;
      return segment;
    };
    const write = (time: Instant, book: BookView): void => {
      const row = this.books.add(time, instrument, segmentAt(time));
      for (let level = 0; 4 * level < levels.length; level++) {
        levels[4 * level]![row] = book.price(BID, level);
        levels[4 * level + 1]![row] = book.size(BID, level);
        levels[4 * level + 2]![row] = book.price(ASK, level);
        levels[4 * level + 3]![row] = book.size(ASK, level);
      }
    };
    return {
      startSegment: () => void (starting = true),
      book(time, book) {
        write(time, book);
        lastBook = time.seconds;
      },
      unsoundBook: write,
      trade: (time, { price, size, sign, kind }) => {
        const row = this.trades.add(time, instrument, segmentAt(time));
        prints.price[row] = price;
        prints.size[row] = size;
        prints.aggressor_side[row] = sign > 0 ? "buy" : sign < 0 ? "sell" : "unknown";
        prints.trade_kind[row] = kind;
      },
    };
  }
}

/** Refuses to write over one of the source's own files, by whatever name. */
export async function assertNotRead(source: DataSource, targets: string[]): Promise<void> {
  const inputs = await Promise.all(("entries" in source ? source.entries : []).map((entry) => realpath(entry.path)));
  for (const target of targets.filter((file) => existsSync(file))) {
    if (inputs.includes(await realpath(target))) throw new InputError(`${target} is being read. Choose another --out.`);
  }
}

async function checkTargets(source: DataSource, path: string, tradesPath: string): Promise<void> {
  await assertNotRead(source, [path, tradesPath]);
  if (existsSync(tradesPath) && !(await findHeader({ path: tradesPath }, TRADE_HEADER))) {
    throw new InputError(`The trades belong in ${tradesPath}, which holds something else. Choose another --out.`);
  }
}

export interface Written {
  levels: number;
  books: number;
  trades: number;
  tradesPath: string;
  venue: Venue;
  warnings: string[];
}

/** Writes one row for each state of the book, unsound ones included. Nothing is replaced until all is read. */
export async function writeWideTables(source: DataSource, path: string, wantedLevels?: number): Promise<Written> {
  const market = await openMarket(source, "Converting");
  const levels = wantedLevels ?? Math.min(DEFAULT_LEVELS, market.levels);
  if (market.levels === 0) throw new InputError("The data holds trades, but no books.");
  if (levels > market.levels) throw new InputError(`--levels is ${levels}, but the data has only ${market.levels}.`);
  const tradesPath = tradesPathOf(path);
  const sink = new WideSink(levels);
  const { books, trades } = sink;
  try {
    books.writer = await TableWriter.open(path, books.columns);
    trades.writer = await TableWriter.open(tradesPath, trades.columns);
    await checkTargets(source, path, tradesPath);
    const { warnings } = await replayMarket(market, (instrument) => sink.of(instrument), source.selection);
    if (books.rows === 0) throw new InputError(["The data holds no books.", ...warnings].join(" "));
    for (const table of [books, trades].filter(({ rows }) => rows > 0)) {
      table.flush();
      await table.writer.finish(sink.needsSegments ? [] : ["book_segment"]);
    }
    // Those of an earlier conversion would be read with these books.
    if (trades.rows === 0) await rm(tradesPath, { force: true });
    return { levels, books: books.rows, trades: trades.rows, tradesPath, venue: market.venue, warnings };
  } finally {
    for (const { writer } of [books, trades]) (writer as TableWriter | undefined)?.close();
  }
}
