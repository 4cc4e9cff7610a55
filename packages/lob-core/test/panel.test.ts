import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expectClose, realFile, scratchFolder } from "@lob-papers/testing";
import { describe, expect, test } from "vitest";
import {
  findData,
  inspectPanel,
  readPanel,
  readPanelBooks,
  stampDuty,
  sum,
  writeSimulatedPanel,
} from "../src/index.js";
import { BOOK_COLUMNS } from "../src/panel/columns.js";
import { boardOf, limitPrice, limitsOf } from "../src/panel/exchange.js";

async function sourceOf(files, options?) {
  const folder = scratchFolder();
  for (const [name, lines] of Object.entries<string[]>(files))
    writeFileSync(join(folder, name), `${lines.join("\n")}\n`);
  return (await findData([folder], options)).source;
}
const read = async (lines, options?) => readPanel(await sourceOf({ "bars.csv": lines }, options));

const HEADER = "date,code,open,high,low,close,preclose,volume,tradestatus,isST";
const BARS = [
  "2024-03-01,sh.600001,10.00,10.10,9.90,10.05,10.00,1000,1,0",
  "2024-03-04,sh.600001,11.06,11.06,11.06,11.06,10.05,1000,1,0",
  "2024-03-05,sh.600001,11.06,11.06,11.06,11.06,11.06,,0,0",
  "2024-03-06,sh.600001,5.50,5.50,4.98,4.98,5.53,1000,1,0",
  "2024-03-01,sz.300002,20.00,20.00,20.00,20.00,20.00,500,1,0",
  "2024-03-04,sz.300002,22.00,22.00,18.00,18.00,20.00,500,1,0",
  "2024-03-05,sz.300002,18.00,18.00,14.40,14.40,18.00,500,1,0",
  "2024-03-06,sz.300002,14.40,14.50,14.30,14.45,14.40,500,1,0",
];

describe("daily bars", () => {
  test("that end on a disk block's edge are doubted, unless the files before lack a last line end too", async () => {
    const folder = scratchFolder();
    const text = "date,open,high,low,close,volume\n2024-03-01,10,10,10,10,100";
    writeFileSync(join(folder, "600002.csv"), text.replace("\n", "\n".repeat(4097 - text.length)));
    const readAll = async (first) => {
      writeFileSync(join(folder, "600001.csv"), first);
      return readPanel((await findData([folder])).source);
    };
    await expect(readAll(`${text}\n`)).rejects.toThrow(/600002.csv.*full disk.*end it with a line break/);
    const { volume, warnings } = await readAll(text);
    expect([...volume]).toEqual([100, 100]);
    expect(warnings.filter((warning) => warning.includes("no line end"))).toHaveLength(1);
  });

  test("warn of a day on which most stocks have no bar", async () => {
    const bar = (day, stock) => `2024-03-0${day},sh.60000${stock},10,10,10,10,10,100,1,0`;
    const week = [1, 4, 5].flatMap((day) => [1, 2, 3, 4].map((stock) => bar(day, stock)));
    expect((await read([HEADER, ...week])).warnings).toEqual([]);
    expect((await read([HEADER, ...week, bar(2, 1)])).warnings.join()).toMatch(/first 2024-03-02, most stocks have no/);
  });

  test("give suspensions, splits and each board's limits", async () => {
    const panel = await read([HEADER, ...BARS]);
    expect(panel.days).toEqual(["2024-03-01", "2024-03-04", "2024-03-05", "2024-03-06"]);
    expect(panel.segments.map(({ start, end }) => [start, end])).toEqual([
      [0, 2],
      [2, 3],
      [3, 7],
    ]);
    expect([...panel.adjustment]).toEqual([1, 1, 2, 1, 1, 1, 1]);
    expect([...panel.limitUp]).toEqual([0, 1, 0, 0, 0, 0, 0]);
    expect([...panel.limitDown]).toEqual([0, 0, 1, 0, 0, 1, 0]);
    expect(panel.morning).toEqual(panel.open);
    expect(panel).toMatchObject({ hasMorning: false, levels: 0, firstTestDay: null, warnings: [] });
  });

  test("read the same in any order, with repeats, and without their suspended days", async () => {
    const clean = await read([HEADER, ...BARS]);
    expect(await read([HEADER, ...BARS.toReversed(), BARS[1]])).toEqual(clean);
    expect(await read([HEADER, ...BARS.toSpliced(2, 1)])).toEqual(clean);
    const zoned = BARS.map((line) => line.replace(",", " 00:00:00+08:00,"));
    expect(await read([HEADER, ...zoned])).toEqual(clean);
    const byStock = { "a.csv": [HEADER, ...BARS.slice(0, 4)], "b.csv": [HEADER, ...BARS.slice(4)] };
    expect(await readPanel(await sourceOf(byStock))).toEqual(clean);
  });

  test("take other sources' names, a code that lost its zeros, and a code in the file's name", async () => {
    const tushare = [
      "ts_code,trade_date,open,high,low,close,vol,adj_factor",
      "000001.SZ,20240304,5,5,5,5,9,6",
      "000001.SZ,20240301,10,10,10,10,9,3",
    ];
    expect([...(await read(tushare)).adjustment]).toEqual([1, 2]);
    const chinese = await read(["日期,股票代码,开盘,收盘,最高,最低,成交量", "2024-03-01,1,10,11,12,9,5"]);
    expect([chinese.names, chinese.close[0], chinese.high[0]]).toEqual([["000001"], 11, 12]);
    expect(chinese.warnings.join()).toMatch(/taken as already adjusted/);
    const named = await sourceOf({ "600519.csv": ["Date,Open,High,Low,Close,Volume", "2024-03-01,1,1,1,1,1"] });
    expect((await readPanel(named)).names).toEqual(["600519"]);
  });

  test("leave out indices, and follow a selection", async () => {
    const index = await read([HEADER, ...BARS, BARS[0].replace("600001", "000300")]);
    expect([index.names.length, index.warnings]).toEqual([2, ["Left out, as indices: sh.000300."]]);
    const selection = { instruments: ["SZ.300002"], from: "2024-03-04", to: "2024-03-05" };
    const panel = await read([HEADER, ...BARS], { selection });
    expect([panel.names, [...panel.close], [...panel.limitDown]]).toEqual([["sz.300002"], [18, 14.4], [0, 1]]);
    await expect(read([HEADER, ...BARS], { selection: { instruments: ["X"] } })).rejects.toThrow(/do not hold X/);
  });

  test.each([
    ["2024-03-07,sh.600001,5,5,5,,5,100,1,0", /bars.csv:10: the stock traded, but its close is empty/],
    ["2024-03-07,sh.600001,5,5.1,5,5,5,,1,0", /bars.csv:10: the stock traded, but its volume is empty/],
    ["2024-03-07,sh.600001,5,4,5,5,5,100,1,0", /bars.csv:10: the high is below the low/],
    [",sh.600001,5,5,5,5,5,100,1,0", /bars.csv:10: a day is needed/],
    ["2024-03-07,,5,5,5,5,5,100,1,0", /bars.csv:10: the stock's code is empty/],
    ["2024-03-06,sh.600001,5,5,5,5,5,100,1,0", /sh.600001 has two different bars on 2024-03-06/],
  ])("refuse %s", async (line, message) => {
    await expect(read([HEADER, ...BARS, line])).rejects.toThrow(message);
  });

  test("are refused if they hold a split and nothing to adjust it by", async () => {
    const lines = [10, 10, 10, 10, 10, 10, 10, 5].map(
      (price, day) => `2024-03-1${day},600001,${price},${price},${price},${price},1`,
    );
    await expect(read(["date,code,open,high,low,close,volume", ...lines])).rejects.toThrow(
      /falls from 10 to 5 on 2024-03-17/,
    );
  });

  test("BaoStock's real bars give its own returns", async (context) => {
    const path = realFile(context, "a-shares/csi300_daily.csv.gz");
    const panel = await readPanel((await findData([path])).source);
    const rows = gunzipSync(readFileSync(path))
      .toString()
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split(","));
    const traded = rows.filter((cells) => cells[10] === "1");
    expect([panel.names.length, panel.days.length, panel.rows]).toEqual([300, 1273, traded.length]);
    // The file is in the panel's order. Its returns leave out an action during a suspension, so those days are skipped.
    const later = panel.segments.flatMap(({ start, end }) =>
      Array.from({ length: end - start - 1 }, (_, at) => start + 1 + at),
    );
    const found = later.map((row) => 100 * ((panel.close[row] * panel.adjustment[row]) / panel.close[row - 1] - 1));
    expectClose(
      found,
      later.map((row) => Number(traded[row][11])),
      2e-3,
    );
    expect(sum(panel.limitDown)).toBeGreaterThan(700);
    expect(panel.warnings.join()).toMatch(/survivorship/);
  });
});

test("the exchange's rules follow the board and the date", () => {
  const limits = (name, day, special?) => limitsOf(boardOf(name), day, special);
  expect(limits("300750.SZ", "2020-08-21", false)).toEqual([10]);
  expect(limits("300750.SZ", "2020-08-24", true)).toEqual([20]);
  expect(limits("sh.688981", "2020-01-02")).toEqual([20]);
  expect(limits("600001", "2024-01-02", true)).toEqual([5]);
  expect(limits("600001", "2026-07-06", true)).toEqual([10]);
  expect(limits("A000651", "D003")).toEqual([5, 10, 20, 30]);
  expect([limitPrice(10.05, 10), limitPrice(10.05, -10), limitPrice(1.15, 10)]).toEqual([11.06, 9.05, 1.27]);
  const duties = ["2007-06-01", "2023-08-25", "2023-08-28", "D485"].map(stampDuty);
  expect(duties).toMatchObject([{ buy: 30, sell: 30 }, { buy: 0, sell: 10 }, { sell: 5 }, { sell: 5 }]);
});

describe("Feishu's files", () => {
  const DAILY = "asset_id,trade_day_id,open,high,low,close,volume,adj_factor,vwap_0930_0935";
  const daily = (factors, first = 1) => [
    DAILY,
    ...factors.map((factor, day) => `A1,D00${first + day},5,5,5,5,1,${factor},${day ? 5 : 0}`),
  ];
  const BOOKS = `asset_id,trade_day_id,time,${BOOK_COLUMNS.join()}`;
  const book = (day, time, ask) => `A1,${day},${time},${ask},100,4,200${",".repeat(36)}`;

  test("adj_factor is a running product unless it falls, and then each action's own ratio", async () => {
    const adjustments = async (factors) =>
      (await readPanel(await sourceOf({ "daily.csv": daily(factors) }))).adjustment;
    expectClose(await adjustments([1.5, 1.5, 3, 3.3]), [1, 1, 2, 1.1], 1e-12);
    expectClose(await adjustments([1.5, 1.5, 1.01, 1.01, 2]), [1, 1, 1.01, 1, 2], 1e-12);
  });

  test("in the real sample, prices fall by just what the adjustments add", async (context) => {
    const { source } = await findData([realFile(context, "a-shares/feishu_daily_sample.parquet")]);
    const { names, days, rows, segments, adjustment, close, morning } = await readPanel(source);
    expect([source.format, names.length, days.length, rows]).toEqual(["feishu", 2269, 20, 43_464]);
    expect(segments.length, "no two days are consecutive").toBe(rows);
    expect(morning.filter(Number.isNaN).length).toBe(1);
    expect(adjustment.every((ratio) => ratio >= 1)).toBe(true);
    const splits = [...adjustment.keys()].filter((row) => adjustment[row] > 1.25);
    const fall = sum(splits.map((row) => Math.log(close[row - 1] / close[row])));
    expect(fall / sum(splits.map((row) => Math.log(adjustment[row])))).toBeCloseTo(1, 0);
  });

  test("a day's books come in time order, with absent levels empty", async () => {
    const books = [
      BOOKS,
      book("D001", "09:50:00", 6),
      book("D001", "09:40:00", 5),
      book("D003", "15:00:00", ""),
      book("D009", "09:40:00", 5),
    ];
    const source = await sourceOf({ "daily_data.csv": daily([1, 1, 1]), "lob_data.csv": books });
    const seen = [];
    const warnings = await readPanelBooks(source, await readPanel(source), (row, { count, seconds, books }) =>
      seen.push([row, [...seconds.subarray(0, count)], [...books.subarray(0, 6)]]),
    );
    expect(seen).toEqual([
      [0, [34_800, 35_400], [5, 100, 4, 200, NaN, 0]],
      [2, [54_000], [NaN, 0, 4, 200, NaN, 0]],
    ]);
    expect(warnings).toEqual(["1 of 3 daily bars have no order book. Their order flow is 0."]);
  });

  test("are refused without bars, with days out of order, or with periods that overlap", async () => {
    const books = [BOOKS, book("D002", "09:40:00", 5), book("D001", "09:40:00", 5)];
    await expect(sourceOf({ "lob_data.csv": books })).rejects.toThrow(/needs its daily bars/);
    const unsorted = await sourceOf({ "daily_data.csv": daily([1, 1]), "lob_data.csv": books });
    await expect(inspectPanel(unsorted)).rejects.toThrow(/lob_data.csv:3: D001 of A1 comes after a later day/);
    const overlapping = await sourceOf({ "in_sample.csv": daily([1, 1]), "out_of_sample.csv": daily([1], 2) });
    await expect(readPanel(overlapping)).rejects.toThrow(/must all follow those in sample/);
  });

  test("the simulator's files read back as what it simulated", async () => {
    const [folder, simulation] = [scratchFolder(), { seed: 3, names: 14, days: 60, predictable: true }];
    expect(await writeSimulatedPanel(folder, simulation)).toHaveLength(4);
    const { source } = await findData([folder]);
    const [found, wanted] = [await readPanel(source), await readPanel({ panel: simulation })];
    expectClose(found.adjustment, wanted.adjustment, 1e-12);
    expect({ ...found, adjustment: null }).toEqual({ ...wanted, adjustment: null });
    expect(found.days[found.firstTestDay]).toBe("D041");
    const totals = async (from) => {
      const byRow = new Float64Array(found.rows);
      await readPanelBooks(from, found, (row, { count, books }) => (byRow[row] = sum(books.subarray(0, 40 * count))));
      return byRow;
    };
    expect(await totals(source)).toEqual(await totals({ panel: simulation }));
  });
});
