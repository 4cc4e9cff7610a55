// Installs the tfjs-node engine: built against conda-forge's libtensorflow, or from TensorFlow's own download.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { environmentFor, installationPath, readInstallation, type Installed } from "./installation.js";

const TFJS_NODE = "4.22.0";
const LIBTENSORFLOW = "2.19.1";
const addon = installationPath("node_modules/@tensorflow/tfjs-node");

function run(command: string, args: string[], cwd = installationPath(), env: Record<string, string> = {}): void {
  const shell = process.platform === "win32" && command === "npm";
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd,
    shell,
    encoding: "utf8",
    maxBuffer: Infinity,
    env: { ...process.env, ...env },
  });
  if (status !== 0)
    throw new Error(`${command} ${args[0]} failed.\n${error?.message ?? (stdout + stderr).slice(-3000)}`);
}

function link(target: string, path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path);
}

function buildAgainstCondaForge(): Installed {
  const prefix = installationPath("libtensorflow");
  run("micromamba", [
    "create",
    "-y",
    "-p",
    prefix,
    "--override-channels",
    "-c",
    "conda-forge",
    `libtensorflow=${LIBTENSORFLOW}=cpu*`,
  ]);
  link(join(prefix, "lib"), join(addon, "deps/lib"));
  for (const headers of ["tensorflow", "tsl", "xla"])
    link(join(prefix, "include", headers), join(addon, "deps/include", headers));
  run("npm", ["exec", "--no", "--", "node-pre-gyp", "install", "--build-from-source", `--directory=${addon}`]);
  return {
    versions: { "tfjs-node": TFJS_NODE, libtensorflow: LIBTENSORFLOW },
    preload: "libtensorflow/lib/libstdc++.so.6",
  };
}

function download(): Installed {
  run("npm", ["run", "install"], addon);
  return { versions: { "tfjs-node": TFJS_NODE } };
}

/** Without copies of its own, tfjs-node finds ours further up, so a process holds one TensorFlow.js. */
function useOurTensorFlow(): void {
  const scope = dirname(addon);
  for (const name of readdirSync(scope)) if (name !== "tfjs-node") rmSync(join(scope, name), { recursive: true });
  writeFileSync(join(scope, "tfjs-core.js"), 'module.exports = require("@tensorflow/tfjs");\n');
}

function install(source: () => Installed): void {
  rmSync(installationPath(), { recursive: true, force: true });
  mkdirSync(installationPath());
  writeFileSync(
    installationPath("package.json"),
    JSON.stringify({ dependencies: { "@tensorflow/tfjs-node": TFJS_NODE } }),
  );
  run("npm", ["install", "--ignore-scripts", "--no-package-lock"]);
  const installed = source();
  useOurTensorFlow();

  const check = `const engine = (await import(process.argv[1])).tfjsNodeEngine(1, {});
    await engine.compile((x) => x.square())({ shape: [], data: Float32Array.of(2) });`;
  const engine = new URL("./engine.js", import.meta.url).href;
  run(process.execPath, ["--input-type=module", "-e", check, engine], undefined, environmentFor(installed));
  writeFileSync(installationPath("installed.json"), JSON.stringify(installed));
}

try {
  const { values } = parseArgs({ options: { download: { type: "boolean" }, force: { type: "boolean" } } });
  if (readInstallation() && !values.force) {
    console.error("tfjs-node is already installed. --force installs it again.");
  } else {
    const build = !values.download && process.platform === "linux" && !spawnSync("micromamba", ["--version"]).error;
    // Its makefile and LD_PRELOAD both split paths there.
    if (build && /[\s:]/.test(installationPath()))
      throw new Error(
        `tfjs-node cannot be built in ${installationPath()}. Use a folder whose path has no space or colon.`,
      );
    console.error(
      build ? "Building tfjs-node against conda-forge's libtensorflow…" : "Downloading tfjs-node's binaries…",
    );
    install(build ? buildAgainstCondaForge : download);
    console.error("tfjs-node is installed. Choose it with --engine tfjs-node.");
  }
} catch (error) {
  console.error((error as Error).message);
  console.error(
    "tfjs-node downloads its binaries, or is built on Linux if micromamba, g++, make and python3 are on PATH.",
  );
  process.exitCode = 1;
}
