import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SCOPE = "@lob-papers/";

export const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** A package and all of ours that it needs, each after its dependencies. By default, all that users install. */
export function packagesFor(id = "replicate", found = new Map()) {
  if (!found.has(id)) {
    const folder = join(ROOT, id === "replicate" ? "apps" : "packages", id);
    const manifest = manifestIn(folder);
    for (const name of Object.keys(manifest.dependencies))
      if (name.startsWith(SCOPE)) packagesFor(name.slice(SCOPE.length), found);
    found.set(id, { id, folder, manifest });
  }
  return [...found.values()];
}
