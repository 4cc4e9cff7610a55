import type { WideEntry } from "./formats.js";
import type { TableOptions } from "./options.js";
import { SavedTable } from "./read.js";
import { isWideTable } from "./wide-columns.js";

/** A table of books and its trades. */
const MOST_KEPT = 2;

/** Opens wide tables. The first few stay open, so that what one pass has unpacked serves the next. */
export class OpenTables {
  readonly options: TableOptions;
  private readonly kept = new Map<WideEntry, SavedTable>();

  constructor(options: TableOptions) {
    this.options = options;
  }

  async open(entry: WideEntry): Promise<SavedTable> {
    const table = this.kept.get(entry) ?? (await SavedTable.open(entry, isWideTable, this.options));
    if (this.kept.size < MOST_KEPT) this.kept.set(entry, table);
    return table;
  }

  release(table: SavedTable): void {
    if (![...this.kept.values()].includes(table)) table.close();
  }

  close(): void {
    for (const table of this.kept.values()) table.close();
  }
}
