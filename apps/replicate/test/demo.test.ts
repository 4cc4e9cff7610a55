import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { replicate } from "./command.js";

const PAPERS = ["tensorlob", "stochlob", "shap-reduced"];

test("the demo shows three main tables, and ends with their reports and the command for real data", () => {
  const { status, stdout, stderr, cwd } = replicate(["demo"]);
  expect([status, stderr]).toEqual([0, expect.not.stringMatching(/Report:|For real data/)]);
  expect(stdout.match(/^\S+(?= main: )/gm)).toEqual(PAPERS);

  const ending = stdout.trimEnd().split("\n").slice(-6);
  for (const [index, paper] of PAPERS.entries()) {
    const [name, report] = ending[index].trim().split(/ +/);
    const { command } = JSON.parse(readFileSync(join(cwd, report, "..", "results.json"), "utf8"));
    expect([name, ...command.slice(0, 2)]).toEqual([paper, paper, "main"]);
    expect(readFileSync(join(cwd, report), "utf8")).toContain("<table");
  }
  expect(ending.slice(3).join("\n")).toMatch(/^For real data:\n.*data inspect PATH\n.*shap-reduced --data PATH$/);
});
