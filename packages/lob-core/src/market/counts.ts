import { formatCount } from "../errors.js";

/** What is counted for each instrument, and the warning that follows the number. Null marks what is ordinary. */
const WARNINGS = {
  books: null,
  trades: null,
  hiddenTrades: null,
  offExchangeTrades: null,
  absentLevels: null,
  againstQuote: null,
  oneSided: "books with an empty side were left out.",
  locked: "locked books were left out.",
  crossed: "crossed books were left out.",
  stepsBack: "events step back in time, and were given the latest time before them.",
  unknownOrders: "records name an order that is not in the book.",
  beforeSnapshot: "updates came while no snapshot was in force, and were left out.",
  gaps: "gaps or reconnections each ended a segment.",
  halts: "trading halts each ended a segment.",
  duringHalts: "events during trading halts were left out.",
  lostTrades: "trades are missing, going by the trade ids.",
  suspicious: "records are marked as doubtful by their vendor, and were kept.",
  signedByQuote: "trades name no aggressor, and were signed against the earlier quote.",
  unsignedTrades: "trades name no aggressor, and were at the mid or had no earlier quote.",
};

export type Counts = Record<keyof typeof WARNINGS, number>;

const NAMES = Object.keys(WARNINGS) as (keyof Counts)[];

export const noCounts = (): Counts => Object.fromEntries(NAMES.map((name) => [name, 0])) as Counts;

/** One warning for each kind of oddity, over all instruments. */
export function countWarnings(all: Counts[]): string[] {
  return NAMES.flatMap((name) => {
    const total = all.reduce((sum, counts) => sum + counts[name], 0);
    return total > 0 && WARNINGS[name] ? `${formatCount(total)} ${WARNINGS[name]}` : [];
  });
}
