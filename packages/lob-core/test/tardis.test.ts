import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { findData, InputError, instrumentsIn, readBookSeries } from "../src/index.js";
import { folderOf, sourceOf, storyOf, tardisQuotes, tardisTrades, tardisUpdates, tell } from "./feed-files.js";

const OPENING = ["1,true,bid,10,5", "1,true,bid,9,6", "1,true,ask,11,7"];
const UPDATES = tardisUpdates([...OPENING, "2,false,ask,11,0", "2,false,ask,12,1", "3,false,bid,8,0"]);
const TRADES = tardisTrades(["2,buy,11,7", "2.5,unknown,10,1"]);
const STORY = ["|", "1 5x10 6x9 / 7x11", "2 +7@11", "2 5x10 6x9 / 1x12", "2.5 -1@10", "3 5x10 6x9 / 1x12"];

test("a message over several rows gives one book, and trades come before the books of their time", async () => {
  const { story, counts, rows } = await tell({ "any.csv": UPDATES, "name.txt": TRADES });
  expect(story).toEqual({ X: STORY });
  expect(counts.X).toMatchObject({ oneSided: 0, absentLevels: 1, signedByQuote: 1 });
  expect(rows).toEqual({ incremental_book_L2: 6, trades: 2 });
});

test("updates wait for a snapshot, and a later snapshot clears the book and ends the segment", async () => {
  const rows = ["0,false,bid,1,1", ...OPENING, "2,false,bid,10,4", "3,true,bid,7,1", "3,true,ask,8,1"];
  const { story, counts } = await tell({ "a.csv": tardisUpdates(rows) });
  expect(story.X).toEqual(["|", "1 5x10 6x9 / 7x11", "2 4x10 6x9 / 7x11", "|", "3 1x7 / 1x8"]);
  expect(counts.X).toMatchObject({ beforeSnapshot: 1, gaps: 1 });
});

test("midnight does not end a segment, but a missing day does, whatever the files are called", async () => {
  const day = (second) => tardisUpdates([`${second},true,bid,1,1`, `${second},true,ask,2,1`]);
  const { story } = await tell({ "c.csv": day(59), "b.csv": day(61), "a.csv": day(200_000) });
  expect(story.X).toEqual(["|", "59 1x1 / 1x2", "61 1x1 / 1x2", "|", "200000 1x1 / 1x2"]);
});

test("days that were joined into one file go on through midnight", async () => {
  const day = (second) =>
    tardisUpdates([`${second},true,bid,1,1`, `${second},true,ask,2,1`, `${second + 1},false,ask,2,3`]);
  const { story } = await tell({ "a.csv": day(58) + day(60) });
  expect(story.X).toEqual(["|", "58 1x1 / 1x2", "59 1x1 / 3x2", "60 1x1 / 1x2", "61 1x1 / 3x2"]);
});

test("a feed of nothing but snapshots is one segment", async () => {
  const rows = [1, 2, 3].flatMap((bid) => [`${bid},true,bid,${bid},1`, `${bid},true,ask,${bid + 1},1`]);
  expect((await tell({ "a.csv": tardisUpdates(rows) })).story.X).toEqual([
    "|",
    "1 1x1 / 1x2",
    "2 1x2 / 1x3",
    "3 1x3 / 1x4",
  ]);
});

test("a last number without a line end is pointed out, as is a day that lacks its trades", async () => {
  const files = { "a.csv": UPDATES.trimEnd(), "b.csv": TRADES.trimEnd(), "c.csv": tardisUpdates(["70,true,bid,1,1"]) };
  expect((await tell(files)).warnings.slice(0, 2)).toEqual([
    expect.stringMatching(/a.csv:7 has no line end/),
    expect.stringMatching(/c.csv has no trades file beside it/),
  ]);
});

test("epoch times one nanosecond apart, and high prices one tick apart, stay distinct", async () => {
  const rows = tardisQuotes(["1,1000000.02,1,1000000.01,1", "1,1000000.03,1,1000000.02,1"]).split("\n");
  const source = await sourceOf({ "a.csv": rows.map((row, at) => row.replace(/\d{16}/g, `$&00${at}`)).join("\n") });
  const { time, book } = await readBookSeries(source, { eventsPerRow: 1, levels: 1 });
  expect([time[1] - time[0], book[2], book[6]]).toEqual([1n, 1000000.01, 1000000.02]);
});

test("interleaved symbols keep their own books and trades, and can be selected", async () => {
  const files = {
    "books.csv": tardisUpdates(["A 1,true,bid,1,1", "B 1,true,bid,5,1", "A 1,true,ask,2,1", "B 1,true,ask,6,1"]),
    "trades.csv": tardisTrades(["B 2,sell,5,1"]),
  };
  const B = ["|", "1 1x5 / 1x6", "2 -1@5"];
  expect((await tell(files)).story).toEqual({ A: ["|", "1 1x1 / 1x2"], B });
  expect(await instrumentsIn(await sourceOf(files))).toEqual(["A", "B"]);
  expect((await tell(files, { selection: { instruments: ["b"] } })).story).toEqual({ B });
  await expect(tell(files, { selection: { instruments: ["B", "C"] } })).rejects.toThrow("does not hold C");
});

test("a book file named alone brings its trades; shallower books and unpacked copies are listed", async () => {
  const name = (type) => `venue_${type}_2024-01-02_X.csv`;
  const folder = folderOf({
    [name("incremental_book_L2")]: UPDATES,
    [name("book_snapshot_5")]: tardisQuotes(["1,2,1,1,1"]),
    [name("trades")]: TRADES,
    [`${name("trades")}.gz`]: gzipSync(TRADES),
  });
  const alone = await findData([join(folder, name("incremental_book_L2"))]);
  const all = await findData([folder]);
  expect([(await storyOf(alone.source)).story.X, (await storyOf(all.source)).story.X]).toEqual([STORY, STORY]);
  expect(all.ignored).toEqual([name("book_snapshot_5"), name("trades")].map((file) => join(folder, file)));
  await expect(findData([folder], { selection: { from: "2024-01-03" } })).rejects.toThrow("selects none of the files");
});

test("a period takes the book as earlier rows left it", async () => {
  const selection = { from: "2024-01-02T23:59:02", to: "2024-01-03T00:59:03+01:00" };
  expect((await tell({ "a.csv": UPDATES }, { selection })).story.X).toEqual(["|", "2 5x10 6x9 / 1x12"]);
});

test.for(
  Object.entries({
    "CRLF and a byte order mark": (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    "semicolons and decimal commas": (text) => text.replaceAll(",", ";").replace(/;7$/gm, ";7,0"),
    "no final line break": (text) => text.trimEnd(),
    "the header again": (text) => text.replace(/(.*\n).*\n/, "$&$1"),
    "quotes and spaces": (text) => text.replace(/[^,\n]+/g, ' "$&" '),
    "a title and empty rows": (text) => `Exported today\n\n${text.replaceAll("\n", "\n,,,\n")}`,
    "an index column, from pandas": (text) => text.replace(/^./gm, "0,$&").slice(1).replaceAll("true", "True"),
    "spaces in the column names": (text) => text.replace(/.*/, (header) => header.toUpperCase().replaceAll("_", " ")),
    "a symbol in another case": (text) => text.replace(/,X,(.*,12,1)/, ",x,$1"),
    "times in milliseconds": (text) => text.replace(/(\d{13})\d{3}/g, "$1"),
    "times in nanoseconds": (text) => text.replace(/\d{16}/g, "$&000"),
    "ISO times": (text) => text.replace(/(\d{13})\d{3}/g, (_, ms) => new Date(Number(ms)).toISOString()),
  }),
)("files saved with %s read as clean ones", async ([, save]) => {
  expect((await tell({ "a.csv": save(UPDATES), "b.csv": save(TRADES) })).story.X).toEqual(STORY);
});

test.for([
  ["a blank amount", { "a.csv": UPDATES.replace("10,5", "10,") }, /a.csv:2: amount is empty/],
  ["a negative amount", { "a.csv": UPDATES.replace("10,5", "10,-5") }, /:2: amount holds "-5"/],
  ["an unknown side", { "a.csv": UPDATES.replace("ask", "mid") }, /:4: side holds "mid"/],
  ["a cut line", { "a.csv": UPDATES.slice(0, -8) }, /:7: found 6 columns, but 8/],
  ["a cut before the last cell", { "a.csv": UPDATES.slice(0, -2) }, /:7: amount is empty/],
  [
    "six minutes that come twice",
    { "a.csv": tardisQuotes([0, 200, 400, 600, 800, 390, 600, 750].map((second) => `${second},2,1,1,1`)) },
    /:9: the time of X steps back/,
  ],
  ["a rounded time", { "a.csv": UPDATES.replace(/\d{16}/g, "1.70424E+15") }, /:2: local_timestamp holds "1.70424E/],
  ["a cut gzip", { "a.csv.gz": gzipSync(UPDATES).subarray(0, -9) }, /a.csv.gz is cut or damaged/],
  ["two copies", { "a.csv": UPDATES, "b.csv": UPDATES }, /a.csv and .*b.csv overlap/],
  ["a long step back", { "a.csv": tardisQuotes(["9000,2,1,1,1", "1,2,1,1,1"]) }, /:3: the time of X steps back/],
  ["a header alone", { "a.csv": tardisTrades([]) }, /has a header but no rows/],
])("%s is refused with its cause", async ([, files, message]) => {
  const reading = tell(files);
  await expect(reading).rejects.toThrow(message);
  await expect(reading).rejects.toBeInstanceOf(InputError);
});
