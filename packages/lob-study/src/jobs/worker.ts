// The entry of a worker process: takes assignments from its parent, one at a time, and reports back.
import type { Progress } from "@lob-papers/lob-core";
import { Cache } from "./cache.js";
import { StoredCheckpoint } from "./checkpoint.js";
import type { CodeRef, Task } from "./job.js";
import { writeReceipt } from "./receipt.js";
import type { Assignment, WorkerMessage } from "./worker-pool.js";

const PROGRESS_INTERVAL_MS = 200;
const SIGNALS = ["SIGINT", "SIGTERM"] as const;

let imports = 0;
/** That of the running job, once it has shown that it keeps one. */
let checkpointInUse: StoredCheckpoint | undefined;

/** A parent that has gone is handled on disconnect. */
const send = (message: WorkerMessage): void => void process.send!(message, () => undefined);

/** A new copy each time, so that nothing which a module remembers passes from one job to the next. */
async function load(ref: CodeRef): Promise<unknown> {
  return ((await import(`${ref.module}?${imports++}`)) as Record<string, unknown>)[ref.export];
}

function stop(): void {
  const leave = (): never => process.exit(143);
  if (checkpointInUse) checkpointInUse.storeThen(leave);
  else leave();
}

/** A handler cannot run during a long computation, so a job without a checkpoint leaves signals to the system. */
function useCheckpoint(checkpoint: StoredCheckpoint | undefined): void {
  checkpointInUse = checkpoint;
  for (const signal of SIGNALS) process.off(signal, stop);
  if (checkpoint) for (const signal of SIGNALS) process.on(signal, stop);
}

function progressReporter(): (progress: Progress) => void {
  const began = performance.now();
  let first: { seconds: number; done: number } | undefined;
  let reportedAt = -Infinity;
  return (progress) => {
    if (performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
    reportedAt = performance.now();
    const [seconds, done] = [(reportedAt - began) / 1000, progress.done];
    if (!first || done < first.done) first = { seconds, done };
    const pace = done > first.done ? (seconds - first.seconds) / (done - first.done) : undefined;
    send({ progress: { ...progress, seconds, pace } });
  };
}

async function perform({ order, root, folder }: Assignment): Promise<void> {
  const { key, job, runtime, checkpointSeconds } = order;
  const cache = new Cache(root);
  const uses: Record<string, unknown> = {};
  for (const [name, ref] of Object.entries(job.uses ?? {})) uses[name] = await load(ref);
  const task = (await load(job.task)) as Task;
  const inputs = Object.fromEntries(Object.entries(job.inputs ?? {}).map(([name, id]) => [name, cache.folderOf(id)]));
  const checkpoint: StoredCheckpoint = new StoredCheckpoint(cache, key, checkpointSeconds, () =>
    useCheckpoint(checkpoint),
  );
  const { settings, data } = job;
  const onProgress = progressReporter();
  const result = await task({ settings, uses, inputs, data, folder, runtime, onProgress, checkpoint });
  await writeReceipt(folder, job.label, result ?? null);
}

async function answer(assignment: Assignment): Promise<void> {
  try {
    await perform(assignment);
    send({ residentBytes: process.memoryUsage.rss() });
  } catch (error) {
    const { name, message } = error instanceof Error ? error : new Error(String(error));
    send({ error: message, isInputError: name === "InputError" });
  }
  useCheckpoint(undefined);
  if (!process.connected) stop();
}

process.on("message", (assignment: Assignment) => void answer(assignment));
process.on("disconnect", stop);
