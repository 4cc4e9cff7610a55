import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { manifestIn, packagesFor, ROOT } from "../packages.js";
import { rootManifest } from "../root-manifest.js";

const IMPORTED = /(?:^(?:import|export) .*\bfrom |^import |\bimport\()"((?:@[\w.-]+\/)?\w[\w.:-]*)/gm;

test("the root manifest has the packages' version and libraries", () => {
  expect(manifestIn(ROOT), "Run: pnpm sync-manifest").toEqual(rootManifest());
});

// In a clone every library can be found from the root, but a package that is installed alone has only its own.
test.for(packagesFor())("$id imports only what it depends on, in its code and its types", ({ folder, manifest }) => {
  const imported = readdirSync(join(folder, "dist"), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(js|d\.ts)$/.test(name))
    .flatMap((name) => [...readFileSync(join(folder, "dist", name), "utf8").matchAll(IMPORTED)])
    .map(([, name]) => name)
    .filter((name) => !isBuiltin(name));
  expect(imported).not.toEqual([]);
  expect(Object.keys(manifest.dependencies)).toEqual(expect.arrayContaining([...new Set(imported)]));
});
