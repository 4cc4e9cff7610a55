// FI-2010 as the paper used it, and any other book prepared as FI-2010 was.
import {
  applyScaler,
  byInstrument,
  firstRows,
  fitBand,
  fitScaler,
  futureMeanLabels,
  InputError,
  mapSplits,
  midsOf,
  MOVES,
  quotesOf,
  splitInTime,
  suppliedLabels,
} from "@lob-papers/lob-core";
import type { BookSeries, Layout, Output, Preparation, Scaler, Segment, Span, Supplied } from "@lob-papers/lob-core";

export interface PreparationSettings {
  /** In rows. */
  window: number;
  /** In events. */
  horizon: number;
  /** The share of training labels that the band makes flat. */
  flatShare: number;
  /** The most rows to use of each instrument in each split. */
  stretch?: number;
}

interface InstrumentFit {
  instrument: string;
  scaler: Scaler;
  band: number;
}

export interface Fitted {
  eventsPerRow: number;
  levels: number;
  horizon: number;
  /** Null for FI-2010, which comes normalised and labelled. */
  instruments: InstrumentFit[] | null;
}

/** FI-2010 tests on 3 days of 10, and the paper validates on the last fifth of the rest. */
const TRAIN_SHARE = 0.56;
const VALIDATION_SHARE = 0.14;

/** The paper's split, whose windows run across the joins of stocks and days. */
function publishedLayout(
  { rows }: BookSeries,
  { firstTestRow }: Supplied,
  { window, stretch = Infinity }: PreparationSettings,
): Layout {
  const cut = Math.floor((4 * firstTestRow) / 5);
  const whole = {
    train: { start: 0, end: cut },
    validation: { start: cut, end: firstTestRow },
    test: { start: firstTestRow, end: rows },
  };
  return { window, purge: 0, keepsPublishedLeak: true, spans: mapSplits(whole, (span) => firstRows([span], stretch)) };
}

function chronologicalLayout(series: BookSeries, { window, horizon, stretch = Infinity }: PreparationSettings): Layout {
  const splits = splitInTime(series.segments, series.time!, TRAIN_SHARE, VALIDATION_SHARE);
  const spans = mapSplits(splits, (segments) =>
    [...byInstrument(segments).values()].flatMap((own) => firstRows(own, stretch)),
  );
  return { window, purge: horizon / series.eventsPerRow, spans };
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
  { horizon, flatShare }: PreparationSettings,
): InstrumentFit[] {
  const mids = midsOf(quotesOf(series)!);
  return Array.from(byInstrument(series.segments), ([instrument, segments]) => {
    const spans = overlap(segments, train);
    const band = fitBand(mids, spans, horizon / series.eventsPerRow, flatShare);
    if (Number.isNaN(band)) {
      throw new InputError(
        `${instrument} starts on ${segments[0]!.day}, too late for the training period, the first 56% of all rows. Give every instrument the same days.`,
      );
    }
    return { instrument, scaler: fitScaler(series.book, 4 * series.levels, spans), band };
  });
}

function fitOf({ instruments }: Fitted, name: string): InstrumentFit {
  const found = instruments?.find(({ instrument }) => instrument === name);
  if (!found) throw new InputError(`The model was not fitted on ${name}, so it has no scaler for it.`);
  return found;
}

function labelsOf(fitted: Fitted, series: BookSeries): Omit<Output, "name"> {
  const { horizon } = fitted;
  const k = horizon / series.eventsPerRow;
  if (!series.supplied)
    return futureMeanLabels(midsOf(quotesOf(series)!), series.segments, k, (name) => fitOf(fitted, name).band);
  const { labels } = series.supplied;
  const supplied = labels.find(({ events }) => events === horizon);
  if (!supplied)
    throw new InputError(
      `This data has labels for horizons of ${labels.map(({ events }) => events).join(", ")} events, not ${horizon}.`,
    );
  return suppliedLabels(supplied.classes, series.segments, k);
}

export const horizonName = (events: number): string => `${events} events`;

export const bookPreparation: Preparation<BookSeries, PreparationSettings, Fitted> = {
  classes: MOVES,
  layOut: (series, settings) =>
    series.supplied ? publishedLayout(series, series.supplied, settings) : chronologicalLayout(series, settings),
  fit(series, train, settings) {
    const { eventsPerRow, levels, supplied } = series;
    return {
      eventsPerRow,
      levels,
      horizon: settings.horizon,
      instruments: supplied ? null : fitInstruments(series, train, settings),
    };
  },
  apply(fitted, { book, segments, levels, eventsPerRow, supplied }) {
    if (levels !== fitted.levels || eventsPerRow !== fitted.eventsPerRow) {
      throw new InputError(
        `The model reads ${fitted.levels} levels every ${fitted.eventsPerRow} events, not ${levels} every ${eventsPerRow}.`,
      );
    }
    if (supplied && !fitted.instruments) return new Float32Array(book);
    const features = new Float32Array(book.length);
    for (const segment of segments) applyScaler(fitOf(fitted, segment.instrument).scaler, book, segment, features);
    return features;
  },
  label: (fitted, series) => [{ name: horizonName(fitted.horizon), ...labelsOf(fitted, series) }],
  quotes: quotesOf,
};
