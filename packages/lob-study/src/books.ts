// What papers share that forecast the mid-price's direction from windows of books, as is done on FI-2010.
import {
  counted,
  defaultSimulation,
  isFi2010,
  splitKinds,
  type EventSampling,
  type GridSampling,
} from "@lob-papers/lob-core";
import { z } from "zod";
import type { CodeRef } from "./jobs/job.js";
import type { DataOffer } from "./paper.js";
import type { Keys } from "./results.js";
import { countOrAll, listOf, paperSettings, unlessAll, type CommonSettings } from "./settings.js";
import { sharedTask, type PreparedJob, type SeriesJob, type Study } from "./study.js";

/** In events. */
export const FI2010_HORIZONS = [10, 20, 50, 100];

const rowSettings = {
  horizons: listOf(z.int().min(1).max(1_000_000)).default(FI2010_HORIZONS),
  eventsPerRow: z.int().min(1).default(10),
  levels: z.int().min(1).max(200).default(10),
  window: z.int().min(2).max(10_000).default(100),
  split: z.enum(splitKinds).optional(),
  stretch: countOrAll(),
  scoredStretch: countOrAll(),
};

/** A setting: the share of training labels that the band makes flat. */
export const flatShare = z
  .number()
  .min(0)
  .lt(1)
  .default(1 / 3);

export type BookSettings = CommonSettings & z.output<z.ZodObject<typeof rowSettings>>;

type BookDefaults = Pick<BookSettings, "models" | "seeds" | "window"> & { horizons?: number[] };

/** `paperSettings` with those of the rows, windows and splits. The first argument holds defaults. */
export function bookSettings<Own extends z.ZodRawShape>(
  { models, seeds, window, horizons: usual = FI2010_HORIZONS }: BookDefaults,
  own: Own,
): ReturnType<typeof paperSettings<typeof rowSettings & Own>> {
  const shape = {
    ...rowSettings,
    horizons: rowSettings.horizons.unwrap().default(usual),
    window: rowSettings.window.unwrap().default(window),
    ...own,
  };
  return paperSettings(models, seeds, shape).superRefine((settings, context) => {
    const { horizons, eventsPerRow } = settings as unknown as BookSettings;
    const uneven = horizons.find((horizon) => horizon % eventsPerRow !== 0);
    if (uneven !== undefined)
      context.addIssue(
        `A horizon counts events and must be a whole number of rows: ${uneven} is no multiple of eventsPerRow, ${eventsPerRow}.`,
      );
  });
}

/** To spread into `definePaper`, for a paper whose own data is FI-2010 and which can run on any books. */
export const bookPaper = {
  simulation: defaultSimulation,
  needs: ({ hasBooks }: DataOffer): string | undefined => (hasBooks ? undefined : "order books"),
  isPaperData: isFi2010,
};

/** The whole budget of a paper with `bookSettings` whose longest recipe has so many epochs. */
export function bookBudget(epochs: number): Record<"epochs" | "stretch" | "scoredStretch", number> {
  return { epochs, stretch: Infinity, scoredStretch: Infinity };
}

/** The study's data, sampled as its settings say. */
export function readBooks(study: Study<BookSettings>, more: Partial<EventSampling> = {}): Promise<SeriesJob> {
  const { eventsPerRow, levels } = study.settings;
  return study.readBooks({ eventsPerRow, levels, ...more });
}

/** A row every so many seconds. Up to six empty bins repeat the book before them, and more end the segment. */
export function gridOf(seconds: number, levels: number): GridSampling {
  return { seconds, levels, longestRepeat: 6 * seconds };
}

/** Whether the rows came normalised and labelled, as FI-2010's do. */
export const isSupplied = (series: SeriesJob): boolean => series.result.period === null;

export const usualBookPreparation: CodeRef = sharedTask("prepare", "bookPreparation");

export interface BookDatasetOptions {
  /** By default what `readBooks` gives. */
  series?: SeriesJob;
  /** Names what `bookPreparationWith` made. By default lob-core's `bookPreparation`. */
  preparation?: CodeRef;
  /** The preparation's further settings, and any that differ from the study's. */
  settings?: object;
  /** What tells it from the study's other datasets, beside its horizon. */
  keys?: Keys;
}

/** Windows of z-scored books, labelled `horizon` events ahead. */
export async function bookDataset(
  study: Study<BookSettings>,
  horizon: number,
  { series: given, preparation = usualBookPreparation, settings, keys }: BookDatasetOptions = {},
): Promise<PreparedJob> {
  const series = given ?? (await readBooks(study));
  const { window, split = isSupplied(series) ? "published" : "corrected", stretch, scoredStretch } = study.settings;
  const layout = { window, split, stretch: unlessAll(stretch), scoredStretch: unlessAll(scoredStretch) };
  return study.prepare(series, preparation, { ...layout, horizon, ...settings }, { horizon, ...keys });
}

/** A table's note on the units. */
export function describeBooks({ settings }: Study<BookSettings>, { result }: SeriesJob): string {
  return `Horizons count events. A window is ${settings.window} books of ${counted(result.levels!, "level")}, one for every ${counted(settings.eventsPerRow, "event")}, of ${result.instruments.join(", ")}.`;
}
