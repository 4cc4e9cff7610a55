import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { drawReport } from "../src/draw-report.js";
import { terminalText } from "../src/index.js";
import { formatNumber } from "../src/numbers.js";
import { AWKWARD_NAMES, cell, namedResults, results, table, wholeStudy } from "./examples.js";

const small = results({
  tables: [
    table(
      "main",
      [
        cell({ model: "net", horizon: 10 }, "macroF1", 0.6104, {
          low: 0.58,
          high: 0.64,
          seeds: [0.6, 0.62],
          published: 0.825,
        }),
        cell({ horizon: 10, model: "net" }, "gain", -0.0123, { p: 0.0004, pHolm: 0.03, flags: ["collapsed"] }),
        cell({ model: "rule", horizon: 10 }, "macroF1", null, {
          flags: ["its library is not installed on this machine"],
          limits: ["1 seed"],
        }),
      ],
      { metrics: { gain: { label: "gain", format: "percent" } }, notes: ["A note."] },
    ),
  ],
});

test("a table reads the same in the terminal, Markdown, LaTeX and CSV", () => {
  expect(terminalText(small).split("\n")).toEqual([
    "toy main: The main table",
    "On SIMULATED data, which says nothing about real markets; preset paper.",
    "",
    "horizon  model                     seeds  macro F1    95% interval   gain       p  Holm p  flags",
    "10       net                           2     0.610  [0.580, 0.640]  -1.2%  <0.001   0.030  collapsed",
    "           published (other data)            0.825",
    "10       rule                          1       n/a                                         note 1 †",
    "",
    "Note 1: its library is not installed on this machine",
    "† Too little for a verdict: 1 seed.",
    "A note.",
  ]);
  const { files } = drawReport(small);
  expect(files.get("tables/main.md")).toContain(
    "| 10 | net | 2 | 0.825 | 0.610 | [0.580, 0.640] | -1.2% | <0.001 | 0.030 | collapsed |",
  );
  expect(files.get("tables/main.tex")).toContain(
    String.raw`10 & net & 2 & 0.825 & 0.610 & {[}0.580, 0.640{]} & $-$1.2\% &`,
  );
  expect(parse(files.get("tables/main.csv"), { columns: true })).toMatchObject([
    { model: "net", horizon: "10", metric: "macroF1", value: "0.6104", low: "0.58", "published (other data)": "0.825" },
    { metric: "gain", value: "-0.0123", p: "0.0004", pHolm: "0.03", flags: "collapsed" },
    { model: "rule", value: "", limits: "1 seed" },
  ]);
});

test.for([
  [-0.0001, {}, "0.000"],
  [0.38776, { format: "percent", digits: 2 }, "38.78%"],
  [526_292, { format: "count" }, "526,292"],
  [0.000093, { format: "significant" }, "9.30e-5"],
  [999.7, { format: "significant" }, "1,000"],
  [1, { format: "yes-no" }, "yes"],
  [Number.NaN, {}, "n/a"],
])("%s in the style %j reads %s", ([value, style, text]) => {
  expect(formatNumber(value, style)).toBe(text);
});

test("a metric without a style is shown to suit its size", () => {
  const cells = Object.entries({ trainMse: 1.234e-8, parameters: 17_161, gain: 0.5 }).map(([name, value]) =>
    cell({}, name, value),
  );
  expect(terminalText(results({ tables: [table("t", cells)] }))).toMatch(
    /train mse +parameters +gain\n +1.23e-8 +17,161 +0.500/,
  );
});

test("rows by day and rows by instrument get a grid each, and a further key does not part a row from its rivals", () => {
  const flags = ["a: collapsed", "b: collapsed", "b: still improving"];
  const cells = [
    cell({ model: "a", day: 1 }, "r", 0.1, { flags }),
    cell({ model: "a", instrument: "X" }, "r", 0.2),
    cell({ model: "b", day: 1, recipe: "own" }, "r", 0.3),
  ];
  expect(
    terminalText(results({ tables: [table("t", cells)] }))
      .split("\n")
      .slice(3),
  ).toEqual([
    "day  model  recipe      r  flags",
    "1    a              0.100  a: collapsed; b: collapsed, still improving",
    "1    b      own     0.300",
    "",
    "model  instrument      r",
    "a      X           0.200",
  ]);
});

test("no cell is hidden by another of the same keys and metric", () => {
  const twice = [0.111, 0.222].map((value) => cell({ model: "a" }, "r", value));
  expect(terminalText(results({ tables: [table("t", twice)] }))).toMatch(/a +0.111\na +0.222/);
});

test("a narrow terminal gets every number, within its width", () => {
  const study = wholeStudy();
  const numbers = (text) => text.match(/\b0\.\d{3}\b/g).sort();
  const narrow = terminalText({ ...study, tables: study.tables.slice(0, 1) }, 100);
  expect(Math.max(...narrow.split("\n").map((line) => line.length))).toBeLessThanOrEqual(100);
  expect(numbers(narrow)).toEqual(numbers(terminalText({ ...study, tables: study.tables.slice(0, 1) })));
  expect(narrow).toMatch(
    /supported +The structure does the work.*\n +0.0123 \[0.0110, 0.0287\] +\(modified protocol\)/,
  );
});

test("simulated data is labelled in every file, and only the paper's data is called replicated", () => {
  const outputs = (kind, more = {}) => {
    const study = wholeStudy({ data: { kind, files: [] }, ...more });
    const { page, files } = drawReport({ ...study, jobs: study.jobs.slice(0, 1) });
    // A table that was not made has no line of CSV to label.
    files.delete("tables/backtest.csv");
    return [page, terminalText(study), ...files.values()];
  };
  const [simulated, other, paper] = ["simulated", "other", "paper"].map((kind) => outputs(kind, { claims: [] }));
  const later = outputs("other", { laterData: { kind: "simulated", files: [] } });
  expect([...simulated, ...later].filter((text) => !text.includes("SIMULATED"))).toEqual([]);
  expect([...simulated, ...other].filter((text) => /replicated/i.test(text))).toEqual([]);
  // The page, the terminal, and the main table's three files.
  for (const text of other.slice(0, 5)) expect(text).toContain("published (other data)");
  expect(paper[0]).toContain(">replicated<");
  expect(paper.filter((text) => /other data|SIMULATED/.test(text))).toEqual([]);
  // One of the study's claims was judged under other settings than the paper's.
  const modified = outputs("paper");
  expect(modified.filter((text) => /replicated/i.test(text) || !text.includes("modified protocol"))).toEqual([]);
});

test("an interval that rests on no blocks names none", () => {
  const uncertainty = { standardError: 0.1, degreesOfFreedom: 4, effectiveSamples: null };
  const pageWith = (blocks) => {
    const cells = [cell({}, "gain", 0.1, { uncertainty: { ...uncertainty, blocks, blockLength: blocks } })];
    return drawReport(results({ tables: [table("main", cells)] })).page;
  };
  expect([40, null, NaN].map((blocks) => /\w+ blocks of \w+/.exec(pageWith(blocks))?.[0])).toEqual([
    "40 blocks of 40",
    undefined,
    undefined,
  ]);
});

test.for(AWKWARD_NAMES)("the name %j stays text in file names, the terminal, CSV and Markdown", (name) => {
  const named = namedResults(name);
  const { files } = drawReport(named);
  // Two tables of one id in three formats, a figure and a learning curve.
  expect([...files.keys()].filter((path) => /^(tables|figures)\/[\w-]+\.\w+$/.test(path))).toHaveLength(8);
  for (const text of [terminalText(named), ...files.values()]) expect(text).not.toMatch(/(?![\n\t])[\p{Cc}\u202e]/u);

  const [markdown, csv] = files.values();
  const fields = parse(csv).flat();
  expect(fields.flatMap((field) => field.split(";")).filter((field) => /^\s*[=+\-@]/.test(field))).toEqual(["-0.5"]);
  const unescaped = markdown.replace(/\\./g, "").replace(/^### /, "");
  expect(unescaped).not.toMatch(/[<>[\]*_`$&#~]/);
  const bars = unescaped.match(/^\|.*/gm).map((line) => line.split("|").length);
  expect(bars).toEqual([bars[0], bars[0], bars[0]]);
});
