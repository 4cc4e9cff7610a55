import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { Cache, checkCache, listCache, pruneCache } from "../dist/index.js";
import { ownedName } from "../dist/jobs/owner.js";
import { encodeReceipt, readReceipt } from "../dist/jobs/receipt.js";
import { project, until } from "./toy-project.js";

const [LONG_AGO, FAR_OFF] = [new Date(2001, 0), new Date(2200, 0)];
const edit = (path, from, to) => writeFileSync(path, readFileSync(path, "utf8").replace(from, to));

function plant(path, text = "mine") {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

test("a cache copied to another place, with its code, still hits, and is hashed only once there", async () => {
  const [here, there] = [project(), project()];
  const { key } = await here.runner().run(here.job("scale", 2));
  cpSync(here.cache.root, there.cache.root, { recursive: true });
  const stamps = [readReceipt(there.cache.folderOf(key)).files[0].stamp];
  for (let run = 0; run < 2; run++) {
    expect((await there.runner().run(there.job("scale", 2))).cached).toBe(true);
    stamps.push(readReceipt(there.cache.folderOf(key)).files[0].stamp);
  }
  expect(stamps.map((stamp) => stamp === stamps[1])).toEqual([false, true, true]);
});

test.for([
  ["a cut file", (folder) => writeFileSync(join(folder, "value"), "2")],
  ["a missing file", (folder) => rmSync(join(folder, "value"))],
  ["an empty receipt", (folder) => writeFileSync(join(folder, "receipt.json"), "")],
  ["a changed result", (folder) => edit(join(folder, "receipt.json"), '"result":20', '"result":21')],
  [
    "a changed byte under the old size and time",
    (folder) => {
      const { atimeMs, mtimeMs } = statSync(join(folder, "value"));
      writeFileSync(join(folder, "value"), "21");
      utimesSync(join(folder, "value"), atimeMs / 1000, mtimeMs / 1000);
    },
  ],
])("an entry with %s is redone, also by two runs at once", async ([, damage]) => {
  const { runner, job } = project();
  const { folder } = await runner().run(job("scale", 2));
  damage(folder);
  const redone = await Promise.all([runner().run(job("scale", 2)), runner().run(job("scale", 2))]);
  expect(redone.map(({ result }) => result)).toEqual([20, 20]);
  expect(readFileSync(join(folder, "value"), "utf8")).toBe("20");
});

test("a damaged bundle is made again", async () => {
  const { cache, runner, job } = project();
  await runner().run(job("scale", 2));
  const bundle = cache.names("code").find((name) => name.endsWith(".mjs"));
  edit(cache.path("code", bundle), "=10", "=11");
  expect((await runner().run(job("scale", 3))).result).toBe(30);
});

test("a rerun hashes no unchanged file, and a check hashes them all", async () => {
  const { cache, runner, job } = project();
  const [{ folder, key }] = await Promise.all([2, 3].map((value) => runner().run(job("scale", value))));
  // To a reader, this is a disk that has lost a bit.
  const receipt = readReceipt(folder);
  receipt.files[0].sha256 = "0".repeat(64);
  writeFileSync(join(folder, "receipt.json"), encodeReceipt(receipt));
  expect((await runner().run(job("scale", 2))).cached).toBe(true);
  expect(await checkCache(cache)).toMatchObject([{ name: key, label: "scale" }]);
  expect((await runner().run(job("scale", 2))).cached).toBe(false);
});

test("what the dead left is swept, on this host and others, and what the living hold stays", async () => {
  const { cache, runner } = project();
  const key = "a".repeat(32);
  const [dead, silent, far] = [
    ownedName().replace(/-\d+-/, "-2147483646-"),
    "000000000000-1-000000000000",
    "000000000000-2-000000000000",
  ];
  const kept = [cache.checkpointOf(key), cache.path("work", key, far), cache.path("transit", ownedName())];
  const gone = [cache.path("work", key, dead), cache.path("work", key, silent), cache.path("transit", dead)];
  for (const path of [...kept, ...gone]) plant(path);
  utimesSync(gone[1], LONG_AGO, LONG_AGO);
  await runner().stop();
  expect([...kept, ...gone].filter((path) => existsSync(path))).toEqual(kept);
});

test("pruning goes by the last use, and a dry one removes nothing", async () => {
  const { cache, runner, job } = project();
  const first = runner();
  const [used, unused] = await Promise.all([2, 3].map((value) => first.run(job("scale", value))));
  await first.stop();
  for (const { folder } of [used, unused]) utimesSync(folder, LONG_AGO, LONG_AGO);
  const second = runner();
  await second.run(job("scale", 2));
  await second.stop();
  for (const dryRun of [true, false])
    expect((await pruneCache(cache, new Date(2002, 0), dryRun)).removed).toMatchObject([{ name: unused.key }]);
  expect(cache.names("jobs")).toEqual([used.key]);
});

test("pruning everything leaves a running study its entries, code and checkpoints", async () => {
  const { at, write, cache, runner, job } = project();
  const earlier = runner();
  const [, other] = await Promise.all([2, 3].map((value) => earlier.run(job("scale", value))));
  await earlier.stop();
  const study = runner({ checkpointSeconds: 0 });
  const input = await study.run(job("scale", 2));
  write("gate", "");
  const counting = study.run(job("count", { epochs: 3, gate: at("gate") }));
  await until(() => listCache(cache).items.some(({ kind }) => kind === "checkpoint"));

  expect(listCache(cache).runningStudies).toBe(1);
  expect((await pruneCache(cache, FAR_OFF)).removed).toMatchObject([{ name: other.key }]);
  rmSync(at("gate"));
  expect((await counting).result).toBe("6,NaN,-Infinity");
  expect((await study.run(job("scale", null, { inputs: { earlier: input.key } }))).result).toBe(200);
  await study.stop();
  await pruneCache(cache, FAR_OFF);
  expect(listCache(cache)).toEqual({ items: [], runningStudies: 0 });
});

test("a wrong folder is refused, and a cache among other files leaves them alone", async () => {
  const { at, cache, runner, job } = project();
  const names = ["notes.txt", "code/main.mjs", `jobs/${"b".repeat(32)}/thesis.tex`, `work/${"b".repeat(32)}/draft`];
  const mine = [...names, `hashes/${"b".repeat(64)}`, "runs/1", "slurm/job.sh"].map((name) => plant(at("cache", name)));
  for (const upkeep of [checkCache, (wrong) => pruneCache(wrong, FAR_OFF)])
    await expect(upkeep(new Cache(cache.root))).rejects.toThrow("is not a lob-papers cache");
  const study = runner();
  const { folder } = await study.run(job("scale", 2));
  await study.stop();
  await checkCache(cache);
  await pruneCache(cache, FAR_OFF);
  expect([folder, ...mine].filter((path) => existsSync(path))).toEqual(mine);
});
