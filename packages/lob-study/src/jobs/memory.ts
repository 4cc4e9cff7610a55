import { freemem, totalmem } from "node:os";
import type { Job } from "./job.js";

const PROCESS_BYTES = 150e6;
const ENGINE_BYTES = 450e6;
/** Readers stream, so their memory follows what they keep and not the size of the files. */
const MOST_FOR_READING = 2e9;

/** What jobs may hold together: most of what the machine has free, within a container's limit. */
export function memoryBudget(): number {
  // Elsewhere than on Linux, the free memory leaves out the file cache, and so says little.
  const machine = process.platform === "linux" ? freemem() : totalmem();
  return Math.floor(0.8 * Math.min(machine, process.constrainedMemory() || Infinity));
}

/** Unless it says otherwise, a job holds its inputs, a working copy and an output of their size. */
export function memoryOf(job: Job, inputBytes: number, dataBytes: number): number {
  const held = job.memory ?? 3 * inputBytes + Math.min(3 * dataBytes, MOST_FOR_READING);
  return Math.ceil(PROCESS_BYTES + (job.usesEngine ? ENGINE_BYTES : 0) + held);
}
