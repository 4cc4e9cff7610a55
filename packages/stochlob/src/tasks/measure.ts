// How heavy each instrument's tails are, on its training rows alone.
import { byInstrument, midsOf, quotesOf, Random, sum, type GridSeries, type Span } from "@lob-papers/lob-core";
import { loadSeries, type Estimated, type TaskContext } from "@lob-papers/lob-study";
import { firstRowsOfDays, logReturns, ofiColumn } from "../data/ofi.js";
import { splitsOf } from "../data/preparation.js";
import { fitLaws, type LawFit } from "../diagnostics/fit-laws.js";
import { hillIndex, hillPlot, type HillPlot } from "../diagnostics/hill.js";
import { jumpRate, type JumpRate } from "../diagnostics/jump-rate.js";

const FITTED_RETURNS = 2500;
const MOST_BLOCKS = 50;
/** In rows. */
const SHORTEST_BLOCK = 60;

export interface Measures {
  instrument: string;
  ofiIndex: Estimated | null;
  returnIndex: Estimated | null;
  ofiPlot: HillPlot;
  jumps: JumpRate | null;
}

export interface Laws {
  instrument: string;
  returns: number;
  fits: LawFit[];
}

type Context = TaskContext<{ stretch?: number; window?: number }, unknown, "series">;

/**
 * Hill's index of `values`, which are [rows, width]. One over it is the tail's mean log excess, a ratio of two sums, and
 * the error comes from those sums over blocks of time, so that a burst counts as one event.
 */
export function clusteredHill(values: Float64Array, width: number): Estimated | null {
  const found = hillIndex(values);
  if (!found) return null;
  const threshold = values
    .map(Math.abs)
    .sort()
    .at(-1 - found.tail)!;
  const rows = values.length / width;
  const blockLength = Math.max(SHORTEST_BLOCK, Math.ceil(rows / MOST_BLOCKS));
  const blocks = Math.ceil(rows / blockLength);
  const deviations = new Float64Array(blocks);
  values.forEach((value, at) => {
    if (Math.abs(value) <= threshold) return;
    deviations[Math.floor(at / width / blockLength)]! += Math.log(Math.abs(value) / threshold) - 1 / found.index;
  });
  const squares = (sum(deviations.map((deviation) => deviation ** 2)) * blocks) / (blocks - 1);
  const standardError = (found.index ** 2 * Math.sqrt(squares)) / found.tail;
  const effectiveSamples = Math.min(found.tail, (found.index / standardError) ** 2);
  return { value: found.index, standardError, degreesOfFreedom: blocks - 1, blocks, blockLength, effectiveSamples };
}

/** Each instrument's training rows, by day, without each day's first. */
function trainingDays(series: GridSeries, isFirst: Uint8Array, stretch?: number): [string, number[][]][] {
  const daysOf = ({ start, end }: Span): number[][] => {
    const days: number[][] = [];
    for (let row = start; row < end; row++) {
      if (isFirst[row]) days.push([]);
      else days.at(-1)!.push(row);
    }
    return days;
  };
  return Array.from(byInstrument(splitsOf(series, stretch).train), ([name, spans]) => [name, spans.flatMap(daysOf)]);
}

export async function measure({ settings, inputs }: Context): Promise<Measures[]> {
  const series = await loadSeries<GridSeries>(inputs.series);
  const isFirst = firstRowsOfDays(series);
  const returns = logReturns(midsOf(quotesOf(series)!), isFirst);
  const columns = Array.from({ length: series.levels }, (_, level) => ofiColumn(series, level, isFirst));
  return trainingDays(series, isFirst, settings.stretch).map(([instrument, days]) => {
    const rows = days.flat();
    const width = columns.length;
    const ofi = new Float64Array(rows.length * width).map(
      (_, at) => columns[at % width]![rows[Math.floor(at / width)]!]!,
    );
    return {
      instrument,
      ofiIndex: clusteredHill(ofi, width),
      returnIndex: clusteredHill(
        Float64Array.from(rows, (row) => returns[row]!),
        1,
      ),
      ofiPlot: hillPlot(ofi),
      jumps: jumpRate(
        days.map((day) => day.map((row) => returns[row]!)),
        settings.window,
      ),
    };
  });
}

export async function rankLaws({ settings, inputs }: Context): Promise<Laws[]> {
  const series = await loadSeries<GridSeries>(inputs.series);
  const isFirst = firstRowsOfDays(series);
  const returns = logReturns(midsOf(quotesOf(series)!), isFirst);
  return trainingDays(series, isFirst, settings.stretch).map(([instrument, days]) => {
    const moves = Int32Array.from(days.flat().filter((row) => returns[row] !== 0));
    const drawn = new Random("returns").shuffled(moves).subarray(0, FITTED_RETURNS);
    return { instrument, returns: drawn.length, fits: fitLaws(Float64Array.from(drawn, (row) => returns[row]!)) };
  });
}
