import { counted } from "../errors.js";

/** What is counted for each instrument, and its warning: for one, for several, and any shared end. Null is ordinary. */
const WARNINGS = {
  books: null,
  trades: null,
  hiddenTrades: null,
  offExchangeTrades: null,
  absentLevels: null,
  againstQuote: null,
  oneSided: ["book with an empty side was", "books with an empty side were", "left out"],
  locked: ["locked book was", "locked books were", "left out"],
  crossed: ["crossed book was", "crossed books were", "left out"],
  stepsBack: [
    "event steps back in time, and was given the latest time before it",
    "events step back in time, and were given the latest time before them",
  ],
  unknownOrders: ["record names", "records name", "an order that is not in the book"],
  beforeSnapshot: [
    "update came while no snapshot was in force, and was",
    "updates came while no snapshot was in force, and were",
    "left out",
  ],
  gaps: ["gap or reconnection", "gaps or reconnections each", "ended a segment"],
  halts: ["trading halt", "trading halts each", "ended a segment"],
  duringHalts: ["event during a trading halt was", "events during trading halts were", "left out"],
  lostTrades: ["trade is missing,", "trades are missing,", "going by the trade ids"],
  suspicious: [
    "record is marked as doubtful by its vendor, and was kept",
    "records are marked as doubtful by their vendor, and were kept",
  ],
  signedByQuote: [
    "trade names no aggressor, and was",
    "trades name no aggressor, and were",
    "signed against the earlier quote",
  ],
  unsignedTrades: [
    "trade names no aggressor, and was",
    "trades name no aggressor, and were",
    "at the mid or had no earlier quote",
  ],
};

export type Counts = Record<keyof typeof WARNINGS, number>;

const NAMES = Object.keys(WARNINGS) as (keyof Counts)[];

export const noCounts = (): Counts => Object.fromEntries(NAMES.map((name) => [name, 0])) as Counts;

/** One warning for each kind of oddity, over all instruments. */
export function countWarnings(all: Counts[]): string[] {
  return NAMES.flatMap((name) => {
    const total = all.reduce((sum, counts) => sum + counts[name], 0);
    const [one, several, ...end] = WARNINGS[name] ?? [];
    return total > 0 && one ? `${[counted(total, one, several), ...end].join(" ")}.` : [];
  });
}
