import { join } from "node:path";
import { groupBy } from "@lob-papers/lob-core";
import { describeKeys } from "./model.js";
import { copyIfChanged, nameOf, saveModel } from "./out-folder.js";
import type { JobRecord, Keys } from "./results.js";
import type { ModelOwner } from "./saved-model.js";
import { sharedTask, type Run, type Study } from "./study.js";

/** Jobs end in any order, and the results must not show it. */
export const inOrder = new Intl.Collator("en", { numeric: true }).compare;

/** One item for each job. Where tables give a job different keys, the shortest stand. */
function distinct<Item extends { job: { key: string } }>(items: Item[], keysOf: (item: Item) => Keys): Item[] {
  const name = (item: Item): string => describeKeys(keysOf(item));
  const shortest = (a: Item, b: Item): number => name(a).length - name(b).length || inOrder(name(a), name(b));
  return Array.from(groupBy(items, ({ job }) => job.key).values(), (same) => same.sort(shortest)[0]!).sort(
    (a, b) => inOrder(name(a), name(b)) || inOrder(a.job.key, b.job.key),
  );
}

const keysOfRun = ({ fit, dataset }: Run): Keys => ({ ...fit.keys, ...dataset.keys });

async function savePredictions(study: Study<unknown>, out: string, run: Run): Promise<string> {
  const keys = keysOfRun(run);
  const { key, folder, result } = await study.runner.run<string>({
    label: `write the predictions of ${describeKeys(keys)}`,
    task: sharedTask("predictions", "predictions"),
    settings: null,
    inputs: { dataset: run.dataset.key, run: run.job.key },
  });
  const path = `predictions/${nameOf(keys, key)}.parquet`;
  await copyIfChanged(join(folder, result), join(out, path));
  return path;
}

function confusionOf(runs: Run[]): JobRecord["confusion"] {
  return runs.flatMap(({ job, dataset }) =>
    Object.entries(job.result).flatMap(([output, { confusion }]) =>
      confusion && dataset.result.windows.train > 0
        ? [{ output, classes: dataset.result.shape.classes!, counts: confusion }]
        : [],
    ),
  );
}

/** Saves each fit so far into `out` and describes it. Predictions are jobs, and so wait for the run's end. */
export function recordJobs(
  study: Study<unknown>,
  paper: ModelOwner,
  out: string,
  isFinal: boolean,
): Promise<JobRecord[]> {
  const runsByFit = groupBy(distinct(study.runs, keysOfRun), ({ fit }) => fit.job.key);
  return Promise.all(
    distinct(study.fits, ({ keys }) => keys).map(async (fit) => {
      const runs = runsByFit.get(fit.job.key) ?? [];
      return {
        keys: fit.keys,
        cached: fit.job.cached,
        model: await saveModel(out, paper, fit),
        predictions: isFinal ? await study.surviving(runs.map((run) => savePredictions(study, out, run))) : [],
        confusion: confusionOf(runs),
        ...fit.job.result,
      };
    }),
  );
}
