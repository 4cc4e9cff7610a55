// From bars as files give them, in any order, to a panel.
import { counted, formatCount, InputError } from "../errors.js";
import { SECONDS_PER_DAY } from "../market/clock.js";
import { boardOf, inFen, limitPrice, limitsOf, type Board } from "./exchange.js";
import { areAdjacent, barColumns, panelSegments, rowsByDay, type Panel } from "./panel.js";

export const barFields = [
  "day",
  "open",
  "high",
  "low",
  "close",
  "volume",
  "morning",
  "factor",
  "previousClose",
  "special",
] as const;

/**
 * One stock's bars. `day` counts from 1970. A suspended day has volume 0. `factor` is a file's
 * adj_factor, and `previousClose` is the exchange's reference price. These two and `special` (1 under ST) may be NaN.
 */
export type Bars = Record<(typeof barFields)[number], Float64Array>;

/** As many as 5,000 stocks have in 16 years. */
export const MOST_BARS = 20_000_000;

export interface BarsOrigin extends Pick<Panel, "hasMorning" | "levels"> {
  isNumbered: boolean;
  /** As a bar's `day`. */
  firstTestDay: number | null;
}

/** Days that are only numbered count from 2000-01-01, as in every table. */
export const DAY_BEFORE_NUMBERS = Date.UTC(1999, 11, 31) / 1000 / SECONDS_PER_DAY;
/** 15:00 in Shanghai. */
const CLOSING_SECOND = 7 * 3600;
/** A new listing may have no price limit for so many days. */
const FREE_DAYS = 5;
/** Of the stocks that trade on the days around. Even in the crash of July 2015, half of them still traded. */
const THIN_SHARE = 1 / 3;

function dayLabel(day: number, isNumbered: boolean): string {
  if (isNumbered) return `D${String(day - DAY_BEFORE_NUMBERS).padStart(3, "0")}`;
  return new Date(1000 * SECONDS_PER_DAY * day).toISOString().slice(0, 10);
}

/** The bars' places in order of day. A bar that is given twice counts once. */
function inOrder(name: string, bars: Bars, isNumbered: boolean): number[] {
  const { day } = bars;
  const order: number[] = [];
  for (let at = 0; at < day.length; at++) order.push(at);
  if (order.every((at) => at === 0 || day[at]! > day[at - 1]!)) return order;
  order.sort((a, b) => day[a]! - day[b]!);
  return order.filter((at, place) => {
    const before = order[place - 1] ?? -1;
    if (place === 0 || day[at] !== day[before]) return true;
    if (barFields.every((field) => Object.is(bars[field][at], bars[field][before]))) return false;
    throw new InputError(
      `${name} has two different bars on ${dayLabel(day[at]!, isNumbered)}. One bar a day is needed, from one source.`,
    );
  });
}

/**
 * A cumulative factor all but never falls. Feishu's falls at four changes in ten, because it is the ratio of the
 * stock's latest split or dividend alone.
 */
function areFactorsCumulative(stocks: Bars[], orders: number[][]): boolean {
  let [rises, falls] = [0, 0];
  stocks.forEach(({ factor }, stock) => {
    orders[stock]!.forEach((at, place, order) => {
      const change = factor[at]! - factor[order[place - 1] ?? at]!;
      rises += Number(change > 0);
      falls += Number(change < 0);
    });
  });
  return falls <= rises / 10;
}

/** For each place in `order`, what a share has become since the last day of trading before it. */
function adjustmentsOf({ close, volume, factor, previousClose }: Bars, order: number[], cumulative: boolean): number[] {
  let [lastFactor, lastClose, pending] = [NaN, NaN, 1];
  return order.map((at) => {
    const change = factor[at]! / lastFactor;
    pending *=
      (cumulative || change === 1 || !change ? change : factor[at]) ||
      inFen(lastClose) / inFen(previousClose[at]!) ||
      1;
    lastFactor = factor[at] || lastFactor;
    // A suspended day's reference price may change while its close is repeated.
    lastClose = volume[at]! > 0 ? close[at]! : previousClose[at] || lastClose;
    const adjustment = pending;
    if (volume[at]! > 0) pending = 1;
    return adjustment;
  });
}

const isAt = (price: number, limit: number): boolean => Math.abs(price - limit) < 5e-4;

/** A price that lies beyond a limit shows that the limit did not apply, so only one exactly at it is locked. */
function markLimits(panel: Panel, row: number, reference: number, limits: number[]): void {
  const { morning, close, low } = panel;
  for (const percent of limits) {
    if (isAt(morning[row]!, limitPrice(reference, percent))) panel.limitUp[row] = 1;
    if (close[row] === low[row] && isAt(close[row]!, limitPrice(reference, -percent))) panel.limitDown[row] = 1;
  }
}

function checkAdjusted({ names, days, name, day, close }: Panel, row: number, widestLimit: number): void {
  // The margin allows for a dividend on a day of limit down.
  if (day[row] !== day[row - 1]! + 1 || close[row]! >= limitPrice(close[row - 1]!, -widestLimit - 5)) return;
  throw new InputError(
    `${names[name[row]!]} falls from ${close[row - 1]} to ${close[row]} on ${days[day[row]!]}, beyond its price limit, so ` +
      "the prices seem not to be adjusted for splits. Add a column preclose or adj_factor.",
  );
}

function warningsOf(panel: Panel, unadjusted: number, cumulative: boolean): string[] {
  const { names, days, name, day, open, high, low, close, adjustment } = panel;
  const holes = days.filter((label, index) => index > 0 && !areAdjacent(days[index - 1]!, label));
  let [outside, offTick, shrinking, leavers] = [0, 0, 0, 0];
  for (let row = 0; row < panel.rows; row++) {
    if (Math.max(open[row]!, close[row]!) > high[row]! || Math.min(open[row]!, close[row]!) < low[row]!) outside++;
    if (Math.abs(100 * close[row]! - inFen(close[row]!)) > 0.05) offTick++;
    if (adjustment[row]! < 0.999) shrinking++;
    if (day[row]! < days.length - 1 && name[row] !== name[row + 1]) leavers++;
  }
  const sizes = rowsByDay(panel).map(({ length }) => length);
  const thin = days.filter((_, at) => sizes[at]! < THIN_SHARE * Math.min(sizes[at - 1]!, sizes[at + 1]!));
  return [
    holes.length > 0 &&
      `The days are not consecutive: some are missing in ${counted(holes.length, "place")}, first before ${holes[0]}. No window crosses such a place.`,
    thin.length > 0 &&
      `On ${counted(thin.length, "day")}, first ${thin[0]}, most stocks have no bar, as if the data were incomplete or misdated. They count as suspended, and no window crosses a suspension.`,
    unadjusted > 0 &&
      `${counted(unadjusted, "stock has", "stocks have")} neither preclose nor adj_factor. Their prices are taken as already adjusted for splits and dividends.`,
    !cumulative &&
      "adj_factor often falls, so it is read as the ratio of each stock's latest split or dividend, and not as a running product.",
    outside > 0 && `${counted(outside, "bar opens or closes", "bars open or close")} outside the day's low and high.`,
    offTick > panel.rows / 10 &&
      "Closes are not whole fen, so the prices seem adjusted. Price limits and lots are exact only on unadjusted prices, with preclose or adj_factor.",
    shrinking > 0 &&
      `On ${counted(shrinking, "day")} a stock's adjustment falls, which is read as a reverse split. With preclose, a missing row has the same effect.`,
    leavers === 0 &&
      names.length >= 100 &&
      days.length >= 480 &&
      `All ${formatCount(names.length)} stocks still trade on the last day. If they were chosen then, as an index's members are, returns have survivorship bias.`,
  ].filter((warning) => warning !== false);
}

export function panelOf(stocks: ReadonlyMap<string, Bars>, origin: BarsOrigin): Panel {
  const { isNumbered, hasMorning, levels, firstTestDay } = origin;
  const names = [...stocks.keys()].filter((name) => stocks.get(name)!.volume.some((volume) => volume > 0)).sort();
  const orders = names.map((name) => inOrder(name, stocks.get(name)!, isNumbered));
  const cumulative =
    !isNumbered ||
    areFactorsCumulative(
      names.map((name) => stocks.get(name)!),
      orders,
    );
  const tradingDays = new Set<number>();
  let rows = 0;
  names.forEach((name, stock) => {
    const { day, volume } = stocks.get(name)!;
    for (const at of orders[stock]!) {
      if (volume[at] === 0) continue;
      tradingDays.add(day[at]!);
      rows++;
    }
  });
  const calendar = [...tradingDays].sort((a, b) => a - b);
  const dayIndex = new Map(calendar.map((day, index) => [day, index]));
  const closingTimes = calendar.map((day) => BigInt(day * SECONDS_PER_DAY + CLOSING_SECOND) * 1_000_000_000n);
  const testDay = calendar.findIndex((day) => day >= (firstTestDay ?? Infinity));
  const panel: Panel = {
    ...(Object.fromEntries(barColumns.map((column) => [column, new Float64Array(rows)])) as Pick<
      Panel,
      (typeof barColumns)[number]
    >),
    rows,
    names,
    days: calendar.map((day) => dayLabel(day, isNumbered)),
    name: new Int32Array(rows),
    day: new Int32Array(rows),
    time: new BigInt64Array(rows),
    limitUp: new Int8Array(rows),
    limitDown: new Int8Array(rows),
    firstTestDay: testDay > 0 ? testDay : null,
    hasMorning,
    levels,
    segments: [],
    warnings: [],
  };

  const limitsByDay = new Map<string, number[][]>();
  const limitsOn = (board: Board | undefined, special: boolean | undefined): number[][] => {
    const key = `${board} ${special}`;
    if (!limitsByDay.has(key))
      limitsByDay.set(
        key,
        panel.days.map((day) => limitsOf(board, day, special)),
      );
    return limitsByDay.get(key)!;
  };
  let [row, unadjusted] = [0, 0];
  names.forEach((name, stock) => {
    const [bars, order, board, first] = [stocks.get(name)!, orders[stock]!, boardOf(name), row];
    const adjustments = adjustmentsOf(bars, order, cumulative);
    const isAdjustable = [bars.factor, bars.previousClose].some((column) => column.some((value) => value > 0));
    if (!isAdjustable) unadjusted++;
    const [ordinary, treated, either] = [false, true, undefined].map((special) => limitsOn(board, special));
    order.forEach((at, place) => {
      if (bars.volume[at] === 0) return;
      const day = dayIndex.get(bars.day[at]!)!;
      panel.name[row] = stock;
      panel.day[row] = day;
      panel.time[row] = closingTimes[day]!;
      panel.open[row] = bars.open[at]!;
      panel.high[row] = bars.high[at]!;
      panel.low[row] = bars.low[at]!;
      panel.close[row] = bars.close[at]!;
      panel.volume[row] = bars.volume[at]!;
      panel.morning[row] = (hasMorning ? bars.morning[at] : bars.open[at]) || NaN;
      panel.adjustment[row] = row === first ? 1 : adjustments[place]!;
      if (row > first) {
        const limits = (Number.isNaN(bars.special[at]) ? either : bars.special[at] === 1 ? treated : ordinary)![day]!;
        markLimits(panel, row, panel.close[row - 1]! / panel.adjustment[row]!, limits);
        if (!isAdjustable && board && row > first + FREE_DAYS) checkAdjusted(panel, row, limits.at(-1)!);
      }
      row++;
    });
  });
  return { ...panel, segments: panelSegments(panel), warnings: warningsOf(panel, unadjusted, cumulative) };
}
