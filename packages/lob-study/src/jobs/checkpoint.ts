import { readFile, rm } from "node:fs/promises";
import { setImmediate } from "node:timers/promises";
import { Deserializer, Serializer } from "node:v8";
import type { Checkpoint } from "@lob-papers/lob-core";
import type { Cache } from "./cache.js";
import { hashOfBytes } from "./hash.js";

const CHECKSUM_LENGTH = 64;
const YIELD_MS = 100;

/** V8's format keeps NaN, infinities and typed arrays exactly, and begins with its own version. */
function encode(state: unknown): Buffer {
  const serializer = new Serializer();
  serializer.writeHeader();
  serializer.writeValue(state);
  const bytes = serializer.releaseBuffer();
  return Buffer.concat([Buffer.from(hashOfBytes(bytes)), bytes]);
}

function decode(file: Buffer): unknown {
  const bytes = file.subarray(CHECKSUM_LENGTH);
  if (file.toString("latin1", 0, CHECKSUM_LENGTH) !== hashOfBytes(bytes)) throw new Error("The checkpoint is damaged.");
  const deserializer = new Deserializer(bytes);
  deserializer.readHeader();
  return deserializer.readValue();
}

/** A job's checkpoint as one file in the cache. */
export class StoredCheckpoint implements Checkpoint {
  private readonly cache: Cache;
  private readonly path: string;
  private readonly intervalMs: number;
  private readonly onUse: () => void;
  private storedAt = performance.now();
  private yieldedAt = performance.now();
  private leave?: () => never;

  /** `onUse` is called when the task shows that it keeps checkpoints. */
  constructor(cache: Cache, key: string, seconds: number, onUse: () => void) {
    this.cache = cache;
    this.path = cache.checkpointOf(key);
    this.intervalMs = 1000 * seconds;
    this.onUse = onUse;
  }

  /** Has the next offer stored, and `leave` called. */
  storeThen(leave: () => never): void {
    this.leave = leave;
  }

  async load<State>(): Promise<State | undefined> {
    this.onUse();
    const file = await readFile(this.path).catch(() => undefined);
    try {
      return file && (decode(file) as State);
    } catch {
      await rm(this.path, { force: true });
      return undefined;
    }
  }

  async offer(state: () => unknown): Promise<void> {
    if (performance.now() - this.yieldedAt > YIELD_MS) {
      await setImmediate(); // a loop that awaits only promises would never see a signal
      this.yieldedAt = performance.now();
    }
    if (!this.leave && performance.now() - this.storedAt < this.intervalMs) return;
    await this.cache.store(this.path, encode(await state()), true);
    this.storedAt = performance.now();
    this.leave?.();
  }
}
