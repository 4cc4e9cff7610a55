import { cpSync, mkdirSync, readdirSync, realpathSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { scratchFolder } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { replicate, resultsOf } from "./command.js";

const PACKAGES = fileURLToPath(new URL("../../../packages", import.meta.url));

function folderOf(files) {
  const cwd = scratchFolder();
  const write = (name, text) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  return { cwd, write };
}

/** Copies of our packages, as a registry would install them, so that the paper shares no class with the app. */
function installCopies(modules) {
  for (const name of ["lob-core", "lob-study"]) {
    const [from, to] = [join(PACKAGES, name), join(modules, "@lob-papers", name)];
    for (const part of ["package.json", "dist"]) cpSync(join(from, part), join(to, part), { recursive: true });
    mkdirSync(join(to, "node_modules"));
    for (const library of readdirSync(join(from, "node_modules")).filter((own) => own !== "@lob-papers"))
      symlinkSync(realpathSync(join(from, "node_modules", library)), join(to, "node_modules", library));
  }
}

const ENTRY = `import { InputError } from "@lob-papers/lob-core";
import * as shared from "@lob-papers/lob-study";
export default shared.definePaper({
  ...shared.bookPaper, id: "mine", title: "Mine", source: "a test", quick: {}, budget: {}, departures: [], claims: () => [],
  settings: shared.bookSettings({ models: ["sum"], seeds: [1], window: 2 }, {}),
  tables: {
    sum: { title: "A sum", async make(study) {
      const job = await study.runner.run({ label: "add", task: shared.codeIn(import.meta.url, "./task.js", "add"), settings: null });
      return { cells: [shared.plainCell({ model: "sum" }, "sum", job.result)], notes: [job.cached ? "cached" : "run"] };
    } },
    refusal: { title: "A refusal", make() { throw new InputError("The paper refuses."); } },
  },
});`;

test("a paper with its own copies of our packages runs, and its modules and linked packages are in its jobs' keys", () => {
  const { cwd, write } = folderOf({
    "my paper/package.json": '{ "type": "module", "exports": { ".": { "import": "./lib/paper.js" } } }',
    "my paper/lib/paper.js": ENTRY,
    "my paper/lib/task.js": `import { sum } from "@lob-papers/lob-core"; import { tens } from "linked"; import { ones } from "./ones.js";
      export const add = () => sum([tens, ones]);`,
    "my paper/lib/ones.js": "export const ones = 1;",
    "linked/package.json": '{ "type": "module", "version": "1.0.0", "main": "index.js" }',
    "linked/index.js": "export const tens = 10;",
  });
  installCopies(join(cwd, "my paper/node_modules"));
  symlinkSync(join(cwd, "linked"), join(cwd, "my paper/node_modules/linked"));
  const run = (paper = "./my paper") => {
    const [{ cells, notes }] = resultsOf([paper, "sum"], { cwd }).tables;
    return `${cells[0].value} ${notes[0]}`;
  };
  expect([run(), run("my paper/lib/paper.js")]).toEqual(["11 run", "11 cached"]);
  write("my paper/lib/ones.js", "export const ones = 2;");
  expect(run()).toBe("12 run");
  write("linked/index.js", "export const tens = 20;");
  expect(run()).toBe("22 run");
  expect(replicate(["./my paper", "refusal"], { cwd })).toMatchObject({
    status: 2,
    stderr: "Error: The paper refuses.\n",
  });
});

test("a paper may not take another's id, by which saved models find their code", () => {
  const tlob = JSON.stringify(pathToFileURL(join(PACKAGES, "tlob/dist/index.js")).href);
  const named = (id) => `import paper from ${tlob}; export default { ...paper, id: "${id}" };`;
  const { cwd } = folderOf({ "fork.mjs": named("tlob"), "a.mjs": named("mine"), "b.mjs": named("mine") });
  for (const args of [["./fork.mjs"], ["compare", "--paper", "./a.mjs", "--paper", "./b.mjs"]])
    expect(replicate(args, { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining("Two papers have") });
  expect(replicate([join(PACKAGES, "tlob"), "absent"]).stderr).toContain('no table "absent"');
});

test("what is no runnable paper is refused, with the remedy", () => {
  const manifest = '{ "type": "module", "exports": "./dist/index.js" }';
  const { cwd } = folderOf({
    "plain/notes.txt": "",
    "unbuilt/package.json": manifest,
    "uninstalled/package.json": manifest,
    "uninstalled/dist/index.js": 'import "not-installed";',
    "stale/package.json": manifest,
    "stale/dist/index.js": "",
    "stale/src/model.ts": "",
    "other.mjs": "export default { id: 'other' };",
  });
  utimesSync(join(cwd, "stale/dist/index.js"), 1000, 1000);
  const messages = {
    "./absent": "There is no paper at",
    plain: "write ./plain",
    "./plain": "has no package.json",
    "./unbuilt": "is missing. Build it first",
    "./uninstalled": "Install the paper's dependencies",
    "./stale": "has changed since the paper was built",
    "./other.mjs": "It lacks title, source",
  };
  for (const [path, message] of Object.entries(messages))
    expect(replicate([path], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
