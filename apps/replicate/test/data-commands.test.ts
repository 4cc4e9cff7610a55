import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ASK, BID, defaultSimulation, findData, replay } from "@lob-papers/lob-core";
import { realFile, scratchFolder } from "@lob-papers/testing";
import { describe, expect, test } from "vitest";
import { data, inspected } from "./data-process.js";

/** For each instrument, a hash of its books with their segments, and one of its trades. */
async function digest(source, { levels = 20, nanosPerUnit = 1 } = {}) {
  const hashes = {};
  const { counts } = await replay(typeof source === "string" ? (await findData([source])).source : source, (name) => {
    const { books, trades } = (hashes[name] = { books: createHash("md5"), trades: createHash("md5") });
    const cells = new Float64Array(4 * levels);
    const stamp = ({ seconds, nanos }) => `${seconds} ${Math.floor(nanos / nanosPerUnit)}`;
    const book = (time, view) => {
      for (let at = 0; at < 2 * levels; at++) {
        const side = at % 2 === 0 ? ASK : BID;
        cells[2 * at] = view.price(side, at >> 1) || 0;
        cells[2 * at + 1] = view.size(side, at >> 1);
      }
      books.update(stamp(time)).update(cells);
    };
    return {
      startSegment: () => books.update("segment"),
      book,
      unsoundBook: book,
      trade: (time, { price, size, sign, kind }) => trades.update([stamp(time), price, size, sign, kind].join()),
    };
  });
  const results = Object.entries(hashes).map(([name, { books, trades }]) => {
    const own = counts.get(name);
    return [name, { books: [own.books, books.digest("hex")], trades: [own.trades, trades.digest("hex")] }];
  });
  return Object.fromEntries(results);
}

async function succeed(...args) {
  const result = await data(args);
  expect(result.status, result.stderr).toBe(0);
  return result;
}

const simulation = { ...defaultSimulation, seed: 5, days: 2, eventsPerDay: 3000 };

async function simulated(...options) {
  const out = scratchFolder();
  await succeed("simulate", "--out", out, "--seed", "5", "--days", "2", "--events", "3000", ...options);
  return out;
}

describe("data simulate", () => {
  test.for([
    ["lobster", 1],
    ["tardis", 1000],
  ])("%s files read back to the simulator's own books and trades", async ([format, nanosPerUnit]) => {
    const own = await digest({ simulation }, { nanosPerUnit });
    expect(own["SIM-LARGE"].books[0]).toBe(6000);
    expect(await digest(await simulated("--format", format), { nanosPerUnit })).toEqual(own);
  });

  test("fewer levels leave out the events beyond them, and no trade", async () => {
    const [{ name, books, trades, levels }] = (
      await inspected(await simulated("--levels", "1", "--stock", "small-tick"))
    ).instruments;
    expect([name, levels, trades]).toEqual(["SIM-SMALL", 1, (await digest({ simulation }))[name].trades[0]]);
    expect(books).toBeLessThan(3000);
  });

  test("a Feishu panel is inspected as one, and is never written over", async () => {
    const out = scratchFolder();
    const args = ["simulate", "--format", "feishu", "--names", "3", "--days", "9", "--out", out];
    await succeed(...args);
    expect((await succeed("inspect", out)).stdout).toMatch(
      /^feishu: 4 files[^]*daily bars of 3 stocks[^]*tensorlob: no/,
    );
    expect(await data(args)).toMatchObject({ status: 2, stderr: expect.stringContaining("already holds") });
  });
});

describe("data convert", () => {
  test.for(["csv", "parquet"])("a .%s reads back with equal books, trades and segments", async (ending) => {
    const out = join(scratchFolder(), `table.${ending}`);
    await succeed("convert", await simulated(), "--levels", "3", "--out", out);
    expect(await digest(out, { levels: 3 })).toEqual(await digest({ simulation }, { levels: 3 }));
  });

  test.for(["databento/ARL_2025-07-17.mbo.csv.gz", "coinbase/ten-products_2021-04-17.jsonl.gz"])(
    "so does %s",
    async (name, context) => {
      const [path, out] = [realFile(context, name), join(scratchFolder(), "table.parquet")];
      await succeed("convert", path, "--out", out);
      expect(await digest(out, { levels: 10 })).toEqual(await digest(path, { levels: 10 }));
    },
  );

  test("days that were converted apart stay apart, and one day has just the plain columns", async () => {
    const [folder, out] = [await simulated("--stock", "large-tick"), scratchFolder()];
    for (const day of ["2030-01-07", "2030-01-08"]) {
      await succeed("convert", folder, "--from", day, "--to", day, "--levels", "1", "--out", join(out, `${day}.csv`));
    }
    const [header] = readFileSync(join(out, "2030-01-07.csv"), "utf8").split("\n");
    expect(header).toBe("time,instrument,bid_price_1,bid_volume_1,ask_price_1,ask_volume_1");
    expect((await inspected(out)).instruments).toMatchObject([{ books: 6000, segments: 2 }]);
  });

  test("nothing of the user's is lost", async () => {
    const folder = scratchFolder();
    const at = (name) => join(folder, name);
    const table = "time,bid,bid_size,ask,ask_size\n1700000000,1,1,2,1\n";
    writeFileSync(at("in.csv"), table);
    writeFileSync(at("bad.csv"), `${table}1700000001,1`);
    writeFileSync(at("mine_trades.csv"), "notes");
    for (const [args, message] of [
      [[at("in.csv"), "--out", at("in.csv")], /is being read/],
      [[at("in.csv"), "--out", at("mine.csv")], /mine_trades.csv, which holds something else/],
      [[at("bad.csv"), "--out", at("in.csv")], /bad.csv:3/],
      [[at("in.csv"), "--out", at("out.xlsx")], /must end in/],
      [[at("in.csv"), "--out", at("out.csv"), "--levels", "5"], /has only 1/],
    ]) {
      expect(await data(["convert", ...args])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
    }
    expect(readdirSync(folder).sort()).toEqual(["bad.csv", "in.csv", "mine_trades.csv"]);
    expect(readFileSync(at("in.csv"), "utf8")).toBe(table);
  });
});

test("a Parquet table is recognised and described without DuckDB", async () => {
  const out = join(scratchFolder(), "table.parquet");
  await succeed("convert", await simulated("--days", "1", "--levels", "2"), "--out", out);
  const script = `import { describeData, findData } from "@lob-papers/lob-core";
    const { levels, hasTrades } = await describeData((await findData([process.argv[1]])).source);
    console.log(levels, hasTrades, /duckdb/.test(process.report.getReport().sharedObjects));`;
  const options = { cwd: import.meta.dirname, encoding: "utf8", env: { ...process.env, FORCE_COLOR: "0" } };
  expect(spawnSync(process.execPath, ["--input-type=module", "-e", script, out], options).stdout).toBe(
    "2 true false\n",
  );
});
