import { counted } from "@lob-papers/lob-core";
import { Cache, checkCache, listCache, pruneCache, type CacheItem } from "@lob-papers/lob-study";
import { InvalidArgumentError, Option, type Command } from "commander";
import prettyBytes from "pretty-bytes";

export const DEFAULT_CACHE = ".lob-cache";
const DAY_MS = 86_400_000;

interface Options {
  cache: string;
  json?: boolean;
}

function days(text: string): number {
  if (!/^\d{1,5}(\.\d+)?$/.test(text)) throw new InvalidArgumentError("It must be a number of days, such as 7.");
  return Number(text);
}

async function nameOf({ label, name }: CacheItem): Promise<string> {
  return (await import("@lob-papers/lob-report")).printable(label ?? name);
}

const bytesOf = (items: CacheItem[]): number => items.reduce((sum, { bytes }) => sum + bytes, 0);

function describe(items: CacheItem[]): string {
  const count = (wanted: CacheItem["kind"]): number => items.filter(({ kind }) => kind === wanted).length;
  return `${counted(count("job"), "finished job")}, ${counted(count("checkpoint"), "checkpoint")}, ${prettyBytes(bytesOf(items))}`;
}

async function show({ cache: folder, json }: Options): Promise<void> {
  const cache = new Cache(folder);
  const { items, runningStudies } = listCache(cache);
  if (json) return console.log(JSON.stringify({ cache: cache.root, bytes: bytesOf(items), runningStudies, items }));
  console.log(`${cache.root}: ${describe(items)}; in use by ${counted(runningStudies, "run")}.`);
  for (const age of [1, 7, 30]) {
    const unused = items.filter(({ lastUsed }) => lastUsed.getTime() < Date.now() - age * DAY_MS);
    if (unused.length > 0) console.log(`  Unused for ${counted(age, "day")}: ${describe(unused)}.`);
  }
  const largest = items.filter(({ kind }) => kind === "job").sort((a, b) => b.bytes - a.bytes);
  if (largest.length > 0) console.log("The largest jobs, with their last use:");
  for (const job of largest.slice(0, 10))
    console.log(
      `${prettyBytes(job.bytes).padStart(9)}  ${job.lastUsed.toISOString().slice(0, 10)}  ${await nameOf(job)}`,
    );
}

async function prune(options: Options & { olderThan: number; all?: boolean; dryRun?: boolean }): Promise<void> {
  // A file server's clock may be ahead of ours.
  const since = options.all ? new Date(8e15) : new Date(Date.now() - options.olderThan * DAY_MS);
  const removal = await pruneCache(new Cache(options.cache), since, options.dryRun);
  if (options.json) return console.log(JSON.stringify(removal));
  console.log(`${options.dryRun ? "Would remove" : "Removed"} ${describe(removal.removed)}.`);
  if (removal.inUse.length > 0) console.log(`Kept, as in use: ${describe(removal.inUse)}.`);
}

async function check({ cache, json }: Options): Promise<void> {
  const damaged = await checkCache(new Cache(cache));
  if (json) return console.log(JSON.stringify({ damaged }));
  for (const job of damaged) console.log(`Damaged, and removed: ${await nameOf(job)}`);
  if (damaged.length === 0) console.log("Every finished job is whole.");
}

export function addCacheCommand(program: Command): void {
  const cache = program.command("cache").description("show, prune or check the cache");
  const add = (name: string, description: string): Command =>
    cache
      .command(name, { isDefault: name === "show" })
      .description(description)
      .option("--cache <dir>", "the cache", DEFAULT_CACHE)
      .option("--json", "print only JSON on standard output");
  add("show", "its size, what is unused, and the largest jobs").action(show);
  add("prune", "remove what has not been used for a while, except what a running study uses")
    .option("--older-than <days>", "how long unused", days, 30)
    .addOption(new Option("--all", "whatever its age").conflicts("olderThan"))
    .option("--dry-run", "only say what would go")
    .action(prune);
  add("check", "hash every file again, and remove damaged jobs").action(check);
}
