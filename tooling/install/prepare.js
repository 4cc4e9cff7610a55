// What npm runs when it installs from a git URL: builds our packages without pnpm, and makes them one package in dist/.
import { execFileSync, execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packagesFor, ROOT, SCOPE } from "./packages.js";

const DIST = join(ROOT, "dist");
const LINKS = join(ROOT, "node_modules", SCOPE);
const TSC = join(ROOT, "node_modules/typescript/bin/tsc");
/** npm prepares its clone twice: at the end of an install in it, and when it packs it. */
const PREPARED = join(ROOT, "node_modules/.prepared");

function build({ id, folder, manifest }) {
  const options = { cwd: folder, stdio: "inherit" };
  rmSync(join(folder, "dist"), { recursive: true, force: true });
  // npm takes each library's newest version, and a change in its types should not stop an install.
  execFileSync(process.execPath, [TSC, "--noCheck"], options);
  if (manifest.scripts.postbuild) execSync(manifest.scripts.postbuild, options);
  symlinkSync(folder, join(LINKS, id), "junction");
}

/** In a node_modules that npm does not manage, our packages find each other by name, and their libraries further up. */
function copy({ folder, manifest }) {
  for (const name of ["package.json", "README.md", ...manifest.files].filter((own) => existsSync(join(folder, own))))
    cpSync(join(folder, name), join(DIST, "node_modules", manifest.name, name), { recursive: true });
}

/** Makes `lob-papers/tensorlob/model` stand for `@lob-papers/tensorlob/model`. */
function expose({ id, manifest }) {
  for (const subpath of Object.keys(manifest.exports).filter((own) => own !== "./package.json")) {
    const [path, specifier] = [join(DIST, id, subpath), manifest.name + subpath.slice(1)];
    const exported = subpath === "." && manifest.lobPaper ? ["*", "{ default }"] : ["*"];
    const text = exported.map((names) => `export ${names} from "${specifier}";\n`).join("");
    mkdirSync(dirname(path), { recursive: true });
    for (const extension of [".js", ".d.ts"]) writeFileSync(path + extension, text);
  }
}

function prepare() {
  for (const folder of [DIST, LINKS]) rmSync(folder, { recursive: true, force: true });
  mkdirSync(LINKS);
  for (const step of [build, copy, expose]) packagesFor().forEach((own) => step(own));
  rmSync(LINKS, { recursive: true });
  if (process.env._PACOTE_NO_PREPARE_) writeFileSync(PREPARED, "");
}

if (!process.env.npm_config_user_agent?.startsWith("pnpm/") && !existsSync(PREPARED)) {
  if (existsSync(TSC)) prepare();
  else {
    console.error(
      "npm did not fetch the compiler that builds lob-papers. Install it into a project, without --global.",
    );
    process.exitCode = 1;
  }
}
