// fzstd decodes, but checks neither a frame's checksum nor its end. So the frames (RFC 8878) are walked here.
import type { ByteReader } from "./byte-reader.js";

const FRAME_MAGIC = 0xfd2fb528;
const SKIPPABLE_MAGIC = 0x184d2a5;
const RUN_BLOCK = 1;
const MAX_BLOCK_BYTES = 2 ** 17;
/** The most that the `zstd` program unpacks unless told otherwise. */
const MAX_WINDOW_BYTES = 2 ** 27;

const isSkippable = (magic: number): boolean => magic >>> 4 === SKIPPABLE_MAGIC;

export function isZstd(start: Buffer): boolean {
  return start.length >= 4 && (start.readUInt32LE() === FRAME_MAGIC || isSkippable(start.readUInt32LE()));
}

async function readFrameHeader(reader: ByteReader): Promise<{ header: Buffer; hasChecksum: boolean }> {
  const flags = (await reader.peek(5))[4] ?? 0;
  const oneSegment = (flags >> 5) & 1;
  const sizeBytes = [oneSegment, 2, 4, 8][flags >> 6]!;
  const header = await reader.read(6 - oneSegment + [0, 1, 2, 4][flags & 3]! + sizeBytes);
  const window = oneSegment
    ? header.subarray(-sizeBytes).reduceRight((size, byte) => 256 * size + byte, 0)
    : 2 ** (10 + (header[5]! >> 3));
  if (window > MAX_WINDOW_BYTES) throw new Error("its zstd window passes the limit of 128 MB. Unpack it first.");
  return { header, hasChecksum: (flags & 4) !== 0 };
}

export async function* unpackZstd(reader: ByteReader): AsyncGenerator<Buffer> {
  const [{ Decompress }, { default: xxhash }] = await Promise.all([import("fzstd"), import("xxhash-wasm")]);
  const hashes = await xxhash();
  for (let start = await reader.peek(4); start.length > 0; start = await reader.peek(4)) {
    if (!isZstd(start)) throw new Error("it is cut or damaged after a zstd frame.");
    if (isSkippable(start.readUInt32LE())) {
      await reader.read((await reader.read(8)).readUInt32LE(4));
      continue;
    }
    const { header, hasChecksum } = await readFrameHeader(reader);
    const hash = hashes.create64();
    const unpacked: Buffer[] = [];
    const decoder = new Decompress((bytes) => {
      hash.update(bytes);
      unpacked.push(Buffer.from(bytes));
    });
    decoder.push(header);
    for (let last = false; !last;) {
      const blockHeader = await reader.read(3);
      const fields = blockHeader.readUIntLE(0, 3);
      if (fields >> 3 > MAX_BLOCK_BYTES) throw new Error("a zstd block is damaged.");
      last = (fields & 1) === 1;
      const block = await reader.read(((fields >> 1) & 3) === RUN_BLOCK ? 1 : fields >> 3);
      const checksum = await reader.read(last && hasChecksum ? 4 : 0);
      decoder.push(Buffer.concat([blockHeader, block, checksum]), last);
      if (checksum.length > 0 && checksum.readUInt32LE() !== Number(BigInt.asUintN(32, hash.digest()))) {
        throw new Error("its checksum is wrong, so it is damaged.");
      }
      yield* unpacked.splice(0);
    }
  }
}
