import { InputError } from "../errors.js";
import { entryLabel, scanEntry, type Entry } from "./entries.js";

/** FI-2010's longest line is about 4 MB, and a Coinbase snapshot 5 MB. */
export const MAX_LINE_BYTES = 64 * 2 ** 20;

/** A full disk, a killed writer and an interrupted copy all leave a whole number of these. */
const DISK_BLOCK_BYTES = 4096;

/** More in a row than any encoding of text has. */
const ZEROS = Buffer.alloc(8);

const TAB = 9;
const LF = 10;
const CR = 13;
const SPACE = 32;
const COMMA = 44;
const DOT = 46;
const SEMICOLON = 59;

/**
 * Goes through an entry's lines, awaiting only when it must read on:
 *
 *     while (lines.hasRow() || (await lines.refill())) use(lines.readLine());
 */
export class LineReader {
  /** The line of the row last read, from 1. */
  line = 0;
  /** Whether the row at hand is the last and has no line end, as in a cut file. */
  unterminated = false;
  readonly entry: Entry;
  /** Whole lines. */
  protected bytes: Buffer = Buffer.alloc(0);
  protected at = 0;
  protected readonly blocks: AsyncGenerator<Buffer>;
  private bytesRead = 0;

  constructor(entry: Entry, chunks: AsyncIterable<Buffer> = scanEntry(entry)) {
    this.entry = entry;
    this.blocks = this.readBlocks(chunks);
  }

  where(): string {
    return `${entryLabel(this.entry)}:${this.line}`;
  }

  error(problem: string): InputError {
    return new InputError(`${this.where()}: ${problem}`);
  }

  /** Whether the last row's last cell may have lost digits. A compressed file's checksum vouches for its end. */
  get mayBeCut(): boolean {
    const { path, member } = this.entry;
    return this.unterminated && member === undefined && !/\.(gz|zstd?)$/i.test(path);
  }

  /**
   * For a last number that may be cut, and that nothing confirms. Throws at any sign of a cut, be it the format's own
   * (`looksShort`). Without one, the file is as an editor or a script would leave a whole one, and gets this warning.
   */
  doubtLastCell(looksShort = false): string {
    const sign =
      looksShort || this.bytes.at(-2) === DOT
        ? "its last number seems to have lost digits"
        : this.bytesRead % DISK_BLOCK_BYTES === 0 && "the file stops where a full disk or a broken copy would";
    if (sign) throw this.error(`the line has no end, and ${sign}. If the file is not cut, end it with a line break.`);
    return `${this.where()} has no line end, and was taken as whole. If the file was cut there, its last number is wrong.`;
  }

  /** Whether a row is ready in memory. Lines with nothing but separators are passed over. */
  hasRow(): boolean {
    const { bytes } = this;
    for (let at = this.at; at < bytes.length; at++) {
      const byte = bytes[at]!;
      if (byte === LF) {
        this.at = at + 1;
        this.line++;
      } else if (byte !== CR && byte !== SPACE && byte !== TAB && byte !== COMMA && byte !== SEMICOLON) return true;
    }
    return false;
  }

  /** Reads on until a row is ready; false at the end of the file. */
  async refill(): Promise<boolean> {
    for (let blankBytes = 0; !this.hasRow(); blankBytes += this.bytes.length) {
      if (blankBytes > MAX_LINE_BYTES) throw this.error(`over ${MAX_LINE_BYTES / 2 ** 20} MB of empty lines end here.`);
      const next = await this.blocks.next();
      if (next.done) return false;
      [this.bytes, this.at] = [next.value, 0];
    }
    return true;
  }

  /** Goes to the first row that `begins` accepts, past any title that was added to the file. False if there is none. */
  async skipUntil(begins: (row: string) => boolean): Promise<boolean> {
    const label = entryLabel(this.entry);
    for (; await this.refill(); this.skipRow()) {
      const row = this.peek();
      if (row.includes("\0")) throw new InputError(`${label} is not UTF-8 or ASCII text. Save it as UTF-8.`);
      if (/\r[^\r]/.test(row)) throw new InputError(`${label} ends its lines with CR alone. Save it with LF or CRLF.`);
      if (begins(row)) return true;
    }
    return false;
  }

  /** The next row as text, without a byte order mark. */
  peek(): string {
    const row = this.bytes.toString("utf8", this.at, this.bytes.indexOf(LF, this.at));
    return row.startsWith("\uFEFF") ? row.slice(1) : row;
  }

  skipRow(): void {
    this.at = this.bytes.indexOf(LF, this.at) + 1;
    this.line++;
  }

  readLine(): string {
    const row = this.peek();
    this.skipRow();
    return row;
  }

  async close(): Promise<void> {
    await this.blocks.return(undefined);
  }

  /** Blocks that each end with a line feed, and last until the next is read. Only a line that spans chunks is copied. */
  private async *readBlocks(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let spanning = Buffer.alloc(0);
    let length = 0;
    const extend = (part: Buffer): void => {
      if (length + part.length > MAX_LINE_BYTES) {
        throw new InputError(
          `${entryLabel(this.entry)} has a line of over ${MAX_LINE_BYTES / 2 ** 20} MB, which is the limit.`,
        );
      }
      if (length + part.length > spanning.length) spanning = Buffer.concat([spanning], 2 * (length + part.length));
      length += part.copy(spanning, length);
    };
    for await (const chunk of chunks) {
      if (chunk.includes(ZEROS)) {
        throw new InputError(
          `${entryLabel(this.entry)} is damaged: it holds a run of zero bytes, as a crash or an unfinished download leaves. Copy or download it again.`,
        );
      }
      this.bytesRead += chunk.length;
      const end = chunk.lastIndexOf(LF) + 1;
      if (end > 0) {
        const firstEnd = length > 0 ? chunk.indexOf(LF) + 1 : 0;
        extend(chunk.subarray(0, firstEnd));
        if (length > 0) yield spanning.subarray(0, length);
        length = 0;
        yield chunk.subarray(firstEnd, end);
      }
      extend(chunk.subarray(end));
    }
    if (length === 0) return;
    this.unterminated = spanning[length - 1] !== CR;
    extend(Buffer.of(LF));
    yield spanning.subarray(0, length);
  }
}

/** Runs `read`, and closes the readers however it ends. */
export async function closing<T>(readers: { close(): Promise<void> }[], read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } finally {
    await Promise.all(readers.map((reader) => reader.close()));
  }
}
