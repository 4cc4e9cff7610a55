import { InputError } from "../errors.js";
import { readDecimal } from "./cell-bytes.js";
import { contentOf, decimalOf, delimiterOf, MAYBE_THOUSANDS, unquoted } from "./cells.js";
import { entryLabel, type Entry } from "./entries.js";
import { LineReader } from "./lines.js";

const LF = 10;
const CR = 13;
const SPACE = 32;
const DOT = 46;

const A_NUMERIC_CELL = /^[\s"]*[-+]?\d[\d.e+-]*([\s",;]|$)|[\t,;] *"?[-+]?\d[\d.]*"? *[\t,;]/;

/** How many bytes at the start of a word are digits. The word is little-endian, with "0" taken from each byte. */
function digitsIn(word: number): number {
  const others = (word | ((word + 0x06060606) | 0)) & 0xf0f0f0f0;
  return (32 - Math.clz32(~others & ((others - 1) | 0))) >> 3;
}

/** The number that such a word's first 1 to 4 digits spell. */
function valueOf(word: number, digits: number): number {
  const aligned = word << (32 - 8 * digits);
  const pairs = (Math.imul(aligned, 10) + (aligned >>> 8)) & 0x00ff00ff;
  return (pairs & 0xff) * 100 + (pairs >>> 16);
}

const ZEROS = 0x30303030;
const SCALES = Int32Array.of(1, 10, 100, 1000, 10_000);

/**
 * Reads a machine-written table of numbers from its bytes, a row at a time:
 *
 *     while (scanner.hasRow() || (await scanner.refill())) scanner.readRow(cells);
 *
 * Cells are parted by commas, semicolons, tabs or runs of spaces, whichever the first row shows.
 */
export class NumberScanner extends LineReader {
  private readonly firstWholeColumn: number;
  private delimiter = 0;
  private words: DataView = new DataView(new ArrayBuffer(0));

  /** Cells from `firstWholeColumn` on must be whole numbers. */
  constructor(entry: Entry, firstWholeColumn = 2 ** 30) {
    super(entry);
    this.firstWholeColumn = firstWholeColumn;
  }

  /** Goes to the first row that holds a number, past any title or header that was added to the file. */
  async skipHeadings(): Promise<void> {
    if (await this.skipUntil((row) => A_NUMERIC_CELL.test(row))) return;
    throw new InputError(`${entryLabel(this.entry)} holds no rows of numbers.`);
  }

  override async refill(): Promise<boolean> {
    const more = await super.refill();
    this.words = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
    return more;
  }

  /**
   * Reads on from `column` while cells are plain whole numbers of up to 8 digits, as nearly all of LOBSTER's are. Taking
   * four bytes at a time halves the cost. Returns the next column, negated at the end of the line.
   */
  private readWholeCells(cells: Float64Array, column: number): number {
    const { bytes, words, delimiter } = this;
    const lastStart = bytes.length - 9;
    let { at } = this;
    while (at <= lastStart && column < cells.length) {
      const first = words.getInt32(at, true) ^ ZEROS;
      let digits = digitsIn(first);
      if (digits === 0) break;
      let value = valueOf(first, digits);
      if (digits === 4) {
        const second = words.getInt32(at + 4, true) ^ ZEROS;
        const more = digitsIn(second);
        if (more > 0) value = (Math.imul(value, SCALES[more]!) + valueOf(second, more)) | 0;
        digits += more;
      }
      const end = bytes[at + digits];
      if (end !== delimiter && end !== LF) break;
      cells[column++] = value;
      at += digits + 1;
      if (end === LF) {
        column = -column;
        break;
      }
    }
    this.at = at;
    return column;
  }

  /** Fills `cells` from the next row and returns how many the row has. Any beyond `cells` are counted, not read. */
  readRow(cells: Float64Array): number {
    this.delimiter ||= (delimiterOf(this.peek()) ?? " ").charCodeAt(0);
    const { bytes, delimiter, firstWholeColumn } = this;
    let { at } = this;
    let column = 0;
    this.line++;
    for (;;) {
      if (column >= firstWholeColumn) {
        this.at = at;
        column = this.readWholeCells(cells, column);
        if (column < 0) return -column;
        at = this.at;
      }
      while (bytes[at] === SPACE) at++;
      const start = at;
      const mark = column < firstWholeColumn ? DOT : -1;
      const numberEnd = column < cells.length ? readDecimal(bytes, at, mark, cells, column) : -1;
      if (numberEnd >= 0) at = bytes[numberEnd] === CR ? numberEnd + 1 : numberEnd;
      let end = bytes[at]!;
      if (numberEnd < 0 || (end !== delimiter && end !== LF)) {
        while ((end = bytes[at]!) !== delimiter && end !== LF) at++;
        const text = bytes.toString("utf8", start, at).trim();
        if (end === LF && text === "") break; // a separator at the line's end opens no cell
        if (column < cells.length) cells[column] = this.parseUnusual(text, column);
      }
      column++;
      if (end === LF) break;
      at++;
    }
    this.at = at + 1;
    return column;
  }

  private parseUnusual(cell: string, column: number): number {
    const text = unquoted(cell);
    const value = decimalOf(text);
    const found = `column ${column + 1} ${contentOf(text)}`;
    if (!Number.isFinite(value)) throw this.error(`${found}, but a number is needed.`);
    if (column >= this.firstWholeColumn && (!Number.isInteger(value) || MAYBE_THOUSANDS.test(text))) {
      throw this.error(`${found}, but a whole number without thousands separators is needed.`);
    }
    return value;
  }
}
