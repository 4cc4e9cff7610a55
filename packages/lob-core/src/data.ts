// From the paths that a user names to a series of books.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "./errors.js";
import { entryLabel, entryName, listEntries, type Entry } from "./files/entries.js";
import { fi2010 } from "./formats/fi2010.js";
import type { Format } from "./formats/format.js";
import { lobster } from "./formats/lobster.js";
import { panelFormats } from "./panel/formats.js";
import { tableFormats } from "./tables/formats.js";
import { sampleEvents, type EventSampling } from "./samples/event-sampler.js";
import { withLevels, type BookSeries } from "./samples/series.js";
import { simulatedMarket, type Simulation } from "./simulator/market.js";

const formats: Format[] = [lobster, fi2010, ...panelFormats, ...tableFormats];

export interface FileSource {
  format: string;
  entries: Entry[];
}

/** What to read, as JSON, so that any process can read it. */
export type DataSource = FileSource | { simulation: Simulation };

const formatOf = (entry: Entry): Format | undefined => formats.find((format) => format.recognises(entryName(entry)));

async function entriesAt(path: string, seen: Set<string>): Promise<Entry[]> {
  const entries = await listEntries(path);
  if (!entries.some(formatOf)) {
    const known = formats.map(({ name, naming }) => `\n  ${name}: ${naming}`).join("");
    throw new InputError(
      `${path} holds no order-book data that can be read. Files, also in a folder or a zip, are recognised by name:${known}`,
    );
  }
  const [first] = entries;
  const alone = first?.path === path && first.member === undefined;
  const companions = alone
    ? formatOf(first)!
        .companions(entryName(first))
        .map((name) => join(dirname(path), name))
    : [];
  for (const companion of companions.filter((file) => existsSync(file))) entries.push({ path: companion });
  return entries.filter((entry) => !seen.has(entryLabel(entry)) && seen.add(entryLabel(entry)));
}

/** Recognises the data in files, folders and zips, without reading it. `ignored` is what else was there. */
export async function findData(paths: readonly string[]): Promise<{ source: FileSource; ignored: string[] }> {
  const seen = new Set<string>();
  const all: Entry[] = [];
  for (const path of paths) for (const entry of await entriesAt(path, seen)) all.push(entry);
  const [format, other] = formats.filter((candidate) => all.some((entry) => formatOf(entry) === candidate));
  if (!format) throw new InputError("No data was named.");
  if (other) throw new InputError(`The data mixes ${format.name} and ${other.name} files. Name those of one format.`);
  const entries = format.select(all.filter(formatOf));
  const used = new Set(entries);
  const ignored = all.filter((entry) => !used.has(entry) && !/read_?me/i.test(entryName(entry))).map(entryLabel);
  return { source: { format: format.name, entries }, ignored };
}

export function openData(source: DataSource): ReturnType<Format["open"]> {
  if ("simulation" in source) return simulatedMarket(source.simulation);
  return formats.find(({ name }) => name === source.format)!.open(source.entries);
}

/** One book for every `eventsPerRow` events, to `levels` levels or as many as the data has. */
export async function readBookSeries(source: DataSource, sampling: EventSampling): Promise<BookSeries> {
  const data = openData(source);
  if ("replay" in data) return sampleEvents(data, sampling);
  const series = await data.readSeries();
  if (sampling.eventsPerRow !== series.eventsPerRow) {
    throw new InputError(
      `This data comes as one row for every ${series.eventsPerRow} events, so eventsPerRow cannot be ${sampling.eventsPerRow}.`,
    );
  }
  return withLevels(series, sampling.levels);
}
