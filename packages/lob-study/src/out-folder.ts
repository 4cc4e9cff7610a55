// What is copied from the cache into a run's folder. Names end in the job's key, so nothing else is overwritten.
import { randomUUID } from "node:crypto";
import { constants } from "node:fs";
import { copyFile, mkdir, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { RECEIPT } from "./jobs/receipt.js";
import { describeKeys } from "./model.js";
import type { Keys } from "./results.js";
import { featureNames, type ModelOwner, type SavedModel } from "./saved-model.js";
import type { Fit } from "./study.js";
import { writeAtomically } from "./write-atomically.js";

export const safeName = (text: string): string => text.replace(/[^\w.-]+/g, "-").slice(0, 150);

export const nameOf = (keys: Keys, key: string): string => `${safeName(describeKeys(keys))}-${key.slice(0, 8)}`;

const sizeOf = (path: string): Promise<number | undefined> =>
  stat(path).then(
    ({ size }) => size,
    () => undefined,
  );

export async function copyAtomically(from: string, to: string): Promise<void> {
  const partial = `${to}.partial-${randomUUID()}`;
  await mkdir(dirname(to), { recursive: true });
  try {
    await copyFile(from, partial, constants.COPYFILE_FICLONE);
    await rename(partial, to);
  } finally {
    await rm(partial, { force: true });
  }
}

/** For a name that holds a job's key: a copy that an earlier run made is left alone. */
export async function copyOnce(from: string, to: string): Promise<void> {
  if ((await sizeOf(to)) !== (await stat(from)).size) await copyAtomically(from, to);
}

/** Returns the model's folder, relative to `out`. */
export async function saveModel(out: string, paper: ModelOwner, { keys, model, dataset, job }: Fit): Promise<string> {
  const folder = `models/${nameOf(keys, job.key)}`;
  for (const name of await readdir(job.folder))
    if (name !== RECEIPT) await copyOnce(join(job.folder, name), join(out, folder, name));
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
  if ((await sizeOf(path)) !== Buffer.byteLength(text)) await writeAtomically(path, text);
  return folder;
}
