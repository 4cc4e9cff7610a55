import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { ASK, BID, OrderBook } from "@lob-papers/lob-core";
import { onRealFile, secondsOf, steadyRate, type Race } from "../race.js";

const TARDIS_DEV = "tardis-dev@13.35.3";

type Level = { price: number; amount: number };
/** As tardis-dev takes it. */
type Message = { isSnapshot: boolean; asks: Level[]; bids: Level[] };
type Book = { update(message: Message): void };

interface Frame {
  type?: string;
  product_id: string;
  asks: string[][];
  bids: string[][];
  changes?: string[][];
  events?: { type: string; product_id: string; updates?: Record<"side" | "price_level" | "new_quantity", string>[] }[];
}

/** The BTC-USD messages of a Coinbase file, the snapshot first. */
function messagesIn(path: string): Message[] {
  const message = (isSnapshot: boolean, changes: string[][]): Message => {
    const levels = (bids: boolean): Level[] =>
      changes
        .filter(([side]) => side!.startsWith("b") === bids)
        .map(([, price, amount]) => ({ price: Number(price), amount: Number(amount) }));
    return { isSnapshot, asks: levels(false), bids: levels(true) };
  };
  const lines = gunzipSync(readFileSync(path)).toString().trim().split("\n");
  return lines.flatMap((line) => {
    const { type, asks, bids, changes, events = [] } = JSON.parse(line) as Frame;
    if (changes) return message(false, changes);
    if (type === "snapshot")
      return message(true, [...asks.map((level) => ["ask", ...level]), ...bids.map((level) => ["bid", ...level])]);
    return events
      .filter(({ product_id, updates }) => product_id === "BTC-USD" && updates)
      .map((event) =>
        message(
          event.type === "snapshot",
          event.updates!.map((u) => [u.side, u.price_level, u.new_quantity]),
        ),
      );
  });
}

class OurBook implements Book {
  private readonly book = new OrderBook();

  update({ asks, bids }: Message): void {
    for (const { price, amount } of asks) this.book.set(ASK, price, amount);
    for (const { price, amount } of bids) this.book.set(BID, price, amount);
  }
}

/** Parsed updates into a full-depth book. Only the module of tardis-dev's book is loaded, which opens no connection. */
function bookRace(id: string, file: string): Race {
  return onRealFile(id, "level updates a second", `coinbase/${file}`, (path, { folder }) => {
    execFileSync("npm", ["install", "--prefix", folder, "--ignore-scripts", "--silent", TARDIS_DEV]);
    const theirs = createRequire(join(folder, "index.js"))("tardis-dev/dist/orderbook.js") as {
      OrderBook: new () => Book;
    };
    const [snapshot, ...updates] = messagesIn(path);
    const changes = updates.reduce((sum, { asks, bids }) => sum + asks.length + bids.length, 0);
    const rate = (Type: new () => Book): Promise<number> =>
      steadyRate(async () => {
        const book = new Type();
        book.update(snapshot!);
        // The updates set totals, so they can be applied again: the book then goes through much the same states.
        const rounds = 20;
        const seconds = await secondsOf(() => {
          for (let round = 0; round < rounds; round++) for (const update of updates) book.update(update);
        });
        return [rounds * changes, seconds];
      });
    return { ours: () => rate(OurBook), peers: [{ label: TARDIS_DEV, rate: () => rate(theirs.OrderBook) }] };
  });
}

export const races: Race[] = [
  bookRace("book-exchange", "BTC-USD_2018-04-17.jsonl.gz"),
  bookRace("book-advanced-trade", "advanced-trade_2026-08-09.jsonl.gz"),
];
