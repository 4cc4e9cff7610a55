// Finds XGBoost's own C library.
import { join } from "node:path";
import type { LibraryHandle } from "koffi";

const HOW_TO_GET_IT =
  "Install Debian's or Ubuntu's libxgboost0, conda-forge's libxgboost or Homebrew's xgboost, or set LOB_XGBOOST to the library's file.";

/** The first that builds its quantised matrix from batches. */
const OLDEST = [1, 7] as const;

function usualPlaces(): string[] {
  const { CONDA_PREFIX } = process.env;
  const name = { darwin: "libxgboost.dylib", win32: "xgboost.dll" }[process.platform as string] ?? "libxgboost.so";
  const prefixes = [...(CONDA_PREFIX ? [CONDA_PREFIX] : []), "/usr/local", "/opt/homebrew"];
  return [...prefixes.map((prefix) => join(prefix, "lib", name)), name, `${name}.0`];
}

export async function openLibrary(): Promise<{ library: LibraryHandle; version: string } | { problem: string }> {
  const { default: koffi } = await import("koffi");
  const named = process.env.LOB_XGBOOST;
  let problem = "XGBoost's library was not found.";
  for (const place of named ? [named] : usualPlaces()) {
    try {
      const library = koffi.load(place);
      const parts = [0, 0, 0].map(() => new Int32Array(1));
      library.func("void XGBoostVersion(int*, int*, int*)")(...parts);
      const [major, minor] = parts.map((part) => part[0]!) as [number, number];
      const version = parts.join(".");
      if ((major - OLDEST[0] || minor - OLDEST[1]) >= 0) return { library, version };
      problem = `XGBoost ${version} is too old: ${OLDEST.join(".")} or later is needed.`;
    } catch (error) {
      if (named) problem = `LOB_XGBOOST names ${named}, which cannot be used (${(error as Error).message}).`;
    }
  }
  return { problem: `${problem} ${HOW_TO_GET_IT}` };
}

export interface XgboostStatus {
  /** Why XGBoost cannot run and what to do about it; absent when it can. */
  problem?: string;
  /** The library's, for a job's key. */
  version?: string;
}

export async function xgboostStatus(): Promise<XgboostStatus> {
  const found = await openLibrary();
  return "problem" in found ? found : { version: found.version };
}
