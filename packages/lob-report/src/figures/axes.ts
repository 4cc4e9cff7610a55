import type { Axis } from "@lob-papers/lob-study";
import { scale, type ScaleOptions } from "@observablehq/plot";
import { extent, max, range, ticks } from "d3-array";
import { distinct, oneLine, shortened } from "../text.js";

/** Categories are drawn at 0, 1, 2…, so that every mark works on every axis. */
export interface Ruler {
  scale: ScaleOptions;
  categorical: boolean;
  /** NaN for what cannot be drawn: a gap, or a value of at most 0 on a log axis. */
  place: (value: string | number | null | undefined) => number;
  ticks: number[];
  tickLabel: (tick: number) => string;
  /** In characters. */
  longestLabel: number;
}

const MOST_CATEGORY_LABELS = 24;
const grouped = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 10 });

/** Labels one of `siblings` in the notation, and to the decimal places, that they all need. */
function numberLabel(tick: number, siblings: number[]): string {
  const largest = max(siblings, Math.abs)!;
  if (largest < 1e-3 || largest >= 1e6) {
    return tick === 0 ? "0" : Number(tick.toPrecision(10)).toExponential().replace("e+", "e").replaceAll("-", "−");
  }
  const places = max(siblings, (each) => grouped.format(each).split(".")[1]?.length) ?? 0;
  return (places > 0 ? tick.toFixed(places) : grouped.format(tick)).replace("-", "−");
}

function ruler(rest: Omit<Ruler, "longestLabel">): Ruler {
  return { ...rest, longestLabel: max(rest.ticks, (tick) => rest.tickLabel(tick).length) ?? 0 };
}

export function categoryRuler(values: (string | number)[], reverse = false): Ruler {
  const names = distinct(values.map(String));
  const places = new Map(names.map((name, at) => [name, at]));
  return ruler({
    scale: { type: "linear", domain: [-0.5, names.length - 0.5], reverse },
    categorical: true,
    place: (value) => places.get(String(value)) ?? Number.NaN,
    ticks: range(0, names.length, Math.ceil(names.length / MOST_CATEGORY_LABELS)),
    tickLabel: (tick) => shortened(oneLine(names[tick]!), 22),
  });
}

function logTicks(low: number, high: number): number[] {
  const powers = range(Math.floor(Math.log10(low)), Math.ceil(Math.log10(high)) + 1);
  const within = (multiples: number[]): number[] =>
    powers
      .flatMap((power) => multiples.map((each) => Number(`${each}e${power}`)))
      .filter((at) => at >= low && at <= high);
  const [decades, finer] = [within([1]), within([1, 2, 5])];
  if (decades.length >= 3) return decades.filter((_, at) => at % Math.ceil(decades.length / 7) === 0);
  return finer.length >= 3 ? finer : ticks(low, high, 4);
}

export function numberRuler(axis: Axis, values: (number | null | undefined)[], nice: boolean): Ruler {
  const log = axis.scale === "log";
  const place: Ruler["place"] = (value) =>
    typeof value === "number" && Number.isFinite(value) && (!log || value > 0) ? value : Number.NaN;
  const placed = values.map(place).filter(Number.isFinite);
  let [low = 1, high = 1] = extent(placed);
  // Values that differ only by rounding would leave no room for ticks.
  if (high - low <= 1e-9 * Math.abs(high)) {
    const room = Math.abs(high) / 10 || 1;
    [low, high] = [low - room, high + room];
  }
  if (nice && !log) [low, high] = scale({ y: { domain: [low, high], nice: 5 } }).domain as [number, number];
  const whole = placed.length > 0 && placed.every(Number.isInteger);
  const marked = (log ? logTicks(low, high) : ticks(low, high, 5)).filter((tick) => !whole || Number.isInteger(tick));
  return ruler({
    scale: { type: log ? "log" : "linear", domain: [low, high] },
    categorical: false,
    place,
    ticks: marked,
    tickLabel: (tick) => numberLabel(tick, log ? [tick] : marked),
  });
}
