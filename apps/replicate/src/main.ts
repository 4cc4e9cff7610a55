import { InputError } from "@lob-papers/lob-core";
import { presetNames } from "@lob-papers/lob-study";
import { deviceNames, engineNames } from "@lob-papers/tfjs-compile/engines";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { addCacheCommand, DEFAULT_CACHE } from "./cache-command.js";
import { collect, duration, names, wholeNumber } from "./data/arguments.js";
import { addDataOptions } from "./data/options.js";
import { addDataCommand } from "./data/command.js";
import { addReportCommand } from "./report-command.js";
import { listCommand } from "./list-command.js";
import { addModelCommands } from "./model-commands.js";
import type { RunCommandOptions } from "./run-command.js";

const EXAMPLES = `
Examples:
  replicate list
  replicate tensorlob                                  a quick run on simulated data
  replicate tensorlob main --data ./lobster            the published protocol on your files
  replicate tensorlob --data ./lobster --dry-run       how long that would take
  replicate tensorlob --data day.zip --horizons 10 --seeds 7 --set eventsPerRow=1 --set epochs=4
  replicate compare --data ./lobster                   every paper's model on equal terms
  replicate predict results/RUN/models/MODEL --data tomorrow.zip`;

const count = wholeNumber(1, 9999);

function size(text: string): number {
  const [, amount, unit] = /^(\d+(?:\.\d+)?) ?([MGT])i?B?$/i.exec(text) ?? [];
  if (!Number(amount)) throw new InvalidArgumentError("It must be a size such as 500M or 16G.");
  return Math.round(Number(amount) * 1024 ** (2 + "MGT".indexOf(unit!.toUpperCase())));
}

const extendList = (list: string, earlier?: string): string => (earlier === undefined ? list : `${earlier},${list}`);

const program = new Command("replicate")
  .description("Reruns limit-order-book forecasting papers.")
  .exitOverride()
  .enablePositionalOptions()
  .addHelpText("after", EXAMPLES);

program
  .argument("<paper>", "see `replicate list`")
  .argument("[table...]", "all of the paper's by default")
  .option("--data <path>", "a file, folder or zip; repeatable (default: the simulator)", collect)
  .option("--later-data <path>", "a later period, scored with everything frozen; repeatable", collect)
  .option("--later-from <date>", "cut the later period from --data instead")
  .addOption(new Option("--preset <name>", "the budget (default: paper with --data, else quick)").choices(presetNames))
  .option("--models <a,b>", "the models to run; the rows that learn nothing always stay", extendList)
  .option("--horizons <10,20>", "the horizons to run", extendList)
  .option("--seeds <7,42>", "the seeds to run", extendList)
  .option("--claims <a,b>", "run only what these claims need", names)
  .option("--predictions <name=file>", "for compare: predictions of your own to rank; repeatable", collect)
  .option("--paper <dir>", "for compare: a paper of your own to take models from; repeatable", collect)
  .option("--set <key=value>", "any setting; repeatable", collect)
  .option("--config <file>", "settings as a JSON object")
  .option("--out <dir>", "where results go (default: results/<paper>-<id of the run>)")
  .option("--cache <dir>", "where finished jobs are kept", DEFAULT_CACHE)
  .option(
    "--jobs <n>",
    "processes at once (default: cores / threads, one of them on a GPU), or tasks in Slurm's queue (default: 1000)",
    count,
  )
  .option("--threads <n>", "threads in each process", count, 1)
  .option("--memory <size>", "what the jobs may hold together, such as 16G (default: 80% of what is free)", size)
  .option("--checkpoint-every <time>", "how often a job renews its checkpoint (default: 60s)", duration())
  .addOption(new Option("--engine <name>", "what runs the networks").choices(engineNames).default("compiled"))
  .addOption(new Option("--device <name>", "where the networks compute").choices(deviceNames).default("cpu"))
  .addOption(new Option("--executor <name>", "where the jobs run").choices(["local", "slurm"]).default("local"))
  .option("--dry-run", "list the jobs and estimate their time, from a few steps")
  .option("--yes", "do not ask before a run of over two hours")
  .option("--json", "print only JSON on standard output")
  .action(async (paper: string, tables: string[], options: RunCommandOptions) =>
    (await import("./run-command.js")).runCommand(paper, tables, options),
  );

addDataOptions(program);

program
  .command("list")
  .description("show the papers, with their tables and settings")
  .option("--json", "print only JSON on standard output")
  .action((_, command: Command) => listCommand(command.optsWithGlobals()));

addModelCommands(program);
addCacheCommand(program);
addDataCommand(program);
addReportCommand(program);

try {
  if (process.argv.length === 2) program.outputHelp();
  else await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof InputError || (error instanceof Error && "syscall" in error)) {
    // A refused system call is a path that cannot be used, or a full disk.
    const { printable } = await import("@lob-papers/lob-report");
    console.error(printable(`Error: ${error.message}`));
    process.exitCode = 2;
  } else throw error;
}
