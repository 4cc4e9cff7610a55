import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { needTool } from "@lob-papers/testing";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { listEntries } from "../src/files/entries.js";
import { InputError, Random, readEntry } from "../src/index.js";
import { folderOf } from "./feed-files.js";

const random = new Random(1);
/** Several zstd blocks: compressed ones, and runs of one byte. */
const TEXT = Buffer.from(Array.from({ length: 60_000 }, () => random.below(1e6)).join("\n") + " ".repeat(300_000));

const need = (context, tool) => needTool(context, spawnSync(tool, ["--help"]).error && `It needs the ${tool} program.`);
const zstd = (input, ...options) => execFileSync("zstd", ["-c", ...options], { input });
const flipped = (bytes, at) =>
  Buffer.from(bytes).fill(
    bytes.at(at) ^ 1,
    (at + bytes.length) % bytes.length,
    ((at + bytes.length) % bytes.length) + 1,
  );

async function unpack(name, bytes) {
  const texts = [];
  for (const entry of await listEntries(join(folderOf({ [name]: bytes }), name)))
    texts.push(await buffer(readEntry(entry)));
  return Buffer.concat(texts);
}

async function expectRefusals(name, packed) {
  const cuts = [5, 20, packed.length >> 1, -4, -1].map((end) => packed.subarray(0, end));
  for (const damaged of [...cuts, ...[40, 1000, packed.length >> 1, -2].map((at) => flipped(packed, at))])
    await expect(unpack(name, damaged)).rejects.toBeInstanceOf(InputError);
}

test("gzip is read by its content, in several members or inside a zip, and refused when cut or damaged", async () => {
  const packed = Buffer.concat([gzipSync(TEXT.subarray(0, 99)), gzipSync(TEXT.subarray(99))]);
  expect((await unpack("plain.csv", packed)).equals(TEXT)).toBe(true);
  expect((await unpack("a.zip", zipSync({ "a.gz": packed }))).equals(TEXT)).toBe(true);
  await expectRefusals("a.gz", packed);
});

test("zstd is read in any framing, and refused when cut or damaged", async (context) => {
  need(context, "zstd");
  const skippable = Buffer.from("502a4d18020000000102", "hex");
  const frames = [
    skippable,
    zstd(TEXT.subarray(0, 3), "--stream-size=3"),
    zstd(""),
    zstd(TEXT.subarray(3), "--no-check"),
  ];
  for (const packed of [zstd(TEXT), zstd(TEXT, "-12", `--stream-size=${TEXT.length}`), Buffer.concat(frames)])
    expect((await unpack("a.zst", packed)).equals(TEXT)).toBe(true);
  await expectRefusals("a.zst", zstd(TEXT));
  await expect(unpack("a.zst", zstd("a", "--long=30"))).rejects.toThrow("limit of 128 MB");
});

test("7z members are read in any order, and a cut, damaged or locked archive is refused", async (context) => {
  need(context, "7z");
  const files = {
    "a é.csv": TEXT,
    "b*.csv": TEXT.subarray(7, 999),
    "empty.csv": Buffer.alloc(0),
    "z.txt": TEXT.subarray(5),
  };
  const pack = (...options) => {
    const cwd = folderOf(files);
    execFileSync("7z", ["a", "-mx1", ...options, "all.7z"], { cwd, env: { ...process.env, LC_ALL: "C.UTF-8" } });
    return join(cwd, "all.7z");
  };
  const entries = await listEntries(pack());
  expect(entries.map(({ member }) => member)).toEqual(Object.keys(files));
  for (const index of [1, 0, 3, 2, 1])
    expect((await buffer(readEntry(entries[index]))).equals(Object.values(files)[index])).toBe(true);
  const packed = readFileSync(entries[0].path);
  for (const bad of [
    packed.subarray(0, 999),
    flipped(packed, 1000),
    readFileSync(pack("-psecret")),
    readFileSync(pack("-psecret", "-mhe")),
  ])
    await expect(unpack("a.7z", bad)).rejects.toThrow(/cannot be read: .*(cut|damaged)/);
});
