// Frozen models on a later period.
import { InputError } from "@lob-papers/lob-core";
import { rowOf, type Contest, type Row } from "../contest.js";
import { periodOf, type Run, type SeriesJob, type Study } from "../study.js";

export const NO_LATER_DATA = "no later period was given with --later-data or --later-from";

/** The later data, or a part of it, sampled as `series` was. Await it before training, so that an overlap fails early. */
export async function readLater(study: Study<unknown>, series: SeriesJob, data = study.laterData!): Promise<SeriesJob> {
  const later = await study.read(series.sampler, series.sampling, data, true);
  const [before, after] = [series.result.period, later.result.period];
  if (!before || !after)
    throw new InputError("A later period needs data with times, to show that it is later. FI-2010 has none.");
  if (BigInt(after[0]) <= BigInt(before[1])) {
    throw new InputError(
      `The later data starts at ${periodOf(later)!.first.toISOString()}, but the data runs until ${periodOf(series)!.last.toISOString()}. They must not overlap.`,
    );
  }
  return later;
}

/** The contest's models, weights, scalers and bands on another series: at most `stretch` rows an instrument. */
export async function frozenContest(
  study: Study<unknown>,
  contest: Contest,
  series: SeriesJob,
  { keys = { period: "later" }, stretch }: { keys?: Contest["keys"]; stretch?: number } = {},
): Promise<Contest> {
  const freeze = (dataset: Contest["dataset"]): Promise<Contest["dataset"]> =>
    study.freeze(dataset, series, { ...dataset.keys, ...keys }, stretch);
  const arena = { keys: { ...contest.keys, ...keys }, dataset: await freeze(contest.dataset), output: contest.output };
  const rescore = async ({ fit }: Run): Promise<Run> => study.score(fit, arena.dataset, await freeze(fit.dataset));
  const rescoreRow = async ({ model, runs, limits }: Row): Promise<Row> => {
    const row = rowOf(study, arena, model, await study.surviving(runs.map(rescore)), runs.length);
    return { ...row, limits: [...limits, ...row.limits] };
  };
  return { ...arena, rows: await Promise.all(contest.rows.map(rescoreRow)) };
}
