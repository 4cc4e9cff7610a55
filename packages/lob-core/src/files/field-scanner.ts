import { counted } from "../errors.js";
import { parseIsoTime } from "../market/clock.js";
import type { Instant } from "../market/events.js";
import { asciiOf, readDecimal, readEpoch, SameMinute } from "./cell-bytes.js";
import { contentOf, decimalOf, delimiterOf, MAYBE_THOUSANDS, unquoted } from "./cells.js";
import { headOf, type Entry } from "./entries.js";
import { LineReader } from "./lines.js";

const LF = 10;
const CR = 13;
const QUOTE = 34;
const DOT = 46;
const ZERO = 48;
const TITLE_LINES = 20;

const namesIn = (row: string): string[] =>
  row.split(delimiterOf(row) ?? ",").map((name) => unquoted(name).toLowerCase().replaceAll(" ", "_"));

/** The first line near the top of a file that has all these column names, as its names in lower case. */
export async function headerWith(entry: Entry, needed: string[]): Promise<string[] | undefined> {
  const rows = (await headOf(entry)).toString().split(/\r\n?|\n/, TITLE_LINES);
  return rows.map(namesIn).find((names) => needed.every((name) => names.includes(name)));
}

/** Reads a machine-written table of numbers, words and times from its bytes. A cell is decoded only when asked for. */
export class FieldScanner extends LineReader {
  private names: string[] = [];
  private delimiter = 0;
  /** The header, which comes again where files were joined. */
  private heading: Buffer | undefined;
  /** Cell c runs from `starts[c]` up to the byte before `starts[c + 1]`. */
  private starts = new Int32Array(0);
  private readonly minute = new SameMinute();
  private readonly number = new Float64Array(1);

  /** Reads up to and including the header, which is the first row with all these names. */
  async readHeader(needed: string[]): Promise<void> {
    const found = await this.skipUntil((row) => needed.every((name) => namesIn(row).includes(name)));
    if (!found) throw this.error(`no header has the columns ${needed.join(", ")}.`);
    this.setColumns(namesIn(this.peek()));
    this.heading = Buffer.from(this.peek().trimEnd());
    this.skipRow();
  }

  override hasRow(): boolean {
    for (; super.hasRow(); this.skipRow()) {
      const { bytes, at, heading } = this;
      if (!heading) return true;
      for (let same = 0; same < heading.length; same++) if (bytes[at + same] !== heading[same]) return true;
    }
    return false;
  }

  /** Names the columns of a file that has no header, or one that was added. False if it has no rows. */
  async assumeHeader(names: string[]): Promise<boolean> {
    const found = await this.skipUntil((row) => namesIn(row).filter((cell) => /^\d[\d.,]*$/.test(cell)).length > 1);
    if (found) this.setColumns(names);
    return found;
  }

  private setColumns(names: string[]): void {
    this.delimiter = (delimiterOf(this.peek()) ?? ",").charCodeAt(0);
    this.names = names;
    this.starts = new Int32Array(this.names.length + 2);
  }

  isLast(column: number): boolean {
    return column === this.names.length - 1;
  }

  has(name: string): boolean {
    return this.names.includes(name);
  }

  column(name: string): number {
    if (!this.has(name)) throw this.error(`the column ${name} is missing.`);
    return this.names.indexOf(name);
  }

  /** Finds the cells of the next row. */
  readRow(): void {
    const { bytes, delimiter, starts } = this;
    let { at } = this;
    let cells = 1;
    starts[0] = at;
    for (let byte = bytes[at]!; byte !== LF; byte = bytes[++at]!) if (byte === delimiter) starts[cells++] = at + 1;
    starts[cells] = bytes[at - 1] === CR ? at : at + 1;
    this.at = at + 1;
    this.line++;
    const expected = this.names.length;
    if (cells !== expected && !(cells === expected + 1 && this.text(expected) === "")) {
      throw this.error(`found ${counted(cells, "column")}, but ${expected} are needed. The line is cut or damaged.`);
    }
  }

  /** Without spaces or quotes around it. */
  text(column: number): string {
    const { bytes } = this;
    const start = this.starts[column]!;
    const end = this.starts[column + 1]! - 1;
    const isBare = start === end || (bytes[start]! > QUOTE && bytes[end - 1]! > QUOTE);
    return (isBare ? asciiOf(bytes, start, end) : undefined) ?? unquoted(bytes.toString("utf8", start, end));
  }

  /** Which of these lower-case words the cell holds, in any letter case. */
  choice(column: number, words: readonly string[]): number {
    const { bytes } = this;
    const start = this.starts[column]!;
    const length = this.starts[column + 1]! - 1 - start;
    for (let index = 0; index < words.length; index++) {
      const word = words[index]!;
      if (word.length !== length) continue;
      let same = 0;
      while (same < length && word.charCodeAt(same) === (bytes[start + same]! | 32)) same++;
      if (same === length) return index;
    }
    const index = words.indexOf(this.text(column).toLowerCase());
    if (index < 0) throw this.cellError(column, `one of ${words.filter(Boolean).join(", ")}`);
    return index;
  }

  /** NaN for an empty cell. */
  optionalNumber(column: number): number {
    const { bytes } = this;
    const start = this.starts[column]!;
    const end = this.starts[column + 1]! - 1;
    if (start === end) return NaN;
    if (readDecimal(bytes, start, DOT, this.number, 0) === end) return this.number[0]!;
    const text = this.text(column);
    const unusual = decimalOf(text);
    if (Number.isFinite(unusual) || /^(|nan|null|na)$/i.test(text)) return unusual;
    throw this.cellError(column, "a number");
  }

  /** A number that is not negative. */
  amount(column: number): number {
    const value = this.optionalNumber(column);
    if (!(value >= 0)) throw this.cellError(column, value < 0 ? "a number from 0 up" : "a number");
    return value;
  }

  wholeNumber(column: number): number {
    const value = this.amount(column);
    const end = this.starts[column + 1]! - 1;
    const suspect = this.bytes[end - 1]! < ZERO || this.bytes[end - 4]! < ZERO;
    const long = end - this.starts[column]! > 4;
    if (Number.isInteger(value) && !(long && suspect && MAYBE_THOUSANDS.test(this.text(column)))) return value;
    throw this.cellError(column, "a whole number without thousands separators");
  }

  /** A 64-bit id: a number where that is exact, and else its digits. */
  id(column: number): number | string {
    const value = this.optionalNumber(column);
    const rounded = value >= 1e11 && this.starts[column + 1]! - this.starts[column]! <= 12; // as 6.41428E+12
    if (Number.isSafeInteger(value) && !rounded) return value;
    const digits = this.text(column);
    if (!/^\d+$/.test(digits)) throw this.cellError(column, "an id with all its digits");
    return digits;
  }

  /** Reads ISO text, which is UTC unless it says otherwise, or epoch s, ms, µs or ns with every digit. */
  time(column: number, into: Instant): void {
    const start = this.starts[column]!;
    const end = this.starts[column + 1]! - 1;
    if (this.minute.read(this.bytes, start, end, into) || readEpoch(this.bytes, start, end, into)) return;
    const text = this.text(column).replace(/(?<=^\d+)[.,]0+$/, "");
    if (parseIsoTime(text, into)) return this.minute.learn(text, into.seconds);
    if (readEpoch(Buffer.from(text), 0, text.length, into)) return;
    throw this.cellError(column, "an ISO time, or an epoch time with all its digits,");
  }

  cellError(column: number, needed: string): Error {
    return this.error(`${this.names[column]} ${contentOf(this.text(column))}, but ${needed} is needed.`);
  }
}
