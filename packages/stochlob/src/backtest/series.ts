// The panel that a backtest runs on: its stocks, its days and their order flow.
import {
  BOOK_SECONDS,
  cutPanel,
  defaultPanelSimulation,
  formatCount,
  InputError,
  isDate,
  longestSpan,
  PANEL_LEVELS,
  readPanel,
  readPanelBooks,
  type DataSource,
  type Panel,
  type PanelSource,
} from "@lob-papers/lob-core";
import { orderFlowImbalance } from "../data/ofi.js";

/** Days in a window. */
export const WINDOW = 50;
export const FLOW_WIDTH = BOOK_SECONDS.length * PANEL_LEVELS;
/** Besides the window: a few days each to train and to validate on. */
const FEWEST_IN_SAMPLE = WINDOW + 10;
const FEWEST_TEST_DAYS = 5;
/** Each takes about 2.3 kB while its features are made. Feishu has 1.6 million. */
const MOST_BARS_WITH_BOOKS = 8_000_000;
/** Feishu's 484 days of 726. */
const IN_SAMPLE_SHARE = 2 / 3;

export interface PanelChoice {
  names?: number;
  days?: number;
  testFrom?: string;
}

export interface MarketPanel extends Panel {
  firstTestDay: number;
  /** Where that day came from. */
  testRule: "setting" | "files" | "last third";
  /** The size of the panel that this one was cut from. */
  whole: { names: number; days: number };
}

export interface Flows {
  /** [rows, slots, levels] of order flow imbalance. */
  bySlot: Float32Array;
  /** [rows, levels]: from the last book of the stock's day before to the first of this one. */
  overnight: Float32Array;
  /** The slot of each row's first book. */
  firstSlot: Int8Array;
}

export type FeaturePanel = MarketPanel & { flows?: Flows };

function sourceOf(data: DataSource, choice: PanelChoice): PanelSource {
  if (!("simulation" in data)) return data;
  const { names = defaultPanelSimulation.names, days = defaultPanelSimulation.days } = choice;
  return { panel: { seed: data.simulation.seed, predictable: data.simulation.predictable, names, days } };
}

function firstTestDayOf({ days, firstTestDay }: Panel, testFrom: string | undefined): number {
  if (testFrom === undefined) return firstTestDay ?? Math.round(IN_SAMPLE_SHARE * days.length);
  const found = days.findIndex(
    (day) => day.length > testFrom.length || (day.length === testFrom.length && day >= testFrom),
  );
  if (found > 0 && isDate(testFrom) === isDate(days[0]!)) return found;
  throw new InputError(`The setting testFrom is ${testFrom}, but the days run from ${days[0]} to ${days.at(-1)}.`);
}

/** Stocks evenly spaced in name order. They are chosen among those of the first day, so that none is chosen for lasting. */
function chosenStocks({ name, day }: Panel, start: number, end: number, count = Infinity): number[] {
  const tradingBefore = (last: number): number[] => [
    ...new Set(name.filter((_, row) => day[row]! >= start && day[row]! < last)),
  ];
  const [all, first] = [tradingBefore(end), tradingBefore(start + 1)];
  if (count >= all.length) return all;
  if (count >= first.length) return first;
  return Array.from({ length: count }, (_, place) => first[Math.floor((place * first.length) / count)]!);
}

function checkLength({ names, days, rows, segments, firstTestDay }: MarketPanel): void {
  const longest = longestSpan(segments);
  const testDays = days.length - firstTestDay;
  if (longest > WINDOW && firstTestDay >= FEWEST_IN_SAMPLE && testDays >= FEWEST_TEST_DAYS) return;
  throw new InputError(
    `Too little data for the backtest. It read ${formatCount(rows)} bars of ${formatCount(names.length)} stocks on ` +
      `${formatCount(firstTestDay)} days in sample and ${formatCount(testDays)} out of sample, and a stock's longest run of ` +
      `consecutive days is ${formatCount(longest)}. It needs ${FEWEST_IN_SAMPLE} consecutive days in sample and ${FEWEST_TEST_DAYS} after them.`,
  );
}

function checkWidth({ names, levels }: MarketPanel): void {
  if (names.length > 1 || levels > 0) return;
  throw new InputError(
    `The backtest needs several stocks, but has only ${names[0]}. Its daily features compare each day's stocks, so one stock's are all 0.`,
  );
}

/** A cut to fewer days keeps those around the start of the test, two before it for each one after. */
export async function readMarket(data: DataSource, choice: PanelChoice): Promise<MarketPanel> {
  const whole = await readPanel(sourceOf(data, choice));
  const testDay = firstTestDayOf(whole, choice.testFrom);
  const length = Math.min(choice.days ?? Infinity, whole.days.length);
  const start = Math.max(0, Math.min(testDay - Math.round(IN_SAMPLE_SHARE * length), whole.days.length - length));
  const stocks = chosenStocks(whole, start, start + length, choice.names);
  const isWhole = length === whole.days.length && stocks.length === whole.names.length;
  const panel: MarketPanel = {
    ...(isWhole ? whole : cutPanel(whole, stocks, start, start + length)),
    firstTestDay: testDay - start,
    testRule: choice.testFrom ? "setting" : whole.firstTestDay === null ? "last third" : "files",
    whole: { names: whole.names.length, days: whole.days.length },
  };
  checkLength(panel);
  checkWidth(panel);
  return panel;
}

/** A book's flow goes to the first slot that does not end before it. */
function slotOf(second: number): number {
  const slot = BOOK_SECONDS.findIndex((end) => second < end + 60);
  return slot < 0 ? BOOK_SECONDS.length - 1 : slot;
}

export async function readMarketWithFlows(data: DataSource, choice: PanelChoice): Promise<FeaturePanel> {
  const panel = await readMarket(data, choice);
  if (panel.rows > MOST_BARS_WITH_BOOKS) {
    throw new InputError(
      `The panel has ${formatCount(panel.rows)} bars, and the limit with order books is ${formatCount(MOST_BARS_WITH_BOOKS)}. Lower panelNames or panelDays.`,
    );
  }
  const bySlot = new Float32Array(panel.rows * FLOW_WIDTH);
  const overnight = new Float32Array(panel.rows * PANEL_LEVELS);
  const firstSlot = new Int8Array(panel.rows);
  const width = 4 * PANEL_LEVELS;
  const addFlow = (books: Float64Array, book: number, into: Float32Array, at: number): void => {
    for (let level = 0, now = book * width; level < PANEL_LEVELS; level++, now += 4)
      into[at + level]! += orderFlowImbalance(books, now, now - width);
  };
  // For each stock, its last book so far and room for the next.
  const nights = new Map<number, Float64Array>();
  const warnings = await readPanelBooks(sourceOf(data, choice), panel, (row, { count, seconds, books }) => {
    for (let book = 1; book < count; book++)
      addFlow(books, book, bySlot, row * FLOW_WIDTH + slotOf(seconds[book]!) * PANEL_LEVELS);
    firstSlot[row] = slotOf(seconds[0]!);
    const night = nights.get(panel.name[row]!) ?? new Float64Array(2 * width);
    night.set(books.subarray(0, width), width);
    if (nights.has(panel.name[row]!)) addFlow(night, 1, overnight, row * PANEL_LEVELS);
    night.set(books.subarray((count - 1) * width, count * width));
    nights.set(panel.name[row]!, night);
  });
  return { ...panel, flows: { bySlot, overnight, firstSlot }, warnings: [...panel.warnings, ...warnings] };
}
