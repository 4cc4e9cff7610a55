// Times our side and the yardstick in turn, so that a machine's changes of pace fall on both.
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { formatCount, quantile } from "@lob-papers/lob-core";
import { peerPython, yardstickRate } from "./peers.js";
import { races, type Race } from "./races.js";

const ROUNDS = 5;

const shared = process.env.LOB_SHARED ?? fileURLToPath(new URL("../../../../shared", import.meta.url));
const { values } = parseArgs({
  options: {
    python: { type: "string" },
    yardstick: { type: "string", default: join(shared, "peers", "yardstick.py") },
  },
});

const whole = (rate: number): string => formatCount(Math.round(rate));
const spread = (numbers: number[], show: (value: number) => string): string =>
  `${show(quantile(numbers, 0.5))} (${show(Math.min(...numbers))} to ${show(Math.max(...numbers))})`;

function fastestPeer(race: Race, python: string): () => number {
  const trials = race.peerOptions.map((args) => {
    const rate = yardstickRate(python, values.yardstick, [...args, "--seconds", "3"]);
    console.error(`  trying the yardstick: ${args.join(" ")}: ${whole(rate)}`);
    return { args, rate };
  });
  const { args } = trials.reduce((best, trial) => (trial.rate > best.rate ? trial : best));
  console.log(`  yardstick at its best: ${args.join(" ")}`);
  return () => yardstickRate(python, values.yardstick, args);
}

const python = existsSync(values.yardstick) ? (values.python ?? peerPython()) : undefined;
console.log(`${cpus()[0]?.model}, Node ${process.versions.node}, one thread each; median (range) of ${ROUNDS} rounds`);
if (!python) console.log("No yardstick was found, so only our side is timed. --yardstick names the script.");
for (const race of races) {
  console.log(`${race.name}, ${race.unit}`);
  const peer = python ? fastestPeer(race, python) : undefined;
  const rounds = Array.from({ length: ROUNDS }, () => ({ ours: race.ours(), theirs: peer?.() ?? NaN }));
  console.log(
    `  ours       ${spread(
      rounds.map(({ ours }) => ours),
      whole,
    )}`,
  );
  if (!peer) continue;
  console.log(
    `  yardstick  ${spread(
      rounds.map(({ theirs }) => theirs),
      whole,
    )}`,
  );
  console.log(
    `  ratio      ${spread(
      rounds.map(({ ours, theirs }) => ours / theirs),
      (ratio) => ratio.toFixed(2),
    )}`,
  );
}
