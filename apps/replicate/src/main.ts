import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { addCacheCommand } from "./cache-command.js";
import { addDataCommand } from "./data/command.js";
import { addDemoCommand } from "./demo-command.js";
import { addExamples, subcommandsOf } from "./help.js";
import { addListCommand } from "./list-command.js";
import { addModelCommands } from "./model-commands.js";
import { addReportCommand } from "./report-command.js";
import type { RunCommandOptions } from "./run-command.js";
import { addRunOptions } from "./run-options.js";
import { refuseEmptyValues, reportUserError, writeRunError, writeUsageError } from "./user-errors.js";

const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")) as {
  version: string;
};

const program = new Command("replicate")
  .description("Reruns limit-order-book forecasting papers.")
  .usage("<paper> [table...] [options]\n       replicate <command> [options]")
  .exitOverride()
  .enablePositionalOptions()
  .configureOutput({ outputError: writeUsageError })
  .hook("preAction", (_, command) => refuseEmptyValues(command));

addRunOptions(program)
  .version(version, "--version", "print the version")
  .action(async (paper: string, tables: string[], options: RunCommandOptions) =>
    (await import("./run-command.js")).runCommand(paper, tables, options, [...subcommandsOf(program).keys()]),
  );

addDemoCommand(program);
addListCommand(program);
addModelCommands(program);
addCacheCommand(program);
addDataCommand(program);
addReportCommand(program);
addExamples(program);
program.configureOutput({ outputError: writeRunError }); // last, so that no command inherits it

// `console.log` hides a failed write. After `| head`, the reader has all that it wants.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") void reportUserError(Object.assign(error, { path: "Standard output" }));
});

try {
  const [first = "help", ...rest] = process.argv.slice(2);
  await program.parseAsync(first === "help" ? [...rest, "--help"] : [first, ...rest], { from: "user" });
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else await reportUserError(error);
}
