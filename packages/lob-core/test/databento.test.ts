import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { realFile } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { DatabentoCsv } from "../src/formats/databento-csv.js";
import { DatabentoInstrument } from "../src/formats/databento-instrument.js";
import { ASK, BID, findData, replay, Tapes, US_EQUITIES } from "../src/index.js";
import { levelsOf, lines, START, tell } from "./feed-files.js";

const [LAST, SNAPSHOT, BAD_BOOK] = [130, 32, 4];
const BIG = 2n ** 63n;
/** Second, action, side, price, size, order id, flags. */
const RECORDS = [
  [1, "A", "B", 10.01, 5, BIG, SNAPSHOT],
  [1, "A", "B", 10.01, 6, BIG + 1n, SNAPSHOT],
  [1, "A", "A", 10.02, 7, 3, SNAPSHOT],
  [2, "T", "A", 10.01, 2, 0, 0],
  [2, "F", "B", 10.01, 2, BIG + 1n, 0],
  [2, "C", "B", 10.01, 2, BIG + 1n, LAST],
  [3, "C", "A", 10.02, 7, 3, 0],
  [3, "M", "B", 10, 1, BIG, 0],
  [3, "A", "A", 10.03, 1, 4, LAST],
  [4, "C", "A", 10.03, 1, 99, LAST],
  [5, "R", "N", null, 0, 0, 0],
  [5, "A", "A", 12, 1, 5, 0],
  [5, "A", "B", 11, 1, 6, LAST],
  [6, "C", "B", 11, 0, 6, LAST + BAD_BOOK],
];
const STORY = [
  "|",
  "1 11x10.01 / 7x10.02",
  "2 -2@10.01",
  "2 9x10.01 / 7x10.02",
  "3 4x10.01 1x10 / 1x10.03",
  "4 4x10.01 1x10 / 1x10.03",
  "|",
  "5 1x11 / 1x12",
  "|",
  "6 1x11 / 1x12",
];

const nanosAt = (second) => BigInt(START + second) * 1_000_000_000n;
const fixed = (price) => (price === null ? BIG - 1n : BigInt(Math.round(price * 1e9)));

function csv(records, priceText = (price) => price ?? "", instrument = () => "7,X") {
  const rows = records.map(([second, action, side, price, size, id, flags], index) =>
    [nanosAt(second), 2, action, side, priceText(price), size, id, flags, instrument(index)].join(),
  );
  return lines(["ts_recv,publisher_id,action,side,price,size,order_id,flags,instrument_id,symbol", ...rows]);
}

/** Version 2 without symbols, and a record of another kind before each of ours. */
function dbn(records) {
  const start = Buffer.alloc(128);
  start.write("DBN\x02\x78");
  const other = Buffer.alloc(20, 5);
  const encoded = records.flatMap(([second, action, side, price, size, id, flags]) => {
    const record = Buffer.alloc(56);
    record.set([14, 160, 2, 0, 7]);
    record.writeBigUInt64LE(BigInt(id), 16);
    record.writeBigInt64LE(fixed(price), 24);
    record.set([size, 0, 0, 0, flags], 32);
    record.write(action + side, 38);
    record.writeBigUInt64LE(nanosAt(second), 40);
    return [other, record];
  });
  return Buffer.concat([start, ...encoded]);
}

test.for([
  ["CSV with decimals", csv(RECORDS), "X"],
  ["CSV with fixed-point prices", csv(RECORDS, fixed), "X"],
  ["CSV without a final line break", csv(RECORDS).trimEnd(), "X"],
  ["CSV joined from two files", csv(RECORDS.slice(0, 6)) + csv(RECORDS.slice(6)), "X"],
  ["DBN", dbn(RECORDS), "7"],
])("%s gives the books worked by hand", async ([, file, name]) => {
  const { story, counts } = await tell({ file });
  expect(story).toEqual({ [name]: STORY });
  expect(counts[name]).toMatchObject({ unknownOrders: 1, oneSided: 0, suspicious: 1 });
});

test("a symbol that passes to another contract starts afresh", async () => {
  const day = (second, price) =>
    ["B", "A"].map((side, at) => [second, "A", side, price + at, 1, price + at, at * LAST]);
  const file = csv([...day(59, 10), ...day(61, 20)], undefined, (index) => (index < 2 ? "7,X" : "8,X"));
  const { story, warnings } = await tell({ file });
  expect(story.X).toEqual(["|", "59 1x10 / 1x11", "|", "61 1x20 / 1x21"]);
  expect(warnings).toEqual([expect.stringContaining("neither a snapshot nor a clear")]);
});

test.for([
  ["a cut record", dbn(RECORDS).subarray(0, -1), /record 27: the next record is cut short/],
  ["cut metadata", dbn(RECORDS).subarray(0, 50), /cut or damaged in its metadata/],
  ["a record of no length", Buffer.concat([dbn(RECORDS), Buffer.alloc(56)]), /record 29: a record of 0 bytes/],
  ["a later version", dbn(RECORDS).fill(9, 3, 4), /DBN version 9/],
  ["records without flags", csv(RECORDS.map((record) => record.with(6, 0))), /no record has the flag 128/],
  ["an order without a price", csv([[1, "A", "B", null, 1, 1, LAST]]), /:2: an order lacks its side or price/],
  ["an id that a spreadsheet rounded", csv([[1, "A", "B", 1, 1, "6.41428E+12", LAST]]), /:2: order_id holds/],
])("%s is refused with its cause", async ([, file, message]) => {
  await expect(tell({ file })).rejects.toThrow(message);
});

function plainRows(path) {
  const [header, ...rows] = gunzipSync(readFileSync(path)).toString().trim().split(/\r?\n/);
  return rows.map((row) => Object.fromEntries(row.split(",").map((cell, at) => [header.split(",")[at], cell])));
}

test("the book rebuilt from ARL's orders equals the vendor's at all 3,360 sequence numbers", async (context) => {
  const [mbo, mbp] = ["mbo", "mbp-10"].map((schema) => realFile(context, `databento/ARL_2025-07-17.${schema}.csv.gz`));
  const vendorSide = (row, side) =>
    Array.from({ length: 10 }, (_, level) =>
      ["px", "sz", "ct"].map((field) => Number(row[`${side}_${field}_0${level}`])),
    ).filter(([, size]) => size > 0);
  const vendor = new Map(plainRows(mbp).map((row) => [row.sequence, [vendorSide(row, "ask"), vendorSide(row, "bid")]]));

  const file = new DatabentoCsv({ path: mbo });
  const instrument = new DatabentoInstrument(new Tapes({ venue: US_EQUITIES }, () => ({}), {}).of("ARL"));
  const { levels, orders } = instrument.orders;
  const countAt = (side, price) => [...orders.values()].filter((o) => o.side === side && o.price === price).length;
  const ourSide = (side) => levelsOf(levels, side, 10).map(([price, size]) => [price, size, countAt(side, price)]);
  const ours = new Map();
  await file.open();
  for (const { sequence } of plainRows(mbo)) {
    while (!file.read()) await file.refill();
    instrument.play(file);
    if (vendor.has(sequence)) ours.set(sequence, [ourSide(ASK), ourSide(BID)]);
  }
  await file.close();
  expect(ours.size).toBe(3360);
  expect([...ours]).toEqual([...vendor]);
});

test("the real DBN records decode as BigInt arithmetic reads them", async (context) => {
  const path = realFile(context, "databento/test_data.mbo.dbn");
  const bytes = readFileSync(path).subarray(-112);
  const times = [];
  await replay((await findData([path])).source, () => ({
    unsoundBook: ({ seconds, nanos }) => times.push(BigInt(seconds) * 1_000_000_000n + BigInt(nanos)),
  }));
  expect(times).toEqual([bytes.readBigUInt64LE(40), bytes.readBigUInt64LE(96)]);

  const books = [];
  await replay((await findData([realFile(context, "databento/test_data.mbp-10.dbn.zst")])).source, () => ({
    book: (_, book) => books.push([levelsOf(book, BID, 1), levelsOf(book, ASK, 1)].flat(2)),
  }));
  expect(books[0]).toEqual([3720.25, 24, 3720.5, 10]);
});
