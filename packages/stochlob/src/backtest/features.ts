// A stock's day as 240 order flows, where there are books, and 19 daily features. None reads a later day.
import {
  applyScaler,
  byInstrument,
  fitScaler,
  PANEL_LEVELS,
  rowsByDay,
  type Panel,
  type Span,
} from "@lob-papers/lob-core";
import { FLOW_WIDTH, type FeaturePanel, type Flows } from "./series.js";

const DAILY_WIDTH = 19;
const FLOW_DAYS = 5;
const CLIP = 5;

const clipped = (value: number): number => Math.max(-CLIP, Math.min(CLIP, value));

/** All rows of each stock, across its suspensions. */
function stockSpans({ segments }: Panel): Span[] {
  return Array.from(byInstrument(segments).values(), (own) => ({ start: own[0]!.start, end: own.at(-1)!.end }));
}

/** The mean and the sample deviation of the `count` values that end at `row`. */
function trailing(values: Float64Array, row: number, count: number): { mean: number; sd: number } {
  let [sum, squares] = [0, 0];
  for (let at = row - count + 1; at <= row; at++) sum += values[at]!;
  const mean = sum / count;
  for (let at = row - count + 1; at <= row; at++) squares += (values[at]! - mean) ** 2;
  return { mean, sd: Math.sqrt(squares / (count - 1)) };
}

function relativeStrength(prices: Float64Array, row: number, days: number): number {
  let [gains, losses] = [0, 0];
  for (let at = row - days + 1; at <= row; at++) {
    const change = prices[at]! - prices[at - 1]!;
    if (change > 0) gains += change;
    else losses -= change;
  }
  return (100 * gains) / (gains + losses);
}

/** A row's daily features before their z-score, NaN where its history is too short. */
function dailyFeatures(panel: Panel, adjusted: boolean): (row: number) => number[] {
  const { open, high, low, close, volume, morning, adjustment } = panel;
  const [prices, logReturns, ages] = [close.slice(), new Float64Array(panel.rows), new Int32Array(panel.rows)];
  for (const { start, end } of stockSpans(panel)) {
    for (let row = start + 1, factor = 1; row < end; row++) {
      if (adjusted) prices[row]! *= factor *= adjustment[row]!;
      logReturns[row] = Math.log(prices[row]! / prices[row - 1]!);
      ages[row] = row - start;
    }
  }
  return (row) => {
    const [age, price, last] = [ages[row]!, prices[row]!, close[row]!];
    const change = (days: number): number => (age >= days ? price / prices[row - days]! - 1 : NaN);
    const volatility = (days: number): number => (age >= days ? trailing(logReturns, row, days).sd : NaN);
    const aboveMean = (days: number): number => (age >= days - 1 ? price / trailing(prices, row, days).mean - 1 : NaN);
    const usual = age >= 19 ? trailing(volume, row, 20) : { mean: NaN, sd: NaN };
    return [
      change(1),
      change(5),
      change(10),
      change(20),
      volatility(5),
      volatility(20),
      Math.abs(change(1)) / (last * volume[row]!),
      (volume[row]! - usual.mean) / (usual.sd || 1),
      age >= 14 ? relativeStrength(prices, row, 14) : NaN,
      aboveMean(5),
      aboveMean(20),
      last / open[row]! - 1,
      (high[row]! - low[row]!) / last,
      last / morning[row]! - 1,
      open[row]!,
      last,
      volume[row]!,
      low[row]!,
      high[row]!,
    ];
  };
}

/** Into the last columns of `out`: z-scores across the stocks that traded on the same day. */
function writeDaily(panel: Panel, adjusted: boolean, out: Float32Array, width: number): void {
  const featuresOf = dailyFeatures(panel, adjusted);
  for (const rows of rowsByDay(panel)) {
    if (rows.length === 0) continue;
    const [table, all] = [new Float64Array(rows.length * DAILY_WIDTH), { start: 0, end: rows.length }];
    rows.forEach((row, place) =>
      featuresOf(row).forEach((value, at) => (table[place * DAILY_WIDTH + at] = value || 0)),
    );
    const scores = new Float32Array(table.length);
    applyScaler(fitScaler(table, DAILY_WIDTH, [all]), table, all, scores);
    rows.forEach((row, place) => {
      for (let at = 0; at < DAILY_WIDTH; at++)
        out[(row + 1) * width - DAILY_WIDTH + at] = clipped(scores[place * DAILY_WIDTH + at]!);
    });
  }
}

/** Into the first columns of `out`: z-scores against the same slot and level on the stock's five days before. */
function writeFlows(flows: Flows, { start, end }: Span, asReleased: boolean, out: Float32Array, width: number): void {
  const raw = flows.bySlot.slice(start * FLOW_WIDTH, end * FLOW_WIDTH);
  for (let row = start; row < end; row++) {
    const [today, days] = [(row - start) * FLOW_WIDTH, Math.min(FLOW_DAYS, row - start)];
    if (asReleased) {
      for (let level = 0; level < PANEL_LEVELS; level++)
        raw[today + flows.firstSlot[row]! * PANEL_LEVELS + level]! += flows.overnight[row * PANEL_LEVELS + level]!;
    } else if (days < 2) continue;
    for (let column = 0; column < FLOW_WIDTH; column++) {
      const at = today + column;
      let sum = 0;
      let squares = 0;
      for (let back = 1; back <= days; back++) sum += raw[at - back * FLOW_WIDTH]!;
      const mean = days > 0 ? sum / days : 0;
      for (let back = 1; back <= days; back++) squares += (raw[at - back * FLOW_WIDTH]! - mean) ** 2;
      const sd = days > 0 ? Math.sqrt(squares / days) : 1;
      out[row * width + column] = clipped((raw[at]! - mean) / (asReleased ? sd + 1e-9 : sd < 1e-6 ? 1 : sd));
    }
  }
}

export interface FeatureRules {
  /** Whether returns allow for splits and dividends. */
  adjusted: boolean;
  /** The order flow of the released backtest, which no model is trained on. */
  releasedFlows: boolean;
}

/** [rows, 259], or [rows, 19] without books. */
export function panelFeatures(panel: FeaturePanel, { adjusted, releasedFlows }: FeatureRules): Float32Array {
  const width = DAILY_WIDTH + (panel.flows ? FLOW_WIDTH : 0);
  const features = new Float32Array(panel.rows * width);
  if (panel.flows) for (const span of stockSpans(panel)) writeFlows(panel.flows, span, releasedFlows, features, width);
  writeDaily(panel, adjusted, features, width);
  return features;
}
