import type { BookView, Side } from "./events.js";

/** A book that comes whole: ask price, ask size, bid price and bid size for each level. An absent level has size 0. */
export class FlatBook implements BookView {
  readonly cells: Float64Array;
  private readonly priceUnits: number;

  /** A price is its cell divided by `priceUnits`. */
  constructor(levels: number, priceUnits = 1) {
    this.cells = new Float64Array(4 * levels);
    this.priceUnits = priceUnits;
  }

  price(side: Side, level: number): number {
    return this.size(side, level) > 0 ? this.cells[4 * level + 2 * side]! / this.priceUnits : NaN;
  }

  size(side: Side, level: number): number {
    const at = 4 * level + 2 * side + 1;
    return at < this.cells.length ? this.cells[at]! : 0;
  }

  /** Copies the first levels, with true prices, if both sides have that many. */
  copyIfFull(levels: number, target: Float64Array, start: number): boolean {
    const { cells, priceUnits } = this;
    const length = 4 * levels;
    if (length > cells.length) return false;
    for (let at = 0; at < length; at += 2) {
      if (!(cells[at + 1]! > 0)) return false;
      target[start + at] = cells[at]! / priceUnits;
      target[start + at + 1] = cells[at + 1]!;
    }
    return true;
  }

  /** The first price cell whose level is malformed or no further from the spread than the one before, or -1. */
  firstFault(lowestPrice = -Infinity): number {
    const { cells } = this;
    let at = 0;
    // Whole levels first, which is all that most books need.
    for (let ask = lowestPrice, bid = Infinity; at < cells.length; at += 4) {
      if (!(cells[at]! > ask && cells[at + 2]! < bid && cells[at + 1]! > 0 && cells[at + 3]! > 0)) break;
      ask = cells[at]!;
      bid = cells[at + 2]!;
      if (bid < lowestPrice) break;
    }
    for (; at < cells.length; at += 2) {
      if (cells[at + 1] === 0) continue;
      if (!(cells[at + 1]! > 0 && cells[at]! >= lowestPrice)) return at;
      if (at >= 4 && !(cells[at - 3]! > 0 && (at & 2 ? cells[at]! < cells[at - 4]! : cells[at]! > cells[at - 4]!)))
        return at;
    }
    return -1;
  }
}
