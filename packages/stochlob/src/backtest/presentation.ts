// The backtest's column names, figures and notes.
import { formatCount, mean } from "@lob-papers/lob-core";
import type { Figure, MetricStyle, PreparedJob } from "@lob-papers/lob-study";
import { RELEASED_TRAINING } from "./flaw-cells.js";
import { flaws } from "./flaws.js";
import { EQUAL_WEIGHT, omitsDayOne, RANDOM, type League } from "./league.js";
import { curvesOf } from "./performance.js";
import type { BacktestSettings } from "./settings.js";
import type { MarketFacts } from "./tasks.js";

const percent = (label: string, digits = 2): MetricStyle => ({ label, format: "percent", digits });

const sideStyles = (move: "up" | "down", call: string): Record<string, MetricStyle> => ({
  [`${move}Cutoff`]: { label: `${call} above P(${move})` },
  [`${move}Highest`]: { label: `highest P(${move})` },
  [`${move}Share`]: percent(`${call} calls`, 1),
  [`${move}Stated`]: { label: `their mean P(${move})` },
  [`${move}Observed`]: { label: `share that went ${move}` },
});

export const metricStyles: Record<string, MetricStyle> = {
  cagr: percent("CAGR"),
  sharpe: { label: "Sharpe", digits: 2 },
  drawdown: percent("drawdown"),
  volatility: percent("volatility"),
  turnover: percent("turnover a day", 1),
  namesHeld: { label: "names held", digits: 1 },
  daysHeld: { label: "days held", digits: 1 },
  growthMargin: { label: "margin in ln(1 + CAGR)" },
  cagrAdded: percent("adds to CAGR"),
  excessAdded: percent("adds to CAGR over equal weight"),
  sharpeAdded: { label: "adds to Sharpe", digits: 2 },
  drawdownAdded: percent("adds to drawdown"),
  flatShare: percent("flat calls", 1),
  ...sideStyles("up", "buy"),
  ...sideStyles("down", "sell"),
};

export function figuresOf(leagues: League[], { periods }: MarketFacts): Figure[] {
  const figure = (id: "equity" | "drawdown", title: string, label: string, scale: number): Figure => ({
    id,
    title,
    caption: "Each line is the mean of a portfolio's runs. A model that never trades is a level line.",
    panels: leagues.map(({ mode, cutoffs, portfolios }) => ({
      title: `${mode}, ${cutoffs} cutoffs`,
      x: { label: `trading days from ${periods.test}` },
      y: { label },
      layers: portfolios
        .filter(({ outcomes }) => outcomes.length > 0)
        .map(({ name, outcomes }) => {
          const curves = outcomes.map(({ returns }) => curvesOf(returns, omitsDayOne(mode))[id]);
          const x = [...curves[0]!.keys()];
          const y = x.map((day) => Number((scale * mean(curves.map((curve) => curve[day]!))).toPrecision(5)));
          return { mark: "line" as const, name, x, y };
        }),
    })),
  });
  return [
    figure("equity", "Equity", "multiple of the capital", 1),
    figure("drawdown", "Drawdown", "% from the peak", -100),
  ];
}

const TEST_RULES = {
  setting: "as testFrom says",
  files: "as the files mark it",
  "last third": "since no day is marked as out of sample and the last third then is; testFrom moves it",
};

export function notesOf(
  settings: BacktestSettings,
  market: MarketFacts,
  dataset: PreparedJob,
  lead?: string,
): string[] {
  const { names, days, whole, periods, hasMorning, testRule } = market;
  const { shape, windows } = dataset.result;
  const share = (count: number, all: number): string =>
    formatCount(count) + (count < all ? ` of ${formatCount(all)}` : "");
  const isCut = settings.panelNames !== "all" || settings.panelDays !== "all";
  const legend = Object.entries(flaws).map(([flaw, meaning]) => `${flaw}, ${meaning}`);
  return [
    `${share(names, whole.names)} stocks on ${share(days, whole.days)} days, ${periods.first} to ${periods.last}.` +
      (isCut ? " So few are kept by the settings panelNames and panelDays, which the quick preset lowers." : ""),
    `Validation starts on ${periods.validation}. The test starts on ${periods.test}, ${TEST_RULES[testRule]}. Windows: ` +
      `${formatCount(windows.train)} train, ${formatCount(windows.validation)} validation, ${formatCount(windows.test)} test.`,
    dataset.series.result.levels
      ? `The models read ${shape.featureCount} features: 240 of order flow and 19 daily ones.`
      : `There is no order book, so the models read the ${shape.featureCount} daily features alone, and not the paper's 259.`,
    `${formatCount(settings.capital)} yuan, long only. Buys fill at ${hasMorning ? "the mean price of 09:30 to 09:35" : "the open, since the data has no morning mean price,"} ` +
      "and sales at the close, in any size and without moving the price." +
      (names > settings.minHoldings
        ? ""
        : ` No holding can be sold whole, because minHoldings keeps ${settings.minHoldings} names: lower it for so few stocks.`),
    `Every model is trained once, ${settings.mode === "corrected" ? "corrected" : "as released"}, and then trades under the rules of both modes. ` +
      `Tuned cutoffs have the best Sharpe ratio on the validation days. The calls and the files of trades are those of the mode ${settings.mode}.`,
    `${EQUAL_WEIGHT} is rebalanced daily and pays no costs.` +
      (lead
        ? ` ${RANDOM} hands each stock the signals that ${lead} gave another, which keeps its turnover and its timing.`
        : ""),
    `Flaws are switched on one at a time, and compared with the corrected result: ${legend.join("; ")}; ` +
      `${RELEASED_TRAINING}, features and labels ignore splits and dividends, and each stock has its own validation days.`,
  ];
}
