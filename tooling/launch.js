// node tooling/launch.js PACKAGE [arguments]: builds the workspace, then runs that package's command.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const folder = resolve(process.argv.splice(2, 1)[0]);
const { bin } = JSON.parse(readFileSync(resolve(folder, "package.json"), "utf8"));

const build = spawnSync(process.execPath, ["tooling/turbo.js", "run", "build", "--output-logs=errors-only"], {
  encoding: "utf8",
});
if (build.status !== 0) {
  console.error(build.stdout, build.stderr);
  process.exit(1);
}

// pnpm runs scripts at the root, but the user's paths start where they typed the command.
process.chdir(process.env.INIT_CWD ?? ".");
await import(pathToFileURL(resolve(folder, Object.values(bin)[0])).href);
