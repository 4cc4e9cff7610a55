import { readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, writeFi2010 } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { findData, MOVES, quotesOf, readBookSeries } from "../src/index.js";

const COLUMNS = [20, 10, 10, 10];

/** Five stocks of equal length; label line 144 + h says (column + h) % 3 + 1. */
function cell(file, line, column) {
  if (line >= 144) return ((column + line) % 3) + 1;
  return line === 0 ? Math.floor((5 * column) / COLUMNS[file]) - 2 + column / 1000 : file + line / 100;
}

function write(normalisation = "ZScore", folder = scratchFolder()) {
  return { folder, paths: writeFi2010(folder, COLUMNS, cell, normalisation) };
}

const read = async (path, sampling = {}) =>
  readBookSeries((await findData([path])).source, { eventsPerRow: 10, levels: 10, ...sampling });

test("columns become rows, and the jumps in price part the stocks", async () => {
  const series = await read(write().folder);
  expect(series).toMatchObject({ rows: 50, time: null, supplied: { firstTestRow: 20 } });
  expect([...series.book.subarray(21 * 40, 21 * 40 + 3), series.book[21 * 40 + 39]]).toEqual([
    -1.999, 1.01, 1.02, 1.39,
  ]);
  expect(
    series.segments.slice(3, 7).map(({ instrument, day, start, end }) => `${instrument} ${day} ${start}-${end}`),
  ).toEqual(["stock-4 days 1-7 12-16", "stock-5 days 1-7 16-20", "stock-1 day 8 20-22", "stock-2 day 8 22-24"]);
  expect(series.warnings[0]).toContain("has 20 columns, where FI-2010's has 254,750");
});

test("the last five lines are the horizons in events, and their 1 is up", async () => {
  const { supplied } = await read(write().folder);
  const firstColumn = supplied.labels.map(({ events, classes }) => `${events} ${MOVES[classes[0]]}`);
  expect(firstColumn).toEqual(["10 up", "20 flat", "30 down", "50 up", "100 flat"]);
});

test("one file stands for all four, fewer levels can be asked for, and other sampling cannot", async () => {
  const { paths } = write();
  expect([...(await read(paths[2], { levels: 1 })).book.subarray(4, 8)]).toEqual([-1.999, 0.01, 0.02, 0.03]);
  await expect(read(paths[0], { eventsPerRow: 1 })).rejects.toThrow("eventsPerRow cannot be 1");
});

test("later training files, which hold test days, are never read; quotes come from DecPre alone", async () => {
  const { folder } = write("DecPre");
  expect(quotesOf(await read(folder)).bid[0]).toBe(0.02);
  const scaled = (file, line, column) => cell(file, line, column) * (line < 40 ? 3 : 1);
  writeFi2010(folder, COLUMNS, scaled, "ZScore");
  writeFileSync(join(folder, "Train_Dst_NoAuction_ZScore_CF_9.txt"), "");
  expect((await findData([folder])).ignored).toHaveLength(1);
  const both = await read(folder, { levels: 1 });
  expect([both.book[21 * 4 + 2], quotesOf(both).bid[21]]).toEqual([3.06, 1.02]);
  expect(quotesOf(await read(write().folder))).toBeNull();
  writeFi2010(folder, [20, 10, 10, 15], cell, "DecPre");
  await expect(read(folder)).rejects.toThrow("not the same books");
});

test.for([
  ["a missing file", (path) => rmSync(path), /missing: Test_Dst_NoAuction_ZScore_CF_8.txt/],
  [
    "a cut last line",
    (path) => truncateSync(path, statSync(path).size - 34),
    /CF_8.txt:149: found 8 columns, but the first line has 10/,
  ],
  ["missing lines", (path) => truncateSync(path, 100 * 162), /has 100 lines, but an FI-2010 file has 149/],
  [
    "labels from 0",
    (path) => writeFileSync(path, readFileSync(path, "utf8").replace(/\d(\S+\s+)$/, "0$1")),
    /:149: column 10 holds 0/,
  ],
])("%s is refused with its cause", async ([, damage, message]) => {
  const { folder, paths } = write();
  damage(paths[2]);
  await expect(read(folder)).rejects.toThrow(message);
});
