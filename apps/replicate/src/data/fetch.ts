import { createReadStream, existsSync } from "node:fs";
import { rm, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { counted, fi2010Archives, gitBlobHash, InputError, type Fi2010Archive } from "@lob-papers/lob-core";
import { download, Refusal, type Patience } from "./download.js";

interface FetchOptions {
  out: string;
  baseUrl: string;
  retries: number;
  timeout: number;
}

export interface Fi2010Options extends FetchOptions {
  normalisation: keyof typeof fi2010Archives | "both";
}

export interface TardisOptions extends FetchOptions {
  exchange: string;
  instruments: string[];
  book: string;
  from: string;
  to?: string;
}

const KEY_VARIABLE = "TARDIS_API_KEY";
const DAY_MS = 86_400_000;

const patienceOf = ({ retries, timeout }: FetchOptions): Patience => ({
  retries,
  pauseSeconds: Math.min(1, timeout / 60),
  silenceSeconds: timeout,
});

const urlOf = (base: string, path: string): string => `${base.replace(/\/+$/, "")}/${path}`;

export async function fetchArchives(archives: Fi2010Archive[], folder: string, options: FetchOptions): Promise<void> {
  for (const { location, gitBlobHash: expected } of archives) {
    const path = join(folder, basename(location));
    const problemOf = async (file: string): Promise<string | undefined> => {
      const found = await gitBlobHash(file);
      return found === expected ? undefined : `its git hash is ${found}, not ${expected}`;
    };
    if (existsSync(path)) {
      const problem = await problemOf(path);
      if (problem) throw new InputError(`${path} is there, but ${problem}. Move it away to fetch it again.`);
    } else {
      console.error(`Fetching ${path}`);
      await download({ url: urlOf(options.baseUrl, location), path, problemOf }, patienceOf(options));
    }
  }
}

export async function fetchFi2010(options: Fi2010Options): Promise<void> {
  for (const [name, archives] of Object.entries(fi2010Archives)) {
    if (options.normalisation !== "both" && options.normalisation !== name) continue;
    await fetchArchives(archives, join(options.out, name), options);
    console.log(`FI-2010, hashes checked: --data ${join(options.out, name)}`);
  }
  console.log("FI-2010 is by Ntakaris et al. (2018), under CC BY 4.0.");
}

function tardisKey(baseUrl: string): string | undefined {
  const key = process.env[KEY_VARIABLE]?.trim();
  if (!key) return undefined;
  if (!/^[!-~]+$/.test(key))
    throw new InputError(`${KEY_VARIABLE} holds a space or another character that no key has.`);
  const { protocol, hostname } = new URL(baseUrl);
  if (protocol !== "https:" && !["127.0.0.1", "[::1]", "localhost"].includes(hostname)) {
    throw new InputError(`${KEY_VARIABLE} is sent only over https. Change --base-url, or unset the key.`);
  }
  return key;
}

function tardisDays({ from, to = from }: TardisOptions, hasKey: boolean): string[] {
  if (to < from) throw new InputError(`--to ${to} is before --from ${from}.`);
  if (from < "2010") throw new InputError(`Tardis has no data as early as ${from}.`);
  if (to >= new Date().toISOString().slice(0, 10)) {
    throw new InputError(`${to} is not over yet. Tardis publishes a day at about 06:00 UTC on the next.`);
  }
  const days: string[] = [];
  for (let time = Date.parse(from); time <= Date.parse(to); time += DAY_MS) {
    days.push(new Date(time).toISOString().slice(0, 10));
  }
  const open = hasKey ? days : days.filter((day) => day.endsWith("-01"));
  const reason = `Only the first day of each month is free, and other days need a key in ${KEY_VARIABLE}.`;
  if (open.length === 0) throw new InputError(reason);
  if (open.length < days.length) console.error(`Warning: fetching ${open.length} of ${days.length} days. ${reason}`);
  return open;
}

/** The unpacked size. Throws if the file is cut or damaged. */
async function gunzippedBytes(path: string): Promise<number> {
  if ((await stat(path)).size === 0) return 0;
  const gunzip = createGunzip({ chunkSize: 2 ** 20 });
  let bytes = 0;
  await pipeline(
    createReadStream(path),
    gunzip.on("data", (chunk: Buffer) => (bytes += chunk.length)),
  );
  return bytes;
}

export async function fetchTardis(options: TardisOptions): Promise<void> {
  const key = tardisKey(options.baseUrl);
  const symbols = options.instruments.map((symbol) => symbol.replace(/[/:]/g, "-").toUpperCase());
  const exchange = options.exchange.toLowerCase();
  const odd = [exchange, ...symbols].find((name) => !/^[\p{L}\p{N}][\p{L}\p{N}_.@$+-]*$/u.test(name));
  if (odd !== undefined) throw new InputError(`"${odd}" is not the name of an exchange or instrument at Tardis.`);
  let files = 0;
  for (const day of tardisDays(options, key !== undefined)) {
    for (const symbol of symbols) {
      for (const type of [options.book, "trades"]) {
        const path = join(options.out, `${exchange}_${type}_${day}_${symbol}.csv.gz`);
        const location = `${exchange}/${type}/${day.replaceAll("-", "/")}/${encodeURIComponent(symbol)}.csv.gz`;
        // A free day is asked for without the key, so that one which has run out does no harm.
        const sent = day.endsWith("-01") ? undefined : key;
        if (existsSync(path) || (await fetchDay(urlOf(options.baseUrl, location), path, sent, options))) files++;
      }
    }
  }
  if (files === 0) throw new InputError("Tardis has no data for these instruments and days.");
  console.log(`${counted(files, "Tardis file")}: --data ${options.out}`);
}

/** False for a day without data, which Tardis sends as an empty file. */
async function fetchDay(url: string, path: string, key: string | undefined, options: FetchOptions): Promise<boolean> {
  let bytes = 0;
  const problemOf = (file: string): Promise<string | undefined> =>
    gunzippedBytes(file).then(
      (size) => void (bytes = size),
      (error: Error) => `what came is no whole gzip file (${error.message})`,
    );
  console.error(`Fetching ${path}`);
  try {
    await download({ url, path, key, problemOf }, patienceOf(options));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const denied = key && (error.status === 401 || error.status === 403);
    const advice = denied
      ? `the key in ${KEY_VARIABLE} covers this exchange and day`
      : "Tardis has this instrument and day";
    throw new InputError(`${error.message}\nCheck that ${advice}.`);
  }
  if (bytes > 0) return true;
  await rm(path);
  console.error(`Warning: Tardis has no data for ${basename(path)}.`);
  return false;
}
