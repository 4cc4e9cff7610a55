// Choosing an engine. Importing this module loads neither TensorFlow nor ONNX Runtime.
import { spawnSync } from "node:child_process";
import { hostname } from "node:os";
import { MissingDevice, type DeviceName } from "./devices.js";
import type { Engine } from "./engine.js";
import { readInstallation } from "./tfjs-node/installation.js";

export { deviceNames, type DeviceName } from "./devices.js";

export const engineNames = ["compiled", "tfjs-node"] as const;
export type EngineName = (typeof engineNames)[number];

export interface EngineStatus {
  /** Why the engine cannot run and what to do about it; absent when it can. */
  problem?: string;
  /** Variables that a process must be started with to use the engine. */
  env: Record<string, string>;
  /** Versions of the native libraries that no package manifest records. */
  versions: Record<string, string>;
}

export function engineStatus(name: EngineName, device: DeviceName = "cpu"): EngineStatus {
  if (name === "compiled") return { env: {}, versions: {} };
  if (device !== "cpu") {
    const problem = `The tfjs-node engine runs on the CPU only. The device ${device} needs the compiled engine.`;
    return { problem, env: {}, versions: {} };
  }
  const setup = import.meta.url.includes("/node_modules/") ? "npx --no setup-tfjs-node" : "pnpm setup:tfjs-node";
  const problem = `The tfjs-node engine is not installed. Install it with: ${setup}`;
  return readInstallation() ?? { problem, env: {}, versions: {} };
}

export async function openEngine(
  name: EngineName = "compiled",
  threads = 1,
  device: DeviceName = "cpu",
): Promise<Engine> {
  const { problem, env } = engineStatus(name, device);
  if (problem) throw new Error(problem);
  if (name === "compiled") return (await import("./compiled/engine.js")).compiledEngine(threads, device);
  return (await import("./tfjs-node/engine.js")).tfjsNodeEngine(threads, env);
}

const TRIAL = `const [, module, device] = process.argv;
  const { openEngine } = await import(module);
  await openEngine("compiled", 1, device).then((engine) => engine.dispose(), (error) => console.log(error.message));`;

/** Why this host cannot use the device, if it cannot. It is tried in another process, since a driver may crash. */
export function deviceProblem(device: DeviceName): string | undefined {
  if (device === "cpu") return undefined;
  const args = ["--input-type=module", "-e", TRIAL, import.meta.url, device];
  const { stdout, status, signal } = spawnSync(process.execPath, args, { encoding: "utf8", timeout: 120_000 });
  if (status === 0) return stdout.trim() || undefined;
  return new MissingDevice(device, hostname(), `a trial of it ended with ${signal ?? `code ${status}`}`).message;
}
