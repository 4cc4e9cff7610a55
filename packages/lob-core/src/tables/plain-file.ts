import { createWriteStream, mkdtempSync, rmSync } from "node:fs";
import { open } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { readEntry, type Entry } from "../files/entries.js";

export interface Temporary {
  path: string;
  remove: () => void;
}

const live = new Set<string>();
const removeAll = (): void => live.forEach((path) => rmSync(path, { recursive: true, force: true }));

/** A hidden folder that goes with `remove`, or else when the process exits. */
export function temporaryFolder(parent = tmpdir()): Temporary {
  const path = mkdtempSync(join(resolve(parent), ".lob-papers-"));
  if (live.size === 0) process.on("exit", removeAll);
  live.add(path);
  return {
    path,
    remove() {
      rmSync(path, { recursive: true, force: true });
      live.delete(path);
      if (live.size === 0) process.off("exit", removeAll);
    },
  };
}

async function isPacked({ path, member }: Entry): Promise<boolean> {
  if (member !== undefined) return true;
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0).finally(() => file.close());
  return /^(1f8b|28b52ffd|5.2a4d18)/.test(buffer.toString("hex")); // gzip, zstd
}

/** An entry as an uncompressed file. `readEntry` unpacks it, because it verifies checksums and opens archives. */
export async function plainFile(entry: Entry): Promise<Temporary> {
  if (!(await isPacked(entry))) return { path: resolve(entry.path), remove: () => {} };
  const folder = temporaryFolder();
  const path = join(folder.path, "table");
  try {
    await pipeline(readEntry(entry), createWriteStream(path));
  } catch (error) {
    folder.remove();
    throw error;
  }
  return { path, remove: folder.remove };
}
