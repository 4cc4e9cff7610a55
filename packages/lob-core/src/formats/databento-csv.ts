import type { Entry } from "../files/entries.js";
import { FieldScanner, headerWith } from "../files/field-scanner.js";
import { FlatBook } from "../market/flat-book.js";
import { ACTIONS, DatabentoRecord, PRICE_UNITS, SIDES, UNDEFINED_PRICE, type RecordFile } from "./databento-record.js";

const COLUMNS = ["ts_recv", "publisher_id", "instrument_id", "action", "side", "price", "size", "flags"];
const LEVEL_COLUMNS = ["ask_px", "ask_sz", "bid_px", "bid_sz"];
/** In units of 1e-9 this is a tenth of a cent, and in currency it is more than any share or contract costs. */
const LEAST_FIXED_PRICE = 1e6;

export async function isDatabentoCsv(entry: Entry): Promise<boolean> {
  const names = await headerWith(entry, COLUMNS);
  return !!names && (names.includes("order_id") || names.includes("bid_px_01"));
}

export class DatabentoCsv implements RecordFile {
  readonly record = new DatabentoRecord();
  readonly skipped = 0;
  private readonly scanner: FieldScanner;
  private columns: number[] = [];
  private readonly levelColumns: number[] = [];
  private orderColumn = -1;
  /** Prices are decimals or whole units of 1e-9, by an option of the export. The first one tells. */
  private priceUnits = 0;

  constructor(entry: Entry) {
    this.scanner = new FieldScanner(entry);
  }

  async open(): Promise<void> {
    const { scanner } = this;
    await scanner.readHeader(COLUMNS);
    this.columns = COLUMNS.map((name) => scanner.column(name));
    for (let level = 0; ; level++) {
      const names = LEVEL_COLUMNS.map((name) => `${name}_${String(level).padStart(2, "0")}`);
      if (!scanner.has(names[0]!)) break;
      this.levelColumns.push(...names.map((name) => scanner.column(name)));
    }
    if (this.levelColumns.length > 0) this.record.book = new FlatBook(this.levelColumns.length / 4);
    else this.orderColumn = scanner.column("order_id");
  }

  read(): boolean {
    const { scanner, record, columns, levelColumns } = this;
    if (!scanner.hasRow()) return false;
    scanner.readRow();
    scanner.time(columns[0]!, record.time);
    record.publisher = scanner.wholeNumber(columns[1]!);
    record.instrumentId = scanner.wholeNumber(columns[2]!);
    record.action = ACTIONS[scanner.choice(columns[3]!, ACTIONS)]!;
    record.side = scanner.choice(columns[4]!, SIDES);
    record.price = this.price(columns[5]!);
    record.size = scanner.wholeNumber(columns[6]!);
    record.flags = scanner.wholeNumber(columns[7]!);
    if (!record.book) record.orderId = scanner.id(this.orderColumn);
    for (let at = 0; record.book && at < levelColumns.length; at += 2) {
      record.book.cells[at] = this.price(levelColumns[at]!);
      record.book.cells[at + 1] = scanner.wholeNumber(levelColumns[at + 1]!);
    }
    return true;
  }

  private price(column: number): number {
    const price = this.scanner.optionalNumber(column);
    if (!(price < UNDEFINED_PRICE)) return NaN;
    if (price === 0) return 0;
    this.priceUnits ||= Math.abs(price) >= LEAST_FIXED_PRICE && Number.isInteger(price) ? PRICE_UNITS : 1;
    return price / this.priceUnits;
  }

  symbol(): string | undefined {
    return (this.scanner.has("symbol") && this.scanner.text(this.scanner.column("symbol"))) || undefined;
  }

  refill(): Promise<boolean> {
    return this.scanner.refill();
  }

  where(): string {
    return this.scanner.where();
  }

  close(): Promise<void> {
    return this.scanner.close();
  }
}
