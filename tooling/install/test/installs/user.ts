// A stranger's machine: one Node with its npm, git and what git needs, and nothing of this checkout.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { needTool } from "@lob-papers/testing";
import { afterAll, beforeEach, expect } from "vitest";
import { ROOT } from "../../packages.js";

const which = (program) => execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

/** A repository whose one commit is the working tree, so that changes are tried before they are committed. */
function gitUrlIn(folder) {
  const git = (...args) => execFileSync("git", ["--git-dir", folder, ...args], { cwd: ROOT, stdio: "pipe" });
  git("init", "--bare");
  git("--work-tree", ROOT, "add", "--all");
  git(
    "--work-tree",
    ROOT,
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@localhost",
    "commit",
    "--no-gpg-sign",
    "-m",
    "Test",
  );
  return `git+${pathToFileURL(folder).href}`;
}

export function userOn(major) {
  const node = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), `lob-papers/node-${major}/bin`);
  const home = realpathSync(mkdtempSync(join(tmpdir(), "lob-install-")));
  const bin = join(home, "bin");
  mkdirSync(bin);
  for (const program of ["node", "npm", "npx"]) symlinkSync(join(node, program), join(bin, program));
  for (const program of ["sh", "git", "basename", "sed", "uname"]) symlinkSync(which(program), join(bin, program));
  beforeEach((context) =>
    needTool(context, existsSync(node) ? undefined : `It needs Node ${major}, which .ci/install-nodes installs.`),
  );
  afterAll(() => rmSync(home, { recursive: true, force: true }));

  /** `withTools` adds this machine's other programs to the path. */
  function project(name, withTools = false) {
    const cwd = join(home, name);
    const read = (path) => readFileSync(join(cwd, path), "utf8");
    function write(path, content) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), typeof content === "string" ? content : JSON.stringify(content));
    }
    async function attempt(program, ...args) {
      const inherited = Object.entries(process.env).filter(
        ([key]) => !/^(p?npm_|TURBO_|INIT_CWD|NODE_(PATH|ENV))/.test(key),
      );
      const env = {
        ...Object.fromEntries(inherited),
        PATH: withTools ? `${bin}:${process.env.PATH}` : bin,
        ONNXRUNTIME_NODE_INSTALL: "skip",
      };
      const child = spawn(program, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
      const [stdout, stderr, [status]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, "close"),
      ]);
      return { status, stdout, stderr };
    }
    async function run(program, ...args) {
      const { status, stdout, stderr } = await attempt(program, ...args);
      expect(status, `${program} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
      return stdout;
    }
    /** Whatever was installed before and is not named here is removed. */
    function install(...args) {
      write("package.json", { type: "module" });
      return run("npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...args);
    }
    const replicate = (...args) => run("npx", "--no", "replicate", ...args);
    const results = async (...args) => JSON.parse(await replicate(...args, "--jobs", "1", "--json"));
    return { cwd, read, write, attempt, run, install, replicate, results };
  }

  return { home, project, gitUrl: () => gitUrlIn(join(home, "lob-papers.git")) };
}
