import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { scratchFolder } from "@lob-papers/testing";
import fc from "fast-check";
import { zipSync } from "fflate";
import { parquetMetadata } from "hyparquet";
import { describe, expect, test } from "vitest";
import { Random } from "../src/random.js";
import { NO_TIME, readWhole, SavedTable, TableWriter, writeTable } from "../src/tables/index.js";
import { TimeReader } from "../src/tables/times.js";

async function read(entry, fields, options = {}) {
  const table = await SavedTable.open(entry, [Object.values(Object.values(fields)[0])[0]], options);
  try {
    return (await readWhole(table, fields)).columns;
  } finally {
    table.close();
  }
}

function saved(text, name = "t.csv") {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return { path };
}

const columns = {
  time: new BigInt64Array([1430438405885123456n, 1430438405885123457n, NO_TIME, 1430438406000000000n]),
  'it\'s "text"': ["=1+1", "000001", "", "a,b"],
  value: new Float64Array([0.1 + 0.2, NaN, -1e-30, 65000.01]),
  count: new Int8Array([1, -2, 3, 4]),
};
const fields = { t: { time: "time" }, s: { text: "its text" }, v: { number: "VALUE" }, n: { number: "count" } };
const expected = {
  t: columns.time,
  s: Object.values(columns)[1],
  v: columns.value,
  n: Float64Array.from(columns.count),
};

describe("writing", () => {
  test.for(["csv", "parquet"])("a .%s reads back equal, also from a zip, and leaves nothing else", async (ending) => {
    const folder = join(scratchFolder(), "o'brien [1]", "day=3");
    const path = join(folder, `t*.${ending}`);
    await writeTable(path, columns);
    expect(readdirSync(folder)).toEqual([`t*.${ending}`]);
    await writeTable(join(folder, `t2.${ending}`), columns);
    expect(await read({ path }, fields)).toEqual(expected);
    const zip = saved(zipSync({ [`t.${ending}`]: readFileSync(path) }), "t.zip");
    expect(await read({ ...zip, member: `t.${ending}` }, fields)).toEqual(expected);
  });

  test("a CSV has ISO times and no formula", async () => {
    const path = join(scratchFolder(), "t.csv");
    await writeTable(path, columns);
    expect(readFileSync(path, "utf8").split("\n").slice(1, 5)).toEqual([
      "2015-05-01T00:00:05.885123456Z,'=1+1,0.30000000000000004,1",
      "2015-05-01T00:00:05.885123457Z,000001,,-2",
      ",,-1e-30,3",
      '2015-05-01T00:00:06.000000000Z,"a,b",65000.01,4',
    ]);
  });

  test("nor one after a semicolon, and Parquet has a format version", async () => {
    const [folder, texts] = [scratchFolder(), ["a;=1+1", "a; '-b;c", "it's"]];
    for (const name of ["t.csv", "t.parquet"]) await writeTable(join(folder, name), { s: texts, n: new Int8Array(3) });
    expect(readFileSync(join(folder, "t.csv"), "utf8")).toBe("s,n\na;'=1+1,0\na; ''-b;c,0\nit's,0\n");
    expect((await read({ path: join(folder, "t.csv") }, { s: { text: "s" } })).s).toEqual(texts);
    const metadata = parquetMetadata(new Uint8Array(readFileSync(join(folder, "t.parquet"))).buffer);
    expect(metadata.key_value_metadata).toEqual([{ key: "formatVersion", value: "1" }]);
  });

  test("many batches keep their order, and an unfinished file leaves the old one", async () => {
    const { path } = saved("old", "t.parquet");
    const values = Float64Array.from({ length: 5000 }, (_, row) => row);
    for (const finish of [false, true]) {
      expect(readFileSync(path, "utf8")).toBe("old");
      const writer = await TableWriter.open(path, { values });
      writer.append({ values });
      writer.append({ values }, 3);
      if (finish) await writer.finish();
      writer.close();
    }
    expect([...(await read({ path }, { v: { number: "values" } })).v]).toEqual([...values, 0, 1, 2]);
  });
});

describe("a CSV's cells", () => {
  const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;

  test.for([
    [",", "\n", "utf8"],
    [";", "\r\n", "utf8"],
    ["\t", "\r", "utf16le"],
  ])("read back from %j, %j and %s, however rows repeat and blocks cut them", async ([delimiter, end, encoding]) => {
    const random = new Random(3);
    const pick = (choices) => choices[random.below(choices.length)];
    const number = () => pick([NaN, 1, 10, 100, 1.5, -0.25, 1e-7, random.normal(), Math.fround(random.normal())]);
    const text = () => pick(["", "a", "ab", 'say "a"', `a${delimiter}b`, "two\nlines", "a\n\nb", "买", "7"]);
    const spelt = (value) => {
      const cell = Number.isNaN(value) ? "" : String(value);
      const mustQuote = /["\n]/.test(cell) || cell.includes(delimiter);
      return pick(["", "", "", " "]) + (mustQuote || random.chance(0.1) ? quoted(cell) : cell);
    };
    const draws = [() => 0, number, number, text, number, text, number];
    const [row, cells] = [draws.map(() => 0), draws.map(() => "0")];
    const [rows, lines, ids] = [[], ["\ufeffz,a,b,c,d,e,f".replaceAll(",", delimiter)], []];
    for (let line = 2; rows.length < 20_000; line += lines.at(-1).split("\n").length) {
      for (const [at, draw] of draws.entries()) if (random.chance(0.2)) cells[at] = spelt((row[at] = draw()));
      const filler = pick([lines[0], "", delimiter.repeat(6), ...Array(50)]);
      lines.push(filler ?? cells.join(delimiter));
      if (filler !== undefined) continue;
      rows.push([...row]);
      ids.push(line);
    }
    const bytes = Buffer.from(lines.join(end), encoding);
    const table = await SavedTable.open(saved(delimiter === ";" ? gzipSync(bytes) : bytes), ["a"]);
    const column = (at) =>
      draws[at] === text ? rows.map((all) => String(all[at])) : Float64Array.from(rows, (all) => all[at]);
    const all = await readWhole(
      table,
      Object.fromEntries(draws.map((draw, at) => [at, draw === text ? { text: at } : { number: at }])),
    );
    expect(Object.values(all.columns)).toEqual(draws.map((_, at) => column(at)));
    const glanced = [];
    for await (const { rowIds } of table.read({ z: { text: 0 } }, { glance: true })) glanced.push(...rowIds);
    table.close();
    expect([[...all.rowIds], glanced]).toEqual([ids, ids]);
  });

  test("need not be UTF-8 in a column that is not read", async () => {
    const entry = saved(Buffer.from("a,b\n1,\xe9\n", "latin1"));
    expect([...(await read(entry, { a: { number: "a" } })).a]).toEqual([1]);
    await expect(read(entry, { b: { text: "b" } })).rejects.toThrow(/t.csv:2: .*UTF-8/);
  });

  test.for([
    ["is never closed", "3,4\n".repeat(700_000)],
    ["is closed rows later", '3,4\n5,6"\n7,8\n'],
  ])("are refused at a quote that %s", ([, rest]) =>
    expect(read(saved(`a,b\n0,0\n1,"2\n${rest}`), { a: { number: "a" } })).rejects.toThrow(/t.csv:3: a quote opens/),
  );
});

describe("numbers", () => {
  const numbers = async (cells, delimiter, options?) => {
    const text = ["a", ...cells]
      .map((cell) => `"${cell}"${delimiter}x\n`)
      .join("")
      .replace("x", "b");
    return [...(await read(saved(text), { a: { number: "a" } }, options)).a];
  };

  test.for([
    [["1,234.5", "1,234", "12,34,567", "1.234", "NA", "", "2e3"], ",", [1234.5, 1234, 1234567, 1.234, NaN, NaN, 2000]],
    [["1.234,5", "1.234", "1,234", "1\u202f234,5", "-0,5"], ";", [1234.5, 1234, 1.234, 1234.5, -0.5]],
    [["1'234.5", "7"], ";", [1234.5, 7]],
    [["1.234", "7"], ",", [1.234, 7]],
    [["1 234", "7"], ";", [1234, 7]],
  ])("%j", async ([cells, delimiter, values]) => expect(await numbers(cells, delimiter)).toEqual(values));

  test("of 16 to 22 digits round as Number rounds them, also half way between two doubles", async () => {
    const digits = fc
      .tuple(fc.bigInt(10n ** 15n, 10n ** 22n), fc.nat(15))
      .map(([whole, at]) => String(whole).replace(new RegExp(`^.{${at + 1}}`), "$&."));
    const halfWay = fc
      .bigInt(2n ** 52n, 2n ** 53n)
      .chain((whole) => fc.constantFrom(`${whole}.5`, `${whole}.500001`, `${2n * whole + 1n}`));
    const cells = ["0.5", ...fc.sample(fc.oneof(digits, halfWay), { seed: 1, numRuns: 20_000 })];
    expect(await numbers(cells, ",")).toEqual(cells.map(Number));
  });

  test("that Parquet holds as text follow the same rules", async () => {
    const path = join(scratchFolder(), "t.parquet");
    await writeTable(path, { a: ["1.234,5", "0,5", "NA", "", "7"], b: ["1", "2", "x", "4", "5"] });
    expect([...(await read({ path }, { a: { number: "a" } })).a]).toEqual([1234.5, 0.5, NaN, NaN, 7]);
    await expect(read({ path }, { b: { number: "b" } })).rejects.toThrow(/t.parquet, row 3: b holds "x"/);
  });

  test("an ambiguous mark names the line and the option, which settles it", async () => {
    await expect(numbers(["7", "1.234"], ";")).rejects.toThrow(/t.csv:3: a holds "1.234".*--decimal/);
    await expect(numbers(["1,234"], ",")).rejects.toThrow(/--decimal/);
    expect(await numbers(["1.234"], ";", { decimal: "comma" })).toEqual([1234]);
    expect(await numbers(["1.234"], ";", { decimal: "point" })).toEqual([1.234]);
  });

  test.for([
    ["title\n\na,b\n1,2\n\n\n#DIV/0!,3\n", /t.csv:7: a holds "#DIV\/0!", but a number/],
    ["a,b\ninf,2\n", /t.csv:2: a holds "inf"/],
    ["a;b\n1,5;2\n2,5;2\n1.5;2\n", /t.csv:4: .*taken to be a comma/],
    ["a,b\n1,2\n3", /t.csv:3: this row has fewer cells/],
    ["a,b\n1,5,2\n", /t.csv:2: this row has more cells/],
    ['a,b\n1,"2\n3,4\n', /t.csv:2: a quote opens/],
    ["b,a\n1,2\n3,4\0\0", /t.csv:3: a holds "4\\u0000/],
    ["a,b\n1,2\n\0\0\0", /t.csv:3: this row has fewer cells/],
    [`a,b\n1,x${"\0".repeat(20)}y\n`, /t.csv is damaged: .*zero bytes/],
    ["a,A\n1,2\n", /two columns named a/],
    ["PAR1 and no more of it", /cut or damaged Parquet/],
    [Buffer.from("a,b\n1,2\n\xe9,2\n", "latin1"), /t.csv:3: .*UTF-8/],
  ])("%j is refused", ([text, message]) => expect(read(saved(text), { a: { number: "a" } })).rejects.toThrow(message));
});

describe("times", () => {
  const at = (iso, nanos = 0) => BigInt(Date.parse(iso)) * 1_000_000n + BigInt(nanos);
  const moment = at("2015-05-01T13:30:05.885Z");

  test.for([
    ["2015-05-01T13:30:05.885Z"],
    ["2015-05-01 19:00:05.885+05:30"],
    ["2015-05-01 09:30:05,885 -0400"],
    ["2015-05-01 13:30:05.885 UTC"],
    ["2015/5/1 1:30:05.885 PM"],
    ["2015.05.01D13:30:05.885000000"],
    ["20150501-13:30:05.885"],
    ["01.05.2015 13:30:05.885"],
    ["01-May-2015 13:30:05.885"],
    ["20150501133005885"],
    ["1430487005.885"],
    ["1430487005885"],
    ["1430487005885000.0"],
    ["1430487005885000000"],
    ["1.430487005885e+12"],
    ["5/1/15 13:30:05.885", { dateOrder: "mdy" }],
    ["2015-05-01 21:30:05.885", { timeZone: "Asia/Shanghai" }],
    ["2015-05-01T13:30:05.885Z", { timeZone: "Asia/Shanghai" }],
    ["42125.562568113426", { timeUnit: "spreadsheet" }],
    ["13:30:05.885", {}, "20150501"],
    ["34205.885", { timeUnit: "s", timeZone: "America/New_York" }, "2015-05-01"],
    ["48605885", { timeUnit: "ms" }, "2015-05-01 00:00:00"],
    ["93005885", { timeUnit: "hhmmssmmm", timeZone: "America/New_York" }, "2015-05-01"],
  ])("%s %j", ([cell, options = {}, day = ""]) => expect(new TimeReader(options).read(cell, day)).toBe(moment));

  test.for([
    ["ISO", (iso) => iso],
    ["no last zeros", (iso) => iso.replace(/\.?0*Z/, "Z")],
    ["offsets that change", (iso, row) => iso.replace("Z", row % 3 ? "+05:30" : "-04:00")],
    ["AM and PM", (iso, row) => `2024/11/3 ${iso.slice(12, -1)} ${row % 4 ? "AM" : "PM"}`],
    ["a colon before milliseconds", (iso) => iso.replace(".", ":")],
    [
      "an hour that repeats",
      (iso) => iso.slice(0, -1).replace("T05", "T01").replace("T06", "T01"),
      { timeZone: "America/New_York" },
    ],
    ["a day that changes", (iso) => iso.slice(11, -1)],
    ["epoch seconds", (iso) => String(Date.parse(iso) / 1000)],
    ["epoch microseconds", (iso) => `${Date.parse(iso)}001`],
  ])("a column with %s reads as its cells do one by one", async ([, write, options = {}]) => {
    const isos = Array.from({ length: 1000 }, (_, row) =>
      new Date(Date.parse("2024-11-03T05:20Z") + 4250 * row).toISOString(),
    );
    const rows = isos.map((iso, row) => [write(iso, row), `2024-11-0${3 + (Math.floor(row / 5) % 2)}`]);
    const reader = new TimeReader(options);
    const { t } = await read(saved(`t,d\n${rows.join("\n")}`), { t: { time: "t", date: "d" } }, options);
    expect([...t]).toEqual(rows.map(([cell, day]) => reader.read(cell, day)));
  });

  test.for([
    ["us", "csv"],
    ["ns", "csv"],
    ["us", "parquet"],
    ["ns", "parquet"],
  ])("a whole day of %s after midnight in a .%s is taken for no epoch time or date", async ([timeUnit, ending]) => {
    // Some of these have the size of epoch seconds or milliseconds, or begin as 20150501 does.
    const micros = [1_430_487_005, 1_430_487_006, 400_000_000, 20_150_501_133, 7, 86_399_999_999];
    const path = join(scratchFolder(), `2024-03-01.${ending}`);
    await writeTable(path, { t: micros.map((count) => count + (timeUnit === "ns" ? "000" : "")), x: new Int8Array(6) });
    const { t } = await read({ path }, { t: { time: "t" } }, { timeUnit });
    expect([...t]).toEqual(micros.map((count) => at("2024-03-01", 1000 * count)));
    expect(new TimeReader({ timeUnit }).read("1430487005885000", "2024-03-01")).toBe(moment);
  });

  test("nanoseconds survive an offset", () => {
    expect(new TimeReader({}).read("2015-05-01T19:00:05.885000001+05:30", "")).toBe(moment + 1n);
    expect(new TimeReader({}).read("1430487005885000001", "")).toBe(moment + 1n);
  });

  test("the hour that clocks repeat is told by order, and the one that they skip is refused", () => {
    const reader = new TimeReader({ timeZone: "America/New_York" });
    const times = ["00:50", "01:10", "01:30", "01:50", "01:10", "01:30", "02:00"].map((clock) =>
      reader.read(clock, "2024-11-03"),
    );
    expect(times).toEqual(
      ["04:50", "05:10", "05:30", "05:50", "06:10", "06:30", "07:00"].map((clock) => at(`2024-11-03T${clock}Z`)),
    );
    expect(() => reader.read("2024-03-10 02:30:00", "")).toThrow(/skipped/);
  });

  test.for([
    ["01/05/2015 13:30:05", /--date-order/],
    ["2015-02-30 10:00:00", /no date/],
    ["2015-05-01 25:00:00", /no time of day/],
    ["2015-05-01 10:00:00 EST", /a time is needed/],
    ["30:05.9", /a time is needed/],
    ["13:30:05", /has no date/],
    ["93005", /--time-unit/],
  ])("%s is refused", ([cell, message]) => expect(() => new TimeReader({}).read(cell, "")).toThrow(message));

  test("a day above 12 anywhere settles the order of all dates", async () => {
    const rows = Array.from({ length: 3000 }, () => "01/05/2015,10:00:00\n").join("");
    const timeFields = { t: { time: "time", date: "date" } };
    const first = async (last) => (await read(saved(`date,time\n${rows}${last},10:00:00\n`), timeFields)).t[0];
    expect(await first("13/05/2015")).toBe(at("2015-05-01T10:00Z"));
    expect(await first("01/13/2015")).toBe(at("2015-01-05T10:00Z"));
    await expect(first("02/05/2015")).rejects.toThrow(/t.csv:2: .*--date-order/);
  });
});
