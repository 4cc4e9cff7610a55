import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@lob-papers/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { NumberScanner } from "../src/files/scanner.js";
import { Random } from "../src/random.js";

test("every way of writing a number reads as Number reads it, across block edges", async () => {
  const value = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.integer(),
    fc.integer().map((whole) => whole / 1e4),
  );
  const text = fc
    .tuple(value, fc.nat(18), fc.nat(3))
    .map(
      ([x, digits, style]) =>
        [String(x), x.toFixed(digits), x.toExponential(digits), x.toExponential(digits).toUpperCase()][style],
    );
  const rows = fc.sample(
    fc.array(
      text.filter((cell) => Number.isFinite(Number(cell))),
      { minLength: 5, maxLength: 5 },
    ),
    { seed: 1, numRuns: 20_000 },
  );
  for (const delimiter of [",", "   "]) {
    const path = join(scratchFolder(), "numbers.txt");
    writeFileSync(path, rows.map((row) => row.join(delimiter)).join("\r\n"));
    const scanner = new NumberScanner({ path });
    const cells = new Float64Array(5);
    const found = [];
    while (await scanner.refill()) found.push([scanner.readRow(cells), ...cells]);
    expect(found).toEqual(rows.map((row) => [5, ...row.map(Number)]));
  }
});

test("whole numbers of any length read as Number reads them", async () => {
  const random = new Random(2);
  const cell = () =>
    (random.chance(0.1) ? "-" : "") + Array.from({ length: 1 + random.below(12) }, () => random.below(10)).join("");
  const rows = Array.from({ length: 20_000 }, () => [cell(), cell(), cell()]);
  const path = join(scratchFolder(), "whole.csv");
  writeFileSync(path, rows.map((row, index) => row.join() + (index % 7 ? "\n" : "\r\n")).join(""));
  const [scanner, cells, read] = [new NumberScanner({ path }, 0), new Float64Array(3), []];
  while (scanner.hasRow() || (await scanner.refill())) read.push([scanner.readRow(cells), ...cells].join());
  expect(read).toEqual(rows.map((row) => [3, ...row.map(Number)].join()));
});
