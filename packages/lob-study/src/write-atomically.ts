import { randomUUID } from "node:crypto";
import { mkdir, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

interface Options {
  /** Where the content lies until it is whole. */
  partial?: string;
  /** Waits for the disk, so that the file outlasts a power cut too. */
  flush?: boolean;
}

/** `fill` writes the path that it is given. A crash or a full disk leaves the old file as it was. */
export async function fillAtomically(
  path: string,
  fill: (partial: string) => Promise<void>,
  partial = `${path}.partial-${randomUUID()}`,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  try {
    await fill(partial);
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

export function writeAtomically(
  path: string,
  content: string | Uint8Array,
  { partial, flush = false }: Options = {},
): Promise<void> {
  return fillAtomically(path, (file) => writeFile(file, content, { flush }), partial);
}

/** Removes the partial files of killed runs. A recent one may be another run's. */
export async function sweepPartials(folder: string, recursive = false): Promise<void> {
  for (const name of await readdir(folder, { recursive }).catch(() => [])) {
    if (!/\.partial-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(name)) continue;
    const status = await stat(join(folder, name)).catch(() => undefined);
    if (status?.isFile() && Date.now() - status.mtimeMs > 600_000) await rm(join(folder, name), { force: true });
  }
}
