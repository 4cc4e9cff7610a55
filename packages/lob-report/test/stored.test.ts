import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { drawReport } from "../src/draw-report.js";
import { parseResults, writeReport } from "../src/index.js";
import { cell, namedResults, results, table, wholeStudy } from "./examples.js";

// Written by the first release: replicate tensorlob --seeds 7,42 --set stretch=700 --set epochs=3 --set batchSize=100
const FIRST_RELEASE = readFileSync(new URL("fixtures/first-release.json", import.meta.url), "utf8");

test("the first release's results open whole", () => {
  const stored = JSON.parse(FIRST_RELEASE);
  expect(parseResults(FIRST_RELEASE)).toEqual({ results: stored });
  const { page } = drawReport(stored);
  const numbers = stored.tables[0].cells.flatMap(({ value, sd, published }) => [value, sd, published]);
  for (const number of numbers.filter((each) => each !== null))
    expect(page).toContain(`${Math.abs(number).toFixed(3)}<`);
  expect(page).toContain("Learning curves of tensorlob");
});

test("reading loses nothing that a report shows", () => {
  for (const study of [wholeStudy(), namedResults("plain")]) {
    const json = JSON.stringify(study);
    expect(parseResults(json)).toEqual({ results: JSON.parse(json) });
  }
});

test("a number that JSON cannot hold does not make a file damaged", () => {
  const study = namedResults("plain");
  study.jobs[0].epochs[0].validation = Number.NaN;
  const { page } = drawReport(parseResults(JSON.stringify(study)).results);
  expect([page.includes("training loss"), page.includes("validation score")]).toEqual([true, false]);
});

test.for([
  [FIRST_RELEASE.slice(0, 900), /not whole JSON/],
  ["[]", /holds no run's results. At its top/],
  [FIRST_RELEASE.replace('"formatVersion": 1', '"formatVersion": 2'), /format version 2, which needs a newer/],
  [FIRST_RELEASE.replace('"low": null', '"low": "x"'), /At tables\[0\].cells\[0\].low: .*expected number/],
])("a bad file's fault is named: %#", ([json, problem]) => {
  expect(parseResults(json)).toEqual({ problem: expect.stringMatching(problem) });
});

const withTables = (...ids) => results({ tables: ids.map((id) => table(id, [cell({ model: "a" }, "r", 1)])) });

test("a report is drawn again only when what it shows has changed, or a file is gone", async () => {
  const [out, study] = [scratchFolder(), namedResults("plain")];
  const stamp = async (...options) => statSync(await writeReport(study, out, ...options), { bigint: true }).mtimeNs;
  const stamps = [await stamp()];
  study.jobs[0].cached = false;
  expect(await stamp()).toBe(stamps[0]);
  rmSync(join(out, "tables/plain.csv"));
  stamps.push(await stamp());
  study.tables[0].cells[0].value = 2;
  stamps.push(await stamp(), await stamp({ force: true }));
  expect(new Set(stamps).size).toBe(4);
});

test("an earlier report's files are removed, and nobody else's", async () => {
  const out = scratchFolder();
  await writeReport(withTables("old", "kept"), out);
  writeFileSync(join(out, "tables/mine.csv"), "");
  await writeReport(withTables("kept"), out);
  expect(readdirSync(join(out, "tables")).sort()).toEqual(["kept.csv", "kept.md", "kept.tex", "mine.csv"]);

  writeFileSync(join(out, "results.json"), "");
  writeFileSync(join(out, ".report.json"), JSON.stringify({ formatVersion: 1, digest: "", files: ["results.json"] }));
  await writeReport(withTables("kept"), out);
  expect(existsSync(join(out, "results.json"))).toBe(true);
});

test("a failed write leaves the old page, and no temporary file", async () => {
  const out = scratchFolder();
  const before = readFileSync(await writeReport(withTables("a"), out), "utf8");
  mkdirSync(join(out, "tables/b.md"));
  await expect(writeReport(withTables("a", "b"), out)).rejects.toThrow(/b\.md/);
  expect(readFileSync(join(out, "report.html"), "utf8")).toBe(before);
  expect(readdirSync(out).filter((name) => name.startsWith(".report-"))).toEqual([]);
});
