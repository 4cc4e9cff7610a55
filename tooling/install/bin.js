#!/usr/bin/env node
// The command of a git install. It is outside dist, so that it can say why that is missing.
import { existsSync } from "node:fs";

const entry = new URL("../../dist/node_modules/@lob-papers/replicate/bin.js", import.meta.url);
if (existsSync(entry)) await import(entry.href);
else {
  console.error(
    "Error: lob-papers was not built when it was installed. From a git URL it needs npm, with install scripts on. " +
      "docs/installing.md, in its folder, has the command. In a clone, run: pnpm replicate",
  );
  process.exitCode = 2;
}
