// An array's folder in the cache is all that the command and its tasks share. It is named as the array is in Slurm.
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Cache } from "../cache.js";
import { ifPossible, readJson } from "../disk.js";
import type { Order, TimedProgress } from "../executor.js";

/** Its arguments are Node, the entry, the cache and the array's name. The log's path would be a pattern to Slurm. */
const SCRIPT = `#!/bin/sh
index="\${SLURM_ARRAY_TASK_ID:-0}"
exec "$@" "$index" >>"$3/slurm/$4/$index.log" 2>&1
`;

/** What a task has to say. An error is the job's own, which another attempt would repeat. */
export type TaskStatus = { progress: TimedProgress } | { error: string; isInputError: boolean };

export class ArrayFolder {
  readonly name: string;
  private readonly cache: Cache;

  constructor(cache: Cache, name = `lob-${randomBytes(8).toString("hex")}`) {
    this.cache = cache;
    this.name = name;
  }

  path(...names: string[]): string {
    return this.cache.path("slurm", this.name, ...names);
  }

  /** Returns what `sbatch` is to run. */
  async write(orders: Order[]): Promise<string[]> {
    await this.cache.store(this.path("task.sh"), SCRIPT);
    await this.cache.store(this.path("orders.json"), JSON.stringify({ formatVersion: 1, orders }), true);
    const entry = fileURLToPath(new URL("./task.js", import.meta.url));
    return [this.path("task.sh"), process.execPath, entry, this.cache.root, this.name];
  }

  /** By index in the array. Empty for an array of another cache. */
  orders(): Order[] {
    return readJson<{ orders: Order[] }>(this.path("orders.json"))?.orders ?? [];
  }

  status(index: number): TaskStatus | undefined {
    return readJson(this.path(`${index}.json`));
  }

  setStatus(index: number, status: TaskStatus): Promise<void> {
    return this.cache.store(this.path(`${index}.json`), JSON.stringify(status));
  }

  lastWords(index: number): string {
    return (
      ifPossible(() =>
        readFileSync(this.path(`${index}.log`), "utf8")
          .slice(-2000)
          .trim(),
      ) ?? ""
    );
  }
}
