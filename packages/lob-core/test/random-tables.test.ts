// Random tables against readers that take no shortcut: csv-parse with Number, and a new TimeReader for each cell.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { scratchFolder } from "@lob-papers/testing";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { CsvScanner } from "../src/tables/csv-scanner.js";
import { Random } from "../src/random.js";
import { readWhole, SavedTable } from "../src/tables/index.js";
import { TimeReader } from "../src/tables/times.js";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed + 1);
const pick = (random, choices) => choices[random.below(choices.length)];
const digits = (random, count) => Array.from({ length: count }, () => random.below(10)).join("");

/** Often one digit away from the cell above, which is what the scanner's comparison of rows must notice. */
function numberAfter(random, above) {
  const kind = random.below(8);
  if (kind === 0) return above.replace(/\d(?=\D*$)/, digits(random, 1));
  if (kind === 1) return above.replace(/\d/, digits(random, 1));
  if (kind === 2 && /^[\d.]+$/.test(above)) return random.chance(0.5) ? `${above}0` : above.slice(0, -1);
  if (kind === 3) return pick(random, ["", "0", "-0", "+5", ".5", "5.", "007", "1e5", "4.9e-324", "9007199254740993"]);
  const decimals = random.chance(0.7) ? `.${digits(random, 1 + random.below(24))}` : "";
  const exponent = random.chance(0.2) ? pick(random, ["e-", "e+", "E-0", "e"]) + random.below(30) : "";
  return pick(random, ["", "", "-"]) + digits(random, 1 + random.below(pick(random, [3, 18]))) + decimals + exponent;
}

/** Columns are numbers (n), texts (t), or not read (x). */
function randomTable(random, rows) {
  const delimiter = pick(random, [",", ";", "\t", "|"]);
  const kinds = ["n", ...seeds(3 + random.below(9)).map(() => pick(random, ["n", "n", "n", "t", "x"]))];
  const labels = kinds.map((kind, at) => kind + at);
  const texts = ["", "a", "ab", "1", '"', 'a "b"', `a${delimiter}b`, "a\nb", "a\n\n1", "买", "é".repeat(40)];
  const [cells, written] = [kinds.map(() => "1"), kinds.map(() => "1")];
  const change = pick(random, [0.05, 0.3, 1]);
  const lines = [labels.join(delimiter)];
  while (lines.length <= rows) {
    for (const [at, kind] of kinds.entries()) {
      if (!random.chance(change)) continue;
      const cell = (cells[at] =
        kind === "n" ? numberAfter(random, cells[at]).replace(/^\.$/, "") : pick(random, texts));
      const isQuoted = /["\n]/.test(cell) || cell.includes(delimiter) || random.chance(0.05);
      written[at] = isQuoted ? `"${cell.replaceAll('"', '""')}"` : cell;
    }
    const filler = pick(random, [lines[0], "", delimiter.repeat(kinds.length - 1)]);
    lines.push(random.chance(0.03) ? filler : written.join(delimiter));
  }
  const end = pick(random, ["\n", "\r\n", "\r"]);
  const text = lines.join(end) + end;
  const records = parse(text, { delimiter, record_delimiter: end, relax_column_count: true });
  const data = records.filter((record) => record.some(Boolean) && record[0] !== labels[0]);
  const columns = kinds.map((kind, at) =>
    data.map((record) => (kind !== "n" ? record[at] : record[at] === "" ? NaN : Number(record[at]))),
  );
  return { text, delimiter, end, kinds, labels, columns };
}

function saved(bytes) {
  const path = join(scratchFolder(), "t.csv");
  writeFileSync(path, bytes);
  return { path };
}

/** Tells -0 from 0, and is quick on long columns. */
function firstDifference(found, wanted) {
  if (wanted.length === 0 || found.length !== wanted.length) return { rows: found.length, wanted: wanted.length };
  const row = wanted.findIndex((value, at) => !Object.is(value, found[at]));
  return row < 0 ? undefined : { row, found: found[row], wanted: wanted[row] };
}

test("tables read as csv-parse and Number read them, all at once and each twice", async () => {
  const check = async (seed) => {
    const random = new Random(seed);
    const { text, kinds, labels, columns } = randomTable(random, seed % 8 === 0 ? 9000 : 300);
    const bytes = Buffer.from(`\ufeff${text}`, pick(random, ["utf8", "utf8", "utf16le"]));
    const table = await SavedTable.open(saved(random.chance(0.5) ? gzipSync(bytes) : bytes), labels, {
      decimal: "point",
    });
    const read = [...kinds.keys()].filter((at) => kinds[at] !== "x");
    const fields = Object.fromEntries(read.map((at) => [at, kinds[at] === "n" ? { number: at } : { text: at }]));
    for (const whole of await Promise.all([readWhole(table, fields), readWhole(table, fields)]))
      for (const at of read) expect(firstDifference(whole.columns[at], columns[at]), `seed ${seed}`).toBeUndefined();
    table.close();
  };
  await Promise.all(seeds(32).map(check));
});

test("the scanner reads the same from chunks of a few bytes, each overwritten by the next", async () => {
  for (const seed of seeds(60)) {
    const random = new Random(seed);
    const { text, delimiter, end, kinds, columns } = randomTable(random, 60);
    const bytes = Buffer.from(end === "\r" ? text.replaceAll("\r", "\n") : text);
    async function* chunks() {
      const room = Buffer.alloc(pick(random, [3, 40, 400]));
      for (let at = 0; at < bytes.length; at += room.length) yield room.subarray(0, bytes.copy(room.fill(57), 0, at));
    }
    const numbers = [...kinds.keys()].filter((at) => kinds[at] === "n");
    const layout = { delimiter, width: kinds.length, delimitersInRow: kinds.length - 1, numbers, mark: "point" };
    const scanner = new CsvScanner({ path: "t.csv" }, chunks(), layout);
    const found = kinds.map(() => []);
    while (await scanner.readOn()) {
      while (scanner.readRow() > 0) {
        const cells = kinds.map((_, at) => scanner.text(at));
        if (cells[0] === "n0" || !cells.some(Boolean)) continue;
        for (const [at, kind] of kinds.entries()) found[at].push(kind === "n" ? scanner.values[at] : cells[at]);
      }
    }
    for (const at of kinds.keys()) expect(firstDifference(found[at], columns[at]), `seed ${seed}`).toBeUndefined();
  }
});

const clockIn = (timeZone) => {
  const format = new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "medium" });
  return (second) => format.format(1000 * second);
};
const [utc, newYork, lordHowe] = ["UTC", "America/New_York", "Australia/Lord_Howe"].map(clockIn);
const decimals = (nanos, mark = ".") => `${mark}${String(nanos).padStart(9, "0")}`.replace(/[.,]?0*$/, "");
const shifted = (second, hours) => utc(second + 3600 * hours);

/** Each starts shortly before a midnight, a new year, or a change of the clocks. */
test.for([
  ["2016-12-31T23:50Z", (second, nanos) => `${utc(second).replace(" ", "T")}${decimals(nanos)}Z`],
  ["2024-02-28T18:20Z", (second, nanos) => `"${shifted(second, 5.5)}${decimals(nanos, ",")}+05:30"`],
  ["2024-03-10T06:50Z", (second, nanos) => newYork(second) + decimals(nanos), { timeZone: "America/New_York" }],
  ["2024-11-03T05:50Z", (second, nanos) => newYork(second) + decimals(nanos), { timeZone: "America/New_York" }],
  ["2024-04-06T14:20Z", (second, nanos) => lordHowe(second) + decimals(nanos), { timeZone: "Australia/Lord_Howe" }],
  ["2023-11-14T22:00Z", (second, nanos) => second + decimals(nanos)],
  ["2023-11-14T22:00Z", (second, nanos) => second + String(nanos).padStart(9, "0")],
])("times from %s on read as the instants that they were written from", async ([start, write, options = {}]) => {
  const random = new Random(1);
  let second = Date.parse(start) / 1000;
  const instants = seeds(1500).map(() => [
    (second += pick(random, [0, 0, 0, 1, 1, 9, 10, 60])),
    Number(digits(random, random.below(10)).padEnd(9, "0")),
  ]);
  const text = `t,x\n${instants.map((instant) => `${write(...instant)},1\n`).join("")}`;
  const table = await SavedTable.open(saved(text), ["t"], options);
  const { columns } = await readWhole(table, { t: { time: "t" } });
  table.close();
  const wanted = instants.map(([whole, nanos]) => BigInt(whole) * 1_000_000_000n + BigInt(nanos));
  expect(firstDifference(columns.t, wanted)).toBeUndefined();
});

test("a leap second is the next minute's first, and moves no time around it", async () => {
  const cells = ["59:59.5", "59:60.25", "59:59.75", "59:60", "59:60.5"].map((clock) => `2016-12-31T23:${clock}Z`);
  const table = await SavedTable.open(saved(`t,x\n${cells.join(",1\n")},1\n`), ["t"]);
  const { columns } = await readWhole(table, { t: { time: "t" } });
  table.close();
  expect([...columns.t]).toEqual(cells.map((cell) => new TimeReader({}).read(cell, "")));
  expect(columns.t[3]).toBe(BigInt(Date.parse("2017-01-01")) * 1_000_000n);
});
