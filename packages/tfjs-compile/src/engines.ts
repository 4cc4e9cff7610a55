// Choosing an engine. Importing this module loads neither TensorFlow nor ONNX Runtime.
import type { Engine } from "./engine.js";
import { readInstallation } from "./tfjs-node/installation.js";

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

export function engineStatus(name: EngineName): EngineStatus {
  if (name === "compiled") return { env: {}, versions: {} };
  const problem = "The tfjs-node engine is not installed. Install it with: pnpm setup:tfjs-node";
  return readInstallation() ?? { problem, env: {}, versions: {} };
}

export async function openEngine(name: EngineName = "compiled", threads = 1): Promise<Engine> {
  const { problem, env } = engineStatus(name);
  if (problem) throw new Error(problem);
  if (name === "compiled") return (await import("./compiled/engine.js")).compiledEngine(threads);
  return (await import("./tfjs-node/engine.js")).tfjsNodeEngine(threads, env);
}
