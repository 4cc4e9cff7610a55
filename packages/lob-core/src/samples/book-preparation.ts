// FI-2010 as papers use it, and any other book prepared as FI-2010 was.
import { InputError } from "../errors.js";
import { quantile } from "../quantile.js";
import { layOutBooks, type LayoutSettings } from "./book-layout.js";
import type { Output } from "./dataset.js";
import { changeSizes, futureMean, moveLabels, MOVES, suppliedLabels, type MoveMeasure } from "./labels.js";
import type { Preparation } from "./preparation.js";
import { applyScaler, fitScaler, type Scaler } from "./scaler.js";
import { byInstrument, midsOf, quotesOf, type BookSeries, type Quotes, type Segment, type Span } from "./series.js";

export interface BookPreparationSettings extends LayoutSettings {
  /** In events. */
  horizon: number;
  /** Further outputs, in ascending order, for a model that forecasts several horizons at once. */
  shorterHorizons?: number[];
  /** Takes FI-2010's DecPre files where both kinds are given. */
  prefersDecPre?: boolean;
  /** On FI-2010, read with the same option: its hand-made features follow the book in each row. */
  allFeatures?: boolean;
}

/** What one instrument's training rows offer to size a band by. */
export interface BandEvidence {
  /** Of the changes that the label measures. */
  sizes: Float64Array;
  /** The whole series' quotes, of which only `spans` may be read. */
  quotes: Quotes;
  spans: readonly Span[];
}

/** How books get labels where the data brings none: a change within ±`band` is flat. */
export interface Labelling<Settings> extends MoveMeasure {
  band(evidence: BandEvidence, settings: Settings): number;
}

interface InstrumentFit {
  instrument: string;
  scaler: Scaler;
  band: number;
  /** One for each of the shorter horizons. */
  shorterBands?: number[];
}

/** Saved models hold this, so a new field must be optional. */
export interface FittedBooks extends Omit<BookPreparationSettings, keyof LayoutSettings> {
  eventsPerRow: number;
  levels: number;
  /** Null for FI-2010, which comes normalised and labelled. */
  instruments: InstrumentFit[] | null;
  /** Which of FI-2010's files the model reads. */
  normalisation?: "ZScore" | "DecPre";
}

export type BookPreparation<Own> = Preparation<BookSeries, BookPreparationSettings & Own, FittedBooks>;

function overlap(segments: readonly Segment[], spans: readonly Span[]): Span[] {
  const clip = (segment: Span, span: Span): Span => ({
    start: Math.max(segment.start, span.start),
    end: Math.min(segment.end, span.end),
  });
  return segments.flatMap((segment) =>
    spans.map((span) => clip(segment, span)).filter(({ start, end }) => end > start),
  );
}

function fitInstruments<Own>(
  labelling: Labelling<Own>,
  series: BookSeries,
  train: readonly Span[],
  settings: BookPreparationSettings & Own,
): InstrumentFit[] {
  const quotes = quotesOf(series)!;
  const mids = midsOf(quotes);
  return Array.from(byInstrument(series.segments), ([instrument, segments]) => {
    const spans = overlap(segments, train);
    const bandAt = (events: number): number => {
      const sizes = changeSizes(labelling, mids, spans, events / series.eventsPerRow);
      if (sizes.length > 0) return labelling.band({ sizes, quotes, spans }, settings);
      throw new InputError(
        `${instrument} starts on ${segments[0]!.day}, too late for the training period, the first 56% of all rows. Give every instrument the same days.`,
      );
    };
    const band = bandAt(settings.horizon);
    const scaler = fitScaler(series.book, 4 * series.levels, spans);
    return { instrument, scaler, band, shorterBands: settings.shorterHorizons?.map(bandAt) };
  });
}

function fitOf({ instruments }: FittedBooks, name: string): InstrumentFit {
  const found = instruments?.find(({ instrument }) => instrument === name);
  if (!found) throw new InputError(`The model was not fitted on ${name}, so it has no scaler for it.`);
  return found;
}

function labelsOf(
  measure: MoveMeasure,
  series: BookSeries,
  horizon: number,
  bandOf: (instrument: string) => number,
): Omit<Output, "name"> {
  const k = horizon / series.eventsPerRow;
  if (!series.supplied) return moveLabels(measure, midsOf(quotesOf(series)!), series.segments, k, bandOf);
  const { labels } = series.supplied;
  const supplied = labels.find(({ events }) => events === horizon);
  if (!supplied)
    throw new InputError(
      `This data has labels for horizons of ${labels.map(({ events }) => events).join(", ")} events, not ${horizon}.`,
    );
  return suppliedLabels(supplied.classes, series.segments, k);
}

function withHandMade({ rows, levels, book, supplied }: BookSeries): Float32Array {
  const handMade = supplied?.handMade;
  if (!handMade) throw new InputError("The model reads FI-2010's hand-made features, which these rows lack.");
  const [left, right] = [4 * levels, handMade.length / rows];
  const features = new Float32Array(rows * (left + right));
  for (let row = 0; row < rows; row++) {
    features.set(book.subarray(row * left, (row + 1) * left), row * (left + right));
    features.set(handMade.subarray(row * right, (row + 1) * right), row * (left + right) + left);
  }
  return features;
}

function normalisationOf({ supplied }: BookSeries, prefersDecPre?: boolean): FittedBooks["normalisation"] {
  if (!supplied) return undefined;
  return supplied.keepsPrices || (prefersDecPre && supplied.proportionalBook) ? "DecPre" : "ZScore";
}

function featuresOf(fitted: FittedBooks, series: BookSeries): Float32Array {
  const { book, segments, levels, eventsPerRow, supplied } = series;
  if (levels !== fitted.levels || eventsPerRow !== fitted.eventsPerRow) {
    throw new InputError(
      `The model reads ${fitted.levels} levels every ${fitted.eventsPerRow} events, not ${levels} every ${eventsPerRow}.`,
    );
  }
  if (!fitted.instruments) {
    if (!supplied)
      throw new InputError("The model was fitted on FI-2010, which comes scaled, so it has no scaler for other data.");
    const prefersDecPre = fitted.prefersDecPre || fitted.normalisation === "DecPre";
    if (fitted.normalisation && fitted.normalisation !== normalisationOf(series, prefersDecPre && !fitted.allFeatures))
      throw new InputError(`The model was fitted on FI-2010's ${fitted.normalisation} files. Name those.`);
    return fitted.allFeatures
      ? withHandMade(series)
      : new Float32Array((prefersDecPre && supplied.proportionalBook) || book);
  }
  const features = new Float32Array(book.length);
  for (const segment of segments) applyScaler(fitOf(fitted, segment.instrument).scaler, book, segment, features);
  return features;
}

/** Books z-scored and labelled by each instrument's own training rows. FI-2010 keeps its own scaling and labels. */
export function bookPreparationWith<Own>(labelling: Labelling<Own>): BookPreparation<Own> {
  return {
    classes: MOVES,
    layOut: (series, settings) => layOutBooks(series, settings, settings.horizon / series.eventsPerRow),
    fit(series, train, settings) {
      const { eventsPerRow, levels, supplied } = series;
      const { horizon, shorterHorizons, prefersDecPre } = settings;
      const instruments = supplied ? null : fitInstruments(labelling, series, train, settings);
      const allFeatures = supplied ? settings.allFeatures : undefined;
      const normalisation = normalisationOf(series, prefersDecPre && !allFeatures);
      return { eventsPerRow, levels, horizon, shorterHorizons, prefersDecPre, allFeatures, instruments, normalisation };
    },
    apply: featuresOf,
    label: (fitted, series) =>
      [...(fitted.shorterHorizons ?? []), fitted.horizon].map((horizon, index) => {
        const bandOf = (name: string): number => fitOf(fitted, name).shorterBands?.[index] ?? fitOf(fitted, name).band;
        return { name: `${horizon} events`, ...labelsOf(labelling, series, horizon, bandOf) };
      }),
    quotes: quotesOf,
  };
}

function futureMeanLabelling(): Labelling<{ flatShare?: number }> {
  return { ...futureMean, band: ({ sizes }, { flatShare = 1 / 3 }) => quantile(sizes, flatShare) };
}

/** Labels by the mean of the coming mids, in a band that makes `flatShare` of the training labels flat. */
export const bookPreparation = /* @__PURE__ */ bookPreparationWith(/* @__PURE__ */ futureMeanLabelling());
