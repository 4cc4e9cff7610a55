// Vendors' files.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { entryName, findData, Random, readBookSeries, readEntry, replay } from "@lob-papers/lob-core";
import { writeFi2010 } from "@lob-papers/testing/fi2010";
import { onRealFile, replicate, wallRate, type Bench, type Entrants, type Race } from "../race.js";
import { againstPython, CSV_ENGINES } from "../reading.js";

/** The unzipped message and book files, and our reading of them, which keeps every row and checks it. */
async function unzipped(zip: string, folder: string): Promise<{ read: () => Promise<number>; paths: string[] }> {
  const paths: string[] = [];
  for (const entry of (await findData([zip])).source.entries) {
    paths.push(join(folder, entryName(entry)));
    await writeFile(paths.at(-1)!, readEntry(entry));
  }
  const read = async (): Promise<number> =>
    (await readBookSeries((await findData(paths)).source, { eventsPerRow: 1, levels: 10 })).rows;
  return { read, paths };
}

/** Against pandas' own parser, and against Arrow's. */
function lobsterRaces(id: string, file: string): Race[] {
  return [
    onRealFile(id, "events a second", `lobster/${file}`, async (zip, { folder, yardstick }) => {
      const { read, paths } = await unzipped(zip, folder);
      const pandas = (): number =>
        1 / paths.reduce((sum, path) => sum + 1 / yardstick!(["load", path, "--seconds", "1.5"]), 0);
      return { ours: () => wallRate(read), peers: yardstick && [{ label: "pandas, both files", rate: pandas }] };
    }),
    onRealFile(`${id}-arrow`, "events a second", `lobster/${file}`, async (zip, bench) => {
      const { read, paths } = await unzipped(zip, bench.folder);
      return againstPython(bench, read, { work: "lobster", engines: ["pyarrow"], paths });
    }),
  ];
}

/** From the file as it is, compressed or not, to every book and trade. Gives the rows read. */
async function replayer(path: string): Promise<{ read: () => Promise<number>; paths: string[] }> {
  const { source } = await findData([path]);
  const read = async (): Promise<number> =>
    Object.values((await replay(source, () => ({}))).rows).reduce((sum, rows) => sum + rows, 0);
  return { read, paths: source.entries.map((entry) => entry.path) };
}

async function alone(path: string): Promise<Entrants> {
  const { read } = await replayer(path);
  return { ours: () => wallRate(read) };
}

function against(work: string): (path: string, bench: Bench) => Promise<Entrants> {
  return async (path, bench) => {
    const { read, paths } = await replayer(path);
    return againstPython(bench, read, { work, engines: CSV_ENGINES, paths });
  };
}

/** Made-up files, a fifth as long as the real ones. */
function fi2010(bench: Bench): Promise<Entrants> {
  const random = new Random();
  const values = Array.from({ length: 50_000 }, () => random.normal());
  const cell = (_file: number, line: number): number =>
    line < 144 ? values[random.below(values.length)]! : 1 + random.below(3);
  const paths = writeFi2010(bench.folder, [50_950, 11_096, 10_434, 6_387], cell);
  const read = async (): Promise<number> =>
    (await readBookSeries((await findData(paths)).source, { eventsPerRow: 10, levels: 10 })).rows;
  return againstPython(bench, read, { work: "fi2010", engines: ["numpy", "pandas"], paths });
}

export const races: Race[] = [
  ...lobsterRaces("read-lobster-10", "LOBSTER_SampleFile_GOOG_2012-06-21_10.zip"),
  ...lobsterRaces("read-lobster-1", "LOBSTER_SampleFile_AAPL_2012-06-21_1.zip"),
  { id: "read-fi2010", unit: "made-up samples a second", setUp: fi2010 },
  onRealFile("read-lean", "rows a second", "lean/ibm", against("lean")),
  onRealFile("read-coinbase", "frames a second", "coinbase/BTC-USD_2018-04-17.jsonl.gz", alone),
  onRealFile("read-databento-dbn", "records a second", "databento/esh4-glbx-mdp3-20231225.mbo.dbn.zst", alone),
  onRealFile("read-databento-csv", "records a second", "databento/ARL_2025-07-17.mbo.csv.gz", against("parse")),
  {
    id: "read-tardis",
    unit: "simulated rows a second",
    setUp(bench) {
      replicate(["data", "simulate", "--format", "tardis", "--days", "1", "--out", bench.folder]);
      return against("parse")(bench.folder, bench);
    },
  },
];
