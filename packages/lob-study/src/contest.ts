// Models fitted over seeds and scored on the same samples: what every table compares.
import { isBetter, mean, type MetricName } from "@lob-papers/lob-core";
import { describeKeys, keysOf, type Model } from "./model.js";
import type { Keys } from "./results.js";
import type { CommonSettings } from "./settings.js";
import type { PreparedJob, Run, Study } from "./study.js";

const FEWEST_SEEDS = 3;

export interface Row {
  model: Model;
  /** One for each seed that ran. None if the model is unavailable or failed. */
  runs: Run[];
  flags: string[];
  limits: string[];
}

export interface Contest {
  /** Added to the keys of its cells. */
  keys: Keys;
  dataset: PreparedJob;
  output: string;
  rows: Row[];
}

export type Arena = Omit<Contest, "rows">;

const hasCollapsed = (counts: number[][] | null): boolean =>
  counts?.filter((_, called) => counts.some((row) => row[called]! > 0)).length === 1;

/** A recipe that validates nothing keeps its last epoch anyway. Its training loss tells instead. */
function wasStillImproving({ fit }: Run): boolean {
  const { epochs = [], bestEpoch } = fit.job.result;
  const last = epochs.at(-1);
  if (!last || Number.isFinite(last.validation)) return bestEpoch === epochs.length;
  return epochs.every(({ trainLoss }) => trainLoss >= last.trainLoss);
}

/** Flags what a reader must know of the runs, of which `wanted` were asked for. */
export function rowOf(study: Study<unknown>, arena: Arena, model: Model, runs: Run[], wanted = runs.length): Row {
  if (runs.length === 0) {
    const reason = model.unavailable ?? "failed";
    return { model, runs, flags: [reason], limits: [`${model.name} did not run`] };
  }
  const name = describeKeys({ ...keysOf(model), ...arena.keys });
  const flag = (text: string, count: number): string[] =>
    count === 0 ? [] : [count === runs.length ? text : `${text} in ${count} of ${runs.length} seeds`];
  const collapses = runs.filter(({ job }) => !model.learnsNothing && hasCollapsed(job.result[arena.output]!.confusion));
  const collapsed = flag("collapsed", collapses.length);
  if (collapses.length > 0 && !model.auxiliary)
    study.warn(`${name} ${collapsed[0]}: every test window gets one class.`);
  if (runs.length < wanted) study.warn(`${name} is the mean of only ${runs.length} of ${wanted} seeds.`);
  return {
    model,
    runs,
    flags: [...collapsed, ...flag("still improving", runs.filter(wasStillImproving).length)],
    limits: [
      ...(model.seeded && runs.length < FEWEST_SEEDS ? [`under ${FEWEST_SEEDS} seeds`] : []),
      ...(runs.length < wanted ? [`a seed of ${model.name} failed`] : []),
    ],
  };
}

/** Fits every model with each of the study's seeds. `output` and `keys` matter where the dataset has several outputs. */
export async function runContest(
  study: Study<CommonSettings>,
  dataset: PreparedJob,
  models: Model[],
  { output = dataset.result.shape.outputNames[0]!, keys = dataset.keys }: Partial<Pick<Arena, "output" | "keys">> = {},
): Promise<Contest> {
  const arena = { keys, dataset, output };
  const runnable = models.filter(({ name, needsQuotes }) => {
    if (!needsQuotes || dataset.result.hasQuotes) return true;
    study.warn(`${name} is left out: it needs raw prices and sizes, which this data does not have.`);
    return false;
  });
  const train = async (model: Model): Promise<Row> => {
    const own = model.dataset ?? dataset;
    const seeds = model.unavailable ? [] : model.seeded ? study.settings.seeds : [undefined];
    const runs = seeds.map(async (seed) => study.score(await study.fit(own, model, seed), dataset, own));
    return rowOf(study, arena, model, await study.surviving(runs), seeds.length);
  };
  return { ...arena, rows: await Promise.all(runnable.map(train)) };
}

/** What each contest, or other part of a table, gives: in order, and without those whose jobs failed. */
export async function fromEach<Part, Item>(
  study: Study<unknown>,
  parts: readonly Part[],
  make: (part: Part) => Promise<Item[]>,
): Promise<Item[]> {
  return (await study.surviving(parts.map((part) => make(part)))).flat();
}

export const hasRun = ({ runs }: Pick<Row, "runs">): boolean => runs.length > 0;

/** The first row of a name, whether or not it ran. */
export function rowNamed({ rows }: Contest, name: string): Row | undefined {
  return rows.find(({ model }) => model.name === name);
}

/** The mean over seeds on the validation samples. */
export function validationScore({ runs }: Pick<Row, "runs">, output: string, metric: MetricName): number {
  return mean(runs.map(({ job }) => job.result[output]!.validation?.[metric] ?? NaN));
}

/** The best first, without those that have no score. A tie keeps the given order. */
export function rankOnValidation<Item extends Pick<Row, "runs">>(
  rows: Item[],
  output: string,
  metric: MetricName,
): Item[] {
  const score = (row: Item): number => validationScore(row, output, metric) * (isBetter(metric, 1, 0) ? 1 : -1);
  return rows.filter((row) => Number.isFinite(score(row))).sort((a, b) => score(b) - score(a));
}

/** The rows' forecasts as a job's inputs, and each row's names for them. */
export function forecastInputs(rows: Row[]): { inputs: Record<string, string>; names: string[][] } {
  const names = rows.map(({ runs }, row) => runs.map((_, seed) => `row${row}seed${seed}`));
  const pairs = rows.flatMap(({ runs }, row) => runs.map(({ job }, seed) => [names[row]![seed]!, job.key] as const));
  return { inputs: Object.fromEntries(pairs), names };
}
