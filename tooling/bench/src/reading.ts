// What the races of readers share.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Bench, Entrants, Race } from "./race.js";

const PEERS = fileURLToPath(new URL("../src/races/readers.py", import.meta.url));

/** Units a second, after one pass to warm up. A pass gives its units and its seconds. */
export async function steadyRate(pass: () => Promise<[number, number]>): Promise<number> {
  await pass();
  let [units, seconds] = [0, 0];
  while (seconds < 1.5) {
    const [done, taken] = await pass();
    units += done;
    seconds += taken;
  }
  return units / seconds;
}

export function onRealFile(
  id: string,
  unit: string,
  file: string,
  setUp: (path: string, bench: Bench) => ReturnType<Race["setUp"]>,
): Race {
  return {
    id,
    unit,
    setUp: (bench) =>
      existsSync(join(bench.realData, file)) ? setUp(join(bench.realData, file), bench) : `it needs ${file}`,
  };
}

/**
 * Rows a second of processor time, so that helper threads count on both sides. The peer does the `work` of that name
 * in readers.py with each of the `engines`, and must find as many rows as we do.
 */
export async function againstPython(
  bench: Bench,
  read: () => Promise<number>,
  { work, engines, paths }: { work: string; engines: string[]; paths: string[] },
): Promise<Entrants> {
  const rows = await read();
  const pass = async (): Promise<[number, number]> => {
    const began = process.cpuUsage();
    await read();
    const { user, system } = process.cpuUsage(began);
    return [rows, (user + system) / 1e6];
  };
  const peerRate = (engine: string): number => {
    const output = execFileSync(bench.python(), [PEERS, work, engine, ...paths], { encoding: "utf8" });
    const found = JSON.parse(output) as { rows: number; seconds: number };
    if (found.rows !== rows) throw new Error(`${engine} read ${found.rows} rows, and we read ${rows}.`);
    return rows / found.seconds;
  };
  return {
    ours: () => steadyRate(pass),
    peers: engines.map((engine) => ({ label: `${engine}: ${work}`, rate: () => peerRate(engine) })),
  };
}

/** pandas' own CSV parser, and Arrow's. */
export const CSV_ENGINES = ["pandas", "pyarrow"];
