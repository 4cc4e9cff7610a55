import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import {
  defaultPanelSimulation,
  defaultSimulation,
  InputError,
  replay,
  writeSimulatedPanel,
  type Simulation,
} from "@lob-papers/lob-core";
import { assertWritableFolder } from "@lob-papers/lob-study";
import { lobsterDay, tardisDay } from "./simulated-days.js";
import { DaySplitter } from "./simulated-files.js";

export interface SimulateOptions {
  format: keyof typeof writers | "feishu";
  out?: string;
  seed: number;
  days?: number;
  names: number;
  events: number;
  levels: number;
  stock?: Simulation["stocks"][number];
  unpredictable?: boolean;
}

const writers = { lobster: lobsterDay, tardis: tardisDay };

async function simulateBooks(options: SimulateOptions, format: keyof typeof writers, out: string): Promise<number> {
  const { seed, days = defaultSimulation.days, stock } = options;
  const simulation: Simulation = {
    seed,
    days,
    eventsPerDay: options.events,
    stocks: stock ? [stock] : defaultSimulation.stocks,
    predictable: !options.unpredictable,
  };
  const splitter = new DaySplitter(out, options.levels, writers[format]);
  try {
    await replay({ simulation }, (instrument, venue) => splitter.sinkOf(instrument, venue));
    return splitter.finish();
  } finally {
    splitter.discard();
  }
}

async function simulatePanel(
  { seed, names, days = defaultPanelSimulation.days, unpredictable }: SimulateOptions,
  out: string,
): Promise<number> {
  // Unlike the other simulated files, these have the very names of real ones.
  const present = (): string[] =>
    (existsSync(out) ? readdirSync(out) : []).filter((name) => /^(lob|daily)_data_.*\.parquet$/.test(name));
  const [taken] = present();
  if (taken) throw new InputError(`${out} already holds ${taken}. Choose another --out.`);
  try {
    return (await writeSimulatedPanel(out, { seed, names, days, predictable: !unpredictable })).length;
  } catch (error) {
    // Half a panel would be read as a whole one, and would bar the next attempt.
    for (const name of present()) rmSync(join(out, name));
    throw error;
  }
}

export async function simulateData(options: SimulateOptions): Promise<void> {
  const { format, out = `data/simulated-${format}` } = options;
  assertWritableFolder(out, "--out");
  const files = await (format === "feishu" ? simulatePanel(options, out) : simulateBooks(options, format, out));
  console.log(`${files} files of SIMULATED data, which says nothing about real markets: --data ${out}`);
}
