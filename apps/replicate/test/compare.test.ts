import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  bookPreparation,
  defaultSimulation,
  Random,
  readBookSeries,
  readTradedSeries,
  replay,
  sum,
} from "@lob-papers/lob-core";
import { readWhole, SavedTable, writeTable } from "@lob-papers/lob-core/tables";
import { realFile, scratchFolder, writeFi2010 } from "@lob-papers/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { foldDataset, planFolds } from "../dist/compare/folds.js";
import { comparePaper } from "../dist/compare/paper.js";
import { replicate, resultsOf, set } from "./command.js";

const source = { simulation: { ...defaultSimulation, days: 2, eventsPerDay: 6000 } };
const sampling = { eventsPerRow: 3, levels: 2 };
const series = await readTradedSeries(source, sampling);
const usual = { window: 10, label: "future-mean", flatShare: 1 / 3, folds: 3, stretch: "all", scoredStretch: "all" };

const foldOf = (rows, design, fold, reach) =>
  foldDataset(rows, bookPreparation, { design, fold, sampling, horizon: { name: "h", rows: reach }, features: {} });

test("the rows are those of the plain sampler, with every trade up to the last row", async () => {
  const plain = await readBookSeries(source, sampling);
  expect([series.book, series.time, series.segments]).toEqual([plain.book, plain.time, plain.segments]);
  let [bought, pending] = [0, 0];
  await replay(source, () => {
    let events = 0;
    return {
      startSegment: () => void (events = pending = 0),
      trade: (_, { size, sign }) => void (pending += sign > 0 ? size : 0),
      book() {
        if (++events % 3 === 0) [bought, pending] = [bought + pending, 0];
      },
    };
  });
  expect(bought).toBeGreaterThan(0);
  expect(sum(series.buyVolume)).toBe(bought);
});

test("folds walk forward: no split reads a time of the next, and no window is tested twice", () => {
  const random = new Random("folds");
  const upTo = (most) => 1 + Math.floor(most * random.uniform());
  for (let trial = 0; trial < 8; trial++) {
    const [window, reach] = [2 + upTo(30), upTo(30)];
    const { design } = planFolds(series, { ...usual, window, folds: upTo(4), stretch: trial % 2 ? 500 : "all" }, reach);
    let testedUntil = 0n;
    for (let fold = 1; fold <= design.folds; fold++) {
      const { samples } = foldOf(series, design, fold, reach).dataset;
      const edge = (rows, offset, at) =>
        BigInt64Array.from(rows, (row) => series.time[row + offset])
          .sort()
          .at(at);
      const [firstRead, lastRead] = [(rows) => edge(rows, 1 - window, 0), (rows) => edge(rows, reach, -1)];
      expect(lastRead(samples.train)).toBeLessThan(firstRead(samples.validation));
      expect(lastRead(samples.validation)).toBeLessThan(firstRead(samples.test));
      expect(testedUntil).toBeLessThan(firstRead(samples.test));
      testedUntil = lastRead(samples.test);
    }
  }
});

test.for(["future-mean", "future-mid"])(
  "a fold's scalers and %s bands ignore all rows after its training rows",
  (label) => {
    const design = { ...usual, label };
    const { dataset, fitted } = foldOf(series, design, 2, 5);
    const from = BigInt64Array.from(dataset.samples.validation, (row) => series.time[row - 9]).sort()[0];
    const book = series.book.map((cell, at) =>
      series.time[Math.floor(at / 8)] >= from ? cell * (1 + (at % 5)) : cell,
    );
    expect(foldOf({ ...series, book }, design, 2, 5).fitted).toEqual(fitted);
    expect(foldOf(series, design, 3, 5).fitted).not.toEqual(fitted);
  },
);

test("short data gets fewer folds, and the ids' tag follows the rows, the splits and the label", () => {
  expect(planFolds(series, usual, 5).design.folds).toBe(3);
  expect(planFolds(series, { ...usual, folds: 50 }, 5).design.folds).toBeLessThan(13);
  const tags = [{}, { window: 11 }, { flatShare: 0.5 }, { label: "future-mid" }, { folds: 2 }, { stretch: 99 }].map(
    (change) => planFolds(series, { ...usual, ...change }, 5).tag,
  );
  tags.push(planFolds({ ...series, book: series.book.with(0, 1) }, usual, 5).tag);
  expect(new Set(tags).size).toBe(tags.length);
  expect(planFolds(series, usual, 6).tag).toBe(tags[0]);
});

/** The scored samples of a file that `data convert --samples` wrote. */
async function scoredSamples(path, horizon) {
  const table = await SavedTable.open({ path }, ["sample"]);
  const { columns } = await readWhole(table, {
    id: { text: "sample" },
    split: { text: "split" },
    label: { number: `label_${horizon}` },
    ask: { number: "ask_volume_1" },
    bid: { number: "bid_volume_1" },
  }).finally(() => table.close());
  return columns.id
    .map((id, row) => ({
      id,
      split: columns.split[row],
      label: columns.label[row],
      lean: columns.bid[row] - columns.ask[row],
    }))
    .filter(({ split, label }) => split !== "train" && !Number.isNaN(label));
}

const HEADER = "sample,horizon,seed,down,flat,up";
const calling = (move) => [0, 1, 2].map((own) => (own === move ? 0.8 : 0.1));
const cellOf = ({ tables }, model, metric) =>
  tables[0].cells.find((cell) => cell.keys.model === model && cell.metric === metric);

test("a paper's model never stands in for a namesake, in the ranking or once saved", () => {
  const paperOf = (id, ...names) => ({
    id,
    models: { classifiers: names.map((name) => ({ name, learner: { module: id, export: name } })) },
  });
  const [first, second] = [paperOf("first", "deeplob", "net"), paperOf("second", "net")];
  const opener = (papers) => (name) => comparePaper(papers).models.learnerOf(name)?.module;
  expect(["deeplob", "first.deeplob", "net", "second.net"].map(opener([first, second]))).toEqual([
    opener([])("deeplob"),
    "first",
    "first",
    "second",
  ]);
  expect(opener([second])("second.net")).toBe("second");
});

describe("predictions made elsewhere", () => {
  const cwd = mkdtempSync(join(tmpdir(), "lob-test-"));
  const shared = ["--horizons", "20", ...set({ window: 5, eventsPerRow: 4, folds: 2, epochs: 1 })];
  const run = ["compare", "--data", "data", "--models", "majority", "--seeds", "1", ...shared];
  let samples;
  beforeAll(async () => {
    replicate(["data", "simulate", "--days", "1", "--events", "6000", "--levels", "5", "--out", "data"], { cwd });
    replicate(["data", "convert", "data", "--samples", "--out", "samples.csv", ...shared], { cwd });
    samples = await scoredSamples(join(cwd, "samples.csv"), 20);
  }, 180_000);
  afterAll(() => rmSync(cwd, { recursive: true }));

  const linesOf = (seed = 0) => samples.map(({ id, label }) => [id, 20, seed, ...calling(label)].join());

  test("are scored against the labels that were written, in any order, from CSV or Parquet", async () => {
    writeFileSync(join(cwd, "oracle.csv"), [HEADER, ...linesOf().reverse(), ...linesOf(1), ""].join("\n"));
    // Right on every third sample, as the labels of the samples' file have it.
    const calls = samples.map(({ label }, at) => calling(at % 3 === 0 ? label : (label + 1) % 3));
    await writeTable(join(cwd, "poor.parquet"), {
      sample_id: samples.map(({ id }) => id),
      horizon: new Int32Array(samples.length).fill(20),
      ...Object.fromEntries(
        ["p_down", "p_flat", "p_up"].map((name, move) => [name, Float32Array.from(calls, (call) => call[move])]),
      ),
    });
    const files = ["--predictions", "oracle=oracle.csv", "--predictions", "poor=poor.parquet"];
    const results = resultsOf([...run, ...files, ...set({ metric: "accuracy" }), "--out", "judged"], { cwd });
    const sha256 = (path) =>
      createHash("sha256")
        .update(readFileSync(join(cwd, path)))
        .digest("hex");
    expect(results.otherFiles).toEqual(["oracle.csv", "poor.parquet"].map((path) => ({ path, sha256: sha256(path) })));
    rmSync(join(cwd, "judged/report.html"));
    replicate(["report", "judged"], { cwd });
    expect(readFileSync(join(cwd, "judged/report.html"), "utf8")).toContain(sha256("oracle.csv"));
    const isRight = samples.flatMap(({ split }, at) => (split === "test" ? [Number(at % 3 === 0)] : []));
    expect(cellOf(results, "oracle", "accuracy")).toMatchObject({ value: 1, seeds: [1, 1] });
    expect(cellOf(results, "poor", "accuracy").value).toBeCloseTo(sum(isRight) / isRight.length, 12);
    expect(["oracle", "poor"].map((name) => cellOf(results, name, "inConfidenceSet").value)).toEqual([1, 0]);
    expect(cellOf(results, "oracle", "rank").value).toBe(1);
    expect(cellOf(results, "oracle", "netBps").value).toBeGreaterThan(cellOf(results, "poor", "netBps").value);
    expect(new Set(results.tables[1].cells.map(({ keys }) => keys.fold))).toEqual(new Set([1, 2]));
  });

  test("the samples never replace the data that they are made from", () => {
    replicate(["data", "convert", "data", "--out", "book.csv"], { cwd });
    const before = readFileSync(join(cwd, "book.csv"), "utf8");
    const { status, stderr } = replicate(
      ["data", "convert", "book.csv", "--samples", "--out", "./book.csv", ...shared],
      { cwd },
    );
    expect([status, stderr, readFileSync(join(cwd, "book.csv"), "utf8") === before]).toEqual([
      2,
      expect.stringContaining("is being read"),
      true,
    ]);
  });

  const nth = (split, n) => samples.indexOf(samples.filter((sample) => sample.split === split)[n]);
  const without = (...places) => linesOf().filter((_, at) => !places.includes(at));
  const changed = (from, to) => linesOf().map((line, at) => (at === 3 ? line.replace(from, to) : line));

  test.for([
    [
      "missing test windows",
      () => [
        without(nth("test", 9), nth("test", 4)),
        `misses 2 of the .* test windows at horizon 20. The first is ${samples[nth("test", 4)].id}\\.`,
      ],
    ],
    [
      "missing validation windows",
      () => [without(nth("validation", 2)), `validation windows .* The first is ${samples[2].id}\\.`],
    ],
    [
      "a seed that is cut short",
      () => [[...linesOf(), ...linesOf(1).slice(0, -1)], `seed 1. The first is ${samples.at(-1).id}\\.`],
    ],
    [
      "repeats",
      () => [
        [...linesOf(), ...linesOf().slice(-2)],
        `:${samples.length + 2}: the sample ${samples.at(-2).id} is repeated`,
      ],
    ],
    [
      "ids of other samples",
      () => [changed(/^s\w{8}/, "s00000000"), ":5: the sample s00000000-.* is of other data or settings"],
    ],
    ["row numbers for ids", () => [changed(/^[^,]+/, "17"), '"17" is no sample id']],
    ["logits", () => [changed("0.8", "2.3"), "are no probabilities that add up to 1"]],
    [
      "another horizon",
      () => [linesOf().map((line) => line.replace(",20,", ",5,")), "no prediction at horizon 20, only at 5"],
    ],
  ])("with %s are refused", ([, make]) => {
    const [lines, message] = make();
    writeFileSync(join(cwd, "bad.csv"), [HEADER, ...lines, ""].join("\n"));
    const { status, stderr } = replicate([...run, "--predictions", "mine=bad.csv"], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });

  test("cannot take the name of another row", () => {
    const { status, stderr } = replicate([...run, "--predictions", "deeplob=samples.csv"], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/cannot use the name deeplob/)]);
  });
});

test("on FI-2010 there is one fold, and a model that needs raw data says so", () => {
  const data = scratchFolder();
  const cell = (_, line, column) => (line < 144 ? ((line * column) % 17) / 8 : 1 + ((column >> 4) % 3));
  writeFi2010(data, [1000, 100, 100, 100], cell);
  const results = resultsOf([
    "compare",
    "main",
    "--data",
    data,
    "--preset",
    "quick",
    "--models",
    "mlp,logreg",
    "--out",
    "out",
    ...set({ window: 3, horizons: 10 }),
  ]);
  expect(results.warnings.join()).toMatch(/one test period, so it makes 1 of the 2 folds/);
  expect(cellOf(results, "mlp", "macroF1").value).toBeGreaterThan(0);
  expect(cellOf(results, "logreg", "macroF1")).toMatchObject({ value: null, flags: ["needs raw prices and times"] });

  const model = join(results.cwd, "out", results.jobs.find(({ keys }) => keys.model === "mlp").model);
  expect(replicate(["predict", model, "--data", data]).stdout).toMatch(
    /^time,instrument,down,flat,up\n\d+,stock-\d,0\./,
  );
  const other = scratchFolder();
  writeFi2010(other, [1000, 100, 100, 100], cell, "DecPre");
  expect(replicate(["predict", model, "--data", other]).stderr).toMatch(/fitted on FI-2010's ZScore files/);
});

test("it ranks three papers' models, two baselines and a file of predictions on the real GOOG day", async (context) => {
  const data = realFile(context, "lobster/LOBSTER_SampleFile_GOOG_2012-06-21_10.zip");
  const cwd = scratchFolder();
  const shared = ["--preset", "quick", ...set({ window: 20, stretch: 600, scoredStretch: 300 })];
  expect(replicate(["data", "convert", data, "--samples", "--out", "samples.parquet", ...shared], { cwd }).status).toBe(
    0,
  );
  const lines = (await scoredSamples(join(cwd, "samples.parquet"), 100)).map(({ id, lean }) =>
    [id, 100, 0, ...calling(lean > 0.2 ? 2 : lean < -0.2 ? 0 : 1)].join(),
  );
  writeFileSync(join(cwd, "mine.csv"), [HEADER, ...lines, ""].join("\n"));
  const trained = ["tensorlob", "stochlob-jump", "mlplob", "deeplob", "logreg"];
  const args = ["--data", data, "--models", trained.join(), "--predictions", "mine=mine.csv", "--out", "out"];
  const results = resultsOf(["compare", "main", ...args, ...shared], { cwd });

  for (const model of [...trained, "mine"]) {
    const { low, value, high } = cellOf(results, model, "macroF1");
    expect(low <= value && value <= high && low < high, model).toBe(true);
    for (const metric of ["rank", "inConfidenceSet", "netBps"])
      expect(cellOf(results, model, metric).value).toBeTypeOf("number");
  }
  for (const model of trained) {
    const fits = results.jobs.filter(({ keys }) => keys.model === model);
    expect(fits.map(({ keys }) => keys.fold)).toEqual([1, 2]);
    expect(cellOf(results, model, "trainSeconds").value).toBeCloseTo(sum(fits.map((fit) => fit.trainSeconds)), 9);
  }
  const scores = results.tables[0].cells.filter(({ metric }) => metric === "macroF1").map(({ value }) => value);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  expect(readFileSync(join(cwd, "out/tables/main.md"), "utf8")).toMatch(/one row for every 10 events of GOOG/);
});
