import { stat } from "node:fs/promises";
import { crc32 } from "node:zlib";

export interface Archive {
  list(path: string): Promise<string[]>;
  read(path: string, member: string): AsyncGenerator<Buffer>;
}

const REMEMBERED_ARCHIVES = 16;

/** Keeps the directories of the last few archives, so that reading each member does not list all the others. */
export function remembered<Directory>(list: (path: string) => Promise<Directory>): typeof list {
  const directories = new Map<string, Directory>();
  return async (path) => {
    const { size, ctimeMs, ino } = await stat(path);
    const key = [path, size, ctimeMs, ino].join();
    if (!directories.has(key)) {
      if (directories.size >= REMEMBERED_ARCHIVES) directories.clear();
      directories.set(key, await list(path));
    }
    return directories.get(key)!;
  };
}

export function memberOf<Member>(directory: Map<string, Member>, name: string): Member {
  if (!directory.has(name)) throw new Error("the archive no longer holds it.");
  return directory.get(name)!;
}

export async function* withChecksum(chunks: AsyncIterable<Buffer>, expected: number): AsyncGenerator<Buffer> {
  let checksum = 0;
  for await (const chunk of chunks) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== expected) throw new Error("its checksum is wrong, so the archive is damaged.");
}
