import { execFileSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { folderOf, tardisQuotes } from "./feed-files.js";

const ROWS_A_MEGABYTE = 4096;

/** gzip members may be joined, so one packed megabyte of books stands for any number. */
function fileOf(megabytes) {
  const [header, row] = tardisQuotes(["1,11,5,10,7"]).split("\n");
  const block = gzipSync(`${`${row},`.padEnd(2 ** 20 / ROWS_A_MEGABYTE - 1, "x")}\n`.repeat(ROWS_A_MEGABYTE));
  return Buffer.concat([gzipSync(`${header},note\n`), ...Array(megabytes).fill(block)]);
}

function sampled(megabytes) {
  const script = `const core = await import("@lob-papers/lob-core");
    const { source } = await core.findData([process.argv[1]]);
    const { rows } = await core.readBookSeries(source, { eventsPerRow: ${ROWS_A_MEGABYTE}, levels: 1 });
    console.log(JSON.stringify({ rows, peakMb: process.resourceUsage().maxRSS / 1024 }));`;
  const args = ["--input-type=module", "-e", script, folderOf({ "books.csv.gz": fileOf(megabytes) })];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

test("a file of 1 GB is read whole, in the memory that a tenth of it takes", () => {
  const [tenth, whole] = [sampled(100), sampled(1024)];
  expect([tenth.rows, whole.rows]).toEqual([100, 1024]);
  expect(whole.peakMb).toBeLessThan(tenth.peakMb + 100);
});
