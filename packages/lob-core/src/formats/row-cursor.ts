import type { Entry } from "../files/entries.js";
import { FieldScanner } from "../files/field-scanner.js";
import { closing } from "../files/lines.js";
import type { Instant } from "../market/events.js";
import type { Tapes } from "../market/market.js";
import { mergeInTime, type Cursor } from "../market/merge.js";

/** A text file of one event a row. */
export abstract class RowCursor implements Cursor {
  readonly time: Instant = { seconds: 0, nanos: 0 };
  readonly scanner: FieldScanner;
  protected readonly tapes: Tapes;
  private readonly rowType: string;
  private rows = 0;
  private readonly where = (): string => this.scanner.where();

  constructor(entry: Entry, rowType: string, tapes: Tapes) {
    this.scanner = new FieldScanner(entry);
    this.rowType = rowType;
    this.tapes = tapes;
  }

  /** Reads the header. */
  abstract open(): Promise<unknown>;
  /** Sets `time` from the scanner's row. */
  protected abstract arrive(): void;
  protected abstract playRow(): void;
  protected finish(): void {}

  next(): boolean | Promise<boolean> {
    if (!this.scanner.hasRow()) return this.readOn();
    this.scanner.readRow();
    this.rows++;
    this.arrive();
    return true;
  }

  play(): void {
    this.tapes.where = this.where;
    this.playRow();
  }

  private async readOn(): Promise<boolean> {
    if (await this.scanner.refill()) return this.next();
    this.finish();
    this.tapes.countRows(this.rowType, this.rows);
    return false;
  }
}

/** Plays files together in time order. List trades before books. */
export function playTogether(cursors: RowCursor[]): Promise<void> {
  return closing(
    cursors.map(({ scanner }) => scanner),
    async () => {
      for (const cursor of cursors) await cursor.open();
      await mergeInTime(cursors);
    },
  );
}
