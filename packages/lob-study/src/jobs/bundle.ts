import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { basename, dirname, join, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Plugin } from "esbuild";
import { hashOf, hashOfBytes } from "./hash.js";
import type { CodeRef } from "./job.js";

/** Exactly the code that an export can reach. */
export interface Bundle {
  /** Of the tree-shaken code and the versions of the libraries that it imports. No comment or path is in it. */
  hash: string;
  /** A module that runs from anywhere on this machine. */
  text: string;
  sources: Sources;
}

/** What a bundle was made from. While none of it changes, it need not be made again. */
export interface Sources {
  /** Hashes by path. */
  files: Record<string, string>;
  libraries: ({ specifier: string; folder: string } & Installed)[];
}

interface Installed {
  version: string;
  home: string;
}

/** Our packages, also as a git install exports them. They count by their code, since many commits share a version. */
const OURS = /^@?lob-papers(\/|$)/;

/** The package that an import in a folder names, looked up as Node would. */
export function installed(specifier: string, folder: string): Installed {
  const name = /^(@[^/]+\/)?[^/]+/.exec(specifier)![0];
  const homes = (createRequire(join(folder, "importer.js")).resolve.paths(name) ?? []).map((path) => join(path, name));
  const home = homes.find((path) => existsSync(join(path, "package.json")));
  if (!home) return { version: "absent", home: "" };
  const { version } = JSON.parse(readFileSync(join(home, "package.json"), "utf8")) as { version: string };
  return { version, home: realpathSync(home) };
}

/** It decides where a package's imports lead, and what may be shaken out. */
function manifestAbove(path: string): string[] {
  const folder = dirname(path);
  if (folder === path) return [];
  return existsSync(join(folder, "package.json")) ? [join(folder, "package.json")] : manifestAbove(folder);
}

/**
 * Makes imports of our own modules static. For a lazy one esbuild wraps every module below it, and may then drop the
 * call that sets one up when it is reached through `export *`, which leaves its constants undefined.
 */
function withStaticImports(source: string): string {
  const imports: string[] = [];
  const body = source.replace(/^(?!\s*(?:\/\/|\/?\*)).*\bimport\(.*$/gm, (line) =>
    line.replace(/\bimport\(("(?:\.\.?|@?lob-papers)\/[^"]+")\)/g, (_, specifier: string) => {
      const name = `importedLazily${imports.length}`;
      imports.push(`import * as ${name} from ${specifier};`);
      return `Promise.resolve(${name})`;
    }),
  );
  return [body, ...imports].join("\n");
}

/** Where a bundle would name a place on this machine, it gets a stand-in, and `places` gets the real URL. */
function standIns(places: Map<string, string>, sources: Sources): Plugin {
  const standIn = (name: string, file: string): string => {
    places.set(`place:${name}`, pathToFileURL(file).href);
    return `place:${name}`;
  };
  return {
    name: "stand-ins",
    setup(build) {
      build.onResolve({ filter: /^[\w@]/ }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData === "library" || isBuiltin(path)) return undefined;
        const { path: file, errors } = await build.resolve(path, { kind, resolveDir, pluginData: "library" });
        const library = installed(path, resolveDir);
        if (!sources.libraries.some(({ specifier, folder }) => specifier === path && folder === resolveDir))
          sources.libraries.push({ specifier: path, folder: resolveDir, ...library });
        // A version stands for an installed library's code, but not for that of a linked package, which people edit.
        if (OURS.test(path) || !file.split(sep).includes("node_modules")) return undefined;
        return { path: standIn(`${path}@${library.version}`, file), external: true, sideEffects: false, errors };
      });
      build.onLoad({ filter: /\.m?js$/ }, ({ path }) => {
        const source = readFileSync(path, "utf8");
        sources.files[path] = hashOfBytes(source);
        const name = `${basename(dirname(path))}/${basename(path)}`;
        return {
          contents: withStaticImports(source).replace(/import\.meta\.url/g, () => JSON.stringify(standIn(name, path))),
        };
      });
    },
  };
}

export async function bundleOf(ref: CodeRef): Promise<Bundle> {
  const { build } = await import("esbuild");
  const file = fileURLToPath(ref.module);
  const places = new Map<string, string>();
  const self = fileURLToPath(import.meta.url);
  const sources: Sources = {
    files: {},
    libraries: [{ specifier: "esbuild", folder: dirname(self), ...installed("esbuild", dirname(self)) }],
  };
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: `export { ${ref.export} } from ${JSON.stringify(`./${basename(file)}`)};`,
      resolveDir: dirname(file),
    },
    absWorkingDir: dirname(self),
    bundle: true,
    format: "esm",
    platform: "node",
    charset: "utf8",
    minifyWhitespace: true,
    metafile: true,
    write: false,
    logLevel: "silent",
    plugins: [standIns(places, sources)],
  });
  const replaceStrings = (code: string, pairs: [string, string][]): string =>
    pairs.reduce((text, [from, to]) => text.replaceAll(JSON.stringify(from), () => JSON.stringify(to)), code);
  // esbuild names the wrapper of a CommonJS module after its path.
  const bundle = replaceStrings(
    outputFiles[0]!.text,
    Object.keys(metafile.inputs).map((path) => [path, "module"]),
  );
  const inputs = Object.keys(metafile.inputs).flatMap((path) =>
    path === "<stdin>" ? [] : [resolve(dirname(self), path)],
  );
  for (const path of [self, ...inputs, ...inputs.flatMap(manifestAbove)])
    sources.files[path] ??= hashOfBytes(readFileSync(path, "utf8"));
  return { hash: hashOf(bundle), text: replaceStrings(bundle, [...places]), sources };
}
