import {
  byInstrument,
  changeSizes,
  firstRows,
  formatCount,
  futureMean,
  InputError,
  mapSplits,
  midsOf,
  moveLabels,
  MOVES,
  quantile,
  quotesOf,
  splitInTime,
  type GridSampling,
  type GridSeries,
  type Preparation,
  type Segment,
  type Span,
  type Splits,
} from "@lob-papers/lob-core";
import { featureColumns, OTHER_FEATURES } from "./features.js";
import { smoothedMean } from "./labels.js";
import { trailingZScores } from "./z-score.js";

export { readGridSeries } from "@lob-papers/lob-core";

const SHARES = { train: 0.7, validation: 0.15, test: 0.15 };
const FLAT_SHARE = 1 / 3;
const Z_SCORE_ROWS = 2000;

const labels = { smoothed: smoothedMean, forward: futureMean };

export interface PreparationSettings {
  window: number;
  /** In rows. */
  horizon: number;
  label: keyof typeof labels;
  /** About how many rows of each instrument are used. */
  stretch?: number;
}

export interface Fitted extends Pick<PreparationSettings, "horizon" | "label"> {
  /** How raw data becomes this model's rows. */
  sampling: GridSampling;
  zScoreRows: number;
  hasTrades: boolean;
  bands: [instrument: string, band: number][];
  /** For an instrument that has no training rows. */
  pooledBand: number;
}

/** A stretch takes each split's share from that split's start. */
export function splitsOf({ segments, time }: GridSeries, stretch = Infinity): Splits<Segment[]> {
  return mapSplits(splitInTime(segments, time, SHARES.train, SHARES.validation), (spans, name) =>
    [...byInstrument(spans).values()].flatMap((own) => firstRows(own, Math.ceil(stretch * SHARES[name]))),
  );
}

function fit(series: GridSeries, train: readonly Span[], { horizon, label }: PreparationSettings): Fitted {
  const mids = midsOf(quotesOf(series)!);
  const bandOver = (spans: readonly Span[]): number =>
    quantile(changeSizes(labels[label], mids, spans, horizon), FLAT_SHARE);
  const pooledBand = bandOver(train);
  if (Number.isNaN(pooledBand)) {
    throw new InputError(
      `Too little data: a label at horizon ${horizon} needs ${formatCount(2 * horizon)} unbroken training rows. Use more data or a shorter horizon.`,
    );
  }
  const bands = Array.from(byInstrument(train as Segment[]), ([name, own]): [string, number] => [name, bandOver(own)]);
  const { seconds, levels, hasTrades } = series;
  return {
    sampling: { seconds, levels },
    zScoreRows: Z_SCORE_ROWS,
    hasTrades,
    horizon,
    label,
    bands: bands.filter(([, band]) => !Number.isNaN(band)),
    pooledBand,
  };
}

function apply({ sampling: { levels, seconds }, zScoreRows, hasTrades }: Fitted, series: GridSeries): Float32Array {
  if (series.levels < levels)
    throw new InputError(`The model reads ${levels} levels of the book, but this data has only ${series.levels}.`);
  if (series.seconds !== seconds)
    throw new InputError(`The model reads a row every ${seconds} s, but these rows are ${series.seconds} s apart.`);
  if (hasTrades && !series.hasTrades)
    throw new InputError("The model was trained on books with their trades, but this data has no trades.");
  // A model that has never seen a trade has learnt nothing of those columns, so they stay at 0.
  const none = new Float64Array(hasTrades ? 0 : series.rows);
  const seen = hasTrades ? series : { ...series, buyVolume: none, sellVolume: none, trades: none, vwap: none };

  const width = levels + OTHER_FEATURES.length;
  const features = new Float32Array(series.rows * width);
  let place = 0;
  for (const column of featureColumns(seen, levels)) {
    for (const { start, end } of series.segments) {
      const scores = trailingZScores(column.subarray(start, end), zScoreRows);
      for (let row = start; row < end; row++) features[row * width + place] = scores[row - start]!;
    }
    place++;
  }
  return features;
}

export const preparation: Preparation<GridSeries, PreparationSettings, Fitted> = {
  classes: MOVES,
  layOut: (series, { window, horizon, stretch }) => ({ window, spans: splitsOf(series, stretch), purge: horizon }),
  fit,
  apply,
  label({ horizon, label, bands, pooledBand }, series) {
    const known = new Map(bands);
    const bandOf = (instrument: string): number => known.get(instrument) ?? pooledBand;
    const output = moveLabels(labels[label], midsOf(quotesOf(series)!), series.segments, horizon, bandOf);
    return [{ name: String(horizon), ...output }];
  },
  quotes: quotesOf,
};
