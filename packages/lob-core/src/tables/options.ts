export const decimalMarks = ["point", "comma"] as const;
export const dateOrders = ["dmy", "mdy", "ymd"] as const;
export const timeUnits = ["s", "ms", "us", "ns", "hhmmss", "hhmmssmmm", "spreadsheet"] as const;
export const tradeSides = ["taker", "maker", "ignore"] as const;

/** What settles a table that can be read in more than one way. Each is the command-line option of its name. */
export interface TableOptions {
  decimal?: (typeof decimalMarks)[number];
  dateOrder?: (typeof dateOrders)[number];
  /** Of times that carry no offset: an IANA name or an offset such as +08:00. */
  timeZone?: string;
  /** Of times that are bare numbers, and too small to count from 1970. */
  timeUnit?: (typeof timeUnits)[number];
  timeColumn?: string;
  instrumentColumn?: string;
  /** Whose side a trades table's `side` column gives. */
  tradeSide?: (typeof tradeSides)[number];
  /** Seconds without a row that end a segment. */
  maxGap?: number;
}
