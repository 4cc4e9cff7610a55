// What the races of readers share.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { steadyRate, type Bench, type Entrants } from "./race.js";

const PEERS = fileURLToPath(new URL("../src/races/readers.py", import.meta.url));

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
