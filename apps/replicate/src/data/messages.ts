import { constants } from "node:os";
import { printable } from "../terminal-table.js";

const LISTED_FILES = 10;

export function ignoredWarnings(ignored: string[]): string[] {
  const more = ignored.length > LISTED_FILES ? `, and ${ignored.length - LISTED_FILES} more` : "";
  return ignored.length === 0 ? [] : [`Not read: ${ignored.slice(0, LISTED_FILES).join(", ")}${more}.`];
}

export function warn(warnings: string[]): void {
  for (const warning of warnings) console.error(`Warning: ${printable(warning)}`);
}

/** Leaves through `exit`, which removes temporary files. */
export function exitOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
