import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { scratchFolder } from "@lob-papers/testing";
import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { ASK, BID, findData, isoTime, replay } from "../src/index.js";
import { writeTable } from "../src/tables/index.js";

/** Every event as a line of text, by instrument. */
async function played(paths, options = {}) {
  const events = {};
  const { warnings } = await replay((await findData(paths, options)).source, (instrument) => {
    const own = (events[instrument] = []);
    const book = (time, view) => {
      const side = (which) => [0, 1].map((level) => `${view.size(which, level)}@${view.price(which, level)}`).join(" ");
      own.push(`${isoTime(time)} ${side(BID)} | ${side(ASK)}`);
    };
    return {
      startSegment: () => own.push("segment"),
      book,
      unsoundBook: book,
      trade: (time, { sign, size, price }) => own.push(`${isoTime(time)} trade ${sign} ${size}@${price}`),
    };
  });
  return { events, warnings };
}

const csv = (rows, delimiter = ",") => `${rows.map((row) => row.join(delimiter)).join("\n")}\n`;

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), Array.isArray(content) ? csv(content) : content);
  }
  return folder;
}

const read = async (files, reading?) => (await played([folderOf(files)], { reading })).events;

const named = (name) =>
  [0, 1].flatMap((level) => ["bid", "ask"].flatMap((side) => [true, false].map((price) => name(side, price, level))));
const HEADER = ["time", ...named((side, price, level) => `${side}_${price ? "price" : "volume"}_${level + 1}`)];
const BOOKS = [
  ["2024-03-01T14:30:00.100Z", 1236.47, 1500, 1236.49, 2.5, 1236.4, 3, 1236.5, 4],
  ["2024-03-01T14:30:01.200Z", 1236.47, 1500, 1236.48, 1, 1236.4, 3, 1236.49, 2.5],
  ["2024-03-01T14:30:01.200Z", 1236.47, 1400, 1236.48, 1, 1236.4, 3, 1236.49, 2.5],
  ["2024-03-01T14:30:03.300Z", 1236.4, 3, 1236.48, 1, "", "", 1236.49, 2.5],
];
const TRADE_HEADER = ["time", "price", "size"];
const TRADES = [
  ["2024-03-01T14:30:00.500Z", 1236.49, 0.5],
  ["2024-03-01T14:30:01.200Z", 1236.47, 100],
  ["2024-03-01T14:30:03.300Z", 1236.47, 1400],
];
const EVENTS = [
  "segment",
  "2024-03-01T14:30:00.100Z 1500@1236.47 3@1236.4 | 2.5@1236.49 4@1236.5",
  "2024-03-01T14:30:00.500Z trade 1 0.5@1236.49",
  "2024-03-01T14:30:01.200Z trade -1 100@1236.47",
  "2024-03-01T14:30:01.200Z 1500@1236.47 3@1236.4 | 1@1236.48 2.5@1236.49",
  "2024-03-01T14:30:01.200Z 1400@1236.47 3@1236.4 | 1@1236.48 2.5@1236.49",
  "2024-03-01T14:30:03.300Z trade -1 1400@1236.47",
  "2024-03-01T14:30:03.300Z 3@1236.4 0@NaN | 1@1236.48 2.5@1236.49",
];
const CLEAN = { "X_book.csv": [HEADER, ...BOOKS], "X_trades.csv": [TRADE_HEADER, ...TRADES] };

/** Both tables, saved another way. */
const resaved = (save) => Object.fromEntries(Object.entries(CLEAN).map(([name, rows]) => [name, save(rows)]));
const cells = (change) => (rows) =>
  rows.map((row) => row.map((cell) => (typeof cell === "number" ? change(cell) : cell)));
const times =
  (names, change) =>
  ([header, ...rows]) => [[...names, ...header.slice(1)], ...rows.map(([time, ...rest]) => [...change(time), ...rest])];
const shifted = (time, seconds) => new Date(Date.parse(time) + 1000 * seconds).toISOString();
const withBooks = (rows, header = HEADER) => ({ "X.csv": [header, ...rows] });

describe("the same events come from", () => {
  test.for([
    ["clean tables", (rows) => rows],
    ["a BOM and CRLF", (rows) => `\ufeff${csv(rows).replaceAll("\n", "\r\n")}`],
    ["CR alone", (rows) => csv(rows).replaceAll("\n", "\r")],
    ["UTF-16 with tabs", (rows) => Buffer.from(`\ufeff${csv(rows, "\t")}`, "utf16le")],
    ["German numbers", (rows) => csv(cells((cell) => cell.toLocaleString("de"))(rows), ";")],
    ["French numbers", (rows) => csv(cells((cell) => cell.toLocaleString("fr"))(rows), ";")],
    ["thousands separators", cells((cell) => `"${cell.toLocaleString("en")}"`)],
    ["float32 digits", cells(Math.fround)],
    ["a title and Excel's sep line", (rows) => `sep=;\nPrice and size report;;\n\n${csv(rows, ";")}`],
    ["spaces, capitals and empty rows", (rows) => csv(rows, " , ").toUpperCase().replaceAll("\n", "\n\n , ,\n")],
    ["an index column", (rows) => rows.map((row, at) => [at === 0 ? "" : at - 1, ...row])],
    ["an index of times", times([""], (time) => [time])],
    ["joined files", ([header, first, ...rest]) => [header, first, header, ...rest]],
    ["the newest first", ([header, ...rows]) => [header, ...rows.toReversed()]],
    ["rows out of order", ([header, first, ...rest]) => [header, ...rest, first]],
    ["epoch milliseconds", times(["timestamp"], (time) => [Date.parse(time)])],
    ["a date and a time column", times(["Date", "Time"], (time) => time.split("T"))],
    ["day-first dates", times(["time"], (time) => [`01/03/2024 ${time.slice(11)}`]), { dateOrder: "dmy" }],
    ["local times", times(["time"], (time) => [shifted(time, 8 * 3600).slice(0, -1)]), { venue: "a-shares" }],
    ["two clocks", times(["sent_time", "seen_time"], (time) => [shifted(time, -1), time]), { timeColumn: "Seen time" }],
    ["gzip", (rows) => gzipSync(csv(rows))],
  ])("%s", async ([, save, reading]) => expect(await read(resaved(save), reading)).toEqual({ X: EVENTS }));

  test.for(
    [
      (side, price, level) => `${side}_${price ? "px" : "sz"}_0${level}`,
      (side, price, level) => `${side}s[${level}].${price ? "price" : "amount"}`,
      (side, price, level) => `${side[0]}${price ? "p" : "v"}${level + 1}`,
      (side, price, level) => (price ? `${side}${level + 1}` : `${side[0]}size${level + 1}`),
      (side, price, level) => `L${level + 1}-${side}${price ? "Price" : "Size"}`,
      (side, price, level) => `${price ? "PRICE" : "QTY"}_${side}_${level}`,
      (side, price, level) => `${side === "bid" ? "Buy" : "Sell"} ${level + 1} ${price ? "price (USD)" : "quantity"}`,
      (side, price, level) => `${side === "bid" ? "买" : "卖"}${"一二"[level]}${price ? "价" : "量"}`,
    ].map((name) => ["time", ...named(name)]),
  )("columns such as %s, %s, %s", async (header) => {
    expect(await read({ ...CLEAN, "X_book.csv": [header, ...BOOKS] })).toEqual({ X: EVENTS });
  });

  test("absent levels as zeros, NaN or a repeated price", async () => {
    for (const absent of [
      [0, 0],
      ["NaN", "NaN"],
      [1236.4, 0],
    ]) {
      const last = BOOKS[3].toSpliced(5, 2, ...absent);
      expect(await read({ ...CLEAN, "X_book.csv": [HEADER, ...BOOKS.slice(0, 3), last] })).toEqual({ X: EVENTS });
    }
  });

  test("float32 Parquet, either table named alone, and a zip", async () => {
    const folder = folderOf({ "X_trades.csv": CLEAN["X_trades.csv"] });
    const columns = HEADER.map((name, at) => [
      name,
      at === 0
        ? BigInt64Array.from(BOOKS, ([time]) => BigInt(Date.parse(time)) * 1_000_000n)
        : Float32Array.from(BOOKS, (row) => row[at] || NaN),
    ]);
    await writeTable(join(folder, "X_orderbook.parquet"), Object.fromEntries(columns));
    for (const name of ["X_orderbook.parquet", "X_trades.csv"]) {
      expect((await played([join(folder, name)])).events).toEqual({ X: EVENTS });
    }
    expect(await read({ "all.zip": zipSync(resaved((rows) => Buffer.from(csv(rows)))) })).toEqual({ X: EVENTS });
  });

  test("days in several files, dated by their names", async () => {
    const clock = times(["time"], (time) => [time.slice(11)]);
    const files = {
      "2024-03-01/X_book_20240301_part2.csv": clock([HEADER, ...BOOKS.slice(0, 1)]),
      "2024-03-01/X_book_20240301_part10.csv": clock([HEADER, ...BOOKS.slice(1)]),
      "X_trades_2024-03-01.csv": clock(CLEAN["X_trades.csv"]),
    };
    expect(await read(files)).toEqual({ X: EVENTS });
  });

  test("any mingling of instruments, in any order", async () => {
    const mingled = (rows, picks) => {
      const queues = ["000001", "B", "C"].map((name) => rows.map((row) => [name, ...row]));
      return [...picks.flatMap((pick) => queues[pick].splice(0, 1)), ...queues.flat()];
    };
    const picks = fc.array(fc.integer({ min: 0, max: 2 }), { maxLength: 12 });
    await fc.assert(
      fc.asyncProperty(picks, picks, fc.boolean(), async (ofBooks, ofTrades, reversed) => {
        const books = mingled(BOOKS, ofBooks);
        const files = {
          "book.csv": [["asset_id", ...HEADER], ...(reversed ? books.reverse() : books)],
          "trades.csv": [["symbol", ...TRADE_HEADER], ...mingled(TRADES, ofTrades)],
        };
        expect(await read(files)).toEqual({ "000001": EVENTS, B: EVENTS, C: EVENTS });
      }),
      { seed: 1, numRuns: 10 },
    );
  });

  test("books and trades in folders of any name", async () => {
    const files = { "raw/X_book.csv": CLEAN["X_book.csv"], "new/trades.csv": CLEAN["X_trades.csv"] };
    expect(await read(files)).toEqual({ X: EVENTS });
    expect(await read({ "raw/book.csv": CLEAN["X_book.csv"], "new/X_trades.csv": CLEAN["X_trades.csv"] })).toEqual({
      X: EVENTS,
    });
  });

  test("a folder for each instrument, of which one is selected", async () => {
    const day = (name) => ({
      [`symbol=${name}/book.csv`]: CLEAN["X_book.csv"],
      [`symbol=${name}/trades.csv`]: CLEAN["X_trades.csv"],
    });
    const folder = folderOf({ ...day("A"), ...day("B") });
    expect((await played([folder])).events).toEqual({ A: EVENTS, B: EVENTS });
    expect((await played([folder], { selection: { instruments: ["b"] } })).events).toEqual({ B: EVENTS });
  });
});

test("a last number without a line end is read with a warning, unless it is plainly cut", async () => {
  const whole = csv(CLEAN["X_book.csv"]);
  const { events, warnings } = await played([folderOf({ ...CLEAN, "X_book.csv": whole.trimEnd() })]);
  expect(events).toEqual({ X: EVENTS });
  expect(warnings.join()).toMatch(/X_book.csv:5 has no line end/);
  await expect(read({ "X.csv": whole.slice(0, -2) })).rejects.toThrow(/X.csv:5: .*lost digits/);
});

describe("a trade's side", () => {
  const withSides = (name, sides) => ({
    ...CLEAN,
    "X_trades.csv": [[...TRADE_HEADER, name], ...TRADES.map((row, at) => [...row, sides[at]])],
  });

  test.for([
    ["side", ["BUY", "Sell", "sell"]],
    ["side", ["B", "unknown", "S"]],
    ["direction", [1, -1, -1]],
    ["is_buyer_maker", ["False", "True", "True"]],
    ["side", [0, 1, 1], { tradeSide: "maker" }],
    ["side", ["x", "y", "y"], { tradeSide: "ignore" }],
  ])("in %s as %j", async ([name, sides, reading]) =>
    expect(await read(withSides(name, sides), reading)).toEqual({ X: EVENTS }),
  );

  test("is kept against the quotes where the column names the aggressor, and questioned where it does not", async () => {
    const sides = ["sell", "buy", "buy"];
    expect((await read(withSides("aggressor", sides))).X[2]).toMatch(/trade -1/);
    await expect(read(withSides("side", sides))).rejects.toThrow(/3 of 3 trades.*--trade-side/);
    await expect(read(withSides("side", ["x", "y", "y"]))).rejects.toThrow(/X_trades.csv:2: side holds "x"/);
  });
});

describe("segments", () => {
  const at = (seconds) => seconds.map((second) => [shifted("2024-03-01T23:58:00Z", second), ...BOOKS[0].slice(1)]);
  const lengths = async (files, reading?) =>
    (await read(files, reading)).X.map((event) => (event === "segment" ? " " : "b"))
      .join("")
      .trim()
      .split(" ")
      .map((run) => run.length);

  test("go on through midnight and jitter, and end at a long silence", async () => {
    const files = withBooks(at([0, 60, 59.5, 121, 180, 600, 601]));
    expect(await lengths(files)).toEqual([5, 2]);
    expect(await lengths(files, { maxGap: 3600 })).toEqual([7]);
    expect((await played([folderOf(files)])).warnings.join()).toMatch(/1 event steps back/);
  });

  test("of ten-minute snapshots end at lunch and at night", async () => {
    const rows = ["D001", "D002"].flatMap((day) =>
      ["11:00", "11:10", "11:20", "13:00", "13:10"].map((time) => ["X", day, `${time}:00`, ...BOOKS[0].slice(1)]),
    );
    expect(await lengths(withBooks(rows, ["asset", "day", ...HEADER]))).toEqual([3, 2, 3, 2]);
  });
});

describe("a message names the cause of", () => {
  const changed = (column, value) => withBooks([BOOKS[0], BOOKS[1].with(column, value)]);
  const local = (clocks) => withBooks(clocks.map((clock) => [`2024-11-03 ${clock}`, ...BOOKS[0].slice(1)]));
  const twoAssets = BOOKS.flatMap((row) => [
    ["A", ...row],
    ["B", ...cells((cell) => cell / 10)([row])[0]],
  ]);

  test.for([
    ["a blank price", changed(1, ""), /X.csv:3: bid_price_1 is missing/],
    ["a blank size", changed(4, ""), /X.csv:3: ask_volume_1 is missing/],
    ["a blank time", changed(0, ""), /X.csv:3: time is empty/],
    ["a negative size", changed(2, -1), /X.csv:3: bid_volume_1 is -1/],
    ["levels out of order", changed(5, 1237), /X.csv:3: bid_price_2 is 1237.*Bids must fall/],
    ["a totals row", withBooks([...BOOKS, BOOKS[0].with(0, "Total")]), /X.csv:6: time holds "Total"/],
    ["a cut line", { "X.csv": csv(CLEAN["X_book.csv"]).slice(0, -14) }, /X.csv:5: this row has fewer cells/],
    ["a cut gzip file", { "X.csv.gz": gzipSync(csv(CLEAN["X_book.csv"])).subarray(0, -9) }, /X.csv.gz/],
    ["a missing column", { "X.csv": CLEAN["X_book.csv"].map((row) => row.slice(0, -1)) }, /ask size of level 2/],
    ["no rows", withBooks([]), /a header, but no rows/],
    ["no time", withBooks(BOOKS, HEADER.with(0, "when")), /--time-column/],
    [
      "two clocks",
      resaved(times(["sent_time", "seen_time"], (time) => [time, time])),
      /sent_time and seen_time.*--time-column/,
    ],
    ["dropped seconds", local(Array(9).fill("10:00")), /spreadsheet dropped/],
    [
      "seconds dropped from the trades alone",
      { ...CLEAN, "X_trades.csv": [TRADE_HEADER, ...Array(9).fill(TRADES[0].with(0, "2024-03-01T14:30Z"))] },
      /X_trades.csv: .*spreadsheet dropped/,
    ],
    ["a repeated hour", local(["01:30:01", "01:59:59", "01:00:02", "01:30:00", "02:00:01"]), /--time-zone/],
    [
      "a zone in one table only",
      { ...CLEAN, "X_trades.csv": csv(CLEAN["X_trades.csv"]).replaceAll("Z", "") },
      /--time-zone/,
    ],
    [
      "trades of another day",
      { ...CLEAN, "X_trades.csv": csv(CLEAN["X_trades.csv"]).replaceAll("03-01", "03-02") },
      /all come after/,
    ],
    ["trades of another instrument", { ...withBooks(BOOKS), "Y_trades.csv": CLEAN["X_trades.csv"] }, /trades are of Y/],
    [
      "trades in cents",
      { ...CLEAN, "X_trades.csv": cells((cell) => 100 * cell)(CLEAN["X_trades.csv"]) },
      /another unit/,
    ],
    ["a second copy", { ...CLEAN, "X_snapshots.csv": CLEAN["X_book.csv"] }, /both hold books of X/],
    ["an unknown asset column", withBooks(twoAssets, ["what", ...HEADER]), /--instrument-column/],
    ["several venues", withBooks(twoAssets, ["exchange", ...HEADER]), /X.csv:3: .*several venues/],
  ])("%s", ([, files, message]) => expect(read(files)).rejects.toThrow(message));

  test("and the named option settles it", async () => {
    expect(Object.keys(await read(withBooks(twoAssets, ["what", ...HEADER]), { instrumentColumn: "what" }))).toEqual([
      "A",
      "B",
    ]);
    const { X } = await read(local(["01:40:00", "01:59:59", "01:00:02"]), { timeZone: "America/New_York" });
    expect(X.at(-1)).toMatch(/^2024-11-03T06:00:02/);
  });
});
