import { existsSync, readFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { basename, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Plugin } from "esbuild";
import { hashOf } from "./hash.js";
import type { CodeRef } from "./job.js";

/**
 * Exactly the code that an export can reach, frozen. Jobs run the snapshot, not the files, so a rebuild during a
 * long run cannot store new code's results under old code's key.
 */
export interface Snapshot {
  /** Of the tree-shaken bundle and the versions of the libraries that it imports. No comment or path is in it. */
  hash: string;
  code: CodeRef;
}

/** The version of the package that an import names, looked up as Node would. */
function installedVersion(specifier: string, importer: string): string {
  const name = /^(@[^/]+\/)?[^/]+/.exec(specifier)![0];
  const manifests = (createRequire(importer).resolve.paths(name) ?? []).map((folder) =>
    join(folder, name, "package.json"),
  );
  const manifest = manifests.find((file) => existsSync(file));
  return manifest ? (JSON.parse(readFileSync(manifest, "utf8")) as { version: string }).version : "absent";
}

/** Where a bundle would name a place on this machine, it gets a stand-in, and `places` gets the real URL. */
function standIns(places: Map<string, string>): Plugin {
  const standIn = (name: string, file: string): string => {
    places.set(`place:${name}`, pathToFileURL(file).href);
    return `place:${name}`;
  };
  return {
    name: "stand-ins",
    setup(build) {
      build.onResolve({ filter: /^[\w@]/ }, async ({ path, importer, kind, resolveDir, pluginData }) => {
        if (pluginData === "library" || isBuiltin(path) || path.startsWith("@lob-papers/")) return undefined;
        const { path: file, errors } = await build.resolve(path, { kind, resolveDir, pluginData: "library" });
        return {
          path: standIn(`${path}@${installedVersion(path, importer)}`, file),
          external: true,
          sideEffects: false,
          errors,
        };
      });
      build.onLoad({ filter: /\.m?js$/ }, ({ path }) => {
        const source = readFileSync(path, "utf8");
        const name = `${basename(dirname(path))}/${basename(path)}`;
        return { contents: source.replaceAll("import.meta.url", () => JSON.stringify(standIn(name, path))) };
      });
    },
  };
}

export async function snapshotOf(ref: CodeRef): Promise<Snapshot> {
  const { build } = await import("esbuild");
  const file = fileURLToPath(ref.module);
  const places = new Map<string, string>();
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: `export { ${ref.export} } from ${JSON.stringify(`./${basename(file)}`)};`,
      resolveDir: dirname(file),
    },
    bundle: true,
    format: "esm",
    platform: "node",
    charset: "utf8",
    minifyWhitespace: true,
    metafile: true,
    write: false,
    logLevel: "silent",
    plugins: [standIns(places)],
  });
  const replaceStrings = (code: string, pairs: [string, string][]): string =>
    pairs.reduce((text, [from, to]) => text.replaceAll(JSON.stringify(from), () => JSON.stringify(to)), code);
  // esbuild names the wrapper of a lazily imported module after its path.
  const bundle = replaceStrings(
    outputFiles[0]!.text,
    Object.keys(metafile.inputs).map((path) => [path, "module"]),
  );
  const runnable = Buffer.from(replaceStrings(bundle, [...places])).toString("base64");
  return { hash: hashOf(bundle), code: { module: `data:text/javascript;base64,${runnable}`, export: ref.export } };
}
