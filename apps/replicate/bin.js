#!/usr/bin/env node
// Package managers link commands before anything is built, so this file cannot be in dist.
import { existsSync, readFileSync } from "node:fs";

// `list` has to load every paper, so the build stores its answers.
const answers = new Map([
  ["list", new URL("./dist/list.txt", import.meta.url)],
  ["list --json", new URL("./dist/list.json", import.meta.url)],
]);
const answer = answers.get(process.argv.slice(2).join(" "));
if (answer && existsSync(answer)) console.log(readFileSync(answer, "utf8").trimEnd());
else await import("./dist/main.js");
