// One table's rows as checked numbers.
import { POWERS_OF_TEN } from "../files/cells.js";
import type { TradeKind } from "../market/events.js";
import type { WideEntry } from "./formats.js";
import type { TableOptions } from "./options.js";
import type { Batch, Fields, SavedTable } from "./read.js";
import type { TradeLayout } from "./wide-columns.js";
import type { OpenTables } from "./wide-open.js";
import { checkKeys, keyFields, type KeyBatch } from "./wide-survey.js";

/** A batch, until the next is read. */
export interface Rows {
  time: BigInt64Array;
  /** The index of each row's instrument, or -1 for one that is not read. */
  instrument: Float64Array;
  /** NaN where the table does not number its segments. */
  segment: Float64Array;
  /**
   * Of books: ask price, ask size, bid price and bid size for each level.
   * Of trades: price, size, the aggressor's sign, and the index in TRADE_KINDS.
   */
  values: Float64Array[];
}

export const TRADE_KINDS: TradeKind[] = ["visible", "hidden", "offExchange"];

const SIGNS = new Map([
  ...["buy", "b", "buyer", "bid", "bot", "1", "+1", "1.0", "true", "买"].map((word) => [word, 1] as const),
  ...["sell", "s", "seller", "ask", "a", "offer", "sld", "-1", "-1.0", "2", "2.0", "false", "卖"].map(
    (word) => [word, -1] as const,
  ),
  ...["", "unknown", "none", "n", "u", "na", "nan", "null", "0", "0.0"].map((word) => [word, 0] as const),
]);

const SCALES = [...POWERS_OF_TEN.subarray(0, 16)];

/** Undoes a trip through float32, which turns 236.47 into 236.470001220703. */
class Float32Repair {
  private needed = false;

  apply(columns: Float64Array[]): void {
    let { needed } = this;
    for (const column of columns) {
      for (let row = 0; row < column.length; row++) {
        const value = column[row]!;
        if ((value & 0xff_ffff) === value) continue;
        if (Math.abs(Math.fround(value) - value) > 1e-14 * Math.abs(value)) return;
        // Prices in halves or 256ths are exact in float32 too, but short.
        needed ||= Math.abs(value * 4 - Math.round(value * 4)) > 0 && Number(value.toPrecision(12)) !== value;
      }
    }
    this.needed = needed;
    for (const column of needed ? columns : []) {
      for (let row = 0; row < column.length; row++) column[row] = shortest(Math.fround(column[row]!));
    }
  }
}

/** The decimal of fewest digits that float32 stores as `value`. */
function shortest(value: number): number {
  for (const scale of SCALES) {
    const rounded = Math.round(value * scale) / scale;
    if (Math.fround(rounded) === value) return rounded;
  }
  return value;
}

/** A fault in a batch's row, and the value column that it is in. */
interface Fault {
  row: number;
  column: number;
  problem: string;
}

/** Gives absent levels price NaN and size 0, and moves them behind the others. Returns the first fault. */
function settleLevels(values: Float64Array[], levels: number, rows: number): Fault | undefined {
  for (let row = 0; row < rows; row++) {
    for (let side = 0; side < 4; side += 2) {
      const outward = side === 0 ? 1 : -1;
      let kept = side;
      let inner = NaN;
      for (let column = side; column < 4 * levels; column += 4) {
        const price = values[column]![row]!;
        const size = values[column + 1]![row]!;
        if (size > 0 && Math.abs(price) > 0) {
          if ((price - inner) * outward <= 0) {
            const rule = side === 0 ? "Asks must rise" : "Bids must fall";
            return {
              row,
              column,
              problem: `is ${price}, after ${inner} at the level before. ${rule} from the best level on.`,
            };
          }
          inner = price;
          if (kept !== column) {
            values[kept]![row] = price;
            values[kept + 1]![row] = size;
          }
          kept += 4;
        } else if (size < 0) return { row, column: column + 1, problem: `is ${size}, but a size cannot be negative.` };
        else if (size > 0 && price !== 0) return { row, column, problem: "is missing, though its level has a size." };
        else if (size !== 0 && Math.abs(price) > 0) {
          return { row, column: column + 1, problem: "is missing, though its level has a price." };
        }
      }
      for (; kept < 4 * levels; kept += 4) {
        values[kept]![row] = NaN;
        values[kept + 1]![row] = 0;
      }
    }
  }
  return undefined;
}

/** Turns a table's batches into `Rows.values`. */
interface ValueReader {
  fields: Fields;
  read(batch: Batch<Fields>): Promise<Float64Array[]>;
}

function bookReader(table: SavedTable, indexes: number[]): ValueReader {
  const repairs = [new Float32Repair(), new Float32Repair()];
  return {
    fields: Object.fromEntries(indexes.map((index) => [`c${index}`, { number: index }])),
    async read({ rows, rowIds, columns }) {
      const values = indexes.map((index) => columns[`c${index}`] as unknown as Float64Array);
      for (const [field, repair] of repairs.entries()) repair.apply(values.filter((_, at) => at % 2 === field));
      const fault = settleLevels(values, indexes.length / 4, rows);
      if (fault)
        throw await table.error(rowIds[fault.row]!, `${table.header.labels[indexes[fault.column]!]} ${fault.problem}`);
      return values;
    },
  };
}

function tradeReader(table: SavedTable, layout: TradeLayout, { tradeSide }: TableOptions): ValueReader {
  const side = tradeSide === "ignore" ? undefined : layout.side;
  const flip = (tradeSide ?? layout.sideOf) === "maker" ? -1 : 1;
  const repairs = [new Float32Repair(), new Float32Repair()];
  const { labels } = table.header;
  /** How the table tells sides, as its first rows show. */
  let style: { zeroSells: boolean; signedSizes: boolean } | undefined;
  return {
    fields: {
      price: { number: layout.price },
      size: { number: layout.size },
      ...(side !== undefined && { sides: { text: side } }),
      ...(layout.tradeKind !== undefined && { kinds: { text: layout.tradeKind } }),
    },
    async read({ rows, rowIds, columns }) {
      const { price, size, sides, kinds } = columns as unknown as Record<"price" | "size", Float64Array> &
        Record<"sides" | "kinds", string[] | undefined>;
      [price, size].forEach((column, field) => repairs[field]!.apply([column]));
      style ??= {
        zeroSells: sides?.every((word) => /^[01](\.0)?$/.test(word)) ?? false,
        signedSizes: !sides && tradeSide !== "ignore" && size.some((value) => value < 0),
      };
      const [signs, kindIndexes] = [new Float64Array(rows), new Float64Array(rows)];
      for (let row = 0; row < rows; row++) {
        const word = sides?.[row]!.toLowerCase() ?? "";
        const sign = style.signedSizes
          ? Math.sign(size[row]!)
          : style.zeroSells && word[0] === "0"
            ? -1
            : SIGNS.get(word);
        const missing = Number.isNaN(size[row]) ? layout.size : Math.abs(price[row]!) > 0 ? undefined : layout.price;
        if (missing !== undefined) throw await table.error(rowIds[row]!, `${labels[missing]} is missing.`);
        if (sign === undefined) {
          const remedy = "Use --trade-side ignore to sign trades against the quotes.";
          throw await table.error(
            rowIds[row]!,
            `${labels[side!]} holds ${JSON.stringify(word.slice(0, 40))}, which is neither buy nor sell. ${remedy}`,
          );
        }
        signs[row] = flip * sign + 0;
        size[row] = Math.abs(size[row]!);
        if (kinds) kindIndexes[row] = Math.max(0, TRADE_KINDS.indexOf(kinds[row] as TradeKind));
      }
      return [price, size, signs, kindIndexes];
    },
  };
}

/** `indexOf` takes an instrument as the table or its path names it. Books are read to `levels` levels. */
export async function* tableRows(
  entry: WideEntry,
  tables: OpenTables,
  levels: number,
  indexOf: (instrument: string) => number,
  warn: (warning: string) => void,
): AsyncGenerator<Rows> {
  const { notes } = entry;
  const table = await tables.open(entry);
  try {
    const reader =
      notes.kind === "books"
        ? bookReader(table, notes.levels.slice(0, 4 * levels))
        : tradeReader(table, notes, tables.options);
    const withSegment = notes.segment !== undefined && { segment: { number: notes.segment } };
    for await (const batch of table.read(
      { ...keyFields(entry), ...withSegment, ...reader.fields },
      { overwrite: true },
    )) {
      const {
        time,
        instrument: names,
        segment = new Float64Array(batch.rows).fill(NaN),
      } = batch.columns as unknown as KeyBatch;
      await checkKeys(table, notes, batch.rowIds, time, names);
      const instrument = new Float64Array(batch.rows);
      if (!names) instrument.fill(indexOf(notes.named!));
      for (let row = 0; names && row < names.length; row++) {
        instrument[row] = row > 0 && names[row] === names[row - 1] ? instrument[row - 1]! : indexOf(names[row]!);
      }
      yield { time, instrument, segment, values: await reader.read(batch) };
    }
    table.warnings.forEach(warn);
  } finally {
    tables.release(table);
  }
}
