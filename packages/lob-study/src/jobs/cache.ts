import { existsSync, mkdirSync, renameSync, rmdirSync, writeFileSync } from "node:fs";
import { readFile, rm, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { writeAtomically } from "../write-atomically.js";
import { ifPossible, namesIn, stampOf } from "./disk.js";
import { hashOf, hashOfFile } from "./hash.js";
import { OWNED_NAME, ownedName, ownerLives } from "./owner.js";
import { encodeReceipt, readReceipt, RECEIPT, verify, type Receipt } from "./receipt.js";

const MARKER = "lob-cache.json";
const KEY = /^[0-9a-f]{32}$/;

/** The cache's folders, and the names that it gives to what is in them. Nothing else is ever removed. */
const SHELVES = {
  /** Finished jobs. */
  jobs: KEY,
  /** Unfinished jobs: a checkpoint, and the folder of the process that is at work. */
  work: KEY,
  /** Frozen bundles, and what each was made from. */
  code: /^[0-9a-f]{64}\.(mjs|json)$/,
  /** Data files' hashes. */
  hashes: /^[0-9a-f]{64}$/,
  /** What each running study uses. */
  runs: OWNED_NAME,
  /** Job arrays. */
  slurm: /^lob-[0-9a-f]{16}$/,
  /** Files on their way in, and folders on their way out. */
  transit: OWNED_NAME,
};
export type Shelf = keyof typeof SHELVES;

/** Finished jobs' folders by key. A folder appears whole or not at all, so runs may share a cache. */
export class Cache {
  readonly root: string;
  private readonly hashes = new Map<string, Promise<string>>();

  constructor(root: string) {
    this.root = resolve(root);
  }

  exists(): boolean {
    return existsSync(join(this.root, MARKER));
  }

  create(): void {
    mkdirSync(this.root, { recursive: true, mode: 0o700 }); // it holds copies of licensed data
    if (!this.exists()) writeFileSync(join(this.root, MARKER), '{ "formatVersion": 2 }\n');
    for (const shelf of Object.keys(SHELVES)) mkdirSync(join(this.root, shelf), { recursive: true });
  }

  path(shelf: Shelf, ...names: string[]): string {
    return join(this.root, shelf, ...names);
  }

  names(shelf: Shelf): string[] {
    return namesIn(this.path(shelf), SHELVES[shelf]);
  }

  folderOf(key: string): string {
    return this.path("jobs", key);
  }

  checkpointOf(key: string): string {
    return this.path("work", key, "checkpoint");
  }

  /** Undefined for an entry that is absent or damaged. */
  async read(key: string): Promise<Receipt | undefined> {
    const folder = this.folderOf(key);
    const stored = readReceipt(folder);
    const receipt = stored && (await verify(folder, stored));
    // The new stamps only save the next run some hashing.
    if (receipt && receipt !== stored) await this.store(join(folder, RECEIPT), encodeReceipt(receipt)).catch(() => {});
    return receipt;
  }

  /** Makes a folder with a receipt the entry, in place of a damaged one. */
  async commit(key: string, folder: string): Promise<void> {
    if (await this.read(key)) return;
    await this.remove(this.folderOf(key));
    renameSync(folder, this.folderOf(key));
  }

  async store(path: string, content: string | Uint8Array, flush = false): Promise<void> {
    this.create();
    await writeAtomically(path, content, { partial: this.path("transit", ownedName()), flush });
  }

  /** Takes a file or folder away in one step. Returns false if it was absent, or `stillUnwanted` objects. */
  async remove(path: string, stillUnwanted = (): boolean => true): Promise<boolean> {
    const aside = this.path("transit", ownedName());
    try {
      renameSync(path, aside);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return false;
      throw error;
    }
    const unwanted = stillUnwanted();
    if (unwanted) await rm(aside, { recursive: true, force: true, maxRetries: 3 });
    else renameSync(aside, path);
    return unwanted;
  }

  /** The folders of the processes that have claimed a job, living or not. */
  claimsOn(key: string): string[] {
    return namesIn(this.path("work", key), OWNED_NAME).map((name) => this.path("work", key, name));
  }

  /** Removes what killed runs left behind, except their checkpoints. */
  async sweep(): Promise<void> {
    const owned = [
      ...(["runs", "transit"] as const).flatMap((shelf) => this.names(shelf).map((name) => this.path(shelf, name))),
      ...this.names("work").flatMap((key) => this.claimsOn(key)),
    ];
    // Another user's may be out of reach.
    for (const path of owned) if (!ownerLives(path)) await this.remove(path).catch(() => {});
    for (const key of this.names("work")) ifPossible(() => rmdirSync(this.path("work", key)));
  }

  /** A file's SHA-256, remembered by its path, size and times. */
  async sha256(path: string): Promise<string> {
    const memo = this.path("hashes", hashOf([resolve(path), stampOf(await stat(path))]));
    if (!this.hashes.has(memo)) this.hashes.set(memo, this.recallOrHash(path, memo));
    return this.hashes.get(memo)!;
  }

  private async recallOrHash(path: string, memo: string): Promise<string> {
    const known = await readFile(memo, "utf8").catch(() => "");
    if (SHELVES.hashes.test(known)) return known;
    const digest = await hashOfFile(path);
    await this.store(memo, digest);
    return digest;
  }
}
