// In a copy of the repository, installed offline from pnpm's store and built from turbo's cache.
import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "lob-generator-")));
const copy = join(scratch, "repository");

// The turbo and the pnpm that started this test describe their own run in the environment.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(TURBO_|npm_(package|lifecycle)_|INIT_CWD|pnpm_config_|npm_config_verify)/.test(name),
);
const env = { ...Object.fromEntries(inherited), npm_config_offline: "true", NO_COLOR: "1" };

const attempt = (args, cwd = copy) => spawnSync("pnpm", ["--loglevel=error", ...args], { cwd, env, encoding: "utf8" });

function pnpm(args, cwd?) {
  const { status, stdout, stderr } = attempt(args, cwd);
  if (status !== 0) throw new Error(`pnpm ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

/** Each package's build, as turbo would hash it. */
function builds() {
  const { tasks } = JSON.parse(pnpm(["-s", "build", "--dry-run=json"]));
  return tasks.filter(({ command }) => command !== "<NONEXISTENT>");
}

const read = (...path) => readFileSync(join(copy, ...path), "utf8");
const replicate = (...args) => JSON.parse(pnpm(["-s", "replicate", ...args, "--json"]));

beforeAll(() => {
  const made = ["node_modules", "dist", ".git", ".turbo", ".tfjs-node", ".lob-cache"];
  const isSource = (path) => !made.includes(basename(path)) && !["results", "data"].includes(relative(ROOT, path));
  cpSync(ROOT, copy, { recursive: true, filter: isSource });
  // Turbo hashes files through git where it can, and the copy must hash as the original does.
  execFileSync("git", ["init", "--quiet"], { cwd: copy });
  const store = dirname(execFileSync("pnpm", ["store", "path"], { cwd: ROOT, encoding: "utf8" }).trim());
  env.npm_config_store_dir = store;
  pnpm(["install", "--frozen-lockfile"]);
  const cache = process.env.TURBO_CACHE_DIR ?? join(ROOT, ".turbo/cache");
  const hashes = builds().map(({ hash }) => hash);
  for (const name of existsSync(cache) ? readdirSync(cache) : [])
    if (hashes.some((hash) => name.startsWith(hash))) cpSync(join(cache, name), join(copy, ".turbo/cache", name));
  pnpm(["build"]);
}, 300_000);

afterAll(() => rmSync(scratch, { recursive: true, force: true }), 300_000);

test("a new paper builds, is listed, reports, and passes its test and lint, and turbo rebuilds no other paper", () => {
  pnpm(["new-paper", "my-paper"]);
  const rebuilt = builds().flatMap(({ cache, directory }) => (cache.status === "HIT" ? [] : [directory]));
  expect(rebuilt.filter((folder) => !folder.startsWith("tooling/")).sort()).toEqual([
    "apps/replicate",
    "packages/my-paper",
  ]);
  expect(replicate("list").map(({ id }) => id)).toContain("my-paper");

  const { tables, claims } = replicate("my-paper", "--jobs", "1", "--out", "results/mine");
  const mcc = tables[0].cells.find(({ keys, metric }) => keys.model === "my-paper" && metric === "mcc");
  expect(mcc.value).toBeGreaterThan(0.05);
  expect(claims).toMatchObject([{ id: "beats-linear", value: expect.any(Number), verdict: "not-tested" }]);
  expect(read("results/mine/report.html")).toContain("The hidden layer beats a linear model");

  // The copy has no tfjs-node, so the test that needs it may be skipped.
  delete env.LOB_NO_SKIPS;
  expect(pnpm(["test"], join(copy, "packages/my-paper"))).toMatch(/Test Files +2 passed/);
  pnpm(["lint"], join(copy, "packages/my-paper"));
  pnpm(["install", "--frozen-lockfile"]);
});

test("a paper outside the repository runs at once, and again after its model is edited", () => {
  const before = read("pnpm-lock.yaml");
  pnpm(["new-paper", "../my work/outsider"]);
  const parameters = () =>
    replicate("../my work/outsider", "--jobs", "1", "--models", "outsider").jobs.find(
      ({ keys }) => keys.model === "outsider",
    ).parameters;
  expect(parameters()).toBe(401 * 16 + 17 * 3);

  const folder = join(scratch, "my work/outsider");
  const model = join(folder, "src/model.ts");
  writeFileSync(
    model,
    readFileSync(model, "utf8").replace(
      "neuralFrom(network, options)",
      "neuralFrom(network, { ...options, units: 2 })",
    ),
  );
  pnpm(["build"], folder);
  expect(parameters()).toBe(401 * 2 + 3 * 3);
  expect(read("pnpm-lock.yaml")).toBe(before);
});

test("a name or folder that cannot be used is refused, and nothing is written", () => {
  const state = () => [readdirSync(join(copy, "packages")), read("apps/replicate/package.json")];
  const before = state();
  cpSync(join(copy, "LICENSE"), join(scratch, "occupied/LICENSE"));
  const messages = {
    My_Paper: "lower-case",
    tensorlob: "already",
    list: "already",
    "./inner": "inside this repository",
    "../occupied": "not empty",
  };
  for (const [where, message] of Object.entries(messages)) {
    const { status, stdout, stderr } = attempt(["new-paper", where]);
    expect([status, stdout + stderr]).toEqual([1, expect.stringContaining(message)]);
  }
  expect(state()).toEqual(before);
});
