// Databento Binary Encoding, versions 1 to 3: a prelude, metadata, then little-endian records.
import { formatCount, InputError } from "../errors.js";
import { ByteReader } from "../files/byte-reader.js";
import { entryLabel, headOf, readEntry, type Entry } from "../files/entries.js";
import { Clock } from "../market/clock.js";
import type { Instant } from "../market/events.js";
import { FlatBook } from "../market/flat-book.js";
import { ACTIONS, DatabentoRecord, PRICE_UNITS, SIDES, UNDEFINED_PRICE, type RecordFile } from "./databento-record.js";

const NEWEST_VERSION = 3;
const PRELUDE_BYTES = 8;
const HEADER_BYTES = 16;
const LONGEST_RECORD = 4 * 255;
const MAX_METADATA_BYTES = 2 ** 29;
const MBO = { rtype: 160, bytes: 56 };
const MBP_10 = { rtype: 10, bytes: 368 };
const WORD = 2 ** 32;

const byLetter = (letters: readonly string[]): Int8Array =>
  Int8Array.from({ length: 256 }, (_, code) => letters.indexOf(String.fromCharCode(code).toLowerCase()));
const ACTION_BY_LETTER = byLetter(ACTIONS);
const SIDE_BY_LETTER = byLetter(SIDES);

export async function isDbn(entry: Entry): Promise<boolean> {
  const head = await headOf(entry);
  return head.toString("latin1", 0, 3) === "DBN" && head[3]! < 32;
}

/** The symbols of each instrument id, from one UTC date (as YYYYMMDD) up to another. */
type Symbols = Map<number, { symbol: string; from: number; to: number }[]>;

function symbolsIn(metadata: Buffer, version: number): Symbols {
  const width = version === 1 ? 22 : metadata.readUInt16LE(45);
  let at = 100;
  const word = (): number => metadata.readUInt32LE((at += 4) - 4);
  const text = (): string => metadata.toString("utf8", at, (at += width)).split("\0")[0]!;
  // A schema definition, and the symbols that were asked for, partly found and not found.
  for (const itemBytes of [1, width, width, width]) {
    const items = word();
    at += items * itemBytes;
  }
  const symbols: Symbols = new Map();
  for (let mappings = word(); mappings > 0; mappings--) {
    const symbol = text();
    for (let intervals = word(); intervals > 0; intervals--) {
      const [from, to, id] = [word(), word(), Number(text())];
      if (!symbols.has(id)) symbols.set(id, []);
      symbols.get(id)!.push({ symbol, from, to });
    }
  }
  return symbols;
}

/** Splits 64 bits of nanoseconds in exact steps of 16 bits, which is several times faster than a BigInt. */
function readTime(view: DataView, at: number, into: Instant): void {
  const upper = view.getUint32(at + 4, true) * 2 ** 16 + view.getUint16(at + 2, true);
  const whole = Math.floor(upper / 1e9);
  const lower = (upper - whole * 1e9) * 2 ** 16 + view.getUint16(at, true);
  const more = Math.floor(lower / 1e9);
  into.seconds = whole * 2 ** 16 + more;
  into.nanos = lower - more * 1e9;
}

function readPrice(view: DataView, at: number): number {
  const units = view.getInt32(at + 4, true) * WORD + view.getUint32(at, true);
  return units < UNDEFINED_PRICE ? units / PRICE_UNITS : NaN;
}

export class DatabentoDbn implements RecordFile {
  readonly record = new DatabentoRecord();
  skipped = 0;
  private readonly label: string;
  private readonly reader: ByteReader;
  private readonly book = new FlatBook(10);
  private symbols: Symbols = new Map();
  private view: DataView = new DataView(new ArrayBuffer(0));
  private at = 0;
  private records = 0;

  constructor(entry: Entry) {
    this.label = entryLabel(entry);
    this.reader = new ByteReader(readEntry(entry));
  }

  async open(): Promise<void> {
    try {
      const prelude = await this.reader.read(PRELUDE_BYTES);
      const [version, length] = [prelude[3]!, prelude.readUInt32LE(4)];
      if (version > NEWEST_VERSION) {
        throw new InputError(`${this.label} is DBN version ${version}, but 1 to ${NEWEST_VERSION} can be read.`);
      }
      if (length > MAX_METADATA_BYTES) throw new InputError(`${this.label} has metadata past the limit of 512 MB.`);
      this.symbols = symbolsIn(await this.reader.read(length), version);
    } catch (error) {
      throw error instanceof InputError ? error : new InputError(`${this.label} is cut or damaged in its metadata.`);
    }
  }

  read(): boolean {
    const { view } = this;
    while (this.at < view.byteLength) {
      const { at } = this;
      const length = 4 * view.getUint8(at);
      if (at + length > view.byteLength) break;
      this.records++;
      const rtype = length < HEADER_BYTES ? MBO.rtype : view.getUint8(at + 1);
      const layout = rtype === MBO.rtype ? MBO : rtype === MBP_10.rtype ? MBP_10 : undefined;
      if (layout && length < layout.bytes) throw this.error(`a record of ${length} bytes is too short.`);
      this.at += length;
      if (layout) {
        this.record.publisher = view.getUint16(at + 2, true);
        this.record.instrumentId = view.getUint32(at + 4, true);
        if (layout === MBO) this.readOrder(at);
        else this.readLevels(at);
        return true;
      }
      this.skipped++;
    }
    return false;
  }

  private readOrder(at: number): void {
    const { view, record } = this;
    const id = view.getUint32(at + 20, true) * WORD + view.getUint32(at + 16, true);
    record.orderId = id <= Number.MAX_SAFE_INTEGER ? id : String(view.getBigUint64(at + 16, true));
    record.book = null;
    this.readEvent(at + 24, at + 38, at + 36, at + 40);
  }

  private readLevels(at: number): void {
    const { view } = this;
    const { cells } = (this.record.book = this.book);
    for (let cell = 0, level = at + 48; cell < cells.length; cell += 4, level += 32) {
      cells[cell] = readPrice(view, level + 8);
      cells[cell + 1] = view.getUint32(level + 20, true);
      cells[cell + 2] = readPrice(view, level);
      cells[cell + 3] = view.getUint32(level + 16, true);
    }
    this.readEvent(at + 16, at + 28, at + 30, at + 32);
  }

  /** Takes the offsets of these fields. The size follows the price, and the side the action. */
  private readEvent(price: number, action: number, flags: number, time: number): void {
    const { view, record } = this;
    const actionIndex = ACTION_BY_LETTER[view.getUint8(action)]!;
    record.side = SIDE_BY_LETTER[view.getUint8(action + 1)]!;
    if (actionIndex < 0 || record.side < 0) throw this.error("the action or side is unknown.");
    if (view.getInt32(time + 4, true) < 0) throw this.error("ts_recv is undefined.");
    record.action = ACTIONS[actionIndex]!;
    record.price = readPrice(view, price);
    record.size = view.getUint32(price + 8, true);
    record.flags = view.getUint8(flags);
    readTime(view, time, record.time);
  }

  async refill(): Promise<boolean> {
    this.reader.skip(this.at);
    const bytes = await this.reader.peek(LONGEST_RECORD);
    [this.view, this.at] = [new DataView(bytes.buffer, bytes.byteOffset, bytes.length), 0];
    if (bytes.length > 0 && bytes.length < 4 * bytes[0]!) throw this.error("the next record is cut short.");
    return bytes.length > 0;
  }

  symbol(): string | undefined {
    const date = Number(Clock.of("UTC").day(this.record.time.seconds).replaceAll("-", ""));
    const known = this.symbols.get(this.record.instrumentId);
    return (known?.find(({ from, to }) => from <= date && date < to) ?? known?.[0])?.symbol;
  }

  where(): string {
    return `${this.label}, record ${formatCount(this.records)}`;
  }

  private error(problem: string): InputError {
    return new InputError(`${this.where()}: ${problem} The file is damaged.`);
  }

  close(): Promise<void> {
    return this.reader.close();
  }
}
