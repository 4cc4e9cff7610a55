import { join } from "node:path";
import { instrumentsIn, withoutNoise, writeRecord } from "@lob-papers/lob-core";
import { loadSeries, type TaskContext } from "@lob-papers/lob-study";
import { midBefore, spreadBefore, type Flow, type QuotedFlow } from "../trades/series.js";
import { trimmed, type TrimSettings } from "../trades/trim.js";

export function instruments({ data }: TaskContext<null>): Promise<string[]> {
  return instrumentsIn(data!);
}

export interface Profile {
  /** The smallest step between the prices quoted. */
  tick: number;
  /** Means over trades, of the quote that each met. */
  spreadTicks: number;
  mid: number;
  zeroReturns: number;
  /** The mid at each segment's first and last trade. */
  days: { day: string; open: number; close: number }[];
}

export async function profile({ inputs }: TaskContext<null, unknown, "series">): Promise<Profile> {
  const series = await loadSeries<QuotedFlow>(inputs.series);
  const { rows, returns, segments } = series;
  const prices = series.prices.toSorted();
  const steps = prices.map((price, at) => withoutNoise(prices[at + 1]!) - withoutNoise(price));
  const tick = Number(
    steps.reduce((least, step) => (step > 0 ? Math.min(least, step) : least), Infinity).toPrecision(6),
  );
  let [spreads, mids, zeros] = [0, 0, 0];
  for (let row = 0; row < rows; row++) {
    spreads += spreadBefore(series, row);
    mids += midBefore(series, row);
    zeros += Number(returns[row] === 0);
  }
  return {
    tick,
    spreadTicks: spreads / rows / tick,
    mid: mids / rows,
    zeroReturns: zeros / (rows - segments.length),
    days: segments.map(({ day, start, end }) => ({
      day,
      open: midBefore(series, start),
      close: midBefore(series, end - 1),
    })),
  };
}

/** Writes a series, as reading does. Returns its warnings. */
export async function trim({
  inputs,
  settings,
  folder,
}: TaskContext<TrimSettings, unknown, "series">): Promise<string[]> {
  const { flow, warnings } = trimmed(await loadSeries<Flow>(inputs.series), settings);
  await writeRecord(join(folder, "series"), flow);
  return warnings;
}
