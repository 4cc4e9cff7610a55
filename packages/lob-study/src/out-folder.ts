// What is copied from the cache into a run's folder. Names end in the job's key, so nothing else is overwritten.
import { constants } from "node:fs";
import { copyFile, readdir, readFile, stat, utimes } from "node:fs/promises";
import { join, relative } from "node:path";
import { RECEIPT } from "./jobs/receipt.js";
import { describeKeys } from "./model.js";
import type { Keys } from "./results.js";
import { featureNames, type ModelOwner, type SavedModel } from "./saved-model.js";
import type { Fit } from "./study.js";
import { fillAtomically, writeAtomically } from "./write-atomically.js";

export const safeName = (text: string): string => text.replace(/[^\w.-]+/g, "-").slice(0, 150);

export const nameOf = (keys: Keys, key: string): string => `${safeName(describeKeys(keys))}-${key.slice(0, 8)}`;

/** A copy has its original's time, which tells it from that of a job that was done again and came out otherwise. */
export async function copyIfChanged(from: string, to: string): Promise<void> {
  const [{ size, atime, mtime }, copy] = [await stat(from), await stat(to).catch(() => undefined)];
  if (copy?.size === size && copy.mtime.getTime() === mtime.getTime()) return;
  await fillAtomically(to, (partial) => copyFile(from, partial, constants.COPYFILE_FICLONE));
  await utimes(to, atime, mtime).catch(() => undefined); // some file servers refuse, and are copied to every time
}

/** Returns the model's folder, relative to `out`. */
export async function saveModel(out: string, paper: ModelOwner, { keys, model, dataset, job }: Fit): Promise<string> {
  const folder = `models/${nameOf(keys, job.key)}`;
  for (const file of await readdir(job.folder, { recursive: true, withFileTypes: true })) {
    const name = relative(job.folder, join(file.parentPath, file.name));
    if (file.isFile() && name !== RECEIPT) await copyIfChanged(join(job.folder, name), join(out, folder, name));
  }
  const { shape, fitted } = dataset.result;
  const inputs = model.learnsNothing ? undefined : paper.models?.inputsOf(fitted, model.name);
  const saved: SavedModel = {
    formatVersion: 1,
    paper: paper.id,
    model: model.name,
    options: model.options,
    shape,
    features: inputs && featureNames(inputs, shape.featureCount),
    preparation: fitted,
  };
  const [path, text] = [join(out, folder, "model.json"), JSON.stringify(saved, null, 2)];
  if ((await readFile(path, "utf8").catch(() => undefined)) !== text) await writeAtomically(path, text);
  return folder;
}
