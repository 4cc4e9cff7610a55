// Showing, checking and pruning a cache, also beside running studies.
import { existsSync, lstatSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "@lob-papers/lob-core";
import type { Cache } from "./cache.js";
import { ifPossible } from "./disk.js";
import { ownerLives } from "./owner.js";
import { readReceipt, RECEIPT, verify } from "./receipt.js";
import { ArrayFolder } from "./slurm/array-folder.js";
import { hasEnded, queuedTasks } from "./slurm/commands.js";
import { listsInUse } from "./usage.js";

export interface CacheItem {
  kind: "job" | "checkpoint" | "support";
  /** A job's key, or a file's name. */
  name: string;
  path: string;
  /** Only a finished job has one. */
  label?: string;
  bytes: number;
  lastUsed: Date;
}

export interface Removal {
  removed: CacheItem[];
  /** Kept because a running study or a queued task uses them. */
  inUse: CacheItem[];
}

function bytesAt(path: string): number {
  const status = lstatSync(path);
  return status.isDirectory()
    ? readdirSync(path).reduce((sum, name) => sum + bytesAt(join(path, name)), 0)
    : status.size;
}

/** Both a name and a look of ours are needed, since a cache may have been put among other files. */
export function listCache(cache: Cache): { items: CacheItem[]; runningStudies: number } {
  if (!cache.exists())
    throw new InputError(`${cache.root} is not a lob-papers cache. Name the right one with --cache.`);
  const item = (kind: CacheItem["kind"], path: string, name = basename(path), label?: string): CacheItem[] =>
    ifPossible(() => [{ kind, name, path, label, bytes: bytesAt(path), lastUsed: lstatSync(path).mtime }]) ?? [];
  const paths = (shelf: "jobs" | "code" | "hashes" | "slurm"): string[] =>
    cache.names(shelf).map((name) => cache.path(shelf, name));
  const items = [
    ...paths("jobs")
      .filter((folder) => existsSync(join(folder, RECEIPT)))
      .flatMap((folder) => item("job", folder, undefined, readReceipt(folder)?.label)),
    ...cache.names("work").flatMap((key) => item("checkpoint", cache.checkpointOf(key), key)),
    ...[...paths("code"), ...paths("slurm")].flatMap((path) => item("support", path)),
    ...paths("hashes")
      .flatMap((path) => item("support", path))
      .filter(({ bytes }) => bytes === 64),
  ];
  return { items, runningStudies: listsInUse(cache).length };
}

/** Text that names every array in Slurm's queue, with its jobs' keys, inputs and code. */
async function queuedWork(cache: Cache): Promise<string> {
  const arrays = cache.names("slurm");
  const queue = arrays.length > 0 ? await queuedTasks().catch(() => []) : [];
  const live = new Set(queue.filter(({ state }) => !hasEnded(state)).map(({ name }) => name));
  return JSON.stringify(
    arrays.filter((name) => live.has(name)).map((name) => [name, new ArrayFolder(cache, name).orders()]),
  );
}

/** Removes what has not been used since a time, and what killed runs left behind. */
export async function pruneCache(cache: Cache, unusedSince: Date, dryRun = false): Promise<Removal> {
  const old = listCache(cache).items.filter(({ lastUsed }) => lastUsed <= unusedSince);
  const queued = await queuedWork(cache);
  const removal: Removal = { removed: [], inUse: [] };
  for (const item of old) {
    const isFree = (): boolean =>
      ![queued, ...listsInUse(cache)].some((list) => list.includes(item.name)) &&
      !(item.kind === "checkpoint" && cache.claimsOn(item.name).some(ownerLives));
    // A study lists an entry before it reads it, so the second look, once the entry is out of reach, is decisive.
    const gone = isFree() && (dryRun || (await cache.remove(item.path, isFree)));
    (gone ? removal.removed : removal.inUse).push(item);
  }
  if (!dryRun) await cache.sweep();
  return removal;
}

/** Hashes every file again, which also finds damage that left no trace in the file's times. Removes the damaged jobs. */
export async function checkCache(cache: Cache): Promise<CacheItem[]> {
  const damaged: CacheItem[] = [];
  for (const item of listCache(cache).items.filter(({ kind }) => kind === "job")) {
    const receipt = readReceipt(item.path);
    if (!(receipt && (await verify(item.path, receipt, true))) && (await cache.remove(item.path))) damaged.push(item);
  }
  return damaged;
}
