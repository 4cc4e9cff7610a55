// QuantConnect LEAN's US equity ticks: a file of trades and a file of best quotes for each ticker and day.
import { InputError } from "../errors.js";
import { entryLabel, entryName, plainName, type Entry } from "../files/entries.js";
import { groupBy } from "../group-by.js";
import { isCalendarDay, midnightIn, SECONDS_PER_DAY, setSecondsAfter } from "../market/clock.js";
import { ASK, BID, type Side } from "../market/events.js";
import { FlatBook } from "../market/flat-book.js";
import type { Market, Tapes } from "../market/market.js";
import { selectsDay, selectsInstrument, type Selection } from "../market/selection.js";
import type { Tape } from "../market/tape.js";
import { US_EQUITIES } from "../market/venue.js";
import type { Format } from "./format.js";
import { playTogether, RowCursor } from "./row-cursor.js";

const NAME = /^(\d{4})(\d\d)(\d\d)_(.+)_(trade|quote)_tick\.csv$/i;
const PRICE_UNITS = 10_000;
const COLUMNS = {
  trade: ["time", "price", "size", "exchange", "condition", "suspicious"],
  quote: ["time", "bid", "bid size", "ask", "ask size", "exchange", "condition", "suspicious"],
};
/** FINRA's code, under which trades away from any exchange are reported. */
const OFF_EXCHANGE = "D";

interface TickFile {
  entry: Entry;
  ticker: string;
  day: string;
  type: keyof typeof COLUMNS;
}

function tickFile(entry: Entry): TickFile {
  const [, year, month, date, ticker = "", type = ""] = NAME.exec(plainName(entry))!;
  const day = `${year}-${month}-${date}`;
  if (!isCalendarDay(day)) throw new InputError(`${entryLabel(entry)}: ${day} in its name is no date.`);
  return { entry, ticker: ticker.toUpperCase(), day, type: type.toLowerCase() as TickFile["type"] };
}

/** The selected files of each ticker and day, in order. Of two copies the first is read. */
function daysOf(entries: Entry[], selection: Selection = {}): TickFile[][] {
  const files = entries
    .map(tickFile)
    .filter(
      ({ ticker, day }) => selectsInstrument(selection, ticker) && selectsDay(selection, day, US_EQUITIES.timeZone),
    );
  const days = groupBy(files, ({ ticker, day }) => `${ticker} ${day}`);
  return [...days.keys()]
    .sort()
    .map((key) => ["trade", "quote"].flatMap((type) => days.get(key)!.find((file) => file.type === type) ?? []));
}

class TickCursor extends RowCursor {
  private readonly type: TickFile["type"];
  private readonly tape: Tape;
  private readonly midnight: number;
  private readonly book = new FlatBook(1, PRICE_UNITS);

  constructor({ entry, ticker, day, type }: TickFile, tapes: Tapes) {
    super(entry, `${type}s`, tapes);
    this.type = type;
    this.tape = tapes.of(ticker);
    this.midnight = midnightIn(US_EQUITIES.timeZone, day);
  }

  async open(): Promise<void> {
    this.tape.interrupt();
    if (!(await this.scanner.assumeHeader(COLUMNS[this.type]))) {
      throw new InputError(`${entryLabel(this.scanner.entry)} holds no rows of ticks.`);
    }
  }

  protected arrive(): void {
    const seconds = this.scanner.amount(0) / 1000;
    if (seconds > SECONDS_PER_DAY) throw this.scanner.cellError(0, "a time in milliseconds after midnight");
    setSecondsAfter(this.midnight, seconds, this.time);
  }

  protected playRow(): void {
    const { scanner, tape } = this;
    if (scanner.amount(COLUMNS[this.type].length - 1) > 0) tape.counts.suspicious++;
    if (this.type === "trade") {
      const kind = scanner.text(3).toUpperCase() === OFF_EXCHANGE ? "offExchange" : "visible";
      tape.trade(this.time, scanner.wholeNumber(1) / PRICE_UNITS, scanner.wholeNumber(2), 0, kind);
    } else {
      this.readSide(BID, 1);
      this.readSide(ASK, 3);
      tape.book(this.time, this.book);
    }
  }

  /** A price of 0 leaves the side as it was. */
  private readSide(side: Side, column: number): void {
    const price = this.scanner.wholeNumber(column);
    if (price === 0) return;
    this.book.cells[2 * side] = price;
    this.book.cells[2 * side + 1] = this.scanner.wholeNumber(column + 1);
  }
}

export const lean: Format<Market> = {
  name: "lean",
  naming: "YYYYMMDD_quote.zip and YYYYMMDD_trade.zip, which hold YYYYMMDD_TICKER_Quote_Tick.csv and its Trade twin",
  recognises: (entry) => NAME.test(plainName(entry)),
  companions({ path }, siblings) {
    const stem = (name: string): string => name.toLowerCase().replace(/_(trade|quote)(?=[._])/, "");
    return siblings.filter((name) => stem(name) === stem(entryName({ path })));
  },
  select: (entries, { selection }) => daysOf(entries, selection).flatMap((day) => day.map(({ entry }) => entry)),
  open(entries) {
    const types = new Set(entries.map((entry) => tickFile(entry).type));
    return {
      kind: "books",
      venue: US_EQUITIES,
      levels: types.has("quote") ? 1 : 0,
      hasTrades: types.has("trade"),
      longestSilence: 3600,
      instruments: (selection) => daysOf(entries, selection).map(([file]) => file!.ticker),
      async play(tapes) {
        for (const files of daysOf(entries, tapes.selection)) {
          const { entry, type } = files[0]!;
          if (files.length < types.size) {
            tapes.warn(`${entryLabel(entry)} has no ${type === "trade" ? "quote" : "trade"} file beside it.`);
          }
          await playTogether(files.map((file) => new TickCursor(file, tapes)));
        }
      },
    };
  },
};
