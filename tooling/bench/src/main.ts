// Times our side and the peer in turn, so that a machine's changes of pace fall on both.
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { formatCount, quantile } from "@lob-papers/lob-core";
import { peerPython, yardstickRate } from "./peers.js";
import type { Bench, Entrants, Race } from "./race.js";

const shared = process.env.LOB_SHARED ?? fileURLToPath(new URL("../../../../shared", import.meta.url));
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    python: { type: "string" },
    yardstick: { type: "string", default: join(shared, "peers", "yardstick.py") },
    rounds: { type: "string", default: "5" },
  },
});

const show = (value: number): string => (value >= 100 ? formatCount(Math.round(value)) : value.toPrecision(3));
const spread = (numbers: number[]): string =>
  `${show(quantile(numbers, 0.5))} (${show(Math.min(...numbers))} to ${show(Math.max(...numbers))})`;

/** Every file in races/ exports some. */
async function loadRaces(): Promise<Race[]> {
  const folder = new URL("./races/", import.meta.url);
  const files = readdirSync(folder).filter((name) => name.endsWith(".js"));
  const modules = await Promise.all(
    files.map((name) => import(new URL(name, folder).href) as Promise<{ races: Race[] }>),
  );
  return modules.flatMap(({ races }) => races);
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
  console.log(`${race.id}, ${race.unit}${rounds < Number(values.rounds) ? ` (${rounds} rounds)` : ""}`);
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
console.log(
  `${cpus()[0]?.model}, Node ${process.versions.node}, one thread each; median (range) of ${values.rounds} rounds`,
);
if (!yardstick) console.log("No yardstick was found, so its races time our side only. --yardstick names the script.");
for (const race of await loadRaces()) {
  if (positionals.length > 0 && !positionals.some((part) => race.id.includes(part))) continue;
  const folder = mkdtempSync(join(tmpdir(), "lob-bench-"));
  try {
    await run(race, { folder, realData: join(shared, "data"), yardstick, python });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
