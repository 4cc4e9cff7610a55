// The released backtest's flaws, each a switch of its own.

export const modes = ["corrected", "as-released"] as const;
export type Mode = (typeof modes)[number];

/** Those that change what is traded, or what it is worth. */
export const tradingFlaws = {
  "sales-fund-buys": "a day's closing sales pay for that morning's buys",
  "unadjusted-holdings": "holdings gain nothing from splits and dividends",
  "no-price-limits": "stocks are bought at limit up and sold at limit down",
  "suspended-worth-0": "a holding without a price is worth 0",
  "shrinking-cash": "each buy takes its share of the cash then left",
  "last-lot-lingers": "a holding too small to halve is never sold by halves",
} as const;

export const flaws = {
  ...tradingFlaws,
  "other-features":
    "order flow is scored with the overnight change and without a floor on its deviation, unlike in training",
  "no-day-one": "the first day's return is left out",
  "benchmark-no-nights": "the equal-weight portfolio holds from the morning to the close only",
} as const;

export type Flaw = keyof typeof flaws;

export const flawsOf = (mode: Mode): Flaw[] => (mode === "corrected" ? [] : (Object.keys(flaws) as Flaw[]));
