import { expect, test } from "vitest";
import {
  defaultSimulation,
  describeData,
  findData,
  instrumentsIn,
  midOf,
  pricesOf,
  readBookSeries,
  readGridSeries,
  readTradeSeries,
  tradeReturns,
} from "../src/index.js";
import { folderOf, lines, sourceOf, START, tardisQuotes, tardisTrades, tell } from "./feed-files.js";

const spans = ({ segments }) =>
  segments.map(({ instrument, day, start, end }) => `${instrument} ${day} ${start}-${end}`);
const bestBids = ({ book, rows, levels }) => Array.from({ length: rows }, (_, row) => book[4 * levels * row + 2]);
/** A book whose bid names it. */
const quote = (second, bid) => `${second},${bid + 2},1,${bid},1`;
const market = (quotes, trades) =>
  sourceOf({ books: tardisQuotes(quotes), ...(trades && { trades: tardisTrades(trades) }) });

test("a bin takes its last book and its own trades, and an empty one repeats for at most 60 s", async () => {
  const quotes = [quote(1, 1), quote(9.999, 2), quote(10, 3), quote(80, 4), quote(160, 5)];
  const trades = ["0.5,buy,3,1", "5,sell,1,3", "6,unknown,2,4", "35,buy,5,2", "100,buy,6,9", "161,sell,5,1"];
  const grid = await readGridSeries(await market(quotes, trades), { seconds: 10, levels: 20 });
  expect(bestBids(grid)).toEqual([2, 3, 3, 3, 3, 3, 3, 3, 4, 5]);
  expect(spans(grid)).toEqual(["X 2024-01-02 0-9", "X 2024-01-03 9-10"]);
  const flowAt = (row) => [grid.buyVolume, grid.sellVolume, grid.trades, grid.vwap].map((column) => column[row]);
  expect([0, 1, 3, 8, 9].map(flowAt)).toEqual([
    [1, 3, 3, 14 / 8],
    [0, 0, 0, 0],
    [2, 0, 1, 5],
    [0, 0, 0, 0],
    [0, 1, 1, 5],
  ]);
  expect(grid.time[0]).toBe(BigInt(START + 10) * 1_000_000_000n - 1n);
});

test("prints of one time and sign are one trade, with the quotes before and after it", async () => {
  const quotes = [quote(1, 10), quote(2, 11), quote(2, 12), quote(3, 20), quote(6, 30)];
  const trades = ["0,buy,1,1", "2,buy,12,1", "2,buy,13,2", "4,sell,20,4", "4,buy,22,5", "5,unknown,21,1"];
  const series = await readTradeSeries(await market(quotes, trades));
  const columns = ["bidBefore", "askBefore", "bidAfter", "askAfter"].map((name) => [...pricesOf(series, series[name])]);
  expect([[...series.volume], ...columns]).toEqual([
    [3, -4, 5],
    [10, 20, 20],
    [12, 22, 22],
    [12, 20, 30],
    [14, 22, 32],
  ]);
  expect([...tradeReturns(series)]).toEqual([Math.log(21 / 11), 0, NaN]);
  expect(series.warnings).toContain("1 trade met no two-sided quote, and was left out.");
});

test("hours are half-open, may span midnight, and each day's are a segment", async () => {
  const seconds = [9, 10, 69, 70, 86_410];
  const source = await market(
    seconds.map((second) => quote(second - 1, 1)),
    seconds.map((second) => `${second},buy,3,${second}`),
  );
  const series = await readTradeSeries(source, { hours: [86_350, 10] });
  expect([[...series.volume], spans(series)]).toEqual([
    [10, 69, 86_410],
    ["X 2024-01-02 0-2", "X 2024-01-03 2-3"],
  ]);
});

test("a mid is the same however the spread is placed around it", () => {
  for (let cents = 100; cents < 2000; cents++)
    expect(midOf((cents - 1) / 100, (cents + 2) / 100)).toBe(midOf(cents / 100, (cents + 1) / 100));
  expect(midOf(1e-10, 2e-10)).toBe(1.5e-10);
});

test("no row depends on what comes after its time", async () => {
  const seconds = Array.from({ length: 200 }, (_, index) => 1.5 * index);
  const read = async (scale) => {
    const value = (second) => (second < 100 ? 1 : scale) * (1 + (second % 7));
    const source = await market(
      seconds.map((s) => quote(s, value(s))),
      seconds.map((s) => `${s + 1},unknown,${value(s + 1)},1`),
    );
    const [grid, trades] = [await readGridSeries(source, { seconds: 10, levels: 1 }), await readTradeSeries(source)];
    const early = trades.time.findIndex((time) => time >= BigInt(START + 100) * 1_000_000_000n);
    const before = pricesOf(trades, trades.bidBefore);
    return [grid.book.slice(0, 40), grid.vwap.slice(0, 10), trades.volume.slice(0, early), before.slice(0, early)];
  };
  expect(await read(50)).toEqual(await read(1));
});

test("interleaved instruments are sampled apart, and no segment holds two", async () => {
  const rows = Array.from({ length: 100 }, (_, row) => (row % 2 ? `A ${quote(row, 1)}` : `B ${quote(row, 2)}`));
  const series = await readBookSeries(await market(rows), { eventsPerRow: 2, levels: 1 });
  expect(spans(series)).toEqual(["A 2024-01-02 0-25", "B 2024-01-02 25-50"]);
  expect(bestBids(series)).toEqual([...Array(25).fill(1), ...Array(25).fill(2)]);
});

test("data that lacks books or trades says so", async () => {
  await expect(readTradeSeries(await market([quote(1, 1)]))).rejects.toThrow("order books but no trades");
  const tradesAlone = await sourceOf({ trades: tardisTrades(["1,buy,1,1"]) });
  await expect(readGridSeries(tradesAlone, { seconds: 10, levels: 1 })).rejects.toThrow("trades but no order books");
  expect(await describeData(tradesAlone)).toMatchObject({ kind: "books", levels: 0, hasTrades: true });
});

test("the simulator takes a selection, and a bad one is refused", async () => {
  const simulation = { ...defaultSimulation, eventsPerDay: 100 };
  const read = (selection) => readBookSeries({ simulation, selection }, { eventsPerRow: 1, levels: 1 });
  const [all, part] = [
    await read({}),
    await read({ instruments: ["sim-small"], from: "2030-01-08", to: "2030-01-08" }),
  ];
  expect([spans(part), part.book]).toEqual([["SIM-SMALL 2030-01-08 0-100"], all.book.slice(1600, 2000)]);
  await expect(read({ from: "2031-01-01" })).rejects.toThrow("--from 2031-01-01 selects none of the data");
  await expect(read({ to: "2030-02-30" })).rejects.toThrow('--to is "2030-02-30"');
  await expect(read({ from: "2030-01-09", to: "2030-01-08" })).rejects.toThrow("is not before");
});

/** Milliseconds after New York's midnight. */
const at = (hour, ms = 0) => 3_600_000 * hour + ms;
const LEAN = {
  "20240102_abc_Quote_Tick.csv": lines([
    `${at(9)},100000,1,0,0,Q,1,0`,
    `${at(9)},0,0,100200,1,Q,1,0`,
    `${at(9.5)},100000,2,0,0,Q,1,0`,
    `${at(10)},0,0,101000,1,Q,1,0`,
    `${at(10.5)},100000,3,0,0,Q,1,1`,
    ...[11.4, 12.3, 13.2, 14.1, 15, 16].map((hour) => `${Math.round(at(hour))},100000,4,0,0,Q,1,0`),
    `${at(16, 1000)},100000,5,0,0,Q,1,0`,
  ]),
  "20240102_abc_Trade_Tick.csv": lines([
    `${at(10, -1)},100200,1,Q,0,0`,
    `${at(10)},100200,2,Q,2a,0`,
    `${at(10, 1)},100200,3,Q,0,0`,
    `${at(10, 2)},100500,4,Q,0,0`,
    `${at(10, 3)},101000,5,D,0,0`,
    `${at(15.5)},101000,6,Q,0,0`,
  ]),
};

test("LEAN trades are signed against an earlier millisecond's quote, and the open and close end segments", async () => {
  const source = await sourceOf(LEAN);
  expect([...(await readTradeSeries(source)).volume]).toEqual([2, -3]);
  const books = await readBookSeries(source, { eventsPerRow: 1, levels: 1 });
  expect(spans(books)).toEqual(["0-1", "1-10", "10-11"].map((span) => `ABC 2024-01-02 ${span}`));
  const { counts } = await tell(LEAN);
  expect(counts.ABC).toMatchObject({ oneSided: 1, suspicious: 1, offExchangeTrades: 1, unsignedTrades: 1 });
});

test("paths of different formats are read together, but not for one instrument or from one folder", async () => {
  const tardis = (symbol) => ({ books: tardisQuotes([`${symbol} ${quote(1, 1)}`]) });
  const both = async (symbol) => (await findData([folderOf(LEAN), folderOf(tardis(symbol))])).source;
  const source = await both("Z");
  expect([source.format, await instrumentsIn(source)]).toEqual(["lean+tardis", ["ABC", "Z"]]);
  await expect(instrumentsIn(await both("ABC"))).rejects.toThrow("ABC is in files of two formats");
  await expect(sourceOf({ ...LEAN, ...tardis("Z") })).rejects.toThrow("mixes lean and tardis");
});
