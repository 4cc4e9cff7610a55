import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { writeAtomically } from "../write-atomically.js";
import { hashOf } from "./hash.js";

/** Written last into a job's folder. The sizes show whether the folder is still whole. */
interface Receipt {
  result: unknown;
  sizes: Record<string, number>;
}

export const RECEIPT = "receipt.json";

async function fileSizes(folder: string): Promise<Record<string, number>> {
  const names = (await readdir(folder, { recursive: true })).filter((name) => name !== RECEIPT);
  const sizes: Record<string, number> = {};
  for (const name of names) {
    const status = await stat(join(folder, name));
    if (status.isFile()) sizes[name] = status.size;
  }
  return sizes;
}

/** Finished jobs' folders by key. A folder appears whole or not at all, so runs may share a cache. */
export class Cache {
  private readonly root: string;

  constructor(root: string) {
    this.root = resolve(root);
  }

  folderOf(key: string): string {
    return join(this.root, "jobs", key);
  }

  /** Undefined for an entry that is absent or damaged. */
  async read(key: string): Promise<{ result: unknown } | undefined> {
    try {
      const receipt = JSON.parse(await readFile(join(this.folderOf(key), RECEIPT), "utf8")) as Receipt;
      return hashOf(receipt.sizes) === hashOf(await fileSizes(this.folderOf(key))) ? receipt : undefined;
    } catch {
      return undefined;
    }
  }

  /** Lets `work` fill a new folder, which becomes the entry only if it succeeds. */
  async write(key: string, work: (folder: string) => Promise<unknown>): Promise<{ result: unknown }> {
    const target = this.folderOf(key);
    const damaged = existsSync(target) && !(await this.read(key));
    if (damaged) await rm(target, { recursive: true, force: true });
    await mkdir(dirname(target), { recursive: true });
    const folder = await mkdtemp(`${target}.partial-`);
    try {
      const receipt: Receipt = { result: await work(folder), sizes: await fileSizes(folder) };
      await writeFile(join(folder, RECEIPT), JSON.stringify(receipt));
      await rename(folder, target);
      return receipt;
    } catch (error) {
      const finishedElsewhere = await this.read(key);
      if (!finishedElsewhere) throw error;
      return finishedElsewhere;
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  /** A file's SHA-256, remembered by its path, size and times. */
  async sha256(path: string): Promise<string> {
    const { size, mtimeMs, ctimeMs } = await stat(path);
    const memo = join(this.root, "hashes", hashOf([resolve(path), size, mtimeMs, ctimeMs]));
    const known = await readFile(memo, "utf8").catch(() => "");
    if (known.length === 64) return known;
    const hash = createHash("sha256");
    await pipeline(createReadStream(path), hash);
    const digest = hash.digest("hex");
    await writeAtomically(memo, digest);
    return digest;
  }
}
