// The arguments and options of a paper's run.
import { presetNames } from "@lob-papers/lob-study";
import { deviceNames, engineNames } from "@lob-papers/tfjs-compile/engines";
import { InvalidArgumentError, Option, type Command } from "commander";
import { DEFAULT_CACHE } from "./cache-command.js";
import { collect, duration, jobCount, names, threadCount } from "./data/arguments.js";
import { addDataOptions } from "./data/options.js";

function size(text: string): number {
  const [, amount, unit] = /^(\d+(?:\.\d+)?) ?([MGT])i?B?$/i.exec(text) ?? [];
  if (!Number(amount)) throw new InvalidArgumentError("It must be a size such as 500M or 16G.");
  return Math.round(Number(amount) * 1024 ** (2 + "MGT".indexOf(unit!.toUpperCase())));
}

const extendList = (list: string, earlier?: string): string => (earlier === undefined ? list : `${earlier},${list}`);

export function addRunOptions(command: Command): Command {
  command
    .argument("<paper>", "one that `replicate list` shows, or the path of your own")
    .argument("[table...]", "all of the paper's by default")
    .option("--data <path>", "a file, folder or zip; repeatable (default: the simulator)", collect)
    .option("--later-data <path>", "a later period, scored with everything frozen; repeatable", collect)
    .option("--later-from <date>", "cut the later period from --data instead")
    .addOption(
      new Option("--preset <name>", "the budget (default: paper with --data, else quick)").choices(presetNames),
    )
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
      jobCount,
    )
    .option("--threads <n>", "threads in each process", threadCount, 1)
    .option("--memory <size>", "what the jobs may hold together, such as 16G (default: 80% of what is free)", size)
    .option("--checkpoint-every <time>", "how often a job renews its checkpoint (default: 60s)", duration())
    .addOption(new Option("--engine <name>", "what runs the networks").choices(engineNames).default("compiled"))
    .addOption(new Option("--device <name>", "where the networks compute").choices(deviceNames).default("cpu"))
    .addOption(new Option("--executor <name>", "where the jobs run").choices(["local", "slurm"]).default("local"))
    .option("--dry-run", "list the jobs and estimate their time, from a few steps")
    .option("--yes", "do not ask before a run of over two hours")
    .option("--json", "print only JSON on standard output");
  return addDataOptions(command);
}
