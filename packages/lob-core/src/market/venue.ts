/** From one clock time up to another, in seconds after local midnight. It spans midnight if the second is earlier. */
export type Hours = [from: number, to: number];

export interface Venue {
  name: string;
  /** An IANA name. */
  timeZone: string;
  /** Regular trading sessions, in order, or null on a 24-hour venue. */
  sessions: Hours[] | null;
}

const HOUR = 3600;

export const US_EQUITIES: Venue = {
  name: "US equities",
  timeZone: "America/New_York",
  sessions: [[9.5 * HOUR, 16 * HOUR]],
};

export const CME: Venue = { name: "CME Globex", timeZone: "America/Chicago", sessions: [[17 * HOUR, 16 * HOUR]] };

export const A_SHARES: Venue = {
  name: "China A-shares",
  timeZone: "Asia/Shanghai",
  sessions: [
    [9.5 * HOUR, 11.5 * HOUR],
    [13 * HOUR, 15 * HOUR],
  ],
};

export function allDayVenue(name: string, timeZone = "UTC"): Venue {
  return { name, timeZone, sessions: null };
}
