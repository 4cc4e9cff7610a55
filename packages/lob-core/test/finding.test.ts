import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { entryName, findData, inspect } from "../src/index.js";
import { folderOf, lines, sourceOf, tardisQuotes, tardisUpdates, tell } from "./feed-files.js";

const QUOTES = tardisQuotes(["1,2,1,1,1"]);
const TABLE = lines(["time,bid,bid_size,ask,ask_size", "2024-03-01T14:30:00Z,1,1,2,1"]);
const ORDERS = lines(["time,action,side,price,size,order_id", "2024-03-01T14:30:00Z,A,B,1,1,7"]);

test("only read-me files and hidden ones go unmentioned, also in an archive", async () => {
  const members = { "./spread_means.csv": QUOTES, ".checkpoints/copy.csv": QUOTES, "Files_ReadMe.txt": "Hello" };
  const zip = zipSync(Object.fromEntries(Object.entries(members).map(([name, text]) => [name, Buffer.from(text)])));
  const { source, ignored } = await findData([folderOf({ "a.zip": zip })]);
  expect([source.entries.map(entryName), ignored]).toEqual([["spread_means.csv"], []]);
});

test("a list of orders beside a table of books is not taken for its trades", async () => {
  const { ignored } = await findData([folderOf({ "X.csv": TABLE, "X_ticks.csv": ORDERS })]);
  expect(ignored).toEqual([expect.stringContaining("X_ticks.csv")]);
});

test("a file that is damaged at its start is refused, not ignored", async () => {
  const damaged = gzipSync(tardisQuotes(["100,2,1,1,1"])).fill(0, 0, 4);
  await expect(sourceOf({ "a.csv": QUOTES, "b.csv.gz": damaged })).rejects.toThrow(/b.csv.gz .* damaged/);
});

test.for([
  ["a.csv", "", "is empty"],
  ["a.csv", "\r\n", "is empty"],
  ["a.txt", TABLE.replaceAll(",", "  "), "parts its columns with spaces"],
  ["a.csv", TABLE.replace(/.*\n/, ""), "has no header"],
  [
    "a.csv",
    "when,high,low\n1,2,3\n",
    'has no bid and ask prices, and no trade price and size, among its columns "when"',
  ],
  ["a.csv", ORDERS, "lists orders or changes"],
  ["a.csv", Buffer.from(`\uFEFF${tardisUpdates(["1,true,bid,1,1"])}`, "utf16le"), "lists orders or changes"],
  ["a.xlsx", zipSync({}), "is a workbook"],
  ["a.tar.gz", gzipSync("a"), "is packed in a way"],
])("an unrecognised %s gets its reason (%#)", async ([name, content, reason]) => {
  await expect(sourceOf({ [name]: content })).rejects.toThrow(`${name} ${reason}`);
});

test("settings for tables that are given with a vendor's files are pointed out", async () => {
  const { warnings } = await tell({ "a.csv": QUOTES }, { reading: { maxGap: 60 } });
  expect(warnings).toEqual(["Settings for wide tables have no effect on tardis files: --max-gap."]);
});

test("the noise in a computed price is no tick", async () => {
  const source = await sourceOf({ "a.csv": tardisQuotes(["1,0.4,1,0.3,1", `2,0.4,1,${0.1 + 0.2},1`]) });
  expect((await inspect(source)).instruments[0].tick).toBe(0.1);
});
