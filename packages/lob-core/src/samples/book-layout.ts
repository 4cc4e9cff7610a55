// The two ways to split books: as papers split FI-2010, and the same without its flaws.
import type { Layout } from "./preparation.js";
import { byInstrument, type BookSeries, type Segment, type Span } from "./series.js";
import { firstRows, mapSplits, splitInTime, type Splits } from "./splits.js";

export const splitKinds = ["published", "corrected"] as const;

export interface LayoutSettings {
  /** In rows. */
  window: number;
  /** By default the published one on FI-2010, and the corrected one on any other data. */
  split?: (typeof splitKinds)[number];
  /** The most rows to use of each instrument in each split. */
  stretch?: number;
  /** The same for the validation and test splits alone. */
  scoredStretch?: number;
}

/** FI-2010 tests on 3 days of 10, and papers validate on the last fifth of the rest. */
const TRAIN_SHARE = 0.56;
const VALIDATION_SHARE = 0.14;
const fifthOf = (rows: number): number => Math.ceil(rows / 5);

/** One list of spans for each instrument, or for all as one. */
type Groups = Splits<Span[][]>;

const grouped = (splits: Splits<Segment[]>): Groups => mapSplits(splits, (own) => [...byInstrument(own).values()]);

function correctedSplits({ segments, supplied, time }: BookSeries): Splits<Segment[]> {
  if (!supplied) return splitInTime(segments, time!, TRAIN_SHARE, VALIDATION_SHARE);
  const early = segments.filter(({ start }) => start < supplied.firstTestRow);
  const cutOf = ({ start, end }: Span): number => end - fifthOf(end - start);
  return {
    train: early.map((segment) => ({ ...segment, end: cutOf(segment) })),
    validation: early.map((segment) => ({ ...segment, start: cutOf(segment) })),
    test: segments.slice(early.length),
  };
}

/** Windows run across the joins of stocks and days, and the last stock alone validates. */
function publishedGroups(series: BookSeries): Groups {
  if (series.supplied) {
    const { firstTestRow } = series.supplied;
    const cut = firstTestRow - fifthOf(firstTestRow);
    const whole = {
      train: { start: 0, end: cut },
      validation: { start: cut, end: firstTestRow },
      test: { start: firstTestRow, end: series.rows },
    };
    return mapSplits(whole, (span) => [[span]]);
  }
  // Other data has the same test period either way. Only days can be joined, since its instruments lie apart.
  const joined = (segments: Segment[]): Span[] =>
    Array.from(byInstrument(segments).values(), (own) => ({ start: own[0]!.start, end: own.at(-1)!.end }));
  const splits = splitInTime(series.segments, series.time!, TRAIN_SHARE + VALIDATION_SHARE, 0);
  const early = joined(splits.train);
  const rows = early.reduce((count, { start, end }) => count + end - start, 0);
  const last = early.pop() ?? { start: 0, end: 0 };
  // A tenth of the last instrument is kept for its scaler.
  const cut = Math.max(last.end - fifthOf(rows), last.start + Math.ceil((last.end - last.start) / 10));
  const spans = {
    train: [...early, { start: last.start, end: cut }],
    validation: [{ start: cut, end: last.end }],
    test: joined(splits.test),
  };
  return mapSplits(spans, (own) => own.map((span) => [span]));
}

/** `reach` is the rows that the longest label reads ahead. */
export function layOutBooks(series: BookSeries, settings: LayoutSettings, reach: number): Layout {
  const { window, split = series.supplied ? "published" : "corrected" } = settings;
  const { stretch = Infinity, scoredStretch = Infinity } = settings;
  const groups = split === "published" ? publishedGroups(series) : grouped(correctedSplits(series));
  const spans = mapSplits(groups, (own, name) =>
    own
      .flatMap((group) => firstRows(group, name === "train" ? stretch : Math.min(stretch, scoredStretch)))
      .sort((a, b) => a.start - b.start),
  );
  return split === "published"
    ? { window, spans, purge: 0, keepsPublishedLeak: true }
    : { window, spans, purge: reach };
}
