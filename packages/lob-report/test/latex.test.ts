import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { needTool, scratchFolder } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { drawReport } from "../src/draw-report.js";
import { AWKWARD_NAMES, namedResults, results, table, wholeStudy } from "./examples.js";

function compile(context, studies) {
  needTool(context, spawnSync("pdflatex", ["--version"]).error && "pdflatex is missing: run .ci/install-latex.");
  const cwd = scratchFolder();
  const fragments = studies.flatMap((study) => [...drawReport(study).files].filter(([path]) => path.endsWith(".tex")));
  fragments.forEach(([, text], at) => writeFileSync(join(cwd, `${at}.tex`), text));
  const inputs = fragments.map((_, at) => `\\input{${at}}`).join("\n");
  const preamble = String.raw`\documentclass{article}\usepackage[margin=1in]{geometry}\usepackage{booktabs,longtable}`;
  writeFileSync(join(cwd, "main.tex"), `${preamble}\\begin{document}\n${inputs}\n\\end{document}\n`);
  const options = ["-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "-draftmode"];
  return spawnSync("pdflatex", [...options, "main.tex"], { cwd, encoding: "utf8" });
}

test("a study's tables compile, within the page", (context) => {
  const { status, stdout } = compile(context, [wholeStudy({ jobs: [] })]);
  expect(status, stdout).toBe(0);
  expect(stdout).not.toContain("Overfull");
});

test("any name compiles as text", (context) => {
  const characters = Array.from({ length: 0x2300 }, (_, code) => String.fromCodePoint(code)).join("");
  const everything = results({ tables: [table("all", [], { notes: characters.match(/[^]{1,64}/g) })] });
  const { status, stdout } = compile(context, [...AWKWARD_NAMES.map(namedResults), everything]);
  expect(status, stdout.slice(-2000)).toBe(0);
});
