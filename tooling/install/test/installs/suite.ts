// What must work on every supported Node. Each test builds on the install that the one before it left.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { packagesFor, ROOT } from "../../packages.js";

const FIRST_RELEASE = join(ROOT, "apps/replicate/test/fixtures/first-release");
const PAPERS = packagesFor().flatMap(({ manifest }) => manifest.lobPaper ?? []);

const SIMULATED = { instruments: ["SIM-SMALL"], to: "2030-01-07" };
const SETTINGS = { models: "tensorlob", window: 10, stretch: 1000, epochs: 1 };
/** TensorLOB's main table, in a few seconds. */
export const MAIN_JOB = [
  "tensorlob",
  "main",
  `--instruments=${SIMULATED.instruments[0]}`,
  `--to=${SIMULATED.to}`,
  ...Object.entries(SETTINGS).map(([name, value]) => `--set=${name}=${value}`),
];

export const fitOf = ({ jobs }) => jobs.find(({ keys }) => keys.model === "tensorlob");

/** Compiles strictly, with every declaration file of ours checked too, and runs the result. */
async function runTypeScript(project, source) {
  const compilerOptions = {
    strict: true,
    module: "NodeNext",
    target: "ES2023",
    types: ["node"],
    typeRoots: [join(ROOT, "node_modules/@types")],
    skipLibCheck: false,
  };
  project.write("main.ts", source);
  project.write("tsconfig.json", { compilerOptions, files: ["main.ts"] });
  const { stdout, stderr } = await project.attempt("node", join(ROOT, "node_modules/typescript/bin/tsc"));
  // TensorFlow.js's own declarations do not compile, nor do the browser's beside them.
  const inLibrary = /^(?:node_modules\/(?!@?lob-papers)[^(]*|[^(]*\/lib\.dom)\.d\.ts\(/;
  expect((stdout + stderr).split("\n").filter((line) => /^\S/.test(line) && !inLibrary.test(line))).toEqual([]);
  return project.run("node", "main.js");
}

const typesOf = (packages, prefix) =>
  packages
    .flatMap(({ id, manifest }) => Object.keys(manifest.exports).map((subpath) => prefix + id + subpath.slice(1)))
    .filter((specifier) => !specifier.endsWith(".json"))
    .map((specifier, index) => `export type * as Exports${index} from "${specifier}";\n`)
    .join("");

async function expectMainJob(project) {
  expect(JSON.parse(await project.replicate("list", "--json")).map(({ id }) => id)).toEqual(
    expect.arrayContaining(PAPERS),
  );
  const results = await project.results(...MAIN_JOB, "--out", "out");
  expect(results.failures).toEqual([]);
  expect(fitOf(results).cached).toBe(false);
  expect(results.tables[0].cells).toContainEqual(
    expect.objectContaining({
      keys: expect.objectContaining({ model: "tensorlob" }),
      metric: "accuracy",
      low: expect.any(Number),
    }),
  );
  expect
    .soft(/\w+ replicate tensorlob main/.exec(project.read("out/report.html"))?.[0])
    .toBe("npx replicate tensorlob main");
  expect(readdirSync(join(project.cwd, "out/predictions"))).not.toEqual([]);
  await project.replicate("export", `out/${fitOf(results).model}`, "--out", "model.onnx");
  expect(statSync(join(project.cwd, "model.onnx")).size).toBeGreaterThan(4 * fitOf(results).parameters);
  return results;
}

async function expectCloneModelRepeats(project) {
  cpSync(FIRST_RELEASE, join(project.cwd, "saved"), { recursive: true });
  const rows = (csv) =>
    csv
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split(","));
  const printed = rows(await project.replicate("predict", "saved/model", "--data", "saved/data"));
  const [nanoseconds, ...stored] = rows(project.read("saved/test-forecasts.csv")).at(-1);
  const time = new Date(Number(nanoseconds.slice(0, -6))).toISOString().replace("Z", `${nanoseconds.slice(-6)}Z`);
  const forecast = printed.findLast((row) => row[0] === time).slice(2);
  expect(forecast.map(Number)).toEqual(stored.map((value) => expect.closeTo(Number(value), 4)));
}

/** `papers` has the settings of those that are tried alone. */
export function testInstalls(user, major, papers) {
  const [packed, cloned] = [user.project("from tarballs"), user.project("from-git")];
  const tarballsOf = (id) =>
    packagesFor(id).map((own) => join(user.home, `lob-papers-${own.id}-${own.manifest.version}.tgz`));
  let first;

  beforeAll(() => void execFileSync("pnpm", ["tarballs", user.home], { cwd: ROOT, stdio: "pipe" }));

  test("a tarball holds its README and the licence, and no test or path of this machine", () => {
    for (const tarball of tarballsOf("replicate")) {
      const tar = (option) => execFileSync("tar", [option, tarball], { encoding: "utf8", maxBuffer: Infinity });
      const names = tar("-tzf").trim().split("\n");
      const rest = names.filter((name) => !/^package\/(dist\/|bin\.js|CHANGELOG)/.test(name));
      expect(rest.sort()).toEqual(["package/LICENSE", "package/README.md", "package/package.json"]);
      for (const local of [ROOT, '"workspace:', '"catalog:']) expect(tar("-xzOf").includes(local), local).toBe(false);
    }
  });

  test.for(Object.keys(papers))("%s makes its main table as a typed library, without the other papers", async (id) => {
    await packed.install("--ignore-scripts", ...tarballsOf(id));
    const installed = readdirSync(join(packed.cwd, "node_modules/@lob-papers"));
    expect(installed.filter((name) => PAPERS.includes(name))).toEqual([id]);
    const options = { tables: ["main"], selection: SIMULATED, settings: papers[id], cache: id, machine: { jobs: 1 } };
    const printed = await runTypeScript(
      packed,
      `${typesOf(packagesFor(id), "@lob-papers/")}
      import { runPaper } from "@lob-papers/lob-study";
      import paper from "@lob-papers/${id}";
      const { results } = await runPaper(paper, ${JSON.stringify(options)});
      console.log(JSON.stringify(results));`,
    );
    const { paper, failures, tables, jobs, versions } = JSON.parse(printed);
    expect([paper, failures, parseInt(versions.node)]).toEqual([id, [], major]);
    expect(tables[0].cells).toContainEqual(expect.objectContaining({ low: expect.any(Number) }));
    expect(jobs.some(({ parameters }) => parameters > 0)).toBe(true);
  });

  test("the tarballs run the main job, installed with scripts off", async () => {
    await packed.install("--ignore-scripts", ...tarballsOf("replicate"));
    first = await expectMainJob(packed);
    await expectCloneModelRepeats(packed);
    expect(await packed.attempt("npx", "--no", "replicate", ...MAIN_JOB, "--engine", "tfjs-node")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("npx --no setup-tfjs-node"),
    });
  });

  test("the tarballs run the quick start", async () => {
    expect(await packed.replicate("demo", "--out", "demo")).toContain("npx replicate data inspect PATH");
    for (const paper of ["tensorlob", "stochlob", "shap-reduced"])
      expect(packed.read(`demo/${paper}/report.html`)).toContain(`npx replicate ${paper} main`);
  });

  test("the git URL runs the main job, with the same results", async () => {
    await cloned.install("--allow-git=root", user.gitUrl());
    expect((await expectMainJob(cloned)).tables).toEqual(first.tables);
    await expectCloneModelRepeats(cloned);
  });

  test("a git install is a typed library, and its own code is in the keys of a user's paper", async () => {
    const source = `${typesOf(packagesFor(), "lob-papers/")}
      import { loadPaper } from "lob-papers";
      import paper from "lob-papers/tensorlob";
      console.log(paper === (await loadPaper("tensorlob")));`;
    expect(await runTypeScript(cloned, source)).toBe("true\n");

    cloned.write("task.js", 'import { sum } from "lob-papers/lob-core"; export const add = () => sum([1, 2]);');
    cloned.write(
      "paper.js",
      `import { bookPaper, bookSettings, codeIn, definePaper, plainCell } from "lob-papers/lob-study";
      const task = codeIn(import.meta.url, "./task.js", "add");
      async function make({ runner }) {
        const { result } = await runner.run({ label: "add", task, settings: null });
        return { cells: [plainCell({ model: "sum" }, "sum", result)], notes: [] };
      }
      export default definePaper({
        ...bookPaper, id: "mine", title: "Mine", source: "a test", quick: {}, budget: {}, departures: [], claims: () => [],
        settings: bookSettings({ models: ["sum"], seeds: [1], window: 2 }, {}), tables: { sum: { title: "A sum", make } },
      });`,
    );
    const added = async () => (await cloned.results("./paper.js")).tables[0].cells[0].value;
    expect(await added()).toBe(3);
    // As another commit of the same version would.
    const entry = "node_modules/lob-papers/dist/lob-core.js";
    cloned.write(entry, `${cloned.read(entry)}export const sum = () => 4;`);
    expect(await added()).toBe(4);
  });

  return { first: () => first };
}
