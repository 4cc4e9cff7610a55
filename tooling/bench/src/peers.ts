import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const PACKAGES = ["python=3.12", "pytorch-cpu", "pandas", "pyarrow", "scipy", "shap"];

/** A Python with the peers, made from conda-forge on first use. */
export function peerPython(): string {
  const prefix = join(homedir(), ".cache", "lob-papers", `peers-${PACKAGES.join("-").replaceAll("=", "")}`);
  const python = join(prefix, "bin", "python");
  if (existsSync(python)) return python;
  console.error(`Installing PyTorch into ${prefix} with micromamba; --python names a Python that has it.`);
  execFileSync(
    "micromamba",
    ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge", ...PACKAGES],
    { stdio: ["ignore", 2, 2] },
  );
  return python;
}

/** Runs the yardstick on one thread, and returns its rate a second. */
export function yardstickRate(python: string, script: string, args: string[]): number {
  const output = execFileSync(python, ["-W", "ignore", script, ...args, "--threads", "1"], { encoding: "utf8" });
  return (JSON.parse(output) as { perSecond: number }).perSecond;
}
