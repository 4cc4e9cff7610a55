import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import type { Cache } from "./cache.js";
import { ifPossible } from "./disk.js";
import { ownedName, ownerLives, startHeartbeat, touch } from "./owner.js";

/** A running study's list of what it uses in the cache, which pruning leaves alone. */
export class Usage {
  private readonly file: string;
  private readonly names = new Set<string>();
  private readonly stopHeartbeat: () => void;

  constructor(cache: Cache) {
    this.file = cache.path("runs", ownedName());
    writeFileSync(this.file, "");
    this.stopHeartbeat = startHeartbeat(() => {
      if (existsSync(this.file)) touch(this.file);
      else ifPossible(() => writeFileSync(this.file, [...this.names, ""].join("\n"))); // swept while this host slept
    });
  }

  /** To be called before the path is read. Its modification time becomes that of its last use. */
  add(path: string): void {
    const name = basename(path);
    if (this.names.has(name)) return;
    this.names.add(name);
    appendFileSync(this.file, `${name}\n`);
    touch(path);
  }

  close(): void {
    this.stopHeartbeat();
    rmSync(this.file, { force: true });
  }
}

/** One list for each running study, of names that are unique in the cache. */
export function listsInUse(cache: Cache): string[] {
  const files = cache.names("runs").map((name) => cache.path("runs", name));
  return files.filter(ownerLives).map((file) => ifPossible(() => readFileSync(file, "utf8")) ?? "");
}
