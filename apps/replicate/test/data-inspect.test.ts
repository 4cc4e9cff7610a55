import { realFile } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { data, inspected } from "./data-process.js";

const lobster = (ticker, levels, books, trades?) => [
  `lobster/LOBSTER_SampleFile_${ticker}_2012-06-21_${levels}.zip`,
  { format: "lobster", instruments: [{ name: ticker, levels, books, segments: 1, ...trades }] },
];
const GOOG_TRADES = { trades: 7765 + 3913, counts: { hiddenTrades: 3913 } };
const snapshots = (levels) => [
  `tardis/binance-futures_book_snapshot_${levels}_BTCUSDT.csv`,
  { format: "tardis", instruments: [{ books: 10, levels }] },
];

/** The counts were made without this project. `total` is the sum of `rows`. */
test.for([
  lobster("AAPL", 1, 118_497),
  lobster("GOOG", 1, 49_482, GOOG_TRADES),
  lobster("GOOG", 5, 112_673, GOOG_TRADES),
  lobster("GOOG", 10, 147_916, GOOG_TRADES),
  [
    "lean/bac",
    { format: "lean", instruments: [{ name: "BAC", trades: 573_620, levels: 1 }], total: 573_620 + 2_751_147 },
  ],
  [
    "lean/ibm",
    {
      format: "lean",
      instruments: [{ name: "IBM", trades: 126_395, counts: { suspicious: 3 } }],
      total: 126_395 + 575_589,
    },
  ],
  [
    "bitstamp/BTCUSD_orderbook.csv.gz",
    {
      format: "wide-table",
      instruments: [
        { name: "BTCUSD", books: 29_992, trades: 4251, levels: 20, segments: 1, first: "2015-05-01T00:00:04.645Z" },
      ],
    },
  ],
  ["bitstamp/BTCUSD_trades.csv.gz", { format: "wide-table", rows: { books: 29_992, trades: 4251 } }],
  [
    "coinbase/BTC-USD_2018-04-17.jsonl.gz",
    {
      format: "coinbase",
      instruments: [{ name: "BTC-USD", trades: 256 }],
      rows: { snapshot: 1, l2update: 18_093, match: 256 },
      total: 18_353,
    },
  ],
  [
    "coinbase/ten-products_2021-04-17.jsonl.gz",
    { format: "coinbase", instruments: Array(10).fill({ segments: 1 }), total: 9946 },
  ],
  [
    "coinbase/advanced-trade_2026-08-09.jsonl.gz",
    {
      format: "coinbase",
      instruments: [
        { name: "BTC-USD", segments: 1 },
        { name: "ETH-USD", segments: 1 },
      ],
      total: 1030,
      absentLevels: 52,
    },
  ],
  ["databento/ARL_2025-07-17.mbo.csv.gz", { format: "databento", instruments: [{ name: "ARL" }], total: 5886 }],
  [
    "databento/ARL_2025-07-17.mbp-10.csv.gz",
    { format: "databento", instruments: [{ name: "ARL", levels: 10 }], total: 3928 },
  ],
  ["databento/esh4-glbx-mdp3-20231224.mbo.dbn.zst", { format: "databento", total: 8725 }],
  ["databento/esh4-glbx-mdp3-20231225.mbo.dbn.zst", { format: "databento", total: 68_792 }],
  ["databento/test_data.mbo.dbn", { format: "databento", total: 2 }],
  ["databento/test_data.mbp-10.dbn.zst", { format: "databento", total: 2 }],
  snapshots(5),
  snapshots(25),
  ["tardis/bitmex_trades_XBTUSD.csv", { format: "tardis", instruments: [{ books: 0, trades: 10 }] }],
  [
    "tardis/deribit_incremental_book_L2_BTC-PERPETUAL.csv",
    { format: "tardis", instruments: [{ counts: { oneSided: 1 } }], total: 15 },
  ],
])("%s has its known counts", async ([name, expected], context) => {
  const report = await inspected(realFile(context, name));
  const sum = (counts) => counts.reduce((total, count = 0) => total + count, 0);
  const absentLevels = sum(report.instruments.map(({ counts }) => counts.absentLevels));
  expect({ ...report, total: sum(Object.values(report.rows)), absentLevels }).toMatchObject(expected);
});

test("the text gives the spread in ticks, and says what a paper lacks", async (context) => {
  const books = await data(["inspect", realFile(context, "tardis/binance-futures_book_snapshot_5_BTCUSDT.csv")]);
  expect(books.stdout).toMatch(/BTCUSDT +10 +0 +5 +1 +2020-09-01 .* 0\.01 +1\.00\n[^]*tensorlob: yes/);
  const trades = await data(["inspect", realFile(context, "tardis/bitmex_trades_XBTUSD.csv")]);
  expect(trades.stdout).toMatch(/tensorlob: no, it needs order books/);
});
