// The steps that the tables share: the grid, the noise's parameters, and every model at each horizon.
import { mean } from "@lob-papers/lob-core";
import {
  codeIn,
  gridOf,
  periodOf,
  rules,
  runContest,
  unlessAll,
  type Contest,
  type FinishedJob,
  type PreparedJob,
  type SeriesJob,
  type Study,
} from "@lob-papers/lob-study";
import type { Fitted, PreparationSettings } from "./data/preparation.js";
import { BTC, modelsFor, type Market } from "./models.js";
import { isPaperSample } from "./published.js";
import type { Settings } from "./settings.js";
import type { Measures } from "./tasks/measure.js";
import type { TailFit, TailSettings } from "./tasks/tail-windows.js";

export type OurStudy = Study<Settings>;
type Label = PreparationSettings["label"];

export const PREPARATION = codeIn(import.meta.url, "./data/preparation.js", "preparation");
const SAMPLER = codeIn(import.meta.url, "./data/preparation.js", "readGridSeries");

export async function readGrid(study: OurStudy): Promise<SeriesJob> {
  const { seconds, levels } = study.settings;
  const series = await study.read(SAMPLER, gridOf(seconds, levels));
  const found = series.result.levels!;
  if (found < levels)
    study.warn(`The data has ${found} of the ${levels} levels, so a row has ${found} columns of OFI.`);
  return series;
}

export function isPaperSeries(series: SeriesJob): boolean {
  return isPaperSample({ instruments: series.result.instruments, period: periodOf(series) });
}

/** One of the tasks that look at the training rows' tails. */
export async function onTrainingRows<Result>(study: OurStudy, label: string, task: string): Promise<Result> {
  const { result } = await study.runner.run<Result>({
    label,
    task: codeIn(import.meta.url, "./tasks/measure.js", task),
    settings: { stretch: unlessAll(study.settings.stretch), window: study.settings.window },
    inputs: { series: (await readGrid(study)).key },
  });
  return result;
}

export const measuresOf = (study: OurStudy): Promise<Measures[]> =>
  onTrainingRows(study, "measure the tails", "measure");

/** The user's rate and α, or the paper's on its own data, or else the mean of those fitted to each instrument. */
export async function marketOf(study: OurStudy): Promise<Market> {
  const series = await readGrid(study);
  const choose = async (
    name: "rate" | "alpha",
    fitted: (measures: Measures) => number | undefined,
  ): Promise<number> => {
    const chosen = study.settings[name];
    if (chosen !== "auto") return chosen;
    if (isPaperSeries(series)) return BTC[name];
    const values = (await measuresOf(study)).flatMap((measures) => fitted(measures) ?? []);
    if (values.length > 0) return Number(mean(values).toFixed(3));
    study.warn(`The training rows move too little to fit the noise's ${name}, so it is the paper's ${BTC[name]}.`);
    return BTC[name];
  };
  return {
    rate: await choose("rate", ({ jumps }) => jumps?.rate),
    alpha: await choose("alpha", ({ ofiIndex }) =>
      ofiIndex ? Math.min(1.9, Math.max(1.1, ofiIndex.value)) : undefined,
    ),
    levels: series.result.levels!,
  };
}

export async function datasetAt(study: OurStudy, horizon: number, label: Label = "smoothed"): Promise<PreparedJob> {
  const { window, stretch } = study.settings;
  const settings: PreparationSettings = { window, horizon, label, stretch: unlessAll(stretch) };
  const keys = { horizon, ...(label === "forward" && { label }) };
  const dataset = await study.prepare(await readGrid(study), PREPARATION, settings, keys);
  if (!(dataset.result.fitted as Fitted).hasTrades)
    study.warn("The data has no trades, so the six features that come from them are 0.");
  return dataset;
}

/** Those of `names` that the settings choose, and the rules that learn nothing. */
export async function contestAt(study: OurStudy, horizon: number, names?: string[], label?: Label): Promise<Contest> {
  const [dataset, market] = await Promise.all([datasetAt(study, horizon, label), marketOf(study)]);
  return runContest(study, dataset, [...modelsFor(study.settings, market, names), ...rules]);
}

/** A horizon whose jobs fail leaves the others standing. */
export function atEachHorizon<T>(study: OurStudy, work: (horizon: number) => Promise<T>): Promise<T[]> {
  return study.surviving(study.settings.horizons.map(work));
}

export function tailsOf(
  study: OurStudy,
  dataset: PreparedJob,
  settings: TailSettings = {},
): Promise<FinishedJob<TailFit>> {
  return study.runner.run<TailFit>({
    label: `find the tail windows, horizon ${dataset.keys.horizon}`,
    task: codeIn(import.meta.url, "./tasks/tail-windows.js", "tailWindows"),
    settings,
    inputs: { dataset: dataset.key },
  });
}
