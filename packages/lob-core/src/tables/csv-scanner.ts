import { isUtf8 } from "node:buffer";
import { asciiOf, readDecimal } from "../files/cell-bytes.js";
import type { Entry } from "../files/entries.js";
import { LineReader } from "../files/lines.js";
import type { Instant } from "../market/events.js";
import { numberOf, type DecimalMark } from "./numbers.js";
import type { TimeReader } from "./times.js";

const TAB = 9;
const LF = 10;
const CR = 13;
const SPACE = 32;
const QUOTE = 34;
const MARKS = { point: 46, comma: 44 };
/** A quote that is open for longer does not close. */
const MOST_QUOTED_BYTES = 2 ** 21;
const OPEN_QUOTE = "a quote opens here and does not close.";

const isBlank = (byte: number): boolean => byte <= SPACE && (byte === SPACE || (byte >= TAB && byte <= CR));

export interface CsvLayout {
  delimiter: string;
  /** The cells of a row that are looked at. */
  width: number;
  /** So many delimiters within one cell of several lines show that it has swallowed a row. */
  delimitersInRow: number;
  /** The columns that are read as numbers. */
  numbers: number[];
  mark: DecimalMark;
}

/** Finds the cells of a table as people save it, a row at a time, and reads its numbers on the way. */
export class CsvScanner extends LineReader {
  /** The row's numbers by column: NaN for a missing one, and Infinity for a cell that is no number. */
  readonly values: Float64Array;
  /** Whether any of them is Infinity. */
  faulty = false;
  /** How many cells the row has, up to the layout's width. */
  cells = 0;
  private readonly layout: CsvLayout;
  private readonly delimiter: number;
  private readonly mark: number;
  private readonly isNumber: Uint8Array;
  /** Cell c runs from `starts[c]` up to the byte before `starts[c + 1]`. */
  private readonly starts: Int32Array;
  private words: DataView = new DataView(new ArrayBuffer(0));
  /** The cells of the row before that the next row may repeat. */
  private repeatable = 0;
  private nextQuote = -1;
  /** The line breaks within the cells of the row before. */
  private breaks = 0;
  /** A cell's bytes, as `trim` leaves them. */
  private from = 0;
  private to = 0;

  constructor(entry: Entry, chunks: AsyncIterable<Buffer>, layout: CsvLayout) {
    super(entry, chunks);
    this.layout = layout;
    this.delimiter = layout.delimiter.charCodeAt(0);
    this.mark = layout.mark ? MARKS[layout.mark] : -1;
    this.values = new Float64Array(layout.width);
    this.starts = new Int32Array(layout.width + 1);
    this.isNumber = new Uint8Array(layout.width);
    for (const column of layout.numbers) this.isNumber[column] = 1;
  }

  async skipLines(count: number): Promise<void> {
    while (this.line < count && (this.hasRow() || (await this.readOn()))) this.skipRow();
  }

  /** Reads on until a row is ready, or the one that a quote left open has more lines. False at the file's end. */
  async readOn(): Promise<boolean> {
    if (this.hasRow()) {
      const open = Buffer.from(this.bytes.subarray(this.at));
      const next = open.length > MOST_QUOTED_BYTES ? undefined : await this.blocks.next();
      if (!next || next.done) throw this.errorInNextRow(OPEN_QUOTE);
      [this.bytes, this.at] = [Buffer.concat([open, next.value]), 0];
    } else if (!(await this.refill())) return false;
    this.words = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
    this.repeatable = 0;
    this.nextQuote = -1;
    return true;
  }

  /** Goes to the next row, and returns its first line. That is 0 if the scanner must `readOn` first. */
  readRow(): number {
    if (!this.hasRow()) return 0;
    const { bytes, words, starts, values, isNumber, delimiter, repeatable } = this;
    const mark = this.mark === delimiter ? -1 : this.mark;
    const repeatableEnd = starts[repeatable]!;
    let { at } = this;
    let column = 0;
    let byte = delimiter;
    this.faulty = false;
    this.breaks = this.repeatable = 0;
    while (byte !== LF && column < values.length) {
      // Most of a book is as in the row before, and comparing bytes is quicker than reading numbers.
      if (column < repeatable) {
        const shift = at - starts[column]!;
        const last = Math.min(repeatableEnd, bytes.length - 3 - shift);
        let same = at - shift;
        let difference = 0;
        while (same < last && (difference = words.getInt32(same, true) ^ words.getInt32(same + shift, true)) === 0) {
          same += 4;
        }
        if (difference !== 0) same += (31 - Math.clz32(difference & -difference)) >> 3;
        for (; column < repeatable && starts[column + 1]! <= same; column++) starts[column]! += shift;
        at = starts[column]! + shift;
      }
      starts[column] = at;
      let end = isNumber[column] === 1 ? readDecimal(bytes, at, mark, values, column) : -1;
      if (end < 0 || ((byte = bytes[end]!) !== delimiter && byte !== LF)) {
        if ((end = this.endOfCell(at)) < 0) return 0;
        if (isNumber[column] === 1) this.readUnusualNumber(column, at, end);
        byte = bytes[end]!;
      }
      at = end + 1;
      column++;
    }
    starts[column] = at;
    if (byte !== LF && (at = this.endOfRow(at) + 1) === 0) return 0;
    this.at = at;
    this.cells = column;
    if (!this.faulty && this.breaks === 0) this.repeatable = column - 1;
    return (this.line += 1 + this.breaks) - this.breaks;
  }

  /** A cell without the spaces and quotes around it. One that the row lacks is empty. */
  text(column: number): string {
    if (column >= this.cells) return "";
    this.trim(this.starts[column]!, this.starts[column + 1]! - 1);
    const text = this.trimmedText();
    if (text === undefined) throw this.error("this is not UTF-8 text. Save it as UTF-8.");
    return text;
  }

  /** Whether a cell begins with a digit. */
  startsWithDigit(column: number): boolean {
    return column < this.cells && (this.bytes[this.starts[column]!]! - 48) >>> 0 < 10;
  }

  /** Reads a cell's time if `reader` can do so from its bytes. */
  readPlainTime(column: number, reader: TimeReader, day: string, into: Instant): boolean {
    if (column >= this.cells) return false;
    this.trim(this.starts[column]!, this.starts[column + 1]! - 1);
    return reader.readBytes(this.bytes, this.from, this.to, day, into);
  }

  private errorInNextRow(problem: string): Error {
    this.line++;
    return this.error(problem);
  }

  /** The place of the delimiter or line feed after a cell, or -1 if its quote is still open at the last byte. */
  private endOfCell(start: number): number {
    const { bytes, delimiter } = this;
    let at = start;
    while (bytes[at] === SPACE) at++;
    let breaks = 0;
    // A doubled quote closes and opens again.
    for (; bytes[at] === QUOTE; at++) {
      while (++at < bytes.length && bytes[at] !== QUOTE) if (bytes[at] === LF) breaks++;
      if (at === bytes.length) return -1;
    }
    for (let byte = bytes[at]!; byte !== delimiter && byte !== LF;) byte = bytes[++at]!;
    if (breaks > 0) {
      const { layout } = this;
      if (bytes.toString("latin1", start, at).split(layout.delimiter).length > layout.delimitersInRow) {
        throw this.errorInNextRow(OPEN_QUOTE);
      }
      this.breaks += breaks;
    }
    return at;
  }

  /** As `endOfCell`, for the row's last cell. */
  private endOfRow(at: number): number {
    const { bytes } = this;
    if (this.nextQuote < at) this.nextQuote = (bytes.indexOf(QUOTE, at) + 1 || bytes.length + 1) - 1;
    let end = bytes.indexOf(LF, at);
    if (end < this.nextQuote) return end;
    while ((end = this.endOfCell(at)) >= 0 && bytes[end] !== LF) at = end + 1;
    return end;
  }

  private trim(from: number, to: number): void {
    const { bytes } = this;
    while (from < to && isBlank(bytes[from]!)) from++;
    while (from < to && isBlank(bytes[to - 1]!)) to--;
    const isQuoted = to - from > 1 && bytes[from] === QUOTE && bytes[to - 1] === QUOTE;
    this.from = isQuoted ? from + 1 : from;
    this.to = isQuoted ? to - 1 : to;
  }

  /** Undefined if it is not UTF-8. */
  private trimmedText(): string | undefined {
    const { bytes, from, to } = this;
    const ascii = asciiOf(bytes, from, to);
    if (ascii === undefined && !isUtf8(bytes.subarray(from, to))) return undefined;
    const text = ascii ?? bytes.toString("utf8", from, to).trim();
    return from > 0 && bytes[from - 1] === QUOTE ? text.replaceAll('""', '"').trim() : text;
  }

  private readUnusualNumber(column: number, start: number, end: number): void {
    const { values } = this;
    this.trim(start, end);
    if (this.from === this.to) values[column] = NaN;
    else if (readDecimal(this.bytes, this.from, this.mark, values, column) !== this.to) {
      const text = this.trimmedText();
      values[column] = text === undefined ? Infinity : numberOf(text, this.layout.mark);
      this.faulty ||= Math.abs(values[column]) === Infinity;
    }
  }
}
