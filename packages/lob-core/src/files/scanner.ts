import { InputError } from "../errors.js";
import { entryLabel, type Entry } from "./entries.js";
import { lineBlocks } from "./lines.js";

const TAB = 9;
const LF = 10;
const CR = 13;
const SPACE = 32;
const PLUS = 43;
const COMMA = 44;
const MINUS = 45;
const DOT = 46;
const ZERO = 48;
const SEMICOLON = 59;
const LOWER_E = 101;

/** A whole number below 2^53 over one of these is correctly rounded. */
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
const A_NUMERIC_CELL = /^[\s"]*[-+]?\d[\d.e+-]*([\s",;]|$)|[\t,;] *"?[-+]?\d[\d.]*"? *[\t,;]/;
/** "1.000" and "1,000" are a thousand or one, by locale. */
const MAYBE_THOUSANDS = /[.,]\d{3}$/;

/**
 * Reads a machine-written table of numbers from its bytes, a row at a time:
 *
 *     while (scanner.hasRow() || (await scanner.refill())) scanner.readRow(cells);
 *
 * Cells are parted by commas, semicolons, tabs or runs of spaces, whichever the first row shows.
 */
export class NumberScanner {
  /** The line of the row last read, from 1. */
  line = 0;
  private readonly entry: Entry;
  private readonly blocks: AsyncGenerator<Buffer>;
  private readonly firstWholeColumn: number;
  private bytes: Buffer = Buffer.alloc(0);
  private at = 0;
  private delimiter = 0;

  /** Cells from `firstWholeColumn` on must be whole numbers. */
  constructor(entry: Entry, firstWholeColumn = 2 ** 30) {
    this.entry = entry;
    this.blocks = lineBlocks(entry);
    this.firstWholeColumn = firstWholeColumn;
  }

  where(): string {
    return `${entryLabel(this.entry)}:${this.line}`;
  }

  error(problem: string): InputError {
    return new InputError(`${this.where()}: ${problem}`);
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
    while (!this.hasRow()) {
      const next = await this.blocks.next();
      if (next.done) return false;
      [this.bytes, this.at] = [next.value, 0];
    }
    return true;
  }

  /** Goes to the first row that holds a number, past any title or header that was added to the file. */
  async skipHeadings(): Promise<void> {
    const label = entryLabel(this.entry);
    for (; await this.refill(); this.skipRow()) {
      const row = this.peek();
      if (row.includes("\0")) throw new InputError(`${label} is not UTF-8 or ASCII text. Save it as UTF-8.`);
      if (/\r[^\r]/.test(row)) throw new InputError(`${label} ends its lines with CR alone. Save it with LF or CRLF.`);
      if (A_NUMERIC_CELL.test(row)) return;
    }
    throw new InputError(`${label} holds no rows of numbers.`);
  }

  async close(): Promise<void> {
    await this.blocks.return(undefined);
  }

  /** The next row as text, without its byte order mark. */
  peek(): string {
    return new TextDecoder().decode(this.bytes.subarray(this.at, this.bytes.indexOf(LF, this.at)));
  }

  skipRow(): void {
    this.at = this.bytes.indexOf(LF, this.at) + 1;
    this.line++;
  }

  /** Fills `cells` from the next row and returns how many the row has. Any beyond `cells` are counted, not read. */
  readRow(cells: Float64Array): number {
    this.delimiter ||= ([";", "\t", ","].find((mark) => this.peek().includes(mark)) ?? " ").charCodeAt(0);
    const { bytes, delimiter, firstWholeColumn } = this;
    let { at } = this;
    let column = 0;
    this.line++;
    for (;;) {
      while (bytes[at] === SPACE) at++;
      const start = at;
      const negative = bytes[at] === MINUS;
      if (negative) at++;
      const firstDigit = at;
      let value = 0;
      let digit = 0;
      while ((digit = bytes[at]! - ZERO) >>> 0 < 10) {
        value = value * 10 + digit;
        at++;
      }
      let plain = at > firstDigit;
      let power = 0;
      if (column < firstWholeColumn && bytes[at] === DOT) {
        while ((digit = bytes[++at]! - ZERO) >>> 0 < 10) {
          value = value * 10 + digit;
          power--;
        }
        const sign = bytes[at] === LOWER_E ? bytes[at + 1] : 0;
        if ((sign === PLUS || sign === MINUS) && (bytes[at + 2]! - ZERO) >>> 0 < 10) {
          let exponent = 0;
          for (at += 2; (digit = bytes[at]! - ZERO) >>> 0 < 10; at++) exponent = exponent * 10 + digit;
          power += sign === MINUS ? -exponent : exponent;
        }
        plain &&= power <= 0 && power >= -22;
        if (plain) value = value > Number.MAX_SAFE_INTEGER ? Infinity : value / POWERS_OF_TEN[-power]!;
      }
      if (bytes[at] === CR) at++;
      let end = bytes[at]!;
      if (plain && value <= Number.MAX_SAFE_INTEGER && (end === delimiter || end === LF)) {
        cells[column] = negative ? -value : value;
      } else {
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
    const text = cell.replace(/^"\s*(.*?)\s*"$/, "$1");
    const value = DECIMAL.test(text) ? Number(text.replace(",", ".")) : NaN;
    const found = `column ${column + 1} ${text === "" ? "is empty" : `holds ${JSON.stringify(text.slice(0, 40))}`}`;
    if (!Number.isFinite(value)) throw this.error(`${found}, but a number is needed.`);
    if (column >= this.firstWholeColumn && (!Number.isInteger(value) || MAYBE_THOUSANDS.test(text))) {
      throw this.error(`${found}, but a whole number without thousands separators is needed.`);
    }
    return value;
  }
}
