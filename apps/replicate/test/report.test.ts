import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { replicate } from "./command.js";

const STORED = {
  formatVersion: 1,
  paper: "toy",
  preset: "quick",
  engine: "compiled",
  data: { kind: "simulated", files: [] },
  settings: {},
  tables: [
    {
      id: "main",
      title: "Scores",
      notes: [],
      cells: [
        {
          keys: { model: "a" },
          metric: "mcc",
          value: 0.5,
          low: 0.4,
          high: 0.6,
          seeds: [0.5],
          sd: null,
          published: null,
        },
      ],
    },
  ],
  claims: [],
  jobs: [],
  failures: [],
  warnings: [],
};

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

test("report draws stored results, also as an editor saved them", () => {
  const folder = folderWith({ "results.json": `\ufeff${JSON.stringify(STORED, null, 2).replaceAll("\n", "\r\n")}` });
  const { status, stdout, stderr } = replicate(["report", folder]);
  expect([status, stderr]).toEqual([0, `Report: ${join(folder, "report.html")}\n`]);
  expect(stdout).toMatch(/SIMULATED[^]*\na +0.500 +\[0.400, 0.600\]/);
  expect(readdirSync(join(folder, "tables")).sort()).toEqual(["main.csv", "main.md", "main.tex"]);
  expect(JSON.parse(replicate(["report", join(folder, "results.json"), "--json"]).stdout)).toEqual(STORED);
});

test("mid-run it shows the run in progress, not an earlier one", () => {
  const folder = folderWith({
    "results.json": JSON.stringify({ ...STORED, paper: "earlier" }),
    "results.partial.json": JSON.stringify({ ...STORED, pending: ["costs"] }),
  });
  expect(replicate(["report", folder]).stdout).toMatch(/^toy main[^]*Still to come: costs/);
  expect(readFileSync(join(folder, "report.html"), "utf8")).toMatch(/not finished.*Still to come: costs/);
});

test.for([
  [{}, /holds no results.json/],
  [{ "results.json": "{" }, /results.json is not whole JSON/],
  [{ "results.json": '{ "formatVersion": 2 }' }, /needs a newer lob-papers/],
])("%j is refused in one line, and nothing is written", ([files, message]) => {
  const folder = folderWith(files);
  const { status, stdout, stderr } = replicate(["report", folder]);
  expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
  expect(stderr).toMatch(message);
  expect(readdirSync(folder)).toEqual(Object.keys(files));
});
