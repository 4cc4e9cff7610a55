// `pnpm start`: three papers' main tables on the simulator, with a few light models.
import { join } from "node:path";
import { Command } from "commander";
import { DEFAULT_CACHE } from "./cache-command.js";
import { jobCount } from "./data/arguments.js";
import type { RunCommandOptions } from "./run-command.js";
import { addRunOptions } from "./run-options.js";

const RUNS = {
  tensorlob: ["--models", "tensorlob,bin-c-tabl"],
  stochlob: ["--models", "stochlob-jump,linvar,logreg"],
  "shap-reduced": [],
};

interface DemoOptions {
  out?: string;
  cache?: string;
  jobs?: number;
}

/** As a user would type it, since the report shows it as the command that repeats the run. */
function wordsFor(paper: string, own: string[], { out, cache, jobs }: DemoOptions): string[] {
  const shared = Object.entries({ out: out && join(out, paper), cache, jobs });
  return [paper, "main", ...own, ...shared.flatMap(([name, value]) => (value ? [`--${name}`, String(value)] : []))];
}

async function demo(options: DemoOptions): Promise<void> {
  const { makeRun, pastedCommand, reportFailures } = await import("./run-command.js");
  const { printable, writeReport } = await import("@lob-papers/lob-report");
  const { renderResults } = await import("./terminal-table.js");
  const reports: string[] = [];
  const failures: string[] = [];
  const runs = Object.entries(RUNS);
  for (const [index, [paper, own]] of runs.entries()) {
    const words = wordsFor(paper, own, options);
    console.error(printable(`[${index + 1}/${runs.length}] replicate ${words.join(" ")}`));
    const parsed = addRunOptions(new Command()).parse(words, { from: "user" }).opts<RunCommandOptions>();
    const run = await makeRun({ paper, tables: ["main"], options: parsed, words });
    if (!run) return;
    // Simulated data tests no claim.
    console.log(`${renderResults({ ...run.results, claims: [] })}\n`);
    failures.push(...run.results.failures);
    reports.push(`  ${paper.padEnd(12)}  ${await writeReport(run.results, run.out)}`);
  }
  reportFailures(failures);
  const ending = [
    "These tables come from a simulated market, and say nothing about real ones. Open the reports in a browser:",
    ...reports,
    "For real data:",
    `  ${pastedCommand("data inspect PATH")}`,
    `  ${pastedCommand("shap-reduced --data PATH")}`,
  ];
  console.log(printable(ending.join("\n")));
}

export function addDemoCommand(program: Command): void {
  program
    .command("demo")
    .description("make three papers' main tables on a simulated market")
    .option("--out <dir>", "where the three runs' folders go (default: results)")
    .option("--cache <dir>", `where finished jobs are kept (default: ${DEFAULT_CACHE})`)
    .option("--jobs <n>", "processes at once (default: one for each core)", jobCount)
    .action(demo);
}
