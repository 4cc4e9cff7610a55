import { readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parseDocument, type YAMLMap } from "yaml";
import { GENERATOR, NEEDS } from "./place.js";

const APP = "apps/replicate";

type Locked = Record<"specifier" | "version", string>;

const byName = (a: unknown, b: unknown): number => (String(a) < String(b) ? -1 : 1);

function addToApp(root: string, name: string): void {
  const path = join(root, APP, "package.json");
  const manifest = JSON.parse(readFileSync(path, "utf8")) as { dependencies: object };
  const entries = Object.entries({ ...manifest.dependencies, [`@lob-papers/${name}`]: "workspace:*" });
  manifest.dependencies = Object.fromEntries(entries.sort(([a], [b]) => byName(a, b)));
  writeFileSync(path, `${JSON.stringify(manifest, null, 2)}\n`);
}

/** Locks the versions that the other papers have. Left to pnpm, that would need the registry. */
function addToLockfile(root: string, name: string): void {
  const path = join(root, "pnpm-lock.yaml");
  const lockfile = parseDocument(readFileSync(path, "utf8"));
  const mapAt = (...keys: string[]): YAMLMap => lockfile.getIn(["importers", ...keys]) as YAMLMap;
  const insert = (map: YAMLMap, key: string, value: object): void => {
    map.add(lockfile.createPair(key, value), true);
    map.items.sort((a, b) => byName(a.key, b.key));
  };
  const folder = `packages/${name}`;
  const known = mapAt(GENERATOR, "devDependencies").toJSON() as Record<string, Locked>;
  const fromPaper = ({ specifier, version }: Locked): Locked => ({
    specifier,
    version: version.replace(/(?<=^link:).*/, (target) => posix.relative(folder, posix.join(GENERATOR, target))),
  });
  const locked = (names: string[]): object => Object.fromEntries(names.map((own) => [own, fromPaper(known[own]!)]));
  insert(mapAt(), folder, { dependencies: locked(NEEDS.dependencies), devDependencies: locked(NEEDS.devDependencies) });
  insert(mapAt(APP, "dependencies"), `@lob-papers/${name}`, {
    specifier: "workspace:*",
    version: `link:../../${folder}`,
  });
  const importers = mapAt().items as { key: { spaceBefore?: boolean } }[];
  for (const { key } of importers.slice(1)) key.spaceBefore = true;
  writeFileSync(path, lockfile.toString({ lineWidth: 0, singleQuote: true, flowCollectionPadding: false }));
}

/** The command line finds its papers among its dependencies. */
export function register(root: string, name: string): void {
  addToApp(root, name);
  addToLockfile(root, name);
}
