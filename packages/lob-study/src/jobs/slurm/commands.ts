// Slurm's own programs. They are given arguments and never a shell, so users' text stays text.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { InputError } from "@lob-papers/lob-core";

export interface QueuedTask {
  /** The array's. */
  name: string;
  index: number;
  /** As `scancel` takes it. */
  id: string;
  state: string;
  /** Why it waits. */
  reason: string;
}

export function hasEnded(state: string): boolean {
  return /^(BOOT_FAIL|CANCELLED|COMPLETED|DEADLINE|FAILED|NODE_FAIL|OUT_OF_MEMORY|PREEMPTED|TIMEOUT)/.test(state);
}

/** Slurm cannot do it now, but may later. */
export class SlurmBusy extends Error {}

const PASSING =
  /MaxSubmit|job submit limit|temporarily|timed out|Unable to contact|Zero Bytes|Connection re|try again|queue is full/i;

async function slurm(program: string, args: string[]): Promise<string> {
  // A user's SQUEUE_ variables could hide tasks.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("SQUEUE_")));
  try {
    return (await promisify(execFile)(program, args, { env, maxBuffer: 1 << 28 })).stdout;
  } catch (error) {
    const { code, stderr, message } = error as NodeJS.ErrnoException & { stderr?: string };
    if (code === "ENOENT") throw new InputError(`--executor slurm needs ${program}. Run it on a cluster's login node.`);
    const words = stderr?.trim() || message;
    throw PASSING.test(words) ? new SlurmBusy(words) : new InputError(`Slurm refused: ${words}`);
  }
}

/** The most tasks in one array, or 0 where the cluster allows no arrays. */
export async function arrayLimit(): Promise<number> {
  const config = await slurm("scontrol", ["show", "config"]);
  const limits = [/^MaxArraySize\s*=\s*(\d+)/m, /max_array_tasks=(\d+)/].map((pattern) => pattern.exec(config)?.[1]);
  return Math.min(Number(limits[0] ?? 1001), Number(limits[1] ?? Infinity));
}

/** This user's tasks, with those that ended in the last few minutes. */
export async function queuedTasks(): Promise<QueuedTask[]> {
  const lines = await slurm("squeue", [
    "--me",
    "--all",
    "--array",
    "--states=all",
    "--noheader",
    "--format=%i %T %j %r",
  ]);
  return [...lines.matchAll(/^(\d+(?:_(\d+))?) (\S+) (\S+) (.*)$/gm)].map(([, id, index = 0, state, name, reason]) => ({
    name: name!,
    index: Number(index),
    id: id!,
    state: state!,
    reason: reason!,
  }));
}

export async function submit(options: Record<string, string | number | undefined>, command: string[]): Promise<void> {
  const flags = Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : `--${name}=${value}`));
  await slurm("sbatch", [...flags, ...command]);
}
