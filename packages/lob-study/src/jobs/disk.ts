import { readdirSync, readFileSync, statSync, type Stats } from "node:fs";
import { InputError } from "@lob-papers/lob-core";

/** For files that another run may remove, or that may be damaged: undefined where `read` throws. */
export function ifPossible<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function readJson<T>(path: string): T | undefined {
  return ifPossible(() => JSON.parse(readFileSync(path, "utf8")) as T);
}

export function namesIn(folder: string, pattern: RegExp): string[] {
  return (ifPossible(() => readdirSync(folder)) ?? []).filter((name) => pattern.test(name));
}

/** Changes with every write, also one that puts the modification time back. */
export function stampOf({ size, mtimeMs, ctimeMs }: Stats): string {
  return `${size} ${mtimeMs} ${ctimeMs}`;
}

/** Coarser than a stamp, so that all hosts agree on it and a `chmod` leaves it alone. */
export function versionOf(path: string): string {
  const status = statSync(path, { throwIfNoEntry: false });
  return status ? `${status.size} ${Math.floor(status.mtimeMs / 1000)}` : "absent";
}

/** Native libraries give only the system's words, and Node has no name for a quota's error number. */
const FULL_DISK = /ENOSPC|EDQUOT|EFBIG|File too large|system error -122|No space left on device|Disk quota exceeded/i;

export const isFullDisk = (error: unknown): boolean => error instanceof Error && FULL_DISK.test(error.message);

/** The error itself, unless it is that of a full disk. */
export function explainFullDisk(error: unknown, cache: string): unknown {
  if (!isFullDisk(error)) return error;
  return new InputError(
    `The disk or quota that holds ${cache} is full. Free some space, for instance with \`replicate cache prune\`, and run the same command again: finished jobs are kept.`,
  );
}
