import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { EngineStatus } from "../engines.js";

/** Inside this package, so that tfjs-node finds our copy of TensorFlow.js and shares its registries. */
export function installationPath(file = ""): string {
  return fileURLToPath(new URL(`../../.tfjs-node/${file}`, import.meta.url));
}

/** Written last, once the engine has run. It holds no absolute path, so that it can key a cache. */
export interface Installed {
  versions: Record<string, string>;
  /** A C++ runtime newer than the system's, which must be loaded before Node's own. */
  preload?: string;
}

export function environmentFor({ preload }: Installed): Record<string, string> {
  return preload ? { LD_PRELOAD: installationPath(preload) } : {};
}

export function readInstallation(): EngineStatus | undefined {
  const file = installationPath("installed.json");
  if (!existsSync(file)) return undefined;
  const installed = JSON.parse(readFileSync(file, "utf8")) as Installed;
  return { versions: installed.versions, env: environmentFor(installed) };
}
