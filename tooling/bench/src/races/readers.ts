import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { ASK, BID, entryName, findData, OrderBook, readBookSeries, readEntry, replay } from "@lob-papers/lob-core";
import { replicate, secondsOf, type Bench, type Race } from "../race.js";

const TARDIS_DEV = "tardis-dev@13.35.3";

/** Units a second, after one pass to warm up. A pass gives its units and its seconds. */
async function steadyRate(pass: () => Promise<[number, number]>): Promise<number> {
  await pass();
  let [units, seconds] = [0, 0];
  while (seconds < 1.5) {
    const [done, taken] = await pass();
    units += done;
    seconds += taken;
  }
  return units / seconds;
}

function rowRate(read: () => Promise<number>): Promise<number> {
  return steadyRate(async () => {
    let rows = 0;
    const seconds = await secondsOf(async () => (rows = await read()));
    return [rows, seconds];
  });
}

function onRealFile(
  id: string,
  unit: string,
  file: string,
  setUp: (path: string, bench: Bench) => ReturnType<Race["setUp"]>,
): Race {
  return {
    id,
    unit,
    setUp: (bench) =>
      existsSync(join(bench.realData, file)) ? setUp(join(bench.realData, file), bench) : `it needs ${file}`,
  };
}

/** Both sides read the unzipped message and book files, and keep every row. Ours also checks them. */
function lobsterRace(id: string, file: string): Race {
  return onRealFile(id, "events a second", `lobster/${file}`, async (zip, { folder, yardstick }) => {
    const paths: string[] = [];
    for (const entry of (await findData([zip])).source.entries) {
      paths.push(join(folder, entryName(entry)));
      await writeFile(paths.at(-1)!, readEntry(entry));
    }
    const read = async (): Promise<number> =>
      (await readBookSeries((await findData(paths)).source, { eventsPerRow: 1, levels: 10 })).rows;
    const pandas = (): number =>
      1 / paths.reduce((sum, path) => sum + 1 / yardstick!(["load", path, "--seconds", "1.5"]), 0);
    return { ours: () => rowRate(read), peers: yardstick && [{ label: "pandas, both files", rate: pandas }] };
  });
}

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

/** From the file as it is, compressed or not, to every book and trade. */
async function readerEntrant(path: string): Promise<{ ours(): Promise<number> }> {
  const { source } = await findData([path]);
  const read = async (): Promise<number> =>
    Object.values((await replay(source, () => ({}))).rows).reduce((sum, rows) => sum + rows, 0);
  return { ours: () => rowRate(read) };
}

export const races: Race[] = [
  lobsterRace("read-lobster-10", "LOBSTER_SampleFile_GOOG_2012-06-21_10.zip"),
  lobsterRace("read-lobster-1", "LOBSTER_SampleFile_AAPL_2012-06-21_1.zip"),
  bookRace("book-exchange", "BTC-USD_2018-04-17.jsonl.gz"),
  bookRace("book-advanced-trade", "advanced-trade_2026-08-09.jsonl.gz"),
  onRealFile("read-lean", "rows a second", "lean/ibm", readerEntrant),
  onRealFile("read-coinbase", "frames a second", "coinbase/BTC-USD_2018-04-17.jsonl.gz", readerEntrant),
  onRealFile("read-databento-dbn", "records a second", "databento/esh4-glbx-mdp3-20231225.mbo.dbn.zst", readerEntrant),
  onRealFile("read-databento-csv", "records a second", "databento/ARL_2025-07-17.mbo.csv.gz", readerEntrant),
  {
    id: "read-tardis",
    unit: "simulated rows a second",
    setUp({ folder }) {
      replicate(["data", "simulate", "--format", "tardis", "--days", "1", "--out", folder]);
      return readerEntrant(folder);
    },
  },
];
