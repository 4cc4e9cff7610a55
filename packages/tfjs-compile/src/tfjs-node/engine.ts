import { createRequire } from "node:module";
import util from "node:util";
import { eagerEngine } from "../eager.js";
import type { Engine } from "../engine.js";
import { installationPath } from "./installation.js";

/** TensorFlow's C library behind TensorFlow.js. Its thread count is fixed by the first call in a process. */
export function tfjsNodeEngine(threads: number, requiredEnv: Record<string, string>): Engine {
  for (const [name, value] of Object.entries(requiredEnv)) {
    if (!process.env[name]?.includes(value)) throw new Error(`To use tfjs-node, start Node with ${name}=${value}`);
  }
  process.env.TF_CPP_MIN_LOG_LEVEL ??= "3";
  process.env.TF_NUM_INTRAOP_THREADS = String(threads);
  process.env.TF_NUM_INTEROP_THREADS = "1";
  // tfjs-node calls these two, which Node 23 removed.
  Object.assign(util, {
    isArray: Array.isArray,
    isNullOrUndefined: (value: unknown) => value === null || value === undefined,
  });
  createRequire(installationPath("package.json"))("@tensorflow/tfjs-node");
  return eagerEngine("tensorflow");
}
