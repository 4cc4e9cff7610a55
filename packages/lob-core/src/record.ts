// A record is JSON whose typed arrays lie beside it as raw little-endian bytes: NAME.json and NAME.bin.
import { open, readFile, writeFile } from "node:fs/promises";
import { InputError } from "./errors.js";

const FORMAT_VERSION = 1;
const arrayTypes = { Float32Array, Float64Array, Int8Array, Int32Array, BigInt64Array };
type ArrayType = keyof typeof arrayTypes;

interface Pointer {
  typedArray: ArrayType;
  offset: number;
  length: number;
}

/** Node reads and writes at most 2 GB a call. */
function* pieces({ buffer, byteOffset, byteLength }: ArrayBufferView): Generator<Uint8Array> {
  for (let at = 0; at < byteLength; at += 2 ** 30)
    yield new Uint8Array(buffer, byteOffset + at, Math.min(2 ** 30, byteLength - at));
}

export async function writeRecord(path: string, value: unknown): Promise<void> {
  const arrays: ArrayBufferView[] = [];
  let offset = 0;
  const json = JSON.stringify({ formatVersion: FORMAT_VERSION, value }, (_, item: unknown) => {
    if (!ArrayBuffer.isView(item)) return item;
    const array = item as Float32Array;
    const pointer: Pointer = { typedArray: array[Symbol.toStringTag], offset, length: array.length };
    arrays.push(array);
    offset += array.byteLength;
    return pointer;
  });
  await writeFile(
    `${path}.bin`,
    arrays.flatMap((array) => [...pieces(array)]),
  );
  await writeFile(`${path}.json`, json);
}

export async function readRecord<T>(path: string): Promise<T> {
  const arrays: { array: ArrayBufferView; offset: number }[] = [];
  const record = JSON.parse(await readFile(`${path}.json`, "utf8"), (_, item: Partial<Pointer> | null) => {
    if (typeof item?.typedArray !== "string") return item;
    const array = new arrayTypes[item.typedArray](item.length!);
    arrays.push({ array, offset: item.offset! });
    return array;
  }) as { formatVersion: number; value: T };
  if (record.formatVersion !== FORMAT_VERSION) {
    throw new InputError(`${path}.json has format version ${record.formatVersion}, which needs a newer lob-papers.`);
  }
  const file = await open(`${path}.bin`);
  try {
    for (const { array, offset } of arrays) {
      for (const piece of pieces(array)) {
        const { bytesRead } = await file.read(piece, 0, piece.length, offset + piece.byteOffset);
        if (bytesRead < piece.length) throw new InputError(`${path}.bin is cut short.`);
      }
    }
  } finally {
    await file.close();
  }
  return record.value;
}
