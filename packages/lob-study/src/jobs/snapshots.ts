import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { bundleOf, installed, type Sources } from "./bundle.js";
import type { Cache } from "./cache.js";
import { ifPossible } from "./disk.js";
import { hashOf, hashOfBytes } from "./hash.js";
import type { CodeRef } from "./job.js";
import type { Usage } from "./usage.js";

/**
 * A bundle as a file in the cache. Jobs run the snapshot, not the sources, so a rebuild during a long run cannot store
 * new code's results under old code's key.
 */
export interface Snapshot {
  hash: string;
  code: CodeRef;
}

interface Memo {
  hash: string;
  /** The hash of the bundle's file, and its name. */
  file: string;
  sources: Sources;
}

function remembered<Args extends string[], T>(compute: (...args: Args) => T): (...args: Args) => T {
  const known = new Map<string, T>();
  return (...args) => {
    const name = args.join("\0");
    if (!known.has(name)) known.set(name, compute(...args));
    return known.get(name)!;
  };
}

const hashOfText = (path: string): string | undefined => ifPossible(() => hashOfBytes(readFileSync(path, "utf8")));

/** Freezes each export once a run, and bundles it only when its sources have changed since the last. */
export function snapshotsIn(cache: Cache, usage: Usage): (ref: CodeRef) => Promise<Snapshot> {
  const [sourceHash, library] = [remembered(hashOfText), remembered(installed)];

  function fileOf({ file }: Memo): string {
    const path = cache.path("code", `${file}.mjs`);
    usage.add(path);
    return path;
  }

  function recall(path: string): Memo | undefined {
    const { checksum, memo } = JSON.parse(readFileSync(path, "utf8")) as { checksum: string; memo: Memo };
    const holds =
      checksum === hashOfBytes(JSON.stringify(memo)) &&
      Object.entries(memo.sources.files).every(([source, hash]) => sourceHash(source) === hash) &&
      memo.sources.libraries.every(({ specifier, folder, version, home }) => {
        const now = library(specifier, folder);
        return now.version === version && now.home === home;
      }) &&
      hashOfText(fileOf(memo)) === memo.file;
    return holds ? memo : undefined;
  }

  async function make(ref: CodeRef, path: string): Promise<Memo> {
    const { hash, text, sources } = await bundleOf(ref);
    const memo = { hash, file: hashOfBytes(text), sources };
    if (hashOfText(fileOf(memo)) !== memo.file) await cache.store(fileOf(memo), text);
    await cache.store(path, JSON.stringify({ checksum: hashOfBytes(JSON.stringify(memo)), memo }));
    return memo;
  }

  const snapshot = remembered(async (module: string, name: string): Promise<Snapshot> => {
    const path = cache.path("code", `${hashOf([module, name])}.json`);
    usage.add(path);
    const memo = ifPossible(() => recall(path)) ?? (await make({ module, export: name }, path));
    return { hash: memo.hash, code: { module: pathToFileURL(fileOf(memo)).href, export: name } };
  });
  return (ref) => snapshot(ref.module, ref.export);
}
