import { expect, test } from "vitest";
import { BIN, replicate, set, TINY } from "./command.js";

const asModule = (source) => `data:text/javascript,${encodeURIComponent(source)}`;
const withLoader = (hooks) => [
  "--import",
  asModule(`(await import("node:module")).register(${JSON.stringify(asModule(hooks))});`),
];

test("list names the papers and their tables", () => {
  expect(replicate(["list"]).stdout).toMatch(/^tensorlob: TensorLOB.*\n {2}table main/m);
  expect(JSON.parse(replicate(["list", "--json"]).stdout).find(({ id }) => id === "tensorlob")).toMatchObject({
    settings: { eventsPerRow: 10, epochs: null },
  });
});

test("list with a paper gives its claims, and its settings as --set takes them", () => {
  const { stdout } = replicate(["list", "tensorlob"]);
  expect(stdout).toMatch(
    /^ {2}claim leads: .*setting models=tensorlob,deeplob,.*setting seeds=7,42,123 \(quick: 7\)$/ms,
  );
  expect(stdout).not.toContain("stochlob");
});

test("help has examples for every command of a group, and for no other", () => {
  const examples = (...words) => replicate(["help", ...words]).stdout.split("Examples:")[1];
  expect(examples()).toContain("replicate shap-reduced --data");
  expect(new Set(examples("data").match(/(?<=replicate )\w+ \w+/g))).toEqual(
    new Set(["inspect", "convert", "simulate", "fetch", "record"].map((name) => `data ${name}`)),
  );
});

test.for([
  [["tensorlb"], /no paper "tensorlb". The papers are: .*Did you mean tensorlob\?/],
  [["inspect", "."], /Did you mean data inspect\?/],
  [["--data", "."], /Name a paper first/],
  [["tensorlob", "--data", BIN, BIN], /bin.js is no table. To read it as data, put --data before each path/],
  [["tensorlob", "--epochs", "3"], /^Error: unknown option '--epochs'. .* --set NAME=VALUE/],
  [["tensorlob", "--out", ""], /--out is empty/],
  [["data", "inspect", ""], /<path> is empty/],
  [["tensorlob", "--cache", BIN], /bin.js is a file, where a folder is needed. Choose another --cache/],
  [["data", "convert", ".", "--out", "."], /is a folder, where a file is to be written/],
  [["data", "simulate", "--out", BIN], /bin.js is a file, where a folder is needed/],
  [["tensorlob", "--set", "window=1e9"], /window cannot be 1000000000: expected at most 10,000/],
  [["tensorlob", "mian"], /no table "mian". Its tables are: main.*Did you mean main\?/],
  [["tensorlob", "--data", "nowhere.zip"], /nowhere.zip does not exist/],
  [["tensorlob", "--data", "."], /holds no order-book data/],
  [["tensorlob", "--set", "epoch=3"], /no setting "epoch". Its settings are: .*Did you mean epochs\?/],
  [["tensorlob", "--set", "epochs"], /--set needs key=value/],
  [["tensorlob", "--set", "learningRate=0,002"], /learningRate cannot be/],
  [["tensorlob", "--horizons", "15"], /15 is no multiple of eventsPerRow/],
  [["tensorlob", "--models", "mlp,deeplb"], /no model "deeplb".*Did you mean deeplob\?/],
  [["tensorlob", "--config", "absent.json"], /absent.json does not exist/],
  [["tensorlob", "--jobs", "0"], /whole number from 1/],
  [["tensorlob", "--memory", "16"], /size such as 500M or 16G/],
  [["tensorlob", "--claims", "leeds"], /no claim "leeds".*Did you mean leads\?/],
  [["cache", "prune", "--all", "--cache", "."], /is not a lob-papers cache/],
  [["tensorlob", "--later-from", "soon"], /--later-from is "soon"/],
  [["tensorlob", "--instruments", "ABSENT"], /ABSENT/],
  [["tensorlob", "--engine", "torch"], /compiled, tfjs-node/],
  [["tensorlob", "--out", `${BIN}/out`], /bin.js is a file, where a folder is needed. Choose another --out/],
  [["tensorlob", "--set", "stretch=50"], /Too little data/],
])("%j exits with 2 and one message", ([args, message]) => {
  const { status, stdout, stderr } = replicate(args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("without tfjs-node, the message names the command that installs it", () => {
  const elsewhere = `export async function load(url, context, next) {
    const loaded = await next(url, context);
    return url.endsWith("/installation.js") ? { ...loaded, source: String(loaded.source).replace("/.tfjs-node/", "/.absent/") } : loaded;
  }`;
  expect(replicate([...TINY, "--engine", "tfjs-node"], { nodeOptions: withLoader(elsewhere) })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("pnpm setup:tfjs-node"),
  });
});

test("the parent process loads no TensorFlow, ONNX Runtime or DuckDB", () => {
  const refuse = `export function resolve(name, context, next) {
    if (/^(@tensorflow|@duckdb|onnx)/.test(name)) throw new Error("loaded " + name);
    return next(name, context);
  }`;
  expect(replicate(TINY, { nodeOptions: withLoader(refuse) })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/\btensorlob\s+\d/),
  });
});

test("a job that diverges exits with 1, names the step, is not cached, and keeps the other rows", () => {
  const { status, stdout, stderr, cwd } = replicate([...TINY, ...set({ learningRate: 1e30 })]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/fit tensorlob, horizon 50, seed 7 failed: Training diverged: .* at step 2/);
  expect(stdout).toContain("known-move");
  const cached = JSON.parse(replicate(["cache", "--json"], { cwd }).stdout).items.map(({ label }) => label);
  expect(["known-move", "tensorlob"].map((model) => cached.join().includes(`fit ${model}`))).toEqual([true, false]);
});
