import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { realFile } from "@lob-papers/testing";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { findData, InputError, readBookSeries, replay } from "../src/index.js";
import { folderOf, lines } from "./feed-files.js";

const MESSAGES = [
  "34200.000000001,1,11,100,1000100,-1",
  "34200.000000002,4,11,40,1000100,-1",
  "34201.5,5,0,7,1000050,1",
  "34202,3,12,200,1000000,1",
];
const BOOKS = [
  "1000100,100,1000000,200,1000300,5,999900,1000",
  "1000100,60,1000000,200,1000300,5,999900,1000",
  "1000100,60,1000000,200,1000300,5,999900,1000",
  "1000100,60,999900,1000,1000300,5,-9999999999,0",
];

function pair({
  messages = MESSAGES,
  books = BOOKS,
  stem = "ABC_2012-06-21_34200000_57600000",
  levels = 2,
  save = lines,
} = {}) {
  return { [`${stem}_message_${levels}.csv`]: save(messages), [`${stem}_orderbook_${levels}.csv`]: save(books) };
}

const zipOf = (files, level = 6) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])), { level });
const readPaths = async (paths, sampling = {}) =>
  readBookSeries((await findData(paths)).source, { eventsPerRow: 1, levels: 10, ...sampling });
const read = (files, sampling?) => readPaths([folderOf(files)], sampling);

async function tradesIn(path) {
  const trades = [];
  const trade = (_, { price, size, sign, kind }) =>
    trades.push({ price, volume: sign * size, hidden: kind === "hidden" });
  await replay((await findData([path])).source, () => ({ trade }));
  return trades;
}

test("books, times and a missing level read as worked by hand", async () => {
  const series = await read(pair());
  expect([...series.book.subarray(0, 8)]).toEqual([100.01, 100, 100, 200, 100.03, 5, 99.99, 1000]);
  expect([...series.book.subarray(24)]).toEqual([100.01, 60, 99.99, 1000, 100.03, 5, 99.99, 0]);
  const open = BigInt(Date.parse("2012-06-21T13:30:00Z")) * 1_000_000n;
  expect([...series.time]).toEqual([open + 1n, open + 2n, open + 1_500_000_000n, open + 2_000_000_000n]);
  expect(series.warnings).toEqual([expect.stringContaining("1 row had under 2 levels")]);
});

test("a trade's sign is the aggressor's", async () => {
  expect(await tradesIn(folderOf(pair()))).toEqual([
    { price: 100.01, volume: 40, hidden: false },
    { price: 100.005, volume: -7, hidden: true },
  ]);
});

test("from July 2014, when Nasdaq stopped telling their side, hidden executions are signed against the quote", async () => {
  const messages = [...MESSAGES.slice(0, 2), "34201,5,0,7,1000090,1", "34202,5,0,8,1000010,1"];
  const files = (day) => pair({ messages, books: BOOKS.with(3, BOOKS[2]), stem: `ABC_${day}_34200000_57600000` });
  const volumes = async (day) => (await tradesIn(folderOf(files(day)))).map(({ volume }) => volume);
  expect(await volumes("2014-07-11")).toEqual([40, -7, -8]);
  expect(await volumes("2014-07-14")).toEqual([40, 7, -8]);
});

test("in a file of extended hours, the open and the close end segments", async () => {
  const messages = [30_000, 34_200, 57_600, 57_601].map((second) => `${second},5,0,7,1000050,1`);
  const books = messages.map(() => BOOKS[0]);
  const { segments } = await read(pair({ messages, books, stem: "ABC_2012-06-21_25200000_72000000" }));
  expect(segments.map(({ end }) => end)).toEqual([1, 3, 4]);
});

test("a last level that slid into view needs no line end after it", async () => {
  const books = BOOKS.with(3, "1000100,60,999900,1000,1000300,5,999800,12");
  const series = await read(pair({ books, save: (rows) => rows.join("\n") }));
  expect([series.book.at(-1), ...series.warnings]).toEqual([12, expect.stringContaining(":4 has no line end")]);
});

test("sampling keeps the last book of each whole block, to the levels asked for", async () => {
  const series = await read(pair(), { eventsPerRow: 3, levels: 1 });
  expect([series.rows, series.levels, ...series.book]).toEqual([1, 1, 100.01, 60, 100, 200]);
  expect(series.time[0] % 1_000_000_000n).toBe(500_000_000n);
});

test("times follow New York's clock change, whatever the machine's zone", () => {
  const folder = folderOf({ ...pair({ stem: "ABC_2012-03-09_0_1" }), ...pair({ stem: "ABC_2012-03-12_0_1" }) });
  const script = `const core = await import("@lob-papers/lob-core");
    const { time } = await core.readBookSeries((await core.findData([process.argv[1]])).source, { eventsPerRow: 4, levels: 1 });
    console.log(Array.from(time, (ns) => new Date(Number(ns / 1000000n)).toISOString()).join());`;
  for (const TZ of ["UTC", "Asia/Tokyo"]) {
    const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script, folder], {
      env: { TZ },
      encoding: "utf8",
    });
    expect(printed.trim()).toBe("2012-03-09T14:30:02.000Z,2012-03-12T13:30:02.000Z");
  }
});

test("a halt ends the segment, and quotes during it are left out", async () => {
  const messages = [
    MESSAGES[0],
    "34300,7,0,0,-1,-1",
    "34400,7,0,0,0,-1",
    "34401,1,1,1,1000000,1",
    "34500,7,0,0,1,-1",
    "34501,1,2,1,1000000,1",
  ];
  const books = messages.map((_, row) => BOOKS[0].replace(",200,", row === 5 ? ",201," : ",200,"));
  const unended = await read(pair({ messages: messages.slice(0, 4), books: books.slice(0, 4) }));
  expect(unended.warnings).toEqual([
    expect.stringContaining("trading was halted, and never resumed"),
    "1 trading halt ended a segment.",
    "1 event during a trading halt was left out.",
  ]);
  const { segments } = await read(pair({ messages, books }));
  expect(segments.map(({ start, end }) => [start, end])).toEqual([
    [0, 1],
    [1, 2],
  ]);
});

test("one-sided, locked and crossed books and steps back in time are counted", async () => {
  const books = ["9999999999,0,1000000,5", "1000000,5,1000000,5", "999900,5,1000000,5", "1000100,5,1000000,5"];
  const messages = [
    "34200,1,1,5,1000000,1",
    "34200,1,2,5,1000000,-1",
    "34201.5,1,3,5,999900,-1",
    "34201,3,3,5,999900,-1",
  ];
  const series = await read(pair({ books, levels: 1, messages }));
  expect([...series.book]).toEqual([100.01, 5, 100, 5]);
  expect(series.time[0] % 1_000_000_000n).toBe(500_000_000n);
  expect(series.warnings.join("\n")).toMatch(
    /1 book with an empty side[^]*1 locked[^]*1 crossed[^]*1 event steps back/,
  );
});

describe("finding files", () => {
  test("a zip, a folder and either file of the pair give the same series", async () => {
    const folder = folderOf(pair());
    const zip = join(folderOf({ "day.zip": zipOf(pair()) }), "day.zip");
    const files = Object.keys(pair()).map((name) => join(folder, name));
    const expected = await readPaths([folder]);
    for (const paths of [[zip], [files[0]], [files[1]], files, [folder, zip, files[0]]])
      expect(await readPaths(paths)).toEqual(expected);
  });

  test("tickers and days come in order, also from subfolders that link back", async () => {
    const folder = folderOf({ ...pair({ stem: "ZED_2012-06-21_0_1" }), ...pair({ stem: "BRK.B_2012-06-22_0_1" }) });
    mkdirSync(join(folder, "more"));
    writeFileSync(join(folder, "more", "z.zip"), zipOf(pair({ stem: "BRK.B_2012-06-21_0_1" })));
    symlinkSync(folder, join(folder, "more", "loop"));
    const { segments } = await readPaths([folder]);
    expect(segments.map(({ instrument, day, start }) => `${instrument} ${day} ${start}`)).toEqual([
      "BRK.B 2012-06-21 0",
      "BRK.B 2012-06-22 4",
      "ZED 2012-06-21 8",
    ]);
  });

  test("of one day at two depths the deeper is read, and the rest is listed", async () => {
    const shallow = pair({ levels: 1, books: BOOKS.map((row) => row.split(",", 4).join()) });
    const folder = folderOf({ ...pair(), ...shallow, "notes.txt": "" });
    expect((await findData([folder])).ignored).toEqual(
      [...Object.keys(shallow), "notes.txt"].map((name) => join(folder, name)),
    );
    expect(await readPaths([folder])).toMatchObject({ rows: 4, levels: 2 });
  });
});

const eachRow = (change) => (rows) => lines(rows.map(change));

test.for(
  Object.entries({
    CRLF: eachRow((row) => `${row}\r`),
    "a byte order mark": (rows) => `\uFEFF${lines(rows)}`,
    "no final line feed": (rows) => rows.join("\n"),
    "empty rows": (rows) => `\n${rows.join("\n,,,\r\n")}\n\n`,
    spaces: eachRow((row) => ` ${row.replaceAll(",", " , ")} `),
    quotes: eachRow((row) => `"${row.replaceAll(",", '","')}"`),
    tabs: eachRow((row) => row.replaceAll(",", "\t")),
    "semicolons and decimal commas": eachRow((row) => row.replaceAll(",", ";").replace(".", ",")),
    "a comma at the end": eachRow((row) => `${row},`),
    "whole numbers as floats": eachRow((row) => row.replace(/(,-?\d+)/g, "$1.0")),
    "a header": (rows) => lines([rows[0].replace(/[^,]+/g, "name"), ...rows]),
    "a title above a header": (rows) => lines(["# Exported 2012; 2 levels", "ask 1,size 1,bid 1", ...rows]),
    "a broker column": eachRow((row) => (row.startsWith("342") ? `${row},null` : row)),
  }),
)("files saved with %s read as clean ones", async ([, save]) => {
  expect(await read(pair({ save }))).toEqual(await read(pair()));
});

test.for([
  [
    "a blank cell",
    pair({ books: BOOKS.with(1, BOOKS[1].replace(",60,", ",,")) }),
    /orderbook_2.csv:2: column 2 is empty/,
  ],
  ["text in a cell", pair({ books: BOOKS.with(2, BOOKS[1].replace(",60,", ",6o,")) }), /:3: column 2 holds "6o"/],
  ["a bad first cell", pair({ books: BOOKS.with(0, BOOKS[0].replace("1000100", "NaN")) }), /:1: column 1 holds "NaN"/],
  ["a cut line", pair({ books: BOOKS.with(3, "1000100,60,9999") }), /:4: found 3 columns, but the 2 levels/],
  [
    "a short book file",
    pair({ books: BOOKS.slice(0, 3) }),
    /orderbook_2.csv:3: the file ends after 3 rows, but .*message/,
  ],
  ["a short message file", pair({ messages: MESSAGES.slice(0, 1) }), /message_2.csv:1: the file ends after 1 row,/],
  ["a wrong depth in the name", pair({ levels: 5 }), /:1: found 8 columns, but the 5 levels/],
  ["an absurd depth", pair({ levels: 1e9 }), /1 to 1000 can be read/],
  ["an index column", pair({ save: eachRow((row, index) => `${index},${row}`) }), /message_2.csv:1: column 2/],
  [
    "prices in dollars",
    pair({ books: BOOKS.with(0, BOOKS[0].replace("1000100", "100.01")) }),
    /:1: column 1 holds "100.01", but a whole number/,
  ],
  [
    "a thousands separator",
    pair({ books: BOOKS.with(0, BOOKS[0].replace(/1000$/, "1.000")) }),
    /:1: column 8 holds "1.000"/,
  ],
  [
    "columns in another order",
    pair({ books: BOOKS.with(0, "1000100,100,1000300,5,1000000,200,999900,1000") }),
    /:1: columns 5 and 6 are no level/,
  ],
  ["an unknown event", pair({ messages: MESSAGES.with(1, "34200,9,1,1,1,1") }), /:2: 9 is no LOBSTER event type/],
  [
    "rows in reverse",
    pair({ save: (rows) => lines(rows.toReversed()) }),
    /:3: the message removes 40 shares .* do not match/,
  ],
  [
    "times in reverse",
    pair({ messages: MESSAGES.map((row, index) => row.replace(/^[^,]+/, 34_300 - index)) }),
    /not in time order/,
  ],
  [
    "another day's book file",
    pair({ books: BOOKS.with(1, BOOKS[0]) }),
    /message_2.csv:2: the message removes 40 shares of the ask at 1000100, but that goes from 100 to 100 in .*orderbook_2.csv:2/,
  ],
  [
    "a cut last number",
    pair({ messages: MESSAGES.slice(0, 3), books: BOOKS.slice(0, 3), save: (rows) => lines(rows).replace(/0\n$/, "") }),
    /orderbook_2.csv:3: the line has no end/,
  ],
  ["UTF-16", pair({ save: (rows) => Buffer.from(lines(rows), "utf16le") }), /not UTF-8/],
  ["CR line ends", pair({ save: (rows) => rows.join("\r") }), /CR alone/],
  ["an endless line", pair({ save: () => Buffer.alloc(65 * 2 ** 20, "1") }), /a line of over 64 MB/],
  ["empty files", pair({ save: () => "" }), /holds no rows of numbers/],
  ["an impossible date", pair({ stem: "ABC_2012-02-30_0_1" }), /2012-02-30 in its name is no date/],
  ["a lone file", Object.fromEntries(Object.entries(pair()).slice(1)), /needs its partner ABC_.*_message_2.csv/],
  ["other files", { "book.csv": "1,2" }, /no order-book data[^]*TICKER_YYYY/],
  ["a cut zip", { "day.zip": zipOf(pair()).subarray(0, 200) }, /day.zip cannot be read/],
  [
    "a zip with a changed digit",
    { "day.zip": Buffer.from(Buffer.from(zipOf(pair(), 0)).toString("latin1").replace(",12,", ",13,"), "latin1") },
    /checksum is wrong/,
  ],
])("%s is refused with its cause", async ([, files, message]) => {
  const reading = read(files);
  await expect(reading).rejects.toThrow(message);
  await expect(reading).rejects.toBeInstanceOf(InputError);
});

test("the real GOOG day equals a plain reading of its text", async (context) => {
  const path = realFile(context, "lobster/LOBSTER_SampleFile_GOOG_2012-06-21_10.zip");
  const textOf = (kind) =>
    Buffer.from(Object.values(unzipSync(readFileSync(path), { filter: ({ name }) => name.includes(kind) }))[0])
      .toString()
      .trim();
  const cells = textOf("orderbook")
    .split(/[,\n]/)
    .map((cell, index) => Number(cell) / (index % 2 ? 1 : 10_000));
  const midnight = BigInt(Date.parse("2012-06-21T00:00-04:00")) * 1_000_000n;
  const times = textOf("message")
    .split("\n")
    .map((row) => {
      const [seconds, fraction = ""] = row.split(",")[0].split(".");
      return midnight + BigInt(seconds + fraction.padEnd(9, "0").slice(0, 9));
    });

  const series = await readPaths([path]);
  expect(series).toMatchObject({ rows: 147_916, levels: 10, warnings: [] });
  expect(cells.findIndex((cell, index) => cell !== series.book[index])).toBe(-1);
  expect(times.findIndex((time, row) => time !== series.time[row])).toBe(-1);
  const trades = await tradesIn(path);
  expect([false, true].map((kind) => trades.filter(({ hidden }) => hidden === kind).length)).toEqual([7765, 3913]);
});

test("the real folder of two tickers and three depths reads each day once", async (context) => {
  const series = await readPaths([realFile(context, "lobster")]);
  expect(series.segments.map(({ instrument, start, end }) => [instrument, end - start])).toEqual([
    ["AAPL", 118_497],
    ["GOOG", 147_916],
  ]);
  expect(series.warnings).toEqual([expect.stringContaining("differ in depth")]);
});
