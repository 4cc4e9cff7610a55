import { createReadStream } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { InputError } from "../errors.js";
import { listZip, readZipMember } from "./zip.js";

/** A file on disk, or one member of an archive. */
export interface Entry {
  path: string;
  member?: string;
}

/** The bare file name, by which formats are recognised. */
export function entryName({ path, member }: Entry): string {
  return basename(member ?? path);
}

/** How messages point at an entry. */
export function entryLabel({ path, member }: Entry): string {
  return member === undefined ? path : `${path} (${member})`;
}

function unreadable(label: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { code, message } = error as NodeJS.ErrnoException;
  return new InputError(code === "ENOENT" ? `${label} does not exist.` : `${label} cannot be read: ${message}`);
}

const isHidden = (name: string): boolean => name.startsWith(".");

/** Every entry at or below `path`, in name order. `seen` holds real paths, so that nothing is listed twice. */
export async function listEntries(path: string, seen = new Set<string>()): Promise<Entry[]> {
  try {
    const real = await realpath(path);
    if (seen.has(real)) return [];
    seen.add(real);
    if ((await stat(path)).isDirectory()) {
      const entries: Entry[][] = [];
      for (const name of (await readdir(path)).sort()) {
        if (!isHidden(name)) entries.push(await listEntries(join(path, name), seen));
      }
      return entries.flat();
    }
    if (!/\.zip$/i.test(path)) return [{ path }];
    return (await listZip(path)).filter((member) => !isHidden(basename(member))).map((member) => ({ path, member }));
  } catch (error) {
    throw unreadable(path, error);
  }
}

export async function* readEntry(entry: Entry): AsyncGenerator<Buffer> {
  try {
    const { path, member } = entry;
    yield* member === undefined ? createReadStream(path, { highWaterMark: 1 << 20 }) : readZipMember(path, member);
  } catch (error) {
    throw unreadable(entryLabel(entry), error);
  }
}
