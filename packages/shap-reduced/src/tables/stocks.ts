// The instruments of a study. Each is read, prepared and fitted alone, so memory does not grow with their number.
import { InputError, type DataSource } from "@lob-papers/lob-core";
import {
  codeIn,
  describeKeys,
  fromEach,
  unlessAll,
  type CodeRef,
  type Keys,
  type PreparedJob,
  type SeriesJob,
  type Study,
} from "@lob-papers/lob-study";
import { preparation, sampler } from "../models.js";
import { groupOf, type Group } from "../published.js";
import { hoursOf, type Settings } from "../settings.js";
import type { Profile } from "../tasks/trades.js";
import type { Fitted, PreparationSettings } from "../trades/preparation.js";
import type { Sampling } from "../trades/series.js";

export interface Stock {
  instrument: string;
  /** Every trade, untrimmed. */
  series: SeriesJob;
  /** Under the study's own settings. */
  dataset: PreparedJob;
  profile: Profile;
  group: Group;
}

export const ownTask = (file: string, name: string): CodeRef => codeIn(import.meta.url, `../tasks/${file}.js`, name);

export const fittedOf = (dataset: PreparedJob): Fitted => dataset.result.fitted as Fitted;

export function only(data: DataSource, instrument: string): DataSource {
  return { ...data, selection: { ...data.selection, instruments: [instrument] } };
}

export async function instrumentsOf(study: Study<Settings>, data: DataSource): Promise<string[]> {
  const job = { label: "list the instruments", task: ownTask("trades", "instruments"), settings: null, data };
  return (await study.runner.run<string[]>(job)).result;
}

export async function profileOf(study: Study<Settings>, series: SeriesJob): Promise<Profile> {
  const label = `describe the trades of ${series.result.instruments.join()}`;
  const job = { label, task: ownTask("trades", "profile"), settings: null, inputs: { series: series.key } };
  return (await study.runner.run<Profile>(job)).result;
}

/** A 5-for-4 split, the smallest that is common. */
const SMALLEST_SPLIT = 1.24;

export function warnOfSplits(study: Study<Settings>, instrument: string, days: Profile["days"]): void {
  days.slice(1).forEach(({ day, open }, before) => {
    const { day: eve, close } = days[before]!;
    if (day === eve || Math.max(open / close, close / open) < SMALLEST_SPLIT) return;
    study.warn(
      `${instrument} went from ${close} to ${open} between ${eve} and ${day}, as in a stock split. Its volumes and its returns a tick then change scale, so one set of scales and parameters does not suit both sides.`,
    );
  });
}

export function prepareRows(
  study: Study<Settings>,
  series: SeriesJob,
  settings: PreparationSettings,
  keys: Keys,
): Promise<PreparedJob> {
  return study.prepare(series, preparation, { ...settings, sampling: { hours: hoursOf(study.settings.hours) } }, keys);
}

/** The samples under the study's settings, with some changed. Untrimmed, they keep the series's rows. */
export async function datasetOf(
  study: Study<Settings>,
  { instrument, series }: Pick<Stock, "instrument" | "series">,
  changes: Partial<Pick<Settings, "trim" | "days" | "lags" | "scaling">> = {},
): Promise<PreparedJob> {
  const { trim, days, lags, scaling } = { ...study.settings, ...changes };
  const keys = { instrument, ...changes };
  const settings = { lags, wholeSample: scaling === "whole-sample" };
  if ((trim === "off" && days === "apart") || series.result.rows === 0)
    return prepareRows(study, series, settings, keys);
  const { key, folder, result } = await study.runner.run<string[]>({
    label: `trim ${describeKeys(keys)}`,
    task: ownTask("trades", "trim"),
    settings: { trim, days },
    inputs: { series: series.key },
  });
  for (const warning of result) study.warn(warning);
  return prepareRows(study, { ...series, key, folder }, settings, keys);
}

/** Undefined, with a warning, where there is too little data for the dataset. */
export async function ifEnough(
  study: Study<Settings>,
  name: string,
  dataset: Promise<PreparedJob>,
): Promise<PreparedJob | undefined> {
  try {
    return await dataset;
  } catch (error) {
    // A full disk or a file that changed is an input error too, and must not drop an instrument.
    if (!(error instanceof InputError && error.message.startsWith("Too little data"))) throw error;
    study.warn(`${name} is left out. ${error.message}`);
    return undefined;
  }
}

/** Those with enough trades, by name. */
export async function stocksOf(study: Study<Settings>): Promise<Stock[]> {
  const sampling: Sampling = { hours: hoursOf(study.settings.hours), stretch: unlessAll(study.settings.stretch) };
  const instruments = await instrumentsOf(study, study.data);
  const stocks = instruments.map(async (instrument): Promise<Stock[]> => {
    const series = await study.read(sampler, sampling, only(study.data, instrument));
    const preparing = datasetOf(study, { instrument, series });
    const dataset = await (instruments.length === 1 ? preparing : ifEnough(study, instrument, preparing));
    if (!dataset) {
      study.instruments.delete(instrument); // so that claims speak of the others
      return [];
    }
    const profile = await profileOf(study, series);
    warnOfSplits(study, instrument, profile.days);
    return [{ instrument, series, dataset, profile, group: groupOf(profile.spreadTicks) }];
  });
  const found = (await study.surviving(stocks)).flat();
  if (found.length === 0 && study.failures.size === 0)
    throw new InputError(
      `None of the ${instruments.length} instruments has enough trades. Use more data, or longer hours.`,
    );
  return found;
}

/** The work's results for every instrument, but for those whose jobs failed. */
export async function forEachStock<T>(study: Study<Settings>, work: (stock: Stock) => Promise<T[]>): Promise<T[]> {
  return fromEach(study, await stocksOf(study), work);
}
