import { ASK, type BookView, type Side } from "./events.js";

const PAGE_LEVELS = 32;

/** A run of neighbouring levels, as key and size in turn, with keys ascending. */
class Page {
  readonly cells = new Float64Array(2 * PAGE_LEVELS);
  /** Cells in use. */
  length = 0;

  /** The cell of the first key that is at least `key`. The search starts at the top, where most changes are. */
  find(key: number): number {
    const { cells } = this;
    let at = this.length;
    while (at >= 8 && cells[at - 8]! >= key) at -= 8;
    while (at > 0 && cells[at - 2]! >= key) at -= 2;
    return at;
  }
}

/** One side's levels in ascending pages, so that a change deep in a book of 50,000 levels moves only a few. */
class Ladder {
  depth = 0;
  /** Only a lone page may be empty. */
  private readonly pages = [new Page()];
  /** The least key that belongs on each page. */
  private readonly floors = [-Infinity];

  /** The key (field 0) or size (field 1) of a level, counted from the top. */
  read(level: number, field: number): number {
    let index = this.pages.length - 1;
    let back = 2 * level + 2;
    while (back > this.pages[index]!.length) back -= this.pages[index--]!.length;
    const page = this.pages[index]!;
    return page.cells[page.length - back + field]!;
  }

  get(key: number): number {
    const page = this.pages[this.pageOf(key)]!;
    const at = page.find(key);
    return at < page.length && page.cells[at] === key ? page.cells[at + 1]! : 0;
  }

  set(key: number, size: number): boolean {
    const index = this.pageOf(key);
    const page = this.pages[index]!;
    const { cells, length } = page;
    const at = page.find(key);
    const present = at < length && cells[at] === key;
    if (present && size > 0) {
      cells[at + 1] = size;
    } else if (present) {
      for (let cell = at + 2; cell < length; cell++) cells[cell - 2] = cells[cell]!;
      page.length -= 2;
      this.depth--;
      if (page.length === 0 && this.depth > 0) this.drop(index);
    } else if (size > 0) {
      for (let cell = length - 1; cell >= at; cell--) cells[cell + 2] = cells[cell]!;
      cells[at] = key;
      cells[at + 1] = size;
      page.length += 2;
      this.depth++;
      if (page.length === cells.length) this.split(index);
    }
    return present;
  }

  private pageOf(key: number): number {
    const { floors } = this;
    let high = floors.length - 1;
    if (key >= floors[high]!) return high;
    let low = 0;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (floors[middle]! <= key) low = middle;
      else high = middle;
    }
    return low;
  }

  private split(index: number): void {
    const [lower, upper] = [this.pages[index]!, new Page()];
    upper.cells.set(lower.cells.subarray(PAGE_LEVELS));
    lower.length = upper.length = PAGE_LEVELS;
    this.pages.splice(index + 1, 0, upper);
    this.floors.splice(index + 1, 0, upper.cells[0]!);
  }

  private drop(index: number): void {
    this.pages.splice(index, 1);
    this.floors.splice(Math.max(index, 1), 1);
  }
}

/** A price-level book. Keys are bid prices and negated ask prices, so that on both sides the best is the highest. */
export class OrderBook implements BookView {
  private readonly ladders: [Ladder, Ladder] = [new Ladder(), new Ladder()];

  depth(side: Side): number {
    return this.ladders[side].depth;
  }

  price(side: Side, level: number): number {
    if (level >= this.depth(side)) return NaN;
    const key = this.ladders[side].read(level, 0);
    return side === ASK ? -key : key;
  }

  size(side: Side, level: number): number {
    return level < this.depth(side) ? this.ladders[side].read(level, 1) : 0;
  }

  sizeAt(side: Side, price: number): number {
    return this.ladders[side].get(side === ASK ? -price : price);
  }

  /** Sets a level's total size; 0 removes the level. Tells whether the level was there before. */
  set(side: Side, price: number, size: number): boolean {
    return this.ladders[side].set(side === ASK ? -price : price, size);
  }

  clear(): void {
    this.ladders.splice(0, 2, new Ladder(), new Ladder());
  }
}
