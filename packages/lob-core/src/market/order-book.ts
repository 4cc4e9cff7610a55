import { ASK, type BookView, type Side } from "./events.js";

/** A price-level book. Each side is sorted with its best price last, where nearly all changes happen. */
export class OrderBook implements BookView {
  /** Bid prices, and ask prices negated, so that both ascend. */
  private readonly keys: [number[], number[]] = [[], []];
  private readonly sizes: [number[], number[]] = [[], []];

  depth(side: Side): number {
    return this.keys[side].length;
  }

  price(side: Side, level: number): number {
    const key = this.keys[side].at(-1 - level) ?? NaN;
    return side === ASK ? -key : key;
  }

  size(side: Side, level: number): number {
    return this.sizes[side].at(-1 - level) ?? 0;
  }

  sizeAt(side: Side, price: number): number {
    const key = side === ASK ? -price : price;
    const index = firstAtLeast(this.keys[side], key);
    return this.keys[side][index] === key ? this.sizes[side][index]! : 0;
  }

  /** Sets a level's total size; 0 removes the level. */
  set(side: Side, price: number, size: number): void {
    const keys = this.keys[side];
    const sizes = this.sizes[side];
    const key = side === ASK ? -price : price;
    const index = firstAtLeast(keys, key);
    if (keys[index] !== key) {
      if (size <= 0) return;
      keys.splice(index, 0, key);
      sizes.splice(index, 0, size);
    } else if (size > 0) {
      sizes[index] = size;
    } else {
      keys.splice(index, 1);
      sizes.splice(index, 1);
    }
  }
}

function firstAtLeast(ascending: number[], key: number): number {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle]! < key) low = middle + 1;
    else high = middle;
  }
  return low;
}
