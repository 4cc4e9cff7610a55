// A text table's bytes, for each pass over it.
import { isPacked, scanEntry, type Entry } from "../files/entries.js";

const LF = 10;
const CR = 13;
const MOST_HELD_BYTES = 2 ** 25;

async function* fromUtf16(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const decoder = new TextDecoder("utf-16");
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}

/** Turns each CR that no LF follows into one. */
async function* withLineFeeds(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let endedInReturn = false;
  for await (const whole of chunks) {
    const chunk: Buffer = endedInReturn && whole[0] === LF ? whole.subarray(1) : whole;
    endedInReturn = chunk.at(-1) === CR;
    for (let at = chunk.indexOf(CR); at >= 0; at = chunk.indexOf(CR, at + 1)) if (chunk[at + 1] !== LF) chunk[at] = LF;
    yield chunk;
  }
}

/** UTF-8 lines that end in LF or CRLF. What a short pass has unpacked is held for the next. */
export class CsvBytes {
  private readonly entry: Entry;
  private readonly open: () => AsyncGenerator<Buffer>;
  private held: { chunks: Buffer[]; rest: AsyncGenerator<Buffer> } | undefined;

  constructor(entry: Entry, encoding: string) {
    this.entry = entry;
    this.open = () => withLineFeeds(encoding === "utf-8" ? scanEntry(entry) : fromUtf16(scanEntry(entry)));
  }

  async *read(): AsyncGenerator<Buffer> {
    if (!(await isPacked(this.entry))) return yield* this.open();
    const { chunks, rest } = this.held ?? { chunks: [], rest: this.open() };
    this.held = undefined;
    let size = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    try {
      yield* chunks;
      for (let next = await rest.next(); !next.done; next = await rest.next()) {
        if ((size += next.value.length) <= MOST_HELD_BYTES) chunks.push(next.value);
        else chunks.length = 0;
        yield next.value;
      }
    } catch (error) {
      size = Infinity;
      throw error;
    } finally {
      if (size <= MOST_HELD_BYTES && !this.held) this.held = { chunks, rest };
      else await rest.return(undefined);
    }
  }

  close(): void {
    void this.held?.rest.return(undefined);
    this.held = undefined;
  }
}
