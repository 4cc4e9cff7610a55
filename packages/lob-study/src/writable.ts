import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "@lob-papers/lob-core";

/** Refuses a folder that could not be made or written, before work is spent on it. Makes nothing. */
export function assertWritableFolder(folder: string, option: string): void {
  let existing = folder;
  while (!existsSync(existing) && dirname(existing) !== existing) existing = dirname(existing);
  const name = existing === "." ? process.cwd() : existing;
  if (!statSync(existing).isDirectory())
    throw new InputError(`${name} is a file, where a folder is needed. Choose another ${option}.`);
  try {
    accessSync(existing, constants.W_OK | constants.X_OK);
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code === "EROFS" ? "its disk is read-only" : "permission is denied";
    throw new InputError(`${name} cannot be written: ${cause}. Choose another ${option}.`);
  }
}

export function assertWritableFile(path: string, option: string): void {
  assertWritableFolder(dirname(path), option);
  if (existsSync(path) && statSync(path).isDirectory())
    throw new InputError(`${path} is a folder, where a file is to be written. Choose another ${option}.`);
}
