// Bars in the order that files give them, and then by stock.
import { barFields, type Bars } from "./bars.js";

type Field = (typeof barFields)[number];

export class BarStore {
  private readonly names: string[] = [];
  private readonly indexes = new Map<string, number>();
  private readonly batches: { stocks: Int32Array; columns: Partial<Record<Field, Float64Array>> }[] = [];

  indexOf(name: string): number {
    if (!this.indexes.has(name)) this.indexes.set(name, this.names.push(name) - 1);
    return this.indexes.get(name)!;
  }

  /** Keeps the arrays. `stocks` is from `indexOf`, or -1 to leave a bar out. A column that is absent is NaN. */
  add(stocks: Int32Array, columns: Partial<Record<Field, Float64Array>>): void {
    this.batches.push({ stocks, columns });
  }

  /** Empties the store a column at a time, so that the bars are never held twice. */
  byStock(): Map<string, Bars> {
    const starts = new Int32Array(this.names.length + 1);
    for (const { stocks } of this.batches) for (const stock of stocks) if (stock >= 0) starts[stock + 1]!++;
    for (let stock = 1; stock < starts.length; stock++) starts[stock]! += starts[stock - 1]!;
    const wholes = barFields.map((field) => this.takeColumn(field, starts));
    const barsOf = (stock: number): Bars =>
      Object.fromEntries(
        barFields.map((field, at) => [field, wholes[at]!.subarray(starts[stock], starts[stock + 1])]),
      ) as Bars;
    return new Map(this.names.map((name, stock) => [name, barsOf(stock)]));
  }

  private takeColumn(field: Field, starts: Int32Array): Float64Array {
    const [whole, next] = [new Float64Array(starts.at(-1)!), starts.slice()];
    for (const { stocks, columns } of this.batches) {
      const column = columns[field];
      columns[field] = undefined;
      for (let row = 0; row < stocks.length; row++) {
        if (stocks[row]! >= 0) whole[next[stocks[row]!]!++] = column ? column[row]! : NaN;
      }
    }
    return whole;
  }
}
