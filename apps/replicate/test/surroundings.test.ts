// The command line among closed pipes, full disks, forbidden folders and odd names.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { needTool, scratchFolder } from "@lob-papers/testing";
import { expect, test, vi } from "vitest";
import { pastedCommand } from "../src/run-command.js";
import { BIN, replicate, set } from "./command.js";

const SIMULATE = "data simulate --days 1 --events 8000 --levels 2 --stock small-tick".split(" ");
const RULES_ONLY = ["tensorlob", "main", "--jobs", "1", ...set({ models: "known-move", window: 10, horizons: 10 })];

/** `"$@"` in the script is the command. */
function inShell(context, script, args, cwd = scratchFolder()) {
  needTool(context, spawnSync("bash", ["-c", "test -c /dev/full"]).status === 0 ? undefined : "It needs Linux.");
  const words = ["-o", "pipefail", "-c", script, "bash", process.execPath, BIN, ...args];
  return spawnSync("bash", words, { cwd, encoding: "utf8" });
}

test("a reader that closes the pipe is no error, and a full disk behind standard output is one", (context) => {
  expect(inShell(context, '"$@" | true', ["list", "tlob"])).toMatchObject({ status: 0, stderr: "" });
  expect(inShell(context, '"$@" > /dev/full', ["list", "tlob"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^Error: Standard output cannot be written: the disk or quota is full.*\n$/),
  });
});

test("a folder that may not be written is refused before any job", (context) => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "results"), { mode: 0o555 });
  // root may write anywhere, unless it gives that right up.
  const asUser = process.getuid?.() === 0 ? "setpriv --bounding-set -dac_override --inh-caps -dac_override " : "";
  needTool(context, inShell(context, `${asUser}true`, []).status === 0 ? undefined : "As root it needs setpriv.");
  expect(inShell(context, `${asUser}"$@"`, RULES_ONLY, cwd)).toMatchObject({
    status: 2,
    stderr: "Error: results cannot be written: permission is denied. Choose another --out.\n",
  });
  expect(readdirSync(cwd)).toEqual(["results"]);
});

test("paths may hold spaces, and a run that had no room for its files ends well once it has", (context) => {
  const { cwd } = replicate([...SIMULATE, "--out", "my data #1"]);
  const args = [...RULES_ONLY, "--data", "my data #1", "--out", "my results", "--cache", "my cache"];
  expect(inShell(context, 'ulimit -f 16; "$@"', args, cwd)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^Error: [^\n]* is full[^\n]*\n$/m),
  });
  expect(replicate(args, { cwd }).status).toBe(0);
  expect(existsSync(join(cwd, "my results", "report.html"))).toBe(true);
});

test.for([
  ["lobster", "--days 1 --events 8000"],
  ["feishu", "--days 20 --names 20"],
])("%s files that find no room get one short message, and none is left", ([format, size], context) => {
  const cwd = scratchFolder();
  const args = ["data", "simulate", "--format", format, ...size.split(" "), "--out", "out"];
  expect(inShell(context, 'ulimit -f 100; "$@"', args, cwd)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^Error: [^{]* cannot be written: the disk or quota is full[^{]*\n$/),
  });
  expect(readdirSync(join(cwd, "out"))).toEqual([]);
});

test("a run on Slurm begins by saying where to get an estimate", (context) => {
  const { stderr } = inShell(context, 'PATH=absent "$@"', [...RULES_ONLY, "--executor", "slurm"]);
  expect(stderr).toMatch(/^The time left shows once .* --dry-run estimates it/);
});

test("a dry run shows no job as training", () => {
  const endless = set({ models: "bin-c-tabl", epochs: 100_000, stretch: 700 });
  const { stdout, stderr } = replicate(["tensorlob", "main", "--dry-run", "--jobs", "1", ...endless]);
  expect(stdout).toMatch(/jobs are cached and \d+ are to run.\nEstimate: about/);
  expect(stderr).not.toMatch(/fit bin-c-tabl/);
});

test.for([
  ["/home/me/.npm/_npx/1a/node_modules/pnpm/bin/pnpm.cjs", "npx -y pnpm@10.1.2 replicate list"],
  ["/usr/lib/node_modules/pnpm/bin/pnpm.cjs", "pnpm replicate list"],
])("under %s, a command to paste is %s", ([manager, command], { onTestFinished }) => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("npm_execpath", manager).stubEnv("npm_config_user_agent", "pnpm/10.1.2 npm/? node/v20.20.0 linux x64");
  expect(pastedCommand("list")).toBe(command);
});
