import type { Instant } from "./events.js";

export const SECONDS_PER_DAY = 86_400;
/** Every zone changes its clocks on a quarter of an hour. */
const QUARTER_HOUR = 900;

/** Local time in one zone, whatever the machine's own. */
export class Clock {
  private static readonly clocks = new Map<string, Clock>();
  private readonly format: Intl.DateTimeFormat | null;
  private readonly offsets = new Map<number, number>();

  static of(timeZone: string): Clock {
    if (!Clock.clocks.has(timeZone)) Clock.clocks.set(timeZone, new Clock(timeZone));
    return Clock.clocks.get(timeZone)!;
  }

  private constructor(timeZone: string) {
    this.format =
      timeZone === "UTC" ? null : new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  }

  /** The seconds by which the zone is ahead of UTC at an epoch second. */
  offsetAt(seconds: number): number {
    if (!this.format) return 0;
    const quarter = Math.floor(seconds / QUARTER_HOUR);
    let offset = this.offsets.get(quarter);
    if (offset === undefined) {
      const text = /[+-]\d\d:\d\d/.exec(this.format.format(1000 * seconds))?.[0] ?? "Z";
      offset = 0 - Date.parse(`1970-01-01T00:00${text}`) / 1000;
      this.offsets.set(quarter, offset);
    }
    return offset;
  }

  secondOfDay(seconds: number): number {
    return (seconds + this.offsetAt(seconds) + SECONDS_PER_DAY) % SECONDS_PER_DAY;
  }

  /** YYYY-MM-DD. */
  day(seconds: number): string {
    return new Date(1000 * (seconds + this.offsetAt(seconds))).toISOString().slice(0, 10);
  }

  /** The epoch second at which the zone's clocks show what UTC's show at `local`. */
  epochOf(local: number): number {
    return local - this.offsetAt(local - this.offsetAt(local));
  }
}

/** The epoch second from which a zone's clock times of `day` (YYYY-MM-DD) count, at the offset in force at noon. */
export function midnightIn(timeZone: string, day: string): number {
  const noon = SECONDS_PER_DAY / 2;
  return Clock.of(timeZone).epochOf(Date.parse(day) / 1000 + noon) - noon;
}

export function isCalendarDay(day: string): boolean {
  const time = Date.parse(day);
  return Number.isFinite(time) && new Date(time).toISOString().slice(0, 10) === day;
}

/** Sets `into` to a number of seconds, with decimals, after a whole epoch second. */
export function setSecondsAfter(start: number, seconds: number, into: Instant): void {
  const whole = Math.floor(seconds);
  into.seconds = start + whole;
  into.nanos = Math.min(Math.round((seconds - whole) * 1e9), 999_999_999);
}

const ISO_TIME = /^(\d{4}-\d\d-\d\d[T ]\d\d:\d\d):([0-5]\d)(?:[.,](\d{1,9}))?(Z|[+-]\d\d:?\d\d|)$/;
/** Times come in order, so a date is parsed about once a minute. */
const lastMinute = { text: "", zone: "", seconds: NaN };

/** Sets `into` from ISO text, which is UTC unless it has an offset. False if the text is no such time. */
export function parseIsoTime(text: string, into: Instant): boolean {
  const parts = ISO_TIME.exec(text);
  if (!parts) return false;
  const [, minute = "", second, decimals = "", zone = ""] = parts;
  if (minute !== lastMinute.text || zone !== lastMinute.zone) {
    const seconds = Date.parse(`${minute.replace(" ", "T")}${zone || "Z"}`) / 1000;
    if (Number.isNaN(seconds) || !isCalendarDay(minute.slice(0, 10))) return false;
    Object.assign(lastMinute, { text: minute, zone, seconds });
  }
  into.seconds = lastMinute.seconds + Number(second);
  into.nanos = Number(decimals) * 10 ** (9 - decimals.length);
  return true;
}

/** Negative when `a` is the earlier. */
export function compareInstants(a: Instant, b: Instant): number {
  return a.seconds - b.seconds || a.nanos - b.nanos;
}

export function epochNanos({ seconds, nanos }: Instant): bigint {
  return BigInt(seconds) * 1_000_000_000n + BigInt(nanos);
}

/** For times from 1970 on. */
export function instantOf(nanos: bigint): Instant {
  return { seconds: Number(nanos / 1_000_000_000n), nanos: Number(nanos % 1_000_000_000n) };
}

/** ISO UTC, with three, six or nine decimals as needed. */
export function isoTime({ seconds, nanos }: Instant): string {
  const decimals = String(nanos)
    .padStart(9, "0")
    .replace(/(000){1,2}$/, "");
  return `${new Date(1000 * seconds).toISOString().slice(0, -4)}${decimals}Z`;
}
