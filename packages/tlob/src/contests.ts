import { describeData } from "@lob-papers/lob-core";
import { bookDataset, codeIn, modelsOf, readBooks, rules, runContest } from "@lob-papers/lob-study";
import type { Contest, PreparedJob, SeriesJob, Study } from "@lob-papers/lob-study";
import type { Band } from "./labels.js";
import { own, rivals, type Settings } from "./protocol.js";

export type TlobStudy = Study<Settings>;

export const onFi2010 = async ({ data }: TlobStudy): Promise<boolean> => (await describeData(data)).kind === "fi-2010";

export async function readSeries(study: TlobStudy): Promise<SeriesJob> {
  return readBooks(study, (await onFi2010(study)) ? { allFeatures: true } : {});
}

/** How a table departs from the main one. */
interface Variation {
  band?: Band;
  /** Keeps FI-2010's hand-made features from the paper's two models, as they are from the rivals. */
  bookOnly?: boolean;
}

async function contestAt(study: TlobStudy, horizon: number, { band, bookOnly }: Variation): Promise<Contest> {
  const series = await readSeries(study);
  const preparation = codeIn(import.meta.url, "./labels.js", "preparation");
  const datasetWith = (more: { allFeatures?: true }): Promise<PreparedJob> =>
    bookDataset(study, horizon, {
      series,
      preparation,
      settings: { band: band ?? "half-mean", ...more },
      keys: { ...(band && { band }), ...(more.allFeatures && { features: "all" }) },
    });
  const [ours, theirs] = await Promise.all([modelsOf(own, study.settings), modelsOf(rivals, study.settings)]);
  const readsAll = !bookOnly && ours.length > 0 && (await onFi2010(study));
  const dataset = readsAll ? await datasetWith({ allFeatures: true }) : undefined;
  // The rivals are heavy, and no claim needs them under another band.
  const models = [...ours.map((model) => ({ ...model, dataset })), ...(band ? [] : theirs), ...rules];
  return runContest(study, await datasetWith({}), models);
}

/** One for each horizon. Tables that ask for the same share the jobs. */
export function contestsOf(study: TlobStudy, variation: Variation = {}): Promise<Contest[]> {
  return study.surviving(study.settings.horizons.map((horizon) => contestAt(study, horizon, variation)));
}
