import { defaultSimulation, replay, type Simulation } from "@lob-papers/lob-core";
import { lobsterDay, tardisDay } from "./simulated-days.js";
import { DaySplitter } from "./simulated-files.js";

export interface SimulateOptions {
  format: keyof typeof writers;
  out?: string;
  seed: number;
  days: number;
  events: number;
  levels: number;
  stock?: Simulation["stocks"][number];
  unpredictable?: boolean;
}

const writers = { lobster: lobsterDay, tardis: tardisDay };

export async function simulateData(options: SimulateOptions): Promise<void> {
  const { format, seed, days, levels, stock, out = `data/simulated-${format}` } = options;
  const simulation: Simulation = {
    seed,
    days,
    eventsPerDay: options.events,
    stocks: stock ? [stock] : defaultSimulation.stocks,
    predictable: !options.unpredictable,
  };
  const splitter = new DaySplitter(out, levels, writers[format]);
  await replay({ simulation }, (instrument, venue) => splitter.sinkOf(instrument, venue));
  const files = splitter.finish();
  console.log(`${files} files of SIMULATED data, which says nothing about real markets: --data ${out}`);
}
