import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { scratchFolder } from "./index.js";

const BASE_CONFIG = fileURLToPath(new URL("../../typescript/base.json", import.meta.url));
const TSC = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");

/** A `ts` block, and the `text` block straight after it, if there is one. */
const EXAMPLE = /^```ts\n(?<code>[^]*?)^```\n(?:\n```text\n(?<output>[^]*?)^```\n)?/gm;

function node(args: string[], cwd: string): string {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  expect(status, `node ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** An empty project that can import the built package by its name, and the package's own dependencies. */
function projectUsing(home: string): string {
  const { name } = JSON.parse(readFileSync(join(home, "package.json"), "utf8")) as { name: string };
  const project = join(scratchFolder(), "project");
  for (const folder of ["src", dirname(join("node_modules", name))])
    mkdirSync(join(project, folder), { recursive: true });
  symlinkSync(home, join(project, "node_modules", name), "junction");
  symlinkSync(join(home, "node_modules"), join(project, "../node_modules"), "junction");
  writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module" }));
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ extends: BASE_CONFIG }));
  return project;
}

/**
 * Type-checks and runs every example in the README of the package whose test/ folder holds `testUrl`. Each must print
 * exactly the output that it shows, so it should print nothing that differs between machines.
 */
export function testReadme(testUrl: string): void {
  test("the README's examples compile, run, and print what it shows", () => {
    const home = fileURLToPath(new URL("..", testUrl));
    const examples = Array.from(
      readFileSync(join(home, "README.md"), "utf8").matchAll(EXAMPLE),
      ({ groups }) => groups!,
    );
    expect(examples, "the README's ts blocks").not.toEqual([]);

    const project = projectUsing(home);
    examples.forEach(({ code }, index) => writeFileSync(join(project, `src/example-${index + 1}.ts`), code!));
    node([TSC], project);
    examples.forEach(({ output = "" }, index) => {
      expect(node([`dist/example-${index + 1}.js`], project)).toBe(output);
    });
  });
}
