import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { manifestIn, packagesFor, ROOT, SCOPE } from "./packages.js";

const isForBuilding = (name) => name === "typescript" || name.startsWith("@types/");
const sorted = (entries) => Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));

/**
 * The root's package.json, as the packages and the catalog imply it. npm reads no other manifest of a git URL, and
 * knows no `catalog:`, so this one repeats their libraries with plain ranges.
 */
export function rootManifest() {
  const { catalog } = parse(readFileSync(join(ROOT, "pnpm-workspace.yaml"), "utf8"));
  const manifests = packagesFor().map(({ manifest }) => manifest);
  const libraries = (field) =>
    manifests
      .flatMap((manifest) => Object.entries(manifest[field]))
      .filter(([name]) => !name.startsWith(SCOPE))
      .map(([name, range]) => [name, range === "catalog:" ? catalog[name] : range]);
  const root = manifestIn(ROOT);
  return {
    ...root,
    version: manifests.at(-1).version,
    dependencies: sorted(libraries("dependencies")),
    devDependencies: sorted([
      ...Object.entries(root.devDependencies).filter(([name]) => !isForBuilding(name)),
      ...libraries("devDependencies").filter(([name]) => isForBuilding(name)),
    ]),
  };
}
