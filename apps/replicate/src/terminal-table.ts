import { terminalText } from "@lob-papers/lob-report";
import type { Results } from "@lob-papers/lob-study";

export { printable } from "@lob-papers/lob-report";

/** For standard output: tables are cut to a terminal's width, and left whole in a file or a pipe. */
export function renderResults(results: Results): string {
  return terminalText(results, process.stdout.columns || Infinity);
}
