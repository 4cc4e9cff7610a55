// Times our side and the peer in turn, so that a machine's changes of pace fall on both.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { counted, formatCount, quantile } from "@lob-papers/lob-core";
import { peerPython, yardstickRate } from "./peers.js";
import type { Bench, Entrants, Race } from "./race.js";

const shared = process.env.LOB_SHARED ?? fileURLToPath(new URL("../../../../shared", import.meta.url));
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    alone: { type: "string" },
    python: { type: "string" },
    yardstick: { type: "string", default: join(shared, "peers", "yardstick.py") },
    rounds: { type: "string", default: "5" },
  },
});

const show = (value: number): string => (value >= 100 ? formatCount(Math.round(value)) : value.toPrecision(3));
const spread = (numbers: number[]): string =>
  `${show(quantile(numbers, 0.5))} (${show(Math.min(...numbers))} to ${show(Math.max(...numbers))})`;

/** Every file there exports some races. */
const RACES = new URL("./races/", import.meta.url);

async function racesIn(file: string): Promise<Race[]> {
  return ((await import(new URL(file, RACES).href)) as { races: Race[] }).races;
}

type Peer = NonNullable<Entrants["peers"]>[number];

async function fastestOf(peers: Peer[]): Promise<Peer | undefined> {
  if (peers.length < 2) return peers[0];
  const rates: number[] = [];
  for (const peer of peers) {
    rates.push(await peer.rate());
    console.error(`  trying ${peer.label}: ${show(rates.at(-1)!)}`);
  }
  return peers[rates.indexOf(Math.max(...rates))];
}

async function run(race: Race, bench: Bench): Promise<void> {
  const rounds = Math.min(Number(values.rounds), race.mostRounds ?? Infinity);
  console.log(`${race.id}, ${race.unit}${rounds < Number(values.rounds) ? ` (${counted(rounds, "round")})` : ""}`);
  const entrants = await race.setUp(bench);
  if (typeof entrants === "string") return console.log(`  not run: ${entrants}`);
  const peer = await fastestOf(entrants.peers ?? []);
  const ours: number[] = [];
  const theirs: number[] = [];
  while (ours.length < rounds) {
    ours.push(await entrants.ours());
    if (peer) theirs.push(await peer.rate());
  }
  console.log(`  ours   ${spread(ours)}`);
  if (!peer) return;
  console.log(`  peer   ${spread(theirs)}   ${peer.label}`);
  console.log(`  ratio  ${spread(ours.map((rate, round) => rate / theirs[round]!))}`);
}

const python = (): string => values.python ?? peerPython();
const yardstick = existsSync(values.yardstick)
  ? (args: string[]): number => yardstickRate(python(), values.yardstick, args)
  : undefined;
if (values.alone === undefined) {
  const machine = `${cpus()[0]?.model}, Node ${process.versions.node}`;
  console.log(`${machine}, one thread each; median (range) of ${values.rounds} rounds`);
  if (!yardstick) console.log("No yardstick was found, so its races time our side only. --yardstick names the script.");
  // Like its peer, each race gets a new process, and so does not pay for another's heap.
  for (const file of readdirSync(RACES).filter((name) => name.endsWith(".js"))) {
    for (const { id } of await racesIn(file)) {
      if (positionals.length > 0 && !positionals.some((part) => id.includes(part))) continue;
      const command = [fileURLToPath(import.meta.url), ...process.argv.slice(2), "--alone", `${file}#${id}`];
      if (spawnSync(process.execPath, command, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
    }
  }
} else {
  const folder = mkdtempSync(join(tmpdir(), "lob-bench-"));
  const [file, wanted] = values.alone.split("#");
  const race = (await racesIn(file!)).find(({ id }) => id === wanted)!;
  try {
    await run(race, { folder, realData: join(shared, "data"), yardstick, python });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
