// FI-2010 as the paper used it, and any other book prepared as FI-2010 was.
import {
  applyScaler,
  byInstrument,
  fitBand,
  fitScaler,
  futureMeanLabels,
  InputError,
  midsOf,
  MOVES,
  quotesOf,
  suppliedLabels,
} from "@lob-papers/lob-core";
import type { BookSeries, Output, Preparation, Scaler, Segment, Span } from "@lob-papers/lob-core";
import { layOutBooks, type LayoutSettings } from "./layouts.js";

export interface PreparationSettings extends LayoutSettings {
  /** In events. */
  horizon: number;
  /** Further outputs, in ascending order, for a model that forecasts several horizons at once. */
  shorterHorizons?: number[];
  /** The share of training labels that the band makes flat. */
  flatShare: number;
  /** Takes FI-2010's DecPre files where both kinds are given. */
  prefersDecPre?: boolean;
}

interface InstrumentFit {
  instrument: string;
  scaler: Scaler;
  band: number;
  /** One for each of the shorter horizons. */
  shorterBands?: number[];
}

export interface Fitted extends Pick<PreparationSettings, "horizon" | "shorterHorizons" | "prefersDecPre"> {
  eventsPerRow: number;
  levels: number;
  /** Null for FI-2010, which comes normalised and labelled. */
  instruments: InstrumentFit[] | null;
}

function overlap(segments: readonly Segment[], spans: readonly Span[]): Span[] {
  const clip = (segment: Span, span: Span): Span => ({
    start: Math.max(segment.start, span.start),
    end: Math.min(segment.end, span.end),
  });
  return segments.flatMap((segment) =>
    spans.map((span) => clip(segment, span)).filter(({ start, end }) => end > start),
  );
}

function fitInstruments(
  series: BookSeries,
  train: readonly Span[],
  { horizon, shorterHorizons, flatShare }: PreparationSettings,
): InstrumentFit[] {
  const mids = midsOf(quotesOf(series)!);
  return Array.from(byInstrument(series.segments), ([instrument, segments]) => {
    const spans = overlap(segments, train);
    const bandAt = (events: number): number => fitBand(mids, spans, events / series.eventsPerRow, flatShare);
    const band = bandAt(horizon);
    if (Number.isNaN(band)) {
      throw new InputError(
        `${instrument} starts on ${segments[0]!.day}, too late for the training period, the first 56% of all rows. Give every instrument the same days.`,
      );
    }
    const scaler = fitScaler(series.book, 4 * series.levels, spans);
    return { instrument, scaler, band, shorterBands: shorterHorizons?.map(bandAt) };
  });
}

function fitOf({ instruments }: Fitted, name: string): InstrumentFit {
  const found = instruments?.find(({ instrument }) => instrument === name);
  if (!found) throw new InputError(`The model was not fitted on ${name}, so it has no scaler for it.`);
  return found;
}

function labelsOf(series: BookSeries, horizon: number, bandOf: (instrument: string) => number): Omit<Output, "name"> {
  const k = horizon / series.eventsPerRow;
  if (!series.supplied) return futureMeanLabels(midsOf(quotesOf(series)!), series.segments, k, bandOf);
  const { labels } = series.supplied;
  const supplied = labels.find(({ events }) => events === horizon);
  if (!supplied)
    throw new InputError(
      `This data has labels for horizons of ${labels.map(({ events }) => events).join(", ")} events, not ${horizon}.`,
    );
  return suppliedLabels(supplied.classes, series.segments, k);
}

export const bookPreparation: Preparation<BookSeries, PreparationSettings, Fitted> = {
  classes: MOVES,
  layOut: (series, settings) => layOutBooks(series, settings, settings.horizon / series.eventsPerRow),
  fit(series, train, settings) {
    const { eventsPerRow, levels, supplied } = series;
    const { horizon, shorterHorizons, prefersDecPre } = settings;
    return {
      eventsPerRow,
      levels,
      horizon,
      shorterHorizons,
      prefersDecPre,
      instruments: supplied ? null : fitInstruments(series, train, settings),
    };
  },
  apply(fitted, { book, segments, levels, eventsPerRow, supplied }) {
    if (levels !== fitted.levels || eventsPerRow !== fitted.eventsPerRow) {
      throw new InputError(
        `The model reads ${fitted.levels} levels every ${fitted.eventsPerRow} events, not ${levels} every ${eventsPerRow}.`,
      );
    }
    if (supplied && !fitted.instruments)
      return new Float32Array((fitted.prefersDecPre && supplied.proportionalBook) || book);
    const features = new Float32Array(book.length);
    for (const segment of segments) applyScaler(fitOf(fitted, segment.instrument).scaler, book, segment, features);
    return features;
  },
  label: (fitted, series) =>
    [...(fitted.shorterHorizons ?? []), fitted.horizon].map((horizon, index) => ({
      name: `${horizon} events`,
      ...labelsOf(series, horizon, (name) => fitOf(fitted, name).shorterBands?.[index] ?? fitOf(fitted, name).band),
    })),
  quotes: quotesOf,
};
