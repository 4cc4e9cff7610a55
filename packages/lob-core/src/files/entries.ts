import { createReadStream } from "node:fs";
import { open, readdir, realpath, stat, type FileHandle } from "node:fs/promises";
import { basename, dirname, join, resolve, sep } from "node:path";
import { formatCount, InputError } from "../errors.js";
import type { Archive } from "./archive.js";
import { decompressed, isCompressed } from "./compression.js";
import { sevenZip } from "./seven-zip.js";
import { zip } from "./zip.js";

/** A file on disk, or one member of an archive. */
export interface Entry {
  path: string;
  member?: string;
  /** Its format's name, in a source of several. */
  format?: string;
  /** JSON that a format worked out while selecting the entry, and keeps for opening it. */
  notes?: unknown;
}

/** The bare file name. */
export function entryName({ path, member }: Entry): string {
  return basename(member ?? path);
}

const foldersOf = ({ path, member }: Entry): string[] => dirname(join(resolve(path), member ?? "")).split(sep);

/** An entry's folders and archive, less those that hold all of `entries`. Moving the data as a whole changes none. */
export function foldersBelowShared(entries: readonly Entry[]): (entry: Entry) => string[] {
  const folders = entries.map(foldersOf);
  const deepest = folders.reduce((most, own) => (own.length > most.length ? own : most), []);
  const shared = deepest.findIndex((name, depth) => folders.some((other) => other[depth] !== name));
  return (entry) => (shared < 0 ? [] : foldersOf(entry).slice(shared));
}

/** The file name without the ending that compression added. */
export function plainName(entry: Entry): string {
  return entryName(entry).replace(/\.(gz|zstd?)$/i, "");
}

/** How messages point at an entry. */
export function entryLabel({ path, member }: Entry): string {
  return member === undefined ? path : `${path} (${member})`;
}

/** `data record` gives a file this name while writing it, so it may end anywhere. */
export function isUnfinished(entry: Entry): boolean {
  return entryName(entry).endsWith(".open.jsonl.gz");
}

function archiveAt(path: string): Archive | undefined {
  return /\.zip$/i.test(path) ? zip : /\.7z$/i.test(path) ? sevenZip : undefined;
}

function unreadable(label: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === "Z_BUF_ERROR" || code === "Z_DATA_ERROR")
    return new InputError(`${label} is cut or damaged: ${message}.`);
  return new InputError(code === "ENOENT" ? `${label} does not exist.` : `${label} cannot be read: ${message}`);
}

const isHidden = (name: string): boolean => /(^|\/)\.[^/]/.test(name);

/** Every entry at or below `path`, in name order. `seen` holds real paths, so that nothing is listed twice. */
export async function listEntries(path: string, seen = new Set<string>()): Promise<Entry[]> {
  try {
    const real = await realpath(path);
    if (seen.has(real)) return [];
    seen.add(real);
    const stats = await stat(path);
    if (stats.isDirectory()) {
      const entries: Entry[][] = [];
      for (const name of (await readdir(path)).sort()) {
        if (!isHidden(name)) entries.push(await listEntries(join(path, name), seen));
      }
      return entries.flat();
    }
    if (!stats.isFile())
      throw new InputError(`${path} is a pipe or a device, but data is read twice. Save it to a file.`);
    const members = await archiveAt(path)?.list(path);
    if (!members) return [{ path }];
    const shown = members.sort().filter((member) => !isHidden(member));
    return shown.map((member) => ({ path, member }));
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** Deep books, whose rows nearly repeat, pack best of all market data: by a factor of some hundreds. */
const MOST_EXPANSION = 5000;
const ALWAYS_UNPACKED_BYTES = 2 ** 28;

const CHUNK_BYTES = 2 ** 18;

/** An entry's bytes, decompressed. */
export async function* readEntry(entry: Entry, chunkBytes = CHUNK_BYTES): AsyncGenerator<Buffer> {
  try {
    const { path, member } = entry;
    const stored =
      member === undefined
        ? createReadStream(path, { highWaterMark: chunkBytes })
        : archiveAt(path)!.read(path, member);
    let bytes = 0;
    const storedBytes = async (): Promise<number> =>
      "bytesRead" in stored ? stored.bytesRead : (await stat(path)).size;
    for await (const chunk of decompressed(stored, { chunkSize: chunkBytes, unfinished: isUnfinished(entry) })) {
      bytes += chunk.length;
      if (bytes > ALWAYS_UNPACKED_BYTES && bytes > MOST_EXPANSION * (await storedBytes()))
        throw new Error(
          `it unpacks to over ${formatCount(MOST_EXPANSION)} times its size, which is the limit. If it is market data, unpack it first.`,
        );
      yield chunk;
    }
  } catch (error) {
    throw unreadable(entryLabel(entry), error);
  }
}

/** Whether an entry is compressed, or in an archive. */
export async function isPacked(entry: Entry): Promise<boolean> {
  if (entry.member !== undefined) return true;
  try {
    const file = await open(entry.path);
    return isCompressed((await file.read(Buffer.alloc(4), 0, 4, 0).finally(() => file.close())).buffer);
  } catch (error) {
    throw unreadable(entry.path, error);
  }
}

/**
 * As `readEntry`, but a chunk lasts only until the next is asked for. A plain file then goes through two buffers in
 * turn, where new ones would start a full garbage collection every few dozen megabytes.
 */
export async function* scanEntry(entry: Entry): AsyncGenerator<Buffer> {
  if (await isPacked(entry)) return yield* readEntry(entry);
  let file: FileHandle | undefined;
  try {
    file = await open(entry.path);
    let spare = Buffer.allocUnsafeSlow(CHUNK_BYTES);
    for (let next = file.read(Buffer.allocUnsafeSlow(CHUNK_BYTES)); ;) {
      const { buffer, bytesRead } = await next;
      if (bytesRead === 0) return;
      next = file.read(spare);
      next.catch(() => {}); // thrown where it is awaited, if the reader goes on
      spare = buffer;
      yield buffer.subarray(0, bytesRead);
    }
  } catch (error) {
    throw unreadable(entry.path, error);
  } finally {
    await file?.close();
  }
}

const HEAD_BYTES = 2 ** 16;
/** Each format asks in turn about the same entry. */
let lastHead: { entry: Entry; bytes: Buffer } | undefined;

/** The first 64 kB of an entry, decompressed. */
export async function headOf(entry: Entry): Promise<Buffer> {
  if (lastHead?.entry === entry) return lastHead.bytes;
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of readEntry(entry, 2 ** 14)) {
    chunks.push(chunk);
    if ((length += chunk.length) >= HEAD_BYTES) break;
  }
  lastHead = { entry, bytes: Buffer.concat(chunks, Math.min(length, HEAD_BYTES)) };
  return lastHead.bytes;
}
