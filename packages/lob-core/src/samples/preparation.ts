import type { Dataset, Output } from "./dataset.js";
import {
  byInstrument,
  longestSpan,
  samplesByInstrument,
  type Quotes,
  type Segment,
  type Series,
  type Span,
} from "./series.js";
import { formatCount, formatList, InputError } from "../errors.js";
import { firstRows, mapSplits, splitNames, windowEnds, type SplitName, type Splits } from "./splits.js";

export interface Layout {
  window: number;
  spans: Splits<Span[]>;
  /** Rows to leave free at each span's end for the labels to read. */
  purge: number;
  /** For a published protocol whose labels read past their split. Otherwise too short a purge is an error. */
  keepsPublishedLeak?: boolean;
}

/** A paper's way from a series to a dataset. `Fitted` is JSON, and is saved with each model. */
export interface Preparation<Rows extends Series, Settings, Fitted> {
  classes: readonly string[] | null;
  layOut(series: Rows, settings: Settings): Layout;
  /** Reads the rows in `train` and no others. */
  fit(series: Rows, train: readonly Span[], settings: Settings): Fitted;
  /** [rows, features]. Causal: a row's features depend on no later row. */
  apply(fitted: Fitted, series: Rows): Float32Array;
  label(fitted: Fitted, series: Rows): Output[];
  quotes(series: Rows): Quotes | null;
}

function missingInstruments(segments: Segment[], samples: Splits<Int32Array>): string[] {
  const instruments = [...byInstrument(segments).keys()];
  return splitNames.flatMap((split) => {
    const present = samplesByInstrument(segments, samples[split]);
    const absent = instruments.filter((instrument) => !present.has(instrument));
    return absent.length > 0 ? [`The ${split} split has no window of ${formatList(absent)}.`] : [];
  });
}

/** A window whose truth is NaN is no sample. */
function labelled(ends: Int32Array, outputs: Output[]): Int32Array {
  return ends.filter((row) => outputs.every(({ truth }) => !Number.isNaN(truth[row])));
}

function tooLittleData(rows: number, where: string, spans: readonly Span[], needed: number): InputError {
  const longest = longestSpan(spans);
  const cause =
    longest < needed
      ? `longest unbroken stretch has ${formatCount(longest)}, and one window with its label needs ${formatCount(needed)}`
      : "windows all lack a label";
  return new InputError(
    `Too little data: of ${formatCount(rows)} rows, ${where}'s ${cause}. Use more data or a longer stretch of it, a shorter window or horizon, or finer sampling.`,
  );
}

function datasetOf<Rows extends Series, Fitted>(
  preparation: Preparation<Rows, never, Fitted>,
  fitted: Fitted,
  series: Rows,
  { window, outputs, samples }: Pick<Dataset, "outputs" | "samples"> & { window: number },
): Dataset {
  const features = preparation.apply(fitted, series);
  const shape = {
    window,
    featureCount: features.length / series.rows,
    outputNames: outputs.map(({ name }) => name),
    classes: preparation.classes,
  };
  const { segments, time } = series;
  return { shape, features, outputs, samples, segments, time, quotes: preparation.quotes(series) };
}

export function prepareDataset<Rows extends Series, Settings, Fitted>(
  preparation: Preparation<Rows, Settings, Fitted>,
  series: Rows,
  settings: Settings,
): { dataset: Dataset; fitted: Fitted; warnings: string[] } {
  const { window, spans, purge, keepsPublishedLeak } = preparation.layOut(series, settings);
  const notEmpty = (ends: Int32Array, name: SplitName): Int32Array => {
    if (ends.length === 0) throw tooLittleData(series.rows, `the ${name} split`, spans[name], window + purge);
    return ends;
  };
  const windows = mapSplits(spans, (splitSpans, name) => notEmpty(windowEnds(splitSpans, window, purge), name));
  const fitted = preparation.fit(series, spans.train, settings);
  const outputs = preparation.label(fitted, series);
  const leaking = outputs.find(({ reach }) => reach > purge);
  if (leaking && !keepsPublishedLeak)
    throw new Error(`The label "${leaking.name}" reads ${leaking.reach} rows ahead, but only ${purge} are purged.`);
  const samples = mapSplits(windows, (ends, name) => notEmpty(labelled(ends, outputs), name));
  return {
    dataset: datasetOf(preparation, fitted, series, { window, outputs, samples }),
    fitted,
    warnings: missingInstruments(series.segments, samples),
  };
}

/** Other rows under a preparation that is already fitted. Every window is a test sample. */
export function frozenDataset<Rows extends Series, Fitted>(
  preparation: Preparation<Rows, never, Fitted>,
  fitted: Fitted,
  series: Rows,
  window: number,
  rowsOfEachInstrument = Infinity,
): Dataset {
  const outputs = preparation.label(fitted, series);
  const reach = Math.max(...outputs.map((output) => output.reach));
  const spans = [...byInstrument(series.segments).values()].flatMap((own) => firstRows(own, rowsOfEachInstrument));
  const test = labelled(windowEnds(spans, window, reach), outputs).sort();
  if (test.length === 0) throw tooLittleData(series.rows, "the later period", spans, window + reach);
  const none = new Int32Array(0);
  return datasetOf(preparation, fitted, series, { window, outputs, samples: { train: none, validation: none, test } });
}
