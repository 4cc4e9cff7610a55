// From the paths that a user names to data that can be read.
import { readdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { InputError } from "./errors.js";
import { entryLabel, entryName, headOf, listEntries, plainName, type Entry } from "./files/entries.js";
import { coinbase } from "./formats/coinbase.js";
import { databento } from "./formats/databento.js";
import { fi2010 } from "./formats/fi2010.js";
import type { Data, DataOptions, Format } from "./formats/format.js";
import { lean } from "./formats/lean.js";
import { lobster } from "./formats/lobster.js";
import { tardis } from "./formats/tardis.js";
import { groupBy } from "./group-by.js";
import type { MarketSink } from "./market/events.js";
import { joinMarkets, replayMarket, type Market, type Replayed } from "./market/market.js";
import { describeSelection, selectedPeriod, selectsInstrument, type Selection } from "./market/selection.js";
import { A_SHARES, type Venue } from "./market/venue.js";
import { panelFormats } from "./panel/formats.js";
import { simulatedMarket, type Simulation } from "./simulator/market.js";
import { tableFormats } from "./tables/formats.js";
import { refuseIfDamaged, whyUnrecognised } from "./unrecognised.js";

const formats: Format[] = [lobster, fi2010, lean, coinbase, databento, tardis, ...panelFormats, ...tableFormats];

export interface FileSource extends DataOptions {
  /** Several are joined by +. */
  format: string;
  entries: Entry[];
}

/** What to read, as JSON, so that any process can read it. */
export type DataSource = FileSource | { simulation: Simulation; selection?: Selection };

export interface FindOptions extends DataOptions {
  /** Reads daily panels alone, or everything but them, and ignores the rest. */
  panels?: boolean;
}

interface Found {
  entry: Entry;
  format: Format | undefined;
}

const isPanel = (format: Format): boolean => (panelFormats as Format[]).includes(format);
const isReadMe = (entry: Entry): boolean => /(?<![a-z])read_?me(?![a-z])/i.test(entryName(entry));

async function recognise(entries: Entry[], options: DataOptions): Promise<Found[]> {
  const formatOf = async (entry: Entry): Promise<Format | undefined> => {
    for (const format of formats) if (await format.recognises(entry, options)) return format;
    await refuseIfDamaged(entry);
    return undefined;
  };
  const found: Found[] = [];
  for (const entry of entries) if (!isReadMe(entry)) found.push({ entry, format: await formatOf(entry) });
  return found;
}

async function findAt(path: string, options: DataOptions): Promise<Found[]> {
  const entries = await listEntries(path);
  if (entries.length === 0) throw new InputError(`${path} holds no order-book data: there are no files in it.`);
  const found = await recognise(entries, options);
  const [first, second] = found.filter(({ format }) => format);
  if (!first) {
    const known = formats.map(({ name, naming }) => `\n  ${name}: ${naming}`).join("");
    const reasons = await whyUnrecognised(found.map(({ entry }) => entry));
    throw new InputError(
      `${path} holds no order-book data that can be read.${reasons}\nThese can be read, plain or in zip, gzip, zstd or 7z:${known}`,
    );
  }
  if (second || first.entry.path !== path) return found;
  const siblings = (await readdir(dirname(path))).filter((name) => name !== basename(path)).sort();
  for (const name of await first.format!.companions(first.entry, siblings)) {
    if (!siblings.includes(name)) continue;
    const companions = await recognise(await listEntries(join(dirname(path), name)), options);
    found.push(...companions.filter(({ format }) => format === first.format));
  }
  return found;
}

/** A file that lies beside its own compressed copy is read once: from that copy, which has a checksum. */
async function withoutCopies(entries: Entry[]): Promise<Entry[]> {
  const copies = new Set<Entry>();
  for (const namesakes of groupBy(entries, (entry) => join(dirname(entry.path), plainName(entry))).values()) {
    const packed = namesakes.findLast((entry) => entry.member === undefined);
    for (const entry of namesakes) {
      if (!packed || entry === packed || entry.member !== undefined) continue;
      if ((await headOf(entry)).equals(await headOf(packed))) copies.add(entry);
    }
  }
  return entries.filter((entry) => !copies.has(entry));
}

/** The one format that a path is read as. */
function formatAmong(found: Found[], path: string, panels: boolean | undefined): Format | undefined {
  const present = formats
    .filter((format) => found.some((file) => file.format === format))
    .filter((format) => panels === undefined || panels === isPanel(format));
  const [format = present[0], other] = present.filter(({ fallback }) => !fallback);
  if (other) throw new InputError(`${path} mixes ${format!.name} and ${other.name} files. Name those of each apart.`);
  return format;
}

/** Recognises the data in files, folders and archives, without reading it. `ignored` is what else was there. */
export async function findData(
  paths: readonly string[],
  { panels, ...options }: FindOptions = {},
): Promise<{ source: FileSource; ignored: string[] }> {
  selectedPeriod(options.selection ?? {}, "UTC"); // refuses a malformed date before any file is opened
  const labels = new Set<string>();
  const readable = new Map<string, Found>();
  for (const path of paths) {
    const found = await findAt(path, options);
    const format = formatAmong(found, path, panels);
    for (const file of found) {
      labels.add(entryLabel(file.entry));
      if (format && file.format === format) readable.set(entryLabel(file.entry), file);
    }
  }
  const byFormat = groupBy(readable.values(), ({ format }) => format!);
  const present = formats.filter((format) => byFormat.has(format));
  if (present.length === 0) throw new InputError(`No ${panels ? "daily bars were" : "order-book data was"} named.`);
  if (present.length > 1 && present.some((format) => format === fi2010 || isPanel(format))) {
    const names = present.map(({ name }) => name).join(" and ");
    throw new InputError(`The data mixes ${names} files. Name those of one format.`);
  }
  const chosen = new Map<string, Entry[]>();
  for (const format of present) {
    const entries = await format.select(await withoutCopies(byFormat.get(format)!.map(({ entry }) => entry)), options);
    if (entries.length > 0) chosen.set(format.name, entries);
  }
  if (chosen.size === 0) {
    const selection = describeSelection(options.selection ?? {});
    throw new InputError(
      `${selection} selects none of the files in ${paths.join(", ")}. \`data inspect\` shows their instruments and days.`,
    );
  }
  const entries = [...chosen].flatMap(([format, own]) =>
    chosen.size > 1 ? own.map((entry) => ({ ...entry, format })) : own,
  );
  for (const entry of entries) labels.delete(entryLabel(entry));
  return { source: { format: [...chosen.keys()].join("+"), entries, ...options }, ignored: [...labels] };
}

/** A vendor's format settles all that the settings for tables could. */
function warningOfSettings(market: Market, { reading = {}, format }: FileSource): Market {
  const unused = Object.keys(reading).map((key) => `--${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`);
  if (unused.length === 0) return market;
  return {
    ...market,
    play(tapes) {
      tapes.warn(`Settings for wide tables have no effect on ${format} files: ${unused.join(", ")}.`);
      return market.play(tapes);
    },
  };
}

export async function openData(source: DataSource): Promise<Data> {
  if ("simulation" in source) return simulatedMarket(source.simulation);
  const parts: Data[] = [];
  const hasTables = tableFormats.some(({ name }) => source.format.split("+").includes(name));
  for (const [format, entries] of groupBy(source.entries, (entry) => entry.format ?? source.format)) {
    const data = await formats.find(({ name }) => name === format)!.open(entries, source);
    parts.push(data.kind === "books" && !hasTables ? warningOfSettings(data, source) : data);
  }
  return parts.length === 1 ? parts[0]! : joinMarkets(parts as Market[]);
}

export interface DataDescription {
  kind: Data["kind"];
  /** Null for FI-2010, which has no times. */
  venue: Venue | null;
  levels: number;
  hasTrades: boolean;
}

/** What a source holds, from its names and first bytes alone. */
export async function describeData(source: DataSource): Promise<DataDescription> {
  const data = await openData(source);
  if (data.kind === "fi-2010") return { kind: data.kind, venue: null, levels: 10, hasTrades: false };
  if (data.kind === "panel") return { kind: data.kind, venue: A_SHARES, levels: 0, hasTrades: false };
  return { kind: data.kind, venue: data.venue, levels: data.levels, hasTrades: data.hasTrades };
}

/** The source as a stream of events. `purpose` begins the message for data that is none. */
export async function openMarket(source: DataSource, purpose = "This"): Promise<Market> {
  const data = await openData(source);
  if (data.kind === "books") return data;
  const held = data.kind === "panel" ? "this data is daily bars" : "FI-2010 has neither times nor trades";
  throw new InputError(`${purpose} needs order books with their times, but ${held}.`);
}

/** Plays the selected events into a sink. */
export async function replay(source: DataSource, sink: MarketSink): Promise<Replayed> {
  return replayMarket(await openMarket(source), sink, source.selection);
}

/** The names of the selected instruments, in order. Where file names do not tell them, this reads the data. */
export async function instrumentsIn(source: DataSource): Promise<string[]> {
  const market = await openMarket(source);
  const listed = market.instruments?.(source.selection ?? {}) ?? [];
  const asked = source.selection?.instruments ?? [];
  // A replay has the message for a name that is not there.
  const whole = listed.length > 0 && asked.every((name) => selectsInstrument({ instruments: listed }, name));
  return [...new Set(whole ? listed : (await replayMarket(market, () => ({}), source.selection)).counts.keys())].sort();
}
