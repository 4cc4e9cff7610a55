// What a user is told of a mistake: one message, exit code 2, and no stack trace.
import { tmpdir } from "node:os";
import { getSystemErrorMap } from "node:util";
import { InputError } from "@lob-papers/lob-core";
import { isFullDisk } from "@lob-papers/lob-study";
import type { Command } from "commander";

type SystemError = NodeJS.ErrnoException & { dest?: string };

let lastReported: unknown;

/** A write to an open file fails without its path. */
function describeFullDisk(path = `The output, or a temporary file in ${tmpdir()} (TMPDIR),`): string {
  return `${path} cannot be written: the disk or quota is full. Free some space, and run the same command again.`;
}

/** Where a library wrote the file, the message quotes its report of a full disk, which is long. */
function describeInputError(error: InputError): string {
  const path = /^(.*?) cannot be written: /.exec(error.message)?.[1];
  return path && isFullDisk(error) ? describeFullDisk(path) : error.message;
}

/** A refused system call is a path that cannot be used, or a full disk. */
function describeSystemError(error: SystemError): string {
  const { code, errno, message, syscall } = error;
  // A file is written under a temporary name first.
  const path = (error.dest ?? error.path)?.replace(/\.partial-[\da-f-]{36}$/, "");
  if (isFullDisk(error)) return describeFullDisk(path);
  const cause = getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
  if (path === undefined) return syscall === "write" ? `A file cannot be written: ${cause}.` : message;
  if (code === "EEXIST" && syscall === "mkdir") return `${path} is a file, where a folder is needed.`;
  return `${path} cannot be used: ${code === "ENOTDIR" ? "a part of that path is a file, not a folder" : cause}.`;
}

/** Any other error is a fault of ours, and is thrown on with its stack trace. */
export async function reportUserError(error: unknown): Promise<void> {
  if (!(error instanceof InputError || (error instanceof Error && "syscall" in error))) throw error;
  process.exitCode = 2;
  // A stream's error reaches both its listener and whoever was writing.
  if (error === lastReported) return;
  lastReported = error;
  const message = "syscall" in error ? describeSystemError(error as SystemError) : describeInputError(error);
  console.error((await import("@lob-papers/lob-report")).printable(`Error: ${message}`));
}

/** Commander's complaints, in the form of ours. */
export function writeUsageError(text: string, write: (text: string) => void): void {
  write(text.replace(/^error: /, "Error: ").replace(/\.?\n\((Did you mean .*)\)/, ". $1"));
}

/** For a paper's run, where a setting is easily taken for an option. */
export function writeRunError(text: string, write: (text: string) => void): void {
  const hint = ". A paper's settings are given as --set NAME=VALUE, and `replicate list PAPER` shows them.";
  writeUsageError(
    text
      .replace(/(unknown option '--.*')\n$/, `$1${hint}\n`)
      .replace("missing required argument 'paper'", "Name a paper first. `replicate list` shows them."),
    write,
  );
}

/** An empty path, as an unset shell variable gives, would mean the current folder. */
export function refuseEmptyValues(command: Command): void {
  const isEmpty = (value: unknown): boolean => [value].flat().includes("");
  const paths = command.options.filter(({ flags }) => /<(path|dir|file)>/.test(flags));
  const option = paths.find((each) => isEmpty(command.getOptionValue(each.attributeName())));
  const argument = command.registeredArguments.find((_, at) => isEmpty(command.processedArgs[at]));
  const name = option?.long ?? (argument && `<${argument.name()}>`);
  if (name) throw new InputError(`${name} is empty. If it comes from a shell variable, that is not set.`);
}
