import { createWriteStream, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { isPacked, readEntry, type Entry } from "../files/entries.js";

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
