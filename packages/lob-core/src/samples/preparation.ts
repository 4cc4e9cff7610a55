import type { Dataset, Output } from "./dataset.js";
import { byInstrument, samplesByInstrument, type Quotes, type Segment, type Series, type Span } from "./series.js";
import { formatCount, InputError } from "../errors.js";
import { mapSplits, splitNames, windowEnds, type Splits } from "./splits.js";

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
    return absent.length > 0 ? [`The ${split} split has no window of ${absent.join(", ")}.`] : [];
  });
}

export function prepareDataset<Rows extends Series, Settings, Fitted>(
  preparation: Preparation<Rows, Settings, Fitted>,
  series: Rows,
  settings: Settings,
): { dataset: Dataset; fitted: Fitted; warnings: string[] } {
  const { window, spans, purge, keepsPublishedLeak } = preparation.layOut(series, settings);
  const samples = mapSplits(spans, (splitSpans, name) => {
    const ends = windowEnds(splitSpans, window, purge);
    if (ends.length > 0) return ends;
    const longest = splitSpans.reduce((most, { start, end }) => Math.max(most, end - start), 0);
    throw new InputError(
      `Too little data: of ${formatCount(series.rows)} rows, the ${name} split's longest unbroken stretch has ${formatCount(longest)}, ` +
        `and one window with its label needs ${formatCount(window + purge)}. Use more data or a longer stretch of it, a shorter window or horizon, or finer sampling.`,
    );
  });
  const fitted = preparation.fit(series, spans.train, settings);
  const features = preparation.apply(fitted, series);
  const outputs = preparation.label(fitted, series);
  const leaking = outputs.find(({ reach }) => reach > purge);
  if (leaking && !keepsPublishedLeak)
    throw new Error(`The label "${leaking.name}" reads ${leaking.reach} rows ahead, but only ${purge} are purged.`);
  const shape = {
    window,
    featureCount: features.length / series.rows,
    outputNames: outputs.map(({ name }) => name),
    classes: preparation.classes,
  };
  const { segments, time } = series;
  return {
    dataset: { shape, features, outputs, samples, segments, time, quotes: preparation.quotes(series) },
    fitted,
    warnings: missingInstruments(segments, samples),
  };
}
