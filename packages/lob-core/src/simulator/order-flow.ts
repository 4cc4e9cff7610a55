import { ASK, BID, type Side } from "../market/events.js";
import { OrderBook } from "../market/order-book.js";
import type { Random } from "../random.js";
import type { Stock } from "./stocks.js";

export const VISIBLE_LEVELS = 20;
const LONGEST_SWEEP = 4;
/** Levels held beyond the visible ones, so that a sweep never shows an empty level. */
const KEPT_LEVELS = VISIBLE_LEVELS + LONGEST_SWEEP + 1;

export interface FlowListener {
  changed(): void;
  /** In ticks and signed lots. */
  traded(price: number, lots: number): void;
}

const outward = (side: Side): number => (side === ASK ? 1 : -1);

/**
 * One stock's orders for a day: a queue-reactive book (Huang, Lehalle and Rosenbaum, 2015) hit by large parent
 * orders that are split into pieces of one sign (Lillo, Mike and Farmer, 2005).
 */
export class OrderFlow {
  readonly book = new OrderBook();
  /** In a burst, orders come faster and more of them trade. */
  inBurst = false;
  private readonly stock: Stock;
  private readonly predictable: boolean;
  private readonly random: Random;
  private readonly listener: FlowListener;
  private parent = { hits: ASK as Side, piecesLeft: 0 };

  constructor(stock: Stock, predictable: boolean, random: Random, listener: FlowListener) {
    this.stock = predictable ? stock : { ...stock, density: 1 };
    this.predictable = predictable;
    this.random = random;
    this.listener = listener;
    this.book.set(BID, stock.openingPrice, stock.typicalQueue);
    this.book.set(ASK, stock.openingPrice + stock.typicalSpread, stock.typicalQueue);
  }

  /** One order arrives. It may change several levels, or none. */
  step(): void {
    const { random } = this;
    this.restock(ASK);
    this.restock(BID);
    if (random.chance(this.inBurst ? 1 / 2500 : 1 / 7500)) this.inBurst = !this.inBurst;
    if (random.chance(this.inBurst ? 0.16 : 0.05)) this.marketOrder();
    else if (!this.predictable && random.chance(this.inBurst ? 0.2 : 0.03)) this.fairMove();
    else if (this.predictable && random.chance(this.improvementChance())) this.improve(this.eagerSide());
    else this.addOrCancel();
  }

  private restock(side: Side): void {
    const { book, stock, random } = this;
    while (book.depth(side) < KEPT_LEVELS) {
      let price = book.price(side, book.depth(side) - 1) + outward(side);
      while (!random.chance(stock.density)) price += outward(side);
      book.set(side, price, 1 + random.below(2 * stock.typicalQueue));
    }
    if (book.depth(side) > 2 * KEPT_LEVELS) book.set(side, book.price(side, book.depth(side) - 1), 0);
  }

  private lots(): number {
    return Math.floor(Math.min(this.random.pareto(1.7), 200));
  }

  private spread(): number {
    return this.book.price(ASK, 0) - this.book.price(BID, 0);
  }

  /** From −1 (only sellers wait) to 1 (only buyers). */
  private imbalance(): number {
    const [bid, ask] = [this.book.size(BID, 0), this.book.size(ASK, 0)];
    return (bid - ask) / (bid + ask);
  }

  /** The side whose traders press to trade: mostly that of the longer queue, and of the parent order. */
  private eagerSide(): Side {
    return this.random.chance(0.5 + 0.3 * this.imbalance() + (this.parent.hits === ASK ? 0.15 : -0.15)) ? BID : ASK;
  }

  private improvementChance(): number {
    const { typicalSpread } = this.stock;
    const room = this.spread() - 1;
    return Math.min(0.5, typicalSpread === 1 ? 0.3 * room : 0.04 * (room / typicalSpread) ** 2);
  }

  private improve(side: Side): void {
    const ticks = this.predictable ? 1 + this.random.below(Math.ceil((this.spread() - 1) / 3)) : 1;
    this.change(
      side,
      this.book.price(side, 0) - outward(side) * ticks,
      this.lots() + this.random.below(this.stock.typicalQueue / 3),
    );
  }

  /** Moves the mid half a tick by a coin toss. Without predictability nothing else moves it, so it is a martingale. */
  private fairMove(): void {
    const rises = this.random.chance(0.5);
    if (this.spread() > this.stock.typicalSpread) return this.improve(rises ? BID : ASK);
    const side = rises ? ASK : BID;
    this.change(side, this.book.price(side, 0), 0);
  }

  private marketOrder(): void {
    const { book, random } = this;
    if (this.parent.piecesLeft-- <= 0)
      this.parent = {
        hits: random.chance(0.5) ? ASK : BID,
        piecesLeft: Math.floor(Math.min(3 * random.pareto(1.5), 500)),
      };
    const side = random.chance(0.6) ? this.parent.hits : this.eagerSide() === BID ? ASK : BID;
    for (let wanted = this.lots(), sweep = 0; wanted > 0 && sweep < LONGEST_SWEEP; sweep++) {
      const [price, queue] = [book.price(side, 0), book.size(side, 0)];
      const filled = Math.min(wanted, this.removable(queue));
      if (filled === 0) return;
      this.listener.traded(price, outward(side) * filled);
      this.change(side, price, queue - filled);
      wanted -= filled;
    }
  }

  /** The longer a queue, the likelier that its next event is a cancellation. */
  private addOrCancel(): void {
    const { book, random, stock } = this;
    const side = random.chance(0.5) ? ASK : BID;
    const ticksAway = Math.min(Math.floor((random.exponential() * 2.5) / stock.density), VISIBLE_LEVELS - 1);
    const price = book.price(side, 0) + outward(side) * ticksAway;
    const queue = book.sizeAt(side, price);
    if (random.chance(queue / (queue + stock.typicalQueue))) {
      const cancelled = Math.min(this.lots(), this.removable(queue));
      if (cancelled > 0) this.change(side, price, queue - cancelled);
    } else if (queue > 0 || random.chance(stock.density ** 2)) this.change(side, price, queue + this.lots());
  }

  private removable(queue: number): number {
    return this.predictable ? queue : queue - 1;
  }

  private change(side: Side, price: number, lots: number): void {
    this.book.set(side, price, lots);
    this.listener.changed();
  }
}
