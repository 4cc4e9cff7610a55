// The expected counts are the files' own, and the sums come from an independent NumPy reading of them.
import { realFile } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { ASK, BID, findData, inspect, readGridSeries, readTradeSeries, replay, tradeReturns } from "../src/index.js";

const sourceAt = async (context, name) => (await findData([realFile(context, name)])).source;
const lobster = (ticker, levels) => `lobster/LOBSTER_SampleFile_${ticker}_2012-06-21_${levels}.zip`;
const sum = (values) => values.reduce((total, value) => total + value, 0);

test.for([
  [lobster("AAPL", 1), { message: 118_497 }, { levels: 1, segments: 1 }],
  [lobster("GOOG", 1), { message: 49_482 }, { levels: 1, trades: 7765 + 3913, hiddenTrades: 3913 }],
  [lobster("GOOG", 5), { message: 112_673 }, { levels: 5, trades: 7765 + 3913 }],
  [lobster("GOOG", 10), { message: 147_916 }, { levels: 10, trades: 7765 + 3913 }],
  ["lean/bac", { trades: 573_620, quotes: 2_751_147 }, { levels: 1 }],
  ["lean/ibm", { trades: 126_395, quotes: 575_589 }, { suspicious: 3 }],
  ["coinbase/BTC-USD_2018-04-17.jsonl.gz", { snapshot: 1, l2update: 18_093, match: 256 }, { trades: 256, segments: 1 }],
  ["coinbase/ten-products_2021-04-17.jsonl.gz", { all: 9946 }, { instruments: 10, segments: 10 }],
  ["coinbase/advanced-trade_2026-08-09.jsonl.gz", { all: 1030 }, { absentLevels: 52, segments: 2 }],
  ["databento/ARL_2025-07-17.mbo.csv.gz", { mbo: 5886 }, { hiddenTrades: 35 }],
  ["databento/ARL_2025-07-17.mbp-10.csv.gz", { "mbp-10": 3928 }, { levels: 10, againstQuote: 11 }],
  ["databento/esh4-glbx-mdp3-20231224.mbo.dbn.zst", { mbo: 8725 }, { books: 1 }],
  ["databento/esh4-glbx-mdp3-20231225.mbo.dbn.zst", { mbo: 68_792 }, { tick: 0.25 }],
  ["databento/test_data.mbo.dbn", { mbo: 2 }, { unknownOrders: 2 }],
  ["databento/test_data.mbp-10.dbn.zst", { "mbp-10": 2 }, { levels: 10 }],
  ["tardis/binance-futures_book_snapshot_5_BTCUSDT.csv", { book_snapshot: 10 }, { levels: 5 }],
  ["tardis/binance-futures_book_snapshot_25_BTCUSDT.csv", { book_snapshot: 10 }, { levels: 25 }],
  ["tardis/bitmex_trades_XBTUSD.csv", { trades: 10 }, { books: 0 }],
  ["tardis/deribit_incremental_book_L2_BTC-PERPETUAL.csv", { incremental_book_L2: 15 }, { oneSided: 1 }],
])("%s is recognised, with its counts", async ([name, expectedRows, expectedTotals], context) => {
  const { format, rows, instruments } = await inspect(await sourceAt(context, name));
  expect(format).toBe(name.split("/")[0]);
  expect({ ...rows, all: sum(Object.values(rows)) }).toMatchObject(expectedRows);
  const total = (field) => sum(instruments.map((one) => ({ ...one, ...one.counts, instruments: 1 })[field] ?? 0));
  expect(Object.keys(expectedTotals).map(total)).toEqual(Object.values(expectedTotals));
});

test("the Coinbase book ends at 8039.99 / 8040.00, and the ES book is crossed only before the open", async (context) => {
  let last;
  await replay(await sourceAt(context, "coinbase/BTC-USD_2018-04-17.jsonl.gz"), () => ({
    book: (_, book) => (last = [book.price(BID, 0), book.price(ASK, 0)]),
  }));
  expect(last).toEqual([8039.99, 8040]);
  const times = [];
  await replay(await sourceAt(context, "databento/esh4-glbx-mdp3-20231225.mbo.dbn.zst"), () => ({
    unsoundBook: ({ seconds }) => times.push(new Date(1000 * seconds).toISOString().slice(11, 19)),
  }));
  expect([times[0], times.at(-1) <= "23:00:00"]).toEqual(["22:39:55", true]);
});

test.for([
  [lobster("AAPL", 1), [12_012, 5922, -72_785, 3555, 11_992]],
  [lobster("GOOG", 10), [3974, 2181, 17_883, 1310, 3954]],
  ["lean/bac", [121_784, 72_911, 10_183_327, 120_794, 121_684]],
  ["lean/ibm", [43_424, 20_949, -476_529, 19_420, 43_324]],
])(
  "the trades of %s have the reference's rows, buys, net volume, zero returns and windows",
  async ([name, expected], context) => {
    const series = await readTradeSeries(await sourceAt(context, name));
    const returns = tradeReturns(series);
    const volumes = series.volume.filter((_, row) => !Number.isNaN(returns[row]));
    const [buys, zeros] = [volumes.filter((volume) => volume > 0), returns.filter((value) => value === 0)];
    const windows = sum(series.segments.map(({ start, end }) => end - start - 21));
    expect([volumes.length, buys.length, sum(volumes), zeros.length, windows]).toEqual(expected);
  },
);

test("Bitstamp's 10-second grid has the reference's bins and order flow", async (context) => {
  const grid = await readGridSeries(await sourceAt(context, "bitstamp"), { seconds: 10, levels: 20 });
  const flow = (cell, direction) => {
    let total = 0;
    for (let at = 80 + cell; at < grid.book.length; at += 80) {
      const move = direction * (grid.book[at] - grid.book[at - 80]);
      total += (move >= 0 ? grid.book[at + 1] : 0) - (move <= 0 ? grid.book[at - 79] : 0);
    }
    return total;
  };
  expect([grid.rows, grid.segments.length, sum(grid.trades)]).toEqual([8640, 1, 4251]);
  expect(flow(2, 1) - flow(0, -1)).toBeCloseTo(139.548707, 5);
  expect(flow(78, 1) - flow(76, -1)).toBeCloseTo(3888.92725, 5);
});
