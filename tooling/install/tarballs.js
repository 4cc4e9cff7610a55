// pnpm tarballs [FOLDER]: builds the packages that users install, and packs them.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { ROOT } from "./packages.js";

const folder = resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? "tarballs");
const pnpm = (...args) => execFileSync("pnpm", args, { cwd: ROOT, stdio: ["ignore", "pipe", "inherit"] });

execFileSync(process.execPath, ["tooling/turbo.js", "run", "build", "--output-logs=errors-only"], {
  cwd: ROOT,
  stdio: ["ignore", process.stderr, "inherit"],
});
const packed = pnpm("--filter-prod", "@lob-papers/replicate...", "pack", "--json", "--pack-destination", folder);
for (const { filename } of JSON.parse(packed)) console.log(filename);
