// The entry of a job's process: takes one assignment from its parent, runs it and reports back.
import { rmSync } from "node:fs";
import type { Progress } from "@lob-papers/lob-core";
import type { Assignment, CodeRef, Task, WorkerMessage } from "./job.js";

const PROGRESS_INTERVAL_MS = 200;

async function load(ref: CodeRef): Promise<unknown> {
  return ((await import(ref.module)) as Record<string, unknown>)[ref.export];
}

async function perform({ job, inputs, folder, runtime }: Assignment): Promise<WorkerMessage> {
  let reportedAt = -Infinity;
  const onProgress = (progress: Progress): void => {
    if (performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
    reportedAt = performance.now();
    process.send!({ progress }, () => undefined); // a parent that has gone is handled on disconnect
  };
  try {
    const uses: Record<string, unknown> = {};
    for (const [name, ref] of Object.entries(job.uses ?? {})) uses[name] = await load(ref);
    const task = (await load(job.task)) as Task;
    return {
      result:
        (await task({ settings: job.settings, uses, inputs, data: job.data, folder, runtime, onProgress })) ?? null,
    };
  } catch (error) {
    const { name, message } = error instanceof Error ? error : new Error(String(error));
    // An import that fails quotes the URL of the job's code, which is the code itself.
    return {
      error: message.replace(/data:text\/javascript\S+/g, "the job's code"),
      isInputError: name === "InputError",
    };
  }
}

process.once("message", (assignment: Assignment) => {
  const abandon = (): void => {
    rmSync(assignment.folder, { recursive: true, force: true });
    process.exit(1);
  };
  for (const event of ["disconnect", "SIGINT", "SIGTERM"]) process.once(event, abandon);
  void perform(assignment).then((message) => process.send!(message, () => process.exit(0)));
});
