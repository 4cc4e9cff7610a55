// One simulated day in each vendor's layout.
import { ASK, BID, midnightIn } from "@lob-papers/lob-core";
import { TextFile, type Day, type DayWriter } from "./simulated-files.js";

const [ADD, CANCEL, DELETE, EXECUTE] = [1, 2, 3, 4];
const lobsterPrice = (dollars: number): number => Math.round(10_000 * dollars);

/** The simulator keeps queues and no orders, so an order id is its row's number. */
export function lobsterDay({ folder, instrument, date, venue, levels }: Day): DayWriter {
  const [messages, books] = ["message", "orderbook"].map(
    (kind) => new TextFile(folder, `${instrument}_${date}_34200000_57600000_${kind}_${levels}.csv`),
  ) as [TextFile, TextFile];
  const midnight = midnightIn(venue.timeZone, date);
  let id = 0;
  return {
    files: [messages, books],
    event({ seconds, nanos }, book, [change], trade) {
      const { side, price, before, after } = change!;
      const [type, size, at, direction] = trade
        ? [EXECUTE, trade.size, trade.price, -trade.sign]
        : [after > before ? ADD : after > 0 ? CANCEL : DELETE, Math.abs(after - before), price, side === BID ? 1 : -1];
      const time = `${seconds - midnight}.${String(nanos).padStart(9, "0")}`;
      messages.writeLine(`${time},${type},${++id},${size},${lobsterPrice(at)},${direction}`);
      const cells: number[] = [];
      for (let level = 0; level < levels; level++) {
        cells.push(lobsterPrice(book.price(ASK, level)), book.size(ASK, level));
        cells.push(lobsterPrice(book.price(BID, level)), book.size(BID, level));
      }
      books.writeLine(cells.join());
    },
  };
}

export function tardisDay({ folder, instrument, date }: Day): DayWriter {
  const open = (type: string, columns: string): TextFile => {
    const file = new TextFile(folder, `simulated_${type}_${date}_${instrument}.csv.gz`);
    file.writeLine(`exchange,symbol,timestamp,local_timestamp,${columns},side,price,amount`);
    return file;
  };
  const [updates, trades] = [open("incremental_book_L2", "is_snapshot"), open("trades", "id")];
  let [arrival, id] = [0, 0];
  return {
    files: [updates, trades],
    event({ seconds, nanos }, _, changes, trade) {
      const isSnapshot = arrival === 0;
      const micros = 1e6 * seconds + Math.floor(nanos / 1000);
      // Rows that arrive together are one message, so each event arrives after the one before.
      arrival = Math.max(arrival + 1, micros);
      const start = `simulated,${instrument},${micros},${arrival}`;
      if (trade) trades.writeLine(`${start},${++id},${trade.sign > 0 ? "buy" : "sell"},${trade.price},${trade.size}`);
      for (const { side, price, after } of changes) {
        updates.writeLine(`${start},${isSnapshot},${side === BID ? "bid" : "ask"},${price},${after}`);
      }
    },
  };
}
