import { setTimeout as sleep } from "node:timers/promises";
import { formatCount, InputError } from "@lob-papers/lob-core";
import WebSocket from "ws";
import { Recording, type Frame } from "./recording.js";

export interface RecordOptions {
  instruments: string[];
  out: string;
  baseUrl: string;
  /** All in seconds. */
  duration?: number;
  rotate: number;
  timeout: number;
}

/** The channels that need no account. Heartbeats come each second, so silence means a dead line. */
const CHANNELS = ["level2_batch", "matches", "heartbeat"];
const FLUSH_MS = 1000;
const [FIRST_PAUSE_MS, MAX_PAUSE_MS] = [250, 30_000];
/** Until a first book has come, the address or the products may simply be wrong. */
const FIRST_ATTEMPTS = 4;

interface Ending {
  reason: string;
  hadBook: boolean;
}

/** Records one connection until it ends, however it does. Rejects only if the disk fails. */
function listen(
  { baseUrl, instruments, timeout }: RecordOptions,
  recording: Recording,
  stop: AbortSignal,
): Promise<Ending> {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(baseUrl);
    const awaited = new Set(instruments);
    const end = (reason: string, failure?: Error): void => {
      clearTimeout(silence);
      clearTimeout(noSnapshot);
      stop.removeEventListener("abort", stopped);
      socket.removeAllListeners("message").terminate();
      if (failure) reject(failure);
      else resolve({ reason, hadBook: awaited.size === 0 });
    };
    const stopped = (): void => end("stopped");
    const silence = setTimeout(() => end(`no data for ${timeout} s`), timeout * 1000);
    const noSnapshot = setTimeout(
      () => awaited.size > 0 && end(`no book came for ${[...awaited].join(", ")}`),
      4000 * timeout,
    );
    stop.addEventListener("abort", stopped);
    socket.on("error", (error: NodeJS.ErrnoException) => end(error.message || `${error.code}`));
    socket.on("close", (code) => end(`the connection closed with code ${code}`));
    socket.on("open", () =>
      socket.send(JSON.stringify({ type: "subscribe", product_ids: instruments, channels: CHANNELS })),
    );
    socket.on("message", (data: Buffer) => {
      silence.refresh();
      try {
        const text = data.toString();
        const frame = JSON.parse(text) as Frame;
        if (frame.type === "error")
          return end(`Coinbase says ${JSON.stringify([frame.message, frame.reason].join(": "))}`);
        recording.add(text, frame);
        if (frame.type === "snapshot") awaited.delete(frame.product_id!);
      } catch (error) {
        // The frame may have been an update, so the books can no longer be trusted.
        end("a frame could not be read", "syscall" in (error as Error) ? (error as Error) : undefined);
      }
    });
  });
}

export async function record(options: RecordOptions): Promise<void> {
  const instruments = [...new Set(options.instruments.map((product) => product.toUpperCase()))];
  const recording = new Recording(options.out, options.rotate);
  const stopper = new AbortController();
  const { signal } = stopper;
  const stop = (): void => stopper.abort();
  const deadline = Date.now() + 1000 * (options.duration ?? Infinity);
  let diskFailure: unknown;
  const ticker = setInterval(() => {
    try {
      recording.flush();
    } catch (error) {
      diskFailure = error;
    }
    if (diskFailure || Date.now() >= deadline) stop();
  }, FLUSH_MS);
  process.once("SIGINT", stop).once("SIGTERM", stop);
  console.error(`Recording ${instruments.join(", ")} to ${options.out}. Ctrl-C ends it.`);
  let [failures, everHadBook] = [0, false];
  try {
    while (!signal.aborted) {
      const started = Date.now();
      const { reason, hadBook } = await listen({ ...options, instruments }, recording, signal);
      everHadBook ||= hadBook;
      if (signal.aborted) break;
      recording.markGap(reason);
      failures = Date.now() - started > MAX_PAUSE_MS && hadBook ? 1 : failures + 1;
      if (!everHadBook && failures >= FIRST_ATTEMPTS) {
        throw new InputError(`${options.baseUrl} gave no books in ${failures} attempts: ${reason}.`);
      }
      console.error(`${new Date().toISOString()} Reconnecting: ${reason}.`);
      await sleep(Math.min(MAX_PAUSE_MS, FIRST_PAUSE_MS * 2 ** (failures - 1)), undefined, { signal }).catch(() => {});
    }
  } catch (error) {
    // After a failed write the file may end in half a member, so it keeps the name of an open one.
    if (error instanceof InputError) recording.close();
    throw error;
  } finally {
    clearInterval(ticker);
    process.off("SIGINT", stop).off("SIGTERM", stop);
  }
  if (diskFailure) throw diskFailure;
  recording.close();
  if (recording.frames === 0) throw new InputError(`Nothing came from ${options.baseUrl}.`);
  const { frames, parts, gaps } = recording;
  console.log(`Frames: ${formatCount(frames)}. Files: ${parts}. Gaps: ${gaps}. Use them with --data ${options.out}`);
}
