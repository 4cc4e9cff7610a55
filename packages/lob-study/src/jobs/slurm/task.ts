// The entry of a Slurm task: does one job of its array as the local executor would.
import { InputError } from "@lob-papers/lob-core";
import { Cache } from "../cache.js";
import { explainFullDisk } from "../disk.js";
import type { TimedProgress } from "../executor.js";
import { LocalExecutor } from "../local-executor.js";
import { WorkerCrash } from "../worker-pool.js";
import { ArrayFolder } from "./array-folder.js";

const STATUS_INTERVAL_MS = 5000;

const [root, name, indexText] = process.argv.slice(2) as [string, string, string];
const [cache, index] = [new Cache(root), Number(indexText)];
const array = new ArrayFolder(cache, name);
const executor = new LocalExecutor(cache, 1, Infinity);
const stopper = new AbortController();
process.on("SIGTERM", () => stopper.abort());

let reportedAt = -Infinity;
let reported = Promise.resolve();

function onProgress(progress: TimedProgress): void {
  if (progress.pace === undefined || performance.now() - reportedAt < STATUS_INTERVAL_MS) return;
  reportedAt = performance.now();
  reported = array.setStatus(index, { progress }).catch(() => undefined);
}

try {
  await executor.execute(array.orders()[index]!, { signal: stopper.signal, onStart: () => undefined, onProgress });
} catch (thrown) {
  const error = explainFullDisk(thrown, root) as Error;
  console.error(error.message);
  process.exitCode = 1;
  await reported;
  if (!stopper.signal.aborted && !(error instanceof WorkerCrash))
    await array.setStatus(index, { error: error.message, isInputError: error instanceof InputError });
} finally {
  await executor.close();
}
