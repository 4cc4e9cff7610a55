import { constants } from "node:os";
import { printable } from "../terminal-table.js";

export function warn(warnings: string[]): void {
  for (const warning of warnings) console.error(`Warning: ${printable(warning)}`);
}

/** Leaves through `exit`, which removes temporary files. */
export function exitOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
