// Files that end without a line break, and files that unpack without end.
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readEntry } from "../src/index.js";
import { countWarnings, noCounts } from "../src/market/counts.js";
import { folderOf, lines, tardisQuotes, tardisUpdates, tell } from "./feed-files.js";

const quotes = (last) => tardisQuotes(["1,11,5,10,12.25", `2,11,6,${last}`]).trimEnd();
const trades = (amount) =>
  `exchange,symbol,timestamp,local_timestamp,id,side,price,amount\nvenue,X,1704239940,1704239940,1,buy,11,${amount}`;
/** With blank lines before the last, so that a disk's block ends where the text does. */
const toBlockEnd = (text) => text.replace(/\n(?=.*$)/, "\n".repeat(4097 - text.length));

const LOBSTER = "ABC_2012-06-21_34200000_57600000";
const slidIntoView = "1000100,100,999900,12";
const lobster = (save) => ({
  [`${LOBSTER}_message_1.csv`]: lines(["34200,1,11,100,1000100,-1", "34202,3,12,200,1000000,1"]),
  [`${LOBSTER}_orderbook_1.csv`]: save(`1000100,100,1000000,200\n${slidIntoView}`),
});

test.for(["1", "12", "12.", "12.2"])("a book whose last size, 12.25 before, ends as %s is refused", async (size) => {
  await expect(tell({ "a.csv": quotes(`10,${size}`) })).rejects.toThrow(/a.csv:3: .*seems to have lost digits/);
});

test.for([
  ["a trade of 0.0", { "a.csv": trades("0.0") }, /lost digits/],
  ["a trade of 3.", { "a.csv": trades("3.") }, /lost digits/],
  ["a trade at a block's end", { "a.csv": toBlockEnd(trades("12")) }, /full disk/],
  ["an update at a block's end", { "a.csv": toBlockEnd(tardisUpdates(["1,true,bid,10,5"]).trimEnd()) }, /full disk/],
  ["a LOBSTER book at a block's end", lobster(toBlockEnd), /full disk/],
])("%s without a line end is refused, and is read with one", async ([, files, message]) => {
  await expect(tell(files)).rejects.toThrow(message);
  const ended = Object.entries(files).map(([name, text]) => [name, `${text}\n`]);
  expect((await tell(Object.fromEntries(ended))).warnings.join()).not.toMatch(/line end/);
});

test.for([
  ["confirmed by the row before", "10,12.25", "2 12.25x10 / 6x11", false],
  ["that has changed", "10,7", "2 7x10 / 6x11", true],
  ["at a new price", "9,12", "2 12x9 / 6x11", true],
])("a last size %s needs no line end", async ([, last, book, isDoubted]) => {
  const { story, warnings } = await tell({ "a.csv": quotes(last) });
  expect([story.X.at(-1), /no line end/.test(warnings.join())]).toEqual([book, isDoubted]);
});

test("a file whose rest was never written, and is zeros, is refused", async () => {
  await expect(tell({ "a.csv": trades("12") + "\0".repeat(5000) })).rejects.toThrow(/a.csv is damaged: .*zero bytes/);
});

/** gzip members may be joined, so one packed megabyte stands for any number. */
const repeated = (text, megabytes) =>
  Buffer.concat(Array(megabytes).fill(gzipSync(text.repeat(2 ** 20 / text.length), { level: 9 })));

test.for([
  ["a line", "x", /a line of over 64 MB/],
  ["empty lines", "\n", /over 64 MB of empty lines/],
])("%s of 10 GB: refused at the limit", async ([, text, message]) => {
  const file = Buffer.concat([gzipSync(tardisQuotes(["1,11,5,10,1"])), repeated(text, 10_000)]);
  await expect(tell({ "a.csv.gz": file })).rejects.toThrow(message);
});

test("a file that unpacks to 30,000 times its size is refused early on", async () => {
  // A zstd frame with a window of 128 kB, of blocks that each repeat one byte that often.
  const block = (last) => Buffer.of(2 | last, 0, 16, 120);
  const frame = Buffer.concat([Buffer.from("28b52ffd0038", "hex"), Buffer.alloc(4 * 8191, block(0)), block(1)]);
  const path = join(folderOf({ "a.zst": frame }), "a.zst");
  let bytes = 0;
  const read = async () => {
    for await (const chunk of readEntry({ path })) bytes += chunk.length;
  };
  await expect(read()).rejects.toThrow(/unpacks to over 5,000 times its size.*unpack it first/);
  expect(bytes).toBeLessThanOrEqual(2 ** 28);
});

test("warnings agree with their counts", () => {
  const warningsAt = (count) => countWarnings([Object.fromEntries(Object.keys(noCounts()).map((key) => [key, count]))]);
  expect(warningsAt(1).filter((text) => !/^1 [a-z]+[^s] /.test(text) || /\b(were|are|each)\b/.test(text))).toEqual([]);
  expect(warningsAt(1)).toContain("1 trade names no aggressor, and was signed against the earlier quote.");
  expect(warningsAt(2000)).toContain("2,000 trades name no aggressor, and were signed against the earlier quote.");
});
