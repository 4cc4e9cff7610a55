import { fork } from "node:child_process";
import { InputError, type Progress } from "@lob-papers/lob-core";
import { JobFailure, type Assignment, type WorkerMessage } from "./job.js";

export interface Execution {
  env: Record<string, string>;
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}

/** Runs a job in a new process, so that a crash takes nothing else down and all its memory comes back. */
export function executeLocally(assignment: Assignment, { env, signal, onProgress }: Execution): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const child = fork(new URL("./worker.js", import.meta.url), {
      env: { ...process.env, ...env },
      execArgv: [],
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      signal,
    });
    let outcome: Exclude<WorkerMessage, { progress: Progress }> | undefined;
    let lastWords = "";
    child.stderr!.on("data", (chunk: Buffer) => (lastWords = (lastWords + chunk.toString()).slice(-2000)));
    child.on("error", (error) => (lastWords += error.message));
    child.on("message", (message: WorkerMessage) => {
      if ("progress" in message) onProgress(message.progress);
      else outcome = message;
    });
    child.on("close", (code, killedBy) => {
      const ending =
        killedBy === "SIGKILL" ? "was killed, perhaps for want of memory" : `ended with ${killedBy ?? `code ${code}`}`;
      outcome ??= { error: `Its process ${ending}. ${lastWords}`.trim(), isInputError: false };
      if ("result" in outcome) resolve(outcome.result);
      else
        reject(
          outcome.isInputError
            ? new InputError(outcome.error)
            : new JobFailure(`${assignment.job.label} failed: ${outcome.error}`),
        );
    });
    child.send(assignment);
  });
}
