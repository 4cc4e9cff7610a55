import { availableParallelism } from "node:os";
import { join } from "node:path";
import { InputError } from "@lob-papers/lob-core";
import { runPaper, type Preset } from "@lob-papers/lob-study";
import { engineStatus, type EngineName } from "@lob-papers/tfjs-compile/engines";
import { chosenSettings, type SettingOptions } from "./chosen-settings.js";
import { loadPaper } from "./papers.js";
import { ProgressDisplay } from "./progress.js";
import { renderResults } from "./terminal-table.js";

export interface RunCommandOptions extends SettingOptions {
  data?: string[];
  preset?: Preset;
  out?: string;
  cache: string;
  jobs?: number;
  threads: number;
  engine: EngineName;
  json?: boolean;
}

export async function runCommand(paperId: string, tables: string[], options: RunCommandOptions): Promise<void> {
  const {
    data,
    preset,
    cache,
    engine,
    threads,
    jobs = Math.max(1, Math.floor(availableParallelism() / threads)),
  } = options;
  const paper = await loadPaper(paperId);
  const settings = chosenSettings(options);
  const { problem, env, versions } = engineStatus(engine);
  if (problem) throw new InputError(problem);

  const display = new ProgressDisplay();
  process.once("SIGINT", () => {
    display.stop();
    console.error("Stopped. Finished jobs are in the cache: the same command goes on from them.");
    process.exit(130);
  });
  const machine = { engine, threads, jobs, engineEnv: env, engineVersions: versions };
  const run = runPaper(paper, {
    tables,
    data,
    preset,
    settings,
    out: options.out,
    cache,
    machine,
    onEvent: (event) => display.handle(event),
    onWarning: (warning) => display.log(`Warning: ${warning}`),
  });
  const { results, out } = await run.finally(() => display.stop());

  console.log(options.json ? JSON.stringify(results, null, 2) : `${renderResults(results)}\n`);
  for (const failure of results.failures) console.error(`Error: ${failure}`);
  console.error(`Results: ${join(out, "results.json")}`);
  if (results.data.kind === "simulated") console.error(`For real data: pnpm replicate ${paper.id} --data PATH`);
  if (results.failures.length > 0) process.exitCode = 1;
}
