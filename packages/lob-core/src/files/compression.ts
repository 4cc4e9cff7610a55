import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";

/** The bytes as they are, or unpacked if they begin as gzip does. Damage and a cut end are errors. */
export async function* decompressed(stored: AsyncIterable<Buffer>, chunkSize: number): AsyncGenerator<Buffer> {
  const rest = stored[Symbol.asyncIterator]();
  try {
    const first = await rest.next();
    if (first.done) return;
    const all = (async function* () {
      yield first.value;
      yield* { [Symbol.asyncIterator]: () => rest };
    })();
    const magic = first.value.toString("hex", 0, 4);
    if (magic.startsWith("1f8b")) yield* pipeline(all, createGunzip({ chunkSize }), () => {});
    else yield* all;
  } finally {
    await rest.return?.();
  }
}
