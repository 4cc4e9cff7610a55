// A seeded market of daily bars and ten-minute books, with suspensions, limit days, splits, listings and delistings.
import { formatCount, InputError } from "../errors.js";
import { Random } from "../random.js";
import { barFields, DAY_BEFORE_NUMBERS, MOST_BARS, panelOf, type Bars } from "./bars.js";
import { inFen, limitPrice, LOT } from "./exchange.js";
import { PANEL_LEVELS, type DayOfBooks, type Panel } from "./panel.js";

export interface PanelSimulation {
  seed: number;
  names: number;
  /** The last third is out of sample. */
  days: number;
  /** When true, each stock has a slowly changing drift, which its past returns and order flow reveal. */
  predictable: boolean;
}

export const defaultPanelSimulation: PanelSimulation = { seed: 1, names: 60, days: 300, predictable: true };

/** The times of Feishu's books, in seconds after midnight: every ten minutes in 09:40-11:20 and 13:00-15:00. */
export const BOOK_SECONDS = Array.from({ length: 24 }, (_, slot) => 600 * (slot < 11 ? 58 + slot : 67 + slot));

/** Days are numbered with at most four digits. */
const MOST_DAYS = 9999;
const [MARKET_SD, OWN_SD, DRIFT_SD, DRIFT_MEMORY] = [0.01, 0.018, 0.008, 0.8];
/** The shares of a day's variance that fall before the open, within five minutes of it, and afterwards. */
const DAY_PARTS = [0.15, 0.05, 0.8];

const toFen = (yuan: number): number => inFen(yuan) / 100;

function simulatedBars({ seed, days, predictable }: PanelSimulation, stock: number, market: number[][]): Bars {
  const random = new Random(seed, "bars", stock);
  const bars: Record<keyof Bars, number>[] = [];
  const limit = stock % 5 === 4 ? 20 : 10;
  const first = stock % 12 === 7 ? random.below(days / 2) : 0;
  const end = stock % 25 === 13 ? days - random.below(days / 3) : days;
  let [close, factor, drift, suspended] = [toFen(15 * Math.exp(0.6 * random.normal())), 1, 0, 0];
  for (let day = first; day < end; day++) {
    drift = DRIFT_MEMORY * drift + Math.sqrt(1 - DRIFT_MEMORY ** 2) * DRIFT_SD * random.normal();
    if (random.chance(0.0015)) suspended = 1 + random.below(5);
    if (suspended-- > 0) continue;
    const action = random.chance(0.001) && close > 10 ? 1.5 : random.chance(0.004) ? 1.02 : 1;
    const reference = toFen(close / action);
    factor *= close / reference;
    const [lowest, highest] = [limitPrice(reference, -limit), limitPrice(reference, limit)];
    const within = (price: number): number => Math.max(0.5, lowest, Math.min(highest, price));
    const scale = OWN_SD * (random.chance(0.02) ? 4 : 1);
    let price = reference;
    const [open, morning, last] = DAY_PARTS.map((share, part) => {
      const noise = MARKET_SD * market[day]![part]! + scale * random.normal();
      return within((price *= 1 + Math.sqrt(share) * noise + (predictable ? share * drift : 0)));
    }) as [number, number, number];
    close = toFen(last);
    const stray = (): number => (scale / 4) * random.exponential();
    bars.push({
      day: DAY_BEFORE_NUMBERS + day + 1,
      open: toFen(open),
      high: toFen(within(Math.max(open, morning, last) * (1 + stray()))),
      low: toFen(within(Math.min(open, morning, last) * (1 - stray()))),
      close,
      volume: Math.ceil(2e6 * scale * Math.exp(0.4 * random.normal())),
      morning,
      factor,
      previousClose: NaN,
      special: NaN,
    });
  }
  return Object.fromEntries(barFields.map((field) => [field, Float64Array.from(bars, (bar) => bar[field])])) as Bars;
}

export function simulatedPanel(simulation: PanelSimulation): Panel {
  const { seed, names, days } = simulation;
  if (days > MOST_DAYS || names * days > MOST_BARS) {
    throw new InputError(
      `A simulated panel has at most ${formatCount(MOST_DAYS)} days and ${formatCount(MOST_BARS)} bars.`,
    );
  }
  const random = new Random(seed, "market");
  const market = Array.from({ length: days }, () => DAY_PARTS.map(() => random.normal()));
  const stocks = Array.from({ length: names }, (_, stock): [string, Bars] => [
    `SIM-${String(stock + 1).padStart(4, "0")}`,
    simulatedBars(simulation, stock, market),
  ]);
  const firstTestDay = DAY_BEFORE_NUMBERS + 1 + Math.round((2 * days) / 3);
  const panel = panelOf(new Map(stocks), { isNumbered: true, hasMorning: true, levels: PANEL_LEVELS, firstTestDay });
  return { ...panel, warnings: [] };
}

/** A row's books, whose prices wander from its morning price to its close. */
export function simulatedBooks(seed: number, panel: Panel, row: number): DayOfBooks {
  const random = new Random(seed, panel.names[panel.name[row]!]!, panel.days[panel.day[row]!]!);
  const count = BOOK_SECONDS.length;
  const books = new Float64Array(count * 4 * PANEL_LEVELS);
  const [low, high, close] = [panel.low[row]!, panel.high[row]!, panel.close[row]!];
  let price = panel.morning[row]!;
  for (let slot = 0, at = 0; slot < count; slot++) {
    const left = count - slot;
    price += (close - price) / left + (high - low) * Math.sqrt((left - 1) / left / count) * 0.4 * random.normal();
    const bid = inFen(Math.max(low, Math.min(high, price)));
    for (let level = 0; level < PANEL_LEVELS; level++) {
      books[at++] = (bid + 1 + level) / 100;
      books[at++] = LOT * Math.ceil(200 * random.exponential());
      books[at++] = (bid - level) / 100;
      books[at++] = LOT * Math.ceil(200 * random.exponential());
    }
  }
  return { count, seconds: Float64Array.from(BOOK_SECONDS), books };
}
