import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

// pnpm lets a package import only what its manifest names, so the manifests hold the layers apart.
const MAY_IMPORT = {
  "lob-core": [],
  "tfjs-compile": [],
  "lob-train": ["lob-core", "tfjs-compile"],
  "lob-baselines": ["lob-core", "lob-train"],
  "lob-study": ["lob-core"],
  "lob-report": ["lob-study"],
};
const A_PAPER_MAY_IMPORT = ["lob-core", "lob-train", "lob-baselines", "lob-study"];

const packages = new URL("../../../packages/", import.meta.url);

test.for(readdirSync(packages))("%s depends only on the layers below it", (name) => {
  const { dependencies, devDependencies, lobPaper } = JSON.parse(
    readFileSync(new URL(`${name}/package.json`, packages), "utf8"),
  );
  const named = Object.keys({ ...dependencies, ...devDependencies });
  const allowed = [...(lobPaper ? A_PAPER_MAY_IMPORT : MAY_IMPORT[name]), "testing"].map(
    (other) => `@lob-papers/${other}`,
  );
  expect(named.filter((other) => other.startsWith("@lob-papers/") && !allowed.includes(other))).toEqual([]);
  expect(["lob-core", "lob-study"].includes(name) && named.some((other) => /tensorflow|onnx/.test(other))).toBe(false);
});
