// What a process keeps in a shared cache is named after it, so that others can tell when it has been left behind.
import { randomBytes } from "node:crypto";
import { readlinkSync, statSync, utimesSync } from "node:fs";
import { hostname } from "node:os";
import { basename } from "node:path";
import { ifPossible } from "./disk.js";
import { hashOf } from "./hash.js";

export const OWNED_NAME = /^([0-9a-f]{12})-(\d+)-[0-9a-f]{12}$/;
const HEARTBEAT_MS = 10_000;
/** Longer than the minute for which NFS may show a file's old times. */
const SILENCE_MS = 120_000;

let host: string | undefined;

/** Containers may share a host name without seeing each other's processes. */
function thisHost(): string {
  return (host ??= hashOf([hostname(), ifPossible(() => readlinkSync("/proc/self/ns/pid"))]).slice(0, 12));
}

export function ownedName(): string {
  return `${thisHost()}-${process.pid}-${randomBytes(6).toString("hex")}`;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** On this host a death shows at once; on another, when the heartbeat stops. */
export function ownerLives(path: string): boolean {
  const [, itsHost, pid] = OWNED_NAME.exec(basename(path)) ?? [];
  const touched = ifPossible(() => statSync(path).mtimeMs) ?? -Infinity;
  return Date.now() - touched < SILENCE_MS && (itsHost !== thisHost() || isRunning(Number(pid)));
}

export function touch(path: string): void {
  const now = new Date();
  ifPossible(() => utimesSync(path, now, now));
}

/** Returns the function that stops it. */
export function startHeartbeat(beat: () => void): () => void {
  const timer = setInterval(beat, HEARTBEAT_MS).unref();
  return () => clearInterval(timer);
}
