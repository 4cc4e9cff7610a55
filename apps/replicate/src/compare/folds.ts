// The folds that walk forward through the data, and each one's dataset.
import { createHash } from "node:crypto";
import {
  bookPreparationWith,
  byInstrument,
  firstRows,
  futureMean,
  layOutBooks,
  mapSplits,
  prepareDataset,
  quantile,
  splitInTime,
  windowEnds,
  type BookSeries,
  type Dataset,
  type FittedBooks,
  type MoveMeasure,
  type Preparation,
  type RowSampling,
  type Span,
  type Splits,
} from "@lob-papers/lob-core";
import { gridOf, unlessAll } from "@lob-papers/lob-study";
import { clockOf, type Settings } from "./settings.js";

/** The folds' test periods share the last 30% of the rows. Each validates on the last fifth of what comes before. */
const TEST_SHARE = 0.3;
const VALIDATION_SHARE = 0.2;
/** A fold with fewer test windows loses more rows at its edges than it adds. */
const FEWEST_TEST_WINDOWS = 200;

/** All that decides a fold's samples and labels, given the rows and a horizon. */
export type Design = Pick<Settings, "window" | "label" | "flatShare" | "folds" | "stretch" | "scoredStretch">;

export function designOf({ window, label, flatShare, folds, stretch, scoredStretch }: Settings): Design {
  return { window, label, flatShare, folds, stretch, scoredStretch };
}

export function samplingOf({ seconds, eventsPerRow, levels }: Settings): RowSampling {
  return seconds === "off" ? { eventsPerRow, levels } : gridOf(seconds, levels);
}

export interface Horizon {
  /** Such as "100 events". It names the output. */
  name: string;
  rows: number;
}

export function horizonOf(settings: Settings, horizon: number): Horizon {
  const { unit, perRow } = clockOf(settings);
  return { name: `${horizon} ${unit}`, rows: horizon / perRow };
}

export function longestReach(settings: Settings): number {
  return horizonOf(settings, Math.max(...settings.horizons)).rows;
}

function lastRowsOf(spans: Span[], rows: number): Span[] {
  const mirrored = (some: Span[]): Span[] => some.map(({ start, end }) => ({ start: -end, end: -start })).reverse();
  return mirrored(firstRows(mirrored(spans), rows));
}

/** `fold` counts from 1. FI-2010 has no times, and only its own one test period. */
export function spansOf(series: BookSeries, design: Design, fold: number): Splits<Span[]> {
  const { segments, time } = series;
  const [stretch, scoredStretch] = [unlessAll(design.stretch), unlessAll(design.scoredStretch)];
  if (!time) return layOutBooks(series, { window: design.window, split: "corrected", stretch, scoredStretch }, 0).spans;
  const step = TEST_SHARE / design.folds;
  const before = 1 - TEST_SHARE + step * (fold - 1);
  const { train, validation } = splitInTime(segments, time, before * (1 - VALIDATION_SHARE), before * VALIDATION_SHARE);
  const test = splitInTime(segments, time, before, step).validation;
  return mapSplits({ train, validation, test }, (spans, split) =>
    [...byInstrument(spans).values()].flatMap((own): Span[] =>
      split === "train" ? lastRowsOf(own, stretch ?? Infinity) : firstRows(own, scoredStretch ?? Infinity),
    ),
  );
}

export interface Plan {
  /** With as many folds as the data allows. */
  design: Design;
  /** Begins every sample's id. It changes with the rows, the splits and the label, and with no code or path. */
  tag: string;
}

export function planFolds(series: BookSeries, wanted: Design, reach: number): Plan {
  const everyFold = (design: Design): Splits<Span[]>[] =>
    Array.from({ length: design.folds }, (_, index) => spansOf(series, design, index + 1));
  const holds = (folds: number): boolean =>
    everyFold({ ...wanted, folds, scoredStretch: "all" }).every(
      ({ test }) =>
        windowEnds(test, wanted.window, reach).length >= Math.max(FEWEST_TEST_WINDOWS, wanted.window + reach),
    );
  let folds = series.time ? wanted.folds : 1;
  while (folds > 1 && !holds(folds)) folds--;
  const design = { ...wanted, folds };

  const edges = everyFold(design).map((splits) =>
    mapSplits(splits, (own) => own.map(({ start, end }) => [start, end])),
  );
  const hash = createHash("sha256").update(JSON.stringify([edges, design.window, design.label, design.flatShare]));
  for (const column of [series.book, series.time ?? new BigInt64Array()]) {
    // A hash takes under 2 GB at once.
    for (let at = 0; at < column.length; at += 2 ** 27) hash.update(column.subarray(at, at + 2 ** 27));
  }
  return { design, tag: `s${hash.digest("hex").slice(0, 8)}` };
}

/** Text, because a spreadsheet or a cast to float would round a long number. */
export const sampleId = (tag: string, fold: number, row: number): string => `${tag}-${fold}-${row}`;

function measureOf(label: Design["label"]): MoveMeasure {
  if (label === "future-mean") return futureMean;
  return {
    ...futureMean,
    changes: (mids, { start, end }, k) =>
      mids.subarray(start + k, end).map((mid, index) => mid / mids[start + index]! - 1),
  };
}

export interface FoldSettings {
  design: Design;
  fold: number;
  horizon: Horizon;
  sampling: RowSampling;
  /** For the `fit` of the features. */
  features: object;
}

/** Saved models hold this. */
export interface FittedFold extends Pick<FoldSettings, "sampling" | "horizon">, Pick<Design, "label"> {
  /** Its bands. */
  labels: FittedBooks;
  features: unknown;
}

export type FeatureMaker = Pick<Preparation<BookSeries, object, unknown>, "fit" | "apply">;

/** The shared samples and labels, with one model's features. Scalers and bands come from the fold's training rows. */
export function foldDataset(
  series: BookSeries,
  maker: FeatureMaker,
  { design, fold, horizon, sampling, features }: FoldSettings,
): { dataset: Dataset; fitted: FittedFold; warnings: string[] } {
  const { window, label, flatShare } = design;
  const books = bookPreparationWith({ ...measureOf(label), band: ({ sizes }) => quantile(sizes, flatShare) });
  const shared = { window, horizon: horizon.rows * series.eventsPerRow };
  const preparation: Preparation<BookSeries, null, FittedFold> = {
    ...books,
    layOut: () => ({ window, spans: spansOf(series, design, fold), purge: horizon.rows }),
    fit: (_, train) => ({
      sampling: { ...sampling, levels: series.levels },
      horizon,
      label,
      labels: books.fit(series, train, shared),
      features: maker.fit(series, train, { ...shared, ...features }),
    }),
    apply: (fitted) => maker.apply(fitted.features, series),
    label: (fitted) => books.label(fitted.labels, series).map((output) => ({ ...output, name: horizon.name })),
  };
  return prepareDataset(preparation, series, null);
}
