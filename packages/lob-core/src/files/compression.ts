import { pipeline } from "node:stream";
import { constants, createGunzip } from "node:zlib";
import { ByteReader } from "./byte-reader.js";
import { isZstd, unpackZstd } from "./zstd.js";

const GZIP_MAGIC = "1f8b";

const isGzip = (start: Buffer): boolean => start.toString("hex", 0, 2) === GZIP_MAGIC;

/** Going by a file's first four bytes. */
export const isCompressed = (start: Buffer): boolean => isGzip(start) || isZstd(start);

/**
 * The bytes as they are, or unpacked if they begin as gzip or zstd does. Damage is an error, and so is a cut end
 * unless the file is known to be `unfinished`.
 */
export async function* decompressed(
  stored: AsyncIterable<Buffer>,
  { chunkSize, unfinished }: { chunkSize: number; unfinished: boolean },
): AsyncGenerator<Buffer> {
  const reader = new ByteReader(stored);
  try {
    const start = await reader.peek(4);
    if (isGzip(start)) {
      const finishFlush = unfinished ? constants.Z_SYNC_FLUSH : constants.Z_FINISH;
      yield* pipeline(reader.rest(), createGunzip({ chunkSize, finishFlush }), () => {});
    } else {
      yield* isZstd(start) ? unpackZstd(reader) : reader.rest();
    }
  } finally {
    await reader.close();
  }
}
