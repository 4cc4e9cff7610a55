import { InputError } from "../errors.js";
import { entryLabel, readEntry, type Entry } from "./entries.js";

/** FI-2010's longest line is about 4 MB. */
export const MAX_LINE_BYTES = 64 * 2 ** 20;

const NEWLINE = Buffer.from("\n");

/** An entry's bytes in blocks that each end with a line feed. */
export async function* lineBlocks(entry: Entry): AsyncGenerator<Buffer> {
  let pending: Buffer[] = [];
  let pendingBytes = 0;
  for await (const chunk of readEntry(entry)) {
    const end = chunk.lastIndexOf(NEWLINE) + 1;
    if (end > 0) {
      yield Buffer.concat([...pending, chunk.subarray(0, end)]);
      [pending, pendingBytes] = [[], 0];
    }
    pending.push(chunk.subarray(end));
    pendingBytes += chunk.length - end;
    if (pendingBytes > MAX_LINE_BYTES) {
      throw new InputError(
        `${entryLabel(entry)} has a line of over ${MAX_LINE_BYTES / 2 ** 20} MB, which is the limit.`,
      );
    }
  }
  if (pendingBytes > 0) yield Buffer.concat([...pending, NEWLINE]);
}
