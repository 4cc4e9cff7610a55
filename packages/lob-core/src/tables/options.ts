import { A_SHARES, CME, US_EQUITIES } from "../market/venue.js";

export const decimalMarks = ["point", "comma"] as const;
export const dateOrders = ["dmy", "mdy", "ymd"] as const;
export const timeUnits = ["s", "ms", "us", "ns", "hhmmss", "hhmmssmmm", "spreadsheet"] as const;
export const tradeSides = ["taker", "maker", "ignore"] as const;
export const venues = { "us-equities": US_EQUITIES, cme: CME, "a-shares": A_SHARES };

/** Unless `maxGap` is set, no shorter silence ends a segment. */
export const SHORTEST_GAP_SECONDS = 300;

/** What settles a table that can be read in more than one way. Each is the command-line option of its name. */
export type TableOptions = {
  decimal?: (typeof decimalMarks)[number];
  dateOrder?: (typeof dateOrders)[number];
  /** Gives the trading hours, and the time zone unless that is set. */
  venue?: keyof typeof venues;
  /** An IANA name, for times that carry no offset. */
  timeZone?: string;
  /** Of times that are bare numbers, and either fit a day in this unit or are too small to count from 1970. */
  timeUnit?: (typeof timeUnits)[number];
  timeColumn?: string;
  instrumentColumn?: string;
  /** Whose side a trades table's `side` column gives. */
  tradeSide?: (typeof tradeSides)[number];
  /** Seconds without a sound book that end a segment. */
  maxGap?: number;
};
