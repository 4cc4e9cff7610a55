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

test.for([
  [["tensorlb"], /no paper "tensorlb". The papers are: .*tensorlob/],
  [["tensorlob", "mian"], /no table "mian". Its tables are: main/],
  [["tensorlob", "--data", "nowhere.zip"], /nowhere.zip does not exist/],
  [["tensorlob", "--data", "."], /holds no order-book data/],
  [["tensorlob", "--set", "epoch=3"], /no setting epoch. Its settings are: .*epochs/],
  [["tensorlob", "--set", "epochs"], /--set needs key=value/],
  [["tensorlob", "--set", "learningRate=0,002"], /learningRate cannot be/],
  [["tensorlob", "--horizons", "15"], /15 is no multiple of eventsPerRow/],
  [["tensorlob", "--models", "deeplb"], /models cannot be "deeplb"/],
  [["tensorlob", "--config", "absent.json"], /absent.json cannot be read/],
  [["tensorlob", "--jobs", "0"], /whole number from 1/],
  [["tensorlob", "--memory", "16"], /size such as 500M or 16G/],
  [["tensorlob", "--claims", "absent"], /no claim "absent"/],
  [["cache", "prune", "--all", "--cache", "."], /is not a lob-papers cache/],
  [["tensorlob", "--later-from", "soon"], /--later-from is "soon"/],
  [["tensorlob", "--instruments", "ABSENT"], /ABSENT/],
  [["tensorlob", "--engine", "torch"], /compiled, tfjs-node/],
  [["tensorlob", "--out", `${BIN}/out`], /not a directory/],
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

test("a job that diverges exits with 1, names the step, and keeps the other rows", () => {
  const { status, stdout, stderr } = replicate([...TINY, ...set({ learningRate: 1e30 })]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/fit tensorlob, horizon 50, seed 7 failed: Training diverged: .* at step 2/);
  expect(stdout).toContain("known-move");
});
