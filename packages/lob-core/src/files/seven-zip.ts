import { text } from "node:stream/consumers";
import { memberOf, remembered, withChecksum, type Archive } from "./archive.js";
import { ByteReader } from "./byte-reader.js";
import { runSevenZip } from "./seven-zip-program.js";

/** `start` counts the unpacked bytes of the members before it. */
type Directory = Map<string, { start: number; size: number; checksum: number }>;

/**
 * A member can be reached only by unpacking those before it. So an unpacker goes on through the archive, and waits a
 * moment after each member for a request further on.
 */
interface Unpacker {
  directory: Directory;
  output: ByteReader;
  position: number;
}

const IDLE_MS = 2000;
/** One for each file of a pair. Each holds a dictionary of up to hundreds of megabytes. */
const MOST_IDLE = 2;
const idle = new Map<Unpacker, NodeJS.Timeout>();

const directoryOf = remembered(async (path) => {
  const directory: Directory = new Map();
  let start = 0;
  for (const lines of (await text(runSevenZip(["l", "-slt", "-ba"], path))).split("\n\n")) {
    const field = (name: string): string => new RegExp(`^${name} = (.*)`, "m").exec(lines)?.[1] ?? "";
    if (field("Path") === "" || /^[A-Z]*D/.test(field("Attributes"))) continue;
    const size = Number(field("Size"));
    directory.set(field("Path"), { start, size, checksum: Number(`0x0${field("CRC")}`) });
    start += size;
  }
  return directory;
});

function wake(unpacker: Unpacker): Unpacker {
  clearTimeout(idle.get(unpacker));
  idle.delete(unpacker);
  return unpacker;
}

function rest(unpacker: Unpacker): void {
  const stop = (which: Unpacker): void => void wake(which).output.close();
  if (idle.size === MOST_IDLE) stop(idle.keys().next().value!);
  idle.set(unpacker, setTimeout(stop, IDLE_MS, unpacker).unref());
}

function unpackerFor(path: string, directory: Directory, start: number): Unpacker {
  const [nearest] = [...idle.keys()]
    .filter((unpacker) => unpacker.directory === directory && unpacker.position <= start)
    .sort((a, b) => b.position - a.position);
  if (nearest) return wake(nearest);
  const members = [...directory].filter(([, member]) => member.start >= start).map(([name]) => name);
  return { directory, output: new ByteReader(runSevenZip(["x", "-so"], path, members)), position: start };
}

async function* bytesBetween(unpacker: Unpacker, start: number, end: number): AsyncGenerator<Buffer> {
  try {
    while (unpacker.position < end) {
      const wanted = unpacker.position >= start;
      const atHand = Math.max(1, (await unpacker.output.peek(1)).length);
      const bytes = await unpacker.output.read(Math.min(atHand, (wanted ? end : start) - unpacker.position));
      unpacker.position += bytes.length;
      if (wanted) yield bytes;
    }
  } finally {
    rest(unpacker);
  }
}

export const sevenZip: Archive = {
  list: async (path) => [...(await directoryOf(path)).keys()],
  async *read(path, member) {
    const directory = await directoryOf(path);
    const { start, size, checksum } = memberOf(directory, member);
    yield* withChecksum(bytesBetween(unpackerFor(path, directory, start), start, start + size), checksum);
  },
};
