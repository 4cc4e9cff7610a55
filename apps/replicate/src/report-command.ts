import { readFile, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError } from "@lob-papers/lob-core";
import type { Command } from "commander";

/** A run in progress keeps the first, beside any results that an earlier run left in its folder. */
const RESULTS_FILES = ["results.partial.json", "results.json"];

async function readFirst(paths: string[]): Promise<{ path: string; json: string } | undefined> {
  for (const path of paths) {
    try {
      return { path, json: new TextDecoder().decode(await readFile(path)) };
    } catch (error) {
      if (!["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code!)) throw error;
    }
  }
  return undefined;
}

async function reportCommand(place: string, { json }: { json?: boolean }): Promise<void> {
  const { parseResults, printable, writeReport } = await import("@lob-papers/lob-report");
  const { renderResults } = await import("./terminal-table.js");
  const isFile = (await stat(place).catch(() => undefined))?.isFile();
  const found = await readFirst(isFile ? [place] : RESULTS_FILES.map((name) => join(place, name)));
  if (!found)
    throw new InputError(printable(`${place} holds no results.json. Name the folder that a run wrote, its --out.`));
  const parsed = parseResults(found.json);
  if ("problem" in parsed) throw new InputError(printable(`${found.path} ${parsed.problem}`));

  const page = await writeReport(parsed.results, dirname(found.path), { force: true });
  console.log(json ? found.json.trimEnd() : `${renderResults(parsed.results)}\n`);
  console.error(printable(`Report: ${page}`));
}

export function addReportCommand(program: Command): void {
  program
    .command("report")
    .description("draw a run's report, tables and figures again, also while it runs")
    .argument("<dir>", "the folder that the run wrote")
    .option("--json", "print only the results' JSON on standard output")
    .action((place: string, _, command: Command) => reportCommand(place, command.optsWithGlobals()));
}
