import { existsSync, readFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "esbuild";
import { hashOf } from "./hash.js";
import type { CodeRef } from "./job.js";

/** The version of the package that an import names, looked up as Node would. */
function installedVersion(specifier: string, importer: string): string {
  const name = /^(@[^/]+\/)?[^/]+/.exec(specifier)![0];
  const manifests = (createRequire(importer).resolve.paths(name) ?? []).map((folder) =>
    join(folder, name, "package.json"),
  );
  const manifest = manifests.find((file) => existsSync(file));
  return manifest ? (JSON.parse(readFileSync(manifest, "utf8")) as { version: string }).version : "absent";
}

/** Leaves other people's packages out of a bundle, and puts their versions in. */
const versionsOnly: Plugin = {
  name: "versions-only",
  setup(build) {
    build.onResolve({ filter: /^[\w@]/ }, ({ path, importer, kind }) => {
      if (kind === "entry-point" || isBuiltin(path) || path.startsWith("@lob-papers/")) return undefined;
      return { path: `${path}@${installedVersion(path, importer)}`, external: true, sideEffects: false };
    });
  },
};

/** A hash of exactly the code that an export can reach: its tree-shaken bundle, without comments or paths. */
export async function codeHash(ref: CodeRef): Promise<string> {
  const { build } = await import("esbuild");
  const file = fileURLToPath(ref.module);
  const { outputFiles } = await build({
    stdin: {
      contents: `export { ${ref.export} } from ${JSON.stringify(file.replace(dirname(file), "."))};`,
      resolveDir: dirname(file),
    },
    bundle: true,
    format: "esm",
    platform: "node",
    minifyWhitespace: true,
    write: false,
    logLevel: "silent",
    plugins: [versionsOnly],
  });
  return hashOf(outputFiles[0]!.text);
}
