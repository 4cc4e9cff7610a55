import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { DataShape } from "@lob-papers/lob-core";
import { RECEIPT } from "./jobs/cache.js";
import { describeKeys, type Fit } from "./study.js";
import { writeAtomically } from "./write-atomically.js";

/** model.json: with the learner's own files beside it, all that is needed to forecast from raw rows. */
export interface SavedModel {
  formatVersion: 1;
  paper: string;
  model: string;
  options: unknown;
  shape: DataShape;
  /** What the paper's preparation fitted: scalers, bands and sampling. */
  preparation: unknown;
}

/** Copies a fit out of the cache. The folder's name ends in the job's key, so no other model is overwritten. */
export async function saveModel(out: string, paper: string, { keys, model, dataset, job }: Fit): Promise<string> {
  const folder = `models/${describeKeys(keys).replace(/[^\w.-]+/g, "-")}-${job.key.slice(0, 8)}`;
  for (const name of await readdir(job.folder)) {
    if (name !== RECEIPT) await writeAtomically(join(out, folder, name), await readFile(join(job.folder, name)));
  }
  const { shape, fitted } = dataset.result;
  const saved: SavedModel = {
    formatVersion: 1,
    paper,
    model: model.name,
    options: model.options,
    shape,
    preparation: fitted,
  };
  await writeAtomically(join(out, folder, "model.json"), JSON.stringify(saved, null, 2));
  return folder;
}
