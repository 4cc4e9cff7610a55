/** What sets one simulated stock apart from another. Prices are in ticks and sizes in lots. */
export interface Stock {
  name: string;
  openingPrice: number;
  /** The length at which a queue's cancellations balance its new orders. */
  typicalQueue: number;
  /** The spread at which orders inside it are as common as the moves that widen it. */
  typicalSpread: number;
  /** The chance that an order opens a level at an empty price; below 1, the book has gaps. */
  density: number;
}

export const TICKS_PER_DOLLAR = 100;
export const SHARES_PER_LOT = 100;

export const stocks = {
  "large-tick": { name: "SIM-LARGE", openingPrice: 3000, typicalQueue: 12, typicalSpread: 1, density: 1 },
  "small-tick": { name: "SIM-SMALL", openingPrice: 40_000, typicalQueue: 3, typicalSpread: 5, density: 0.4 },
} satisfies Record<string, Stock>;
