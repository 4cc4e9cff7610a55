import { createWriteStream, existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@lob-papers/lob-core";
import pRetry from "p-retry";

export interface Download {
  url: string;
  path: string;
  /** Sent as a bearer token. `fetch` drops it on a redirect to another origin. */
  key?: string;
  /** What is wrong with a whole file, if anything. */
  problemOf: (path: string) => Promise<string | undefined>;
}

export interface Patience {
  retries: number;
  /** The first pause, which doubles with each retry. */
  pauseSeconds: number;
  /** How long the server may be silent. */
  silenceSeconds: number;
}

const MAX_PAUSE_SECONDS = 120;

/** An answer that asking again will not change. */
export class Refusal extends InputError {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

class Busy extends Error {
  readonly seconds: number;

  constructor(message: string, seconds: number) {
    super(message);
    this.seconds = seconds;
  }
}

async function failureOf(response: Response, { url, key }: Download): Promise<Error> {
  const first = await response.body?.getReader().read();
  const body = new TextDecoder().decode(first?.value);
  const said = (key ? body.replaceAll(key, "<key>") : body).replace(/[\p{C}\s]+/gu, " ").slice(0, 300);
  const { status } = response;
  const answer = `HTTP ${status}${said.startsWith("<") ? "" : ` ${said}`}`.trim();
  if (status < 500 && status !== 408 && status !== 429) return new Refusal(status, `${url} was refused: ${answer}`);
  return new Busy(answer, Math.min(MAX_PAUSE_SECONDS, Number(response.headers.get("retry-after")) || 0));
}

/** One request, for what `partial` still lacks. `tag` holds the version of the file that its bytes are from. */
async function request(download: Download, partial: string, tag: string, silenceSeconds: number): Promise<void> {
  const had = existsSync(partial) ? (await stat(partial)).size : 0;
  const headers = new Headers({ "accept-encoding": "identity" });
  if (download.key) headers.set("authorization", `Bearer ${download.key}`);
  if (had > 0) headers.set("range", `bytes=${had}-`);
  if (had > 0 && existsSync(tag)) headers.set("if-range", await readFile(tag, "utf8"));
  const stop = new AbortController();
  const silence = setTimeout(() => stop.abort(new Error(`no data for ${silenceSeconds} s`)), silenceSeconds * 1000);
  try {
    const response = await fetch(download.url, { headers, signal: stop.signal });
    if (response.status === 416) return; // Nothing lies past what we have, which the check will judge.
    if (!response.ok) throw await failureOf(response, download);
    const resumed = response.status === 206;
    if (resumed && !response.headers.get("content-range")?.startsWith(`bytes ${had}-`)) {
      await rm(partial, { force: true });
      throw new Error("the server sent another range than was asked for");
    }
    const version = response.headers.get("etag");
    if (!resumed) await (version && !version.startsWith("W/") ? writeFile(tag, version) : rm(tag, { force: true }));
    let broken: unknown;
    // A broken transfer ends the file normally, so that every byte that came is kept.
    async function* received(): AsyncGenerator<Uint8Array> {
      try {
        for await (const chunk of response.body ?? []) {
          silence.refresh();
          yield chunk;
        }
      } catch (error) {
        broken = error;
      }
    }
    await pipeline(received, createWriteStream(partial, { flags: resumed ? "a" : "w" }));
    if (broken) throw broken;
  } finally {
    clearTimeout(silence);
    stop.abort();
  }
}

/** Downloads to a hidden file, going on from any earlier attempt, and gives it its name once it passes its check. */
export async function download(file: Download, patience: Patience): Promise<void> {
  const partial = join(dirname(file.path), `.${basename(file.path)}.partial`);
  const tag = `${partial}.etag`;
  const size = async (): Promise<number> => (existsSync(partial) ? (await stat(partial)).size : 0);
  await mkdir(dirname(file.path), { recursive: true });
  let [furthest, advanced] = [await size(), false];
  const attempt = async (): Promise<void> => {
    advanced = false;
    try {
      await request(file, partial, tag, patience.silenceSeconds);
    } catch (error) {
      const { message, cause } = error as Error;
      if (error instanceof Refusal || error instanceof Busy || "syscall" in (error as Error)) throw error;
      advanced = (await size()) > furthest;
      furthest = Math.max(furthest, await size());
      throw new Error((cause instanceof Error && cause.message) || message, { cause: error });
    }
    const problem = await file.problemOf(partial);
    await rm(tag, { force: true });
    if (problem === undefined) return rename(partial, file.path);
    await rm(partial, { force: true });
    throw new Error(problem);
  };
  const final = (error: Error): boolean => error instanceof Refusal || "syscall" in error;
  try {
    await pRetry(attempt, {
      retries: patience.retries,
      minTimeout: patience.pauseSeconds * 1000,
      maxTimeout: MAX_PAUSE_SECONDS * 1000,
      shouldRetry: ({ error }) => !final(error),
      // An attempt that got further than any before is free, so a large file gets through a poor line.
      shouldConsumeRetry: () => !advanced,
      async onFailedAttempt({ error, retriesLeft }) {
        if (final(error) || retriesLeft === 0) return;
        console.error(`${basename(file.path)}: ${error.message}; trying again.`);
        if (error instanceof Busy) await sleep(error.seconds * 1000);
      },
    });
  } catch (error) {
    if (final(error as Error)) throw error;
    throw new InputError(
      `${file.url} could not be fetched: ${(error as Error).message}. The same command goes on from what is there.`,
    );
  }
}
