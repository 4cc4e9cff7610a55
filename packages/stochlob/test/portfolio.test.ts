import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { cutPanel, findData, mean, Random, readPanel, rowsByDay, sum } from "@lob-papers/lob-core";
import { expectClose, scratchFolder } from "@lob-papers/testing";
import { describe, expect, test } from "vitest";
import { calibrationOf, tuneCutoffs } from "../src/backtest/cutoffs.js";
import { flawsOf } from "../src/backtest/flaws.js";
import { outcomeOf, performanceOf } from "../src/backtest/performance.js";
import { runPortfolio } from "../src/backtest/portfolio.js";
import { resample } from "../src/backtest/tasks.js";
import { equalWeight, shuffledSignals } from "../src/backtest/yardsticks.js";

const PAPER = { up: 0.75, down: 0.85 };
const periodOf = (panel, start = 0, end?) => ({ panel, start, days: rowsByDay(panel).slice(start, end) });

function run(period, signals, rules) {
  const trades = [];
  const statements = runPortfolio(period, signals, PAPER, rules, (trade) => trades.push(trade));
  return { trades, statements, equity: statements.map(({ equity }) => equity / 100) };
}

/** Each day is "open close", then the reference price on an ex-date, then a signal. */
async function marketOf(stocks, dates) {
  const SIGNALS = {
    UP: [0, 0.1, 0.9],
    up: [0.1, 0.1, 0.8],
    flat: [0.2, 0.6, 0.2],
    DOWN: [0.95, 0.05, 0],
    down: [0.9, 0.1, 0],
  };
  const [lines, signals] = [["date,code,open,high,low,close,preclose,volume,isST"], []];
  for (const [code, days] of Object.entries<string[]>(stocks)) {
    let last = "";
    days.forEach((day, at) => {
      const [open = last, close = last, reference = last] = day.match(/[\d.]+/g) ?? [];
      const range = [Math.max(+open, +close), Math.min(+open, +close)];
      lines.push([dates[at], code, open, ...range, close, reference, day === "suspended" ? 0 : 1000, 0].join());
      if (day !== "suspended") signals.push(...(SIGNALS[/[a-z]+/i.exec(day)?.[0]] ?? [NaN, NaN, NaN]));
      last = close;
    });
  }
  const path = join(scratchFolder(), "bars.csv");
  writeFileSync(path, `${lines.join("\n")}\n`);
  return { period: periodOf(await readPanel((await findData([path])).source)), signals: Float32Array.from(signals) };
}

const MARCH = [4, 5, 6, 7, 8, 11, 12, 13, 14, 15].map((day) => `2024-03-${String(day).padStart(2, "0")}`);

describe("three stocks over ten days, worked by hand", () => {
  // prettier-ignore
  const STOCKS = {
    // A is suspended on days 3 and 4.
    "sh.600001": ["10.00 10.20 UP", "10.20 10.50 flat", "suspended", "suspended", "10.00 9.90",
      "9.95 10.05 up", "10.05 10.10 DOWN", "10.10 10.10", "10.10 10.10", "10.10 10.10"],
    // B splits 3 for 2 on day 4, and closes at limit down on day 5.
    "sh.600002": ["20.00 19.80 up", "19.80 20.10", "20.10 20.40", "13.60 13.80 13.60", "13.50 12.42 down",
      "12.40 12.15 down", "12.15 12.30", "12.34 12.50 up", "12.50 12.60", "12.60 12.77 down"],
    // C opens at limit up on day 2, and pays 0.11 a share on day 8.
    "sz.000003": ["5.00 5.00", "5.50 5.50 up", "5.61 5.70 up", "5.70 5.65", "5.65 5.60",
      "5.60 5.55", "5.55 5.50 down", "5.39 5.40 5.39", "5.40 5.45 flat", "5.45 5.42"],
  };
  const rules = (flaws) => ({ capital: 100_000, minHoldings: 1, flaws });

  test("corrected", async () => {
    const { period, signals } = await marketOf(STOCKS, MARCH);
    const { trades, equity, statements } = run(period, signals, rules([]));
    const { day, name } = period.panel;
    const ledger = trades.map(({ row, action, shares, value, commission, stampDuty, cash }) => [
      `${day[row] + 1} ${action} ${shares} ${"ABC"[name[row]]}`,
      ...[value, commission, stampDuty, cash].map((fen) => fen / 100),
    ]);
    expect(ledger).toEqual([
      ["1 buy 4700 A", 47_000, 5, 0, 52_995], // 95% of 100,000 is 47,500 for each of two
      ["1 buy 2300 B", 46_000, 5, 0, 6990],
      ["2 sell 2300 A", 24_150, 5, 12.08, 31_122.92], // half is 2,350; C cannot be bought
      ["3 buy 5200 C", 29_172, 5, 0, 1945.92], // 29,566.77 / 5.61 is 5,270
      ["4 adjust 1150 B", 0, 0, 0, 1945.92],
      ["6 buy 100 A", 995, 5, 0, 945.92], // before B is sold, which it could not be on day 5
      ["6 sell 3450 B", 41_917.5, 5, 20.96, 42_837.46],
      ["7 sell 2500 A", 25_250, 5, 12.63, 68_069.83], // C, the less likely to fall, is the one that must stay
      ["8 adjust 106 C", 0.66, 0, 0, 68_070.49], // 28,600 is 5,306 shares at 5.39, and 0.66
      ["8 buy 5200 B", 64_168, 6.42, 0, 3896.07],
      ["9 sell 2600 C", 14_170, 5, 7.09, 18_053.98],
      ["10 sell 5200 B", 66_404, 6.64, 33.2, 84_418.14],
    ]);
    // prettier-ignore
    expect(equity).toEqual([100_470, 102_552.92, 103_705.92, 104_135.92, 97_674.92,
      96_822.46, 96_669.83, 97_548.47, 98_321.68, 99_084.66]);
    // Names at the closes: 2 2 3 3 3 2 1 2 2 1, of four holdings.
    expect(outcomeOf(statements, 100_000)).toMatchObject({ namesHeld: 2.1, daysHeld: 5.25, trades: 10 });
  });

  test("as released", async () => {
    const { period, signals } = await marketOf(STOCKS, MARCH);
    expect(run(period, signals, rules(flawsOf("as-released"))).equity).toEqual([
      100_690, // 4,700 A, then only 1,200 B from what is left
      102_437.91, // the sale of 2,300 A pays for 9,100 C at limit up
      79_457.91, // 500 C more; A is worth 0
      71_057.91, // B's split is a loss
      92_669.46, // 1,200 B sold at limit down; A is back
      92_684.46, // 1,400 A more
      92_370.27, // 3,800 A sold
      91_885.27, // 3,000 B; C's dividend is lost
      92_647.19, // 4,800 C sold
      92_989.03, // 3,000 B sold
    ]);
  });

  test.each([
    ["shrinking-cash", 1, 100_690],
    ["no-price-limits", 2, 102_547.92], // 1,200 C, and 5 of commission
    ["suspended-worth-0", 3, 78_505.92],
    ["unadjusted-holdings", 4, 88_265.92], // 1,150 B at 13.80 are missing
    ["sales-fund-buys", 6, 97_222.46], // 4,000 A more gain 0.10 each
  ])("%s alone first shows on day %i", async (flaw, day, wanted) => {
    const { period, signals } = await marketOf(STOCKS, MARCH);
    const [corrected, flawed] = [[], [flaw]].map((flaws) => run(period, signals, rules(flaws)).equity);
    expect(flawed.slice(0, day)).toEqual([...corrected.slice(0, day - 1), wanted]);
  });

  test("the last lot is sold unless it lingers, and old sales pay the old duty", async () => {
    const dates = ["2023-08-23", "2023-08-24"];
    const { period, signals } = await marketOf({ "sh.600001": ["10.00 10.00 up", "10.00 10.00 flat"] }, dates);
    const last = (flaws) => run(period, signals, { capital: 1500, minHoldings: 0, flaws }).statements[1];
    expect(last([])).toMatchObject({ namesHeld: 0, equity: 100 * (1500 - 5 - 5 - 1) });
    expect(last(["last-lot-lingers"])).toMatchObject({ namesHeld: 1, equity: 100 * (1500 - 5) });
  });
});

/** Signals that last about five days, and depend on the stock and the day alone. */
function randomSignals({ rows, name, day }, seed) {
  const CHOICES = [
    [0.9, 0.05, 0.05],
    [0.1, 0.8, 0.1],
    [0.1, 0.1, 0.8],
    [0.4, 0.2, 0.4],
  ];
  const signals = new Float32Array(3 * rows);
  for (let row = 0; row < rows; row++) {
    const random = new Random(seed, name[row], Math.floor((day[row] + name[row]) / 5));
    signals.set(
      CHOICES[random.below(4)].map((share) => share + 0.01 * random.uniform()),
      3 * row,
    );
  }
  return signals;
}

describe.each(Array.from({ length: 24 }, (_, seed) => seed))("random market %i", (seed) => {
  const random = new Random(seed, "case");
  const simulation = { seed, names: 3 + random.below(30), days: 120, predictable: true };
  const flaws = flawsOf("as-released").filter(() => seed % 3 > 0 && random.chance(0.5));
  const rules = { capital: [2000, 50_000, 5e7][random.below(3)], minHoldings: random.below(4), flaws };

  test("keeps its cash, its T+1 and its books", async () => {
    const panel = await readPanel({ panel: simulation });
    const { trades, statements } = run(periodOf(panel), randomSignals(panel, seed), rules);
    let cash = 100 * rules.capital;
    const [shares, lastClose] = [panel.names.map(() => 0), panel.names.map(() => 0)];
    rowsByDay(panel).forEach((rows, day) => {
      const boughtToday = panel.names.map(() => 0);
      for (const trade of trades.filter(({ row }) => panel.day[row] === day)) {
        const stock = panel.name[trade.row];
        cash += (trade.action === "buy" ? -1 : 1) * trade.value - trade.commission - trade.stampDuty;
        shares[stock] += (trade.action === "sell" ? -1 : 1) * trade.shares;
        if (trade.action === "buy") boughtToday[stock] += trade.shares;
        expect([cash >= 0, trade.cash, boughtToday[stock] % 100]).toEqual([true, cash, 0]);
        expect(shares[stock], "today's shares are all still held").toBeGreaterThanOrEqual(boughtToday[stock]);
      }
      if (flaws.includes("suspended-worth-0")) lastClose.fill(0);
      for (const row of rows) lastClose[panel.name[row]] = Math.round(100 * panel.close[row]);
      expect(statements[day].equity).toBe(cash + sum(shares.map((count, stock) => count * lastClose[stock])));
    });
    expect(trades.length > 0 || rules.capital === 2000).toBe(true);
  });

  test("trades the same before a day from which everything changes", async () => {
    const [panel, from] = [await readPanel({ panel: simulation }), 20 + random.below(80)];
    const earlier = (changed, signals) =>
      run(periodOf(changed), signals, rules)
        .trades.filter(({ row }) => changed.day[row] < from)
        .map(({ row, ...trade }) => ({ ...trade, stock: changed.name[row], day: changed.day[row] }));
    const change = (column) => column.map((value, row) => (panel.day[row] < from ? value : value * 2 + 1));
    const columns = ["morning", "close", "adjustment", "limitUp", "limitDown"].map((key) => [key, change(panel[key])]);
    const signals = randomSignals(panel, seed);
    const otherSignals = signals.map((value, at) => (panel.day[Math.floor(at / 3)] < from ? value : 1 - value));
    const shorter = cutPanel(panel, [...panel.names.keys()], 0, from);
    expect(earlier({ ...panel, ...Object.fromEntries(columns) }, otherSignals)).toEqual(earlier(panel, signals));
    expect(earlier(shorter, randomSignals(shorter, seed))).toEqual(earlier(panel, signals));
  });
});

test("the measures match their formulas, with day one and without", () => {
  const returns = [0.1, -0.2, 0.05, 0.25];
  const riskFree = 1.0172 ** (1 / 242) - 1;
  const [sd, laterSd] = [Math.sqrt(0.105 / 3), Math.sqrt((0.105 - 0.01 / 3) / 2)];
  const pick = ({ cagr, sharpe, volatility, drawdown }) => [cagr, sharpe, volatility, drawdown];
  const root = Math.sqrt(242);
  expectClose(
    pick(performanceOf(returns, false)),
    [1.155 ** 60.5 - 1, (root * (0.05 - riskFree)) / sd, root * sd, 0.2],
    1e-9,
  );
  expectClose(
    pick(performanceOf(returns, true)),
    [1.05 ** 60.5 - 1, (root * (0.1 / 3 - riskFree)) / laterSd, root * laterSd, 0.2],
    1e-9,
  );
  expect(performanceOf([-0.1, 0], false).drawdown).toBeCloseTo(0.1);
  expect(pick(performanceOf([0, 0, 0], false))).toEqual([0, 0, 0, 0]);
});

test("errors over days match the textbook's, cancel in a pair, and grow with the seeds' spread", async () => {
  const random = new Random(1);
  const days = Array.from({ length: 2420 }, () => 0.01 * random.normal());
  const shifted = (by) => days.map((change) => change + by);
  const returns = [[days], [shifted(1e-3)], [shifted(-1e-3), days, shifted(1e-3)]];
  const [alone, paired, seeded] = await resample({
    settings: { returns, omitsDayOne: false, sums: [[0], [1, 0], [2, 0]] },
  });
  expect(alone.sharpe.standardError * Math.sqrt(10), "1 / √years").toBeCloseTo(1, 0.7);
  expect([paired.growth.value, paired.growth.standardError]).toEqual([expect.closeTo(0.242, 3), expect.closeTo(0, 3)]);
  expect(seeded.growth.standardError).toBeCloseTo(0.242 / Math.sqrt(3), 3);
});

describe("on 60 simulated stocks", () => {
  const rules = { capital: 5e7, minHoldings: 10, flaws: [] };
  const open = () => readPanel({ panel: { seed: 1, names: 60, days: 200, predictable: false } });

  test("shuffled signals keep the calls of each day and the turnover, and lose the skill", async () => {
    const panel = await open();
    const period = periodOf(panel, 100);
    const signals = new Float32Array(3 * panel.rows);
    for (let row = 0; row < panel.rows; row++) {
      const rises = panel.close[row - (row % 5) + 5] > panel.close[row - (row % 5)];
      signals.set(rises ? [0, 0.1, 0.9] : [0.9, 0.1, 0], 3 * row);
    }
    const outcome = (given) => outcomeOf(run(period, given, rules).statements, rules.capital);
    const draws = [1, 2, 3, 4, 5].map((seed) => shuffledSignals(period, signals, new Random(seed)));
    const buys = (given) => period.days.map((rows) => rows.filter((row) => given[3 * row + 2] > 0.5).length);
    expect(buys(draws[0])).toEqual(buys(signals));
    const [seer, chance] = [outcome(signals), draws.map(outcome)];
    expect(mean(chance.map(({ turnover }) => turnover)) / seer.turnover).toBeCloseTo(1, 1);
    expect(sum(seer.returns)).toBeGreaterThan(0.2 + Math.max(...chance.map(({ returns }) => sum(returns))));
  });

  test("tuning finds the cutoff of a timid seer, and reads no later day", async () => {
    const panel = await open();
    const signals = new Float32Array(3 * panel.rows);
    for (let row = 0; row < panel.rows; row++) {
      const lean = Math.tanh(10 * (panel.close[row + 1] / panel.morning[row] - 1)) / 10 || 0;
      signals.set([0.3 - lean, 0.4, 0.3 + lean], 3 * row);
    }
    const cutoffs = tuneCutoffs(periodOf(panel, 50, 100), signals, PAPER, rules);
    expect([cutoffs.up > 0.29, cutoffs.up < 0.4]).toEqual([true, true]);
    const later = (column, width) => column.map((value, at) => (panel.day[Math.floor(at / width)] < 100 ? value : 0.5));
    expect(
      tuneCutoffs(periodOf({ ...panel, close: later(panel.close, 1) }, 50, 100), later(signals, 3), PAPER, rules),
    ).toEqual(cutoffs);
    expect(tuneCutoffs(periodOf(panel, 50, 100), signals.fill(0.3), PAPER, rules), "nothing trades").toEqual(PAPER);
  });
});

test("the equal-weight portfolio earns nights and splits, unless it is as released", async () => {
  const dates = Array.from({ length: 52 }, (_, day) => new Date(Date.UTC(2024, 0, 1 + day)).toISOString().slice(0, 10));
  const quiet = Array(50).fill("10.00 10.00");
  const stocks = {
    "sh.600001": [...quiet, "10.00 10.40", "5.30 5.46 5.20"],
    "sh.600002": [...quiet, "10.00 10.00", "10.30 10.30"],
  };
  const period = periodOf((await marketOf(stocks, dates)).period.panel, 50);
  expectClose(equalWeight(period, []).returns, [0.02, (0.05 + 0.03) / 2], 1e-12);
  expectClose(equalWeight(period, ["benchmark-no-nights"]).returns, [0.02, 0.16 / 5.3 / 2], 1e-12);
  expectClose(equalWeight(period, ["unadjusted-holdings"]).returns, [0.02, (-0.475 + 0.03) / 2], 1e-12);
});

test("calibration counts the calls at the cutoffs", () => {
  const forecasts = Float32Array.of(0.1, 0.1, 0.8, 0, 0.1, 0.9, 0.2, 0.6, 0.2, 0.5, 0.3, 0.2);
  expect(calibrationOf(forecasts, Float32Array.of(2, 0, 1, 0), PAPER)).toMatchObject({
    flatShare: 0.25,
    upShare: 0.5,
    upStated: expect.closeTo(0.85),
    upObserved: 0.5,
    downHighest: 0.5,
    downShare: 0,
    downObserved: NaN,
  });
});
