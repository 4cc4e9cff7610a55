import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { BIN } from "./command.js";

/** Starts `replicate data …` without blocking, so that this process can serve it meanwhile. */
export function startData(args, env = {}) {
  const child = spawn(process.execPath, [BIN, "data", ...args], {
    env: { ...process.env, TARDIS_API_KEY: "", ...env },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (chunk) => (output.stdout += chunk));
  child.stderr.on("data", (chunk) => (output.stderr += chunk));
  return { child, done: once(child, "close").then(([status]) => ({ status, ...output })) };
}

export const data = (args, env?) => startData(args, env).done;

export async function inspected(...args) {
  const { status, stdout, stderr } = await data(["inspect", ...args, "--json"]);
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}
