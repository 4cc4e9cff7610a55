import { randomUUID } from "node:crypto";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

interface Options {
  /** Where the content lies until it is whole. */
  partial?: string;
  /** Waits for the disk, so that the file outlasts a power cut too. */
  flush?: boolean;
}

/** A crash or a full disk leaves the old file as it was. */
export async function writeAtomically(
  path: string,
  content: string | Uint8Array,
  { partial = `${path}.partial-${randomUUID()}`, flush = false }: Options = {},
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(partial, content, { flush });
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
