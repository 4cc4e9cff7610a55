import type { Side } from "./events.js";
import { OrderBook } from "./order-book.js";

/** Digits stand for an id beyond 2^53. */
export type OrderId = number | string;

export interface Order {
  side: Side;
  price: number;
  size: number;
}

/** Resting orders, and the price levels that they add up to. Sizes are whole numbers, so the sums are exact. */
export class OrderByOrderBook {
  readonly levels = new OrderBook();
  readonly orders = new Map<OrderId, Order>();

  /** Adds an order, or gives a known one a new price and size. Tells whether it was known. */
  put(id: OrderId, side: Side, price: number, size: number): boolean {
    const known = this.cancel(id, Infinity);
    if (size > 0) {
      this.orders.set(id, { side, price, size });
      this.levels.set(side, price, this.levels.sizeAt(side, price) + size);
    }
    return known;
  }

  /** Takes `size` from an order, or all that it has if that is less. Tells whether it was known. */
  cancel(id: OrderId, size: number): boolean {
    const order = this.orders.get(id);
    if (!order) return false;
    const removed = Math.min(size, order.size);
    this.levels.set(order.side, order.price, this.levels.sizeAt(order.side, order.price) - removed);
    order.size -= removed;
    if (order.size === 0) this.orders.delete(id);
    return true;
  }

  clear(): void {
    this.orders.clear();
    this.levels.clear();
  }
}
