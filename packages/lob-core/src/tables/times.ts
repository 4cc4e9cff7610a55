// Times as people write them, to the nanosecond.
import { InputError } from "../errors.js";
import { readEpoch, SameMinute } from "../files/cell-bytes.js";
import { SECONDS_PER_DAY as DAY } from "../market/clock.js";
import type { Instant } from "../market/events.js";
import type { TableOptions } from "./options.js";
import { Zone } from "./zone.js";

/** 1980 to 2100. Within these, a count's size tells its unit. */
const [EARLIEST, LATEST] = [315_532_800, 4_102_444_800];
const UNIT_DIGITS = { s: 0, ms: 3, us: 6, ns: 9 };
const SPREADSHEET_DAYS_TO_1970 = 25_569;
/** Days that a table only numbers (D001) count from 2000-01-01. */
const NUMBERED_DAY_ZERO = Date.UTC(1999, 11, 31) / 1000;
/** Every day from 1905 to 2100. */
const MOST_DATES = 72_000;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

const DATE = /^(?:(\d{1,4})([-/. ])(\d\d?|[a-z]{3})\2(\d{4}|\d\d?)|(\d{4})(\d\d)(\d\d))(?:$|[TD_-]|,? +)/i;
const CLOCK =
  /^(?:0 days )?(?:(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+)|:(\d{3}))?)?|(\d\d)(\d\d)(\d\d)(?:\.(\d+))?) *([ap]m)? *(Z|UTC|GMT)?([+-]\d\d?(?::?\d\d)?)?$/i;
const NUMBER = /^(\d+)(?:[.,](\d*))?(?:e\+?(\d\d?))?$/i;

/** Matches a date that does not start with its year, and captures its first two parts. */
export const YEAR_LAST = /^(\d\d?)[-/](\d\d?)[-/]\d{4}/;

const nanosOf = (fraction = ""): number => (fraction === "" ? 0 : Number(fraction.slice(0, 9).padEnd(9, "0")));

/** Seconds east of UTC in "+08:00", "-0500" or "+8". */
function offsetOf(text: string): number {
  const digits = text.slice(1).replace(":", "");
  const [hours, minutes] = digits.length > 2 ? [digits.slice(0, -2), digits.slice(-2)] : [digits, "0"];
  return (text.startsWith("-") ? -1 : 1) * (Number(hours) * 3600 + Number(minutes) * 60);
}

export type Lacked = Record<"zone" | "date", boolean>;

/** Reads one column's cells, in file order. Its errors continue the sentence `column holds "…", `. */
export class TimeReader {
  /** What the cells so far have left unsaid. */
  readonly lacked: Lacked;
  readonly options: TableOptions;
  /** Where it is so fine that a count after midnight can have the size of an epoch time, the option's unit. */
  readonly fineUnit?: "us" | "ns";
  private readonly zone?: Zone;
  private previous = NaN;
  /** Most rows share the date of the row before. */
  private lastDay = { text: "\0", midnight: NaN };
  private lastDate = { text: "\0", midnight: NaN };
  /** Daily bars go through the same dates for each stock. */
  private readonly dates = new Map<string, bigint>();
  private readonly minute = new SameMinute();
  /** The cell that `read` took last, until `minute` has learnt it, and its day. */
  private lastCell = "";
  private dayOfCell = "";

  constructor(options: TableOptions, lacked: Lacked = { zone: false, date: false }) {
    this.options = options;
    this.lacked = lacked;
    if (options.timeUnit === "us" || options.timeUnit === "ns") this.fineUnit = options.timeUnit;
    if (options.timeZone !== undefined) this.zone = new Zone(options.timeZone);
  }

  /** Epoch nanoseconds. `day` is the date of a cell that has none. */
  read(cell: string, day: string): bigint {
    const mayBeDate = cell.length <= 10 && day === "" && !this.zone;
    const known = mayBeDate ? this.dates.get(cell) : undefined;
    if (known !== undefined) return known;
    const time = this.parse(cell, day);
    if (mayBeDate && this.dates.size < MOST_DATES) this.dates.set(cell, time);
    this.lastCell = cell;
    this.dayOfCell = day;
    return time;
  }

  /** A quick way for whole epoch counts, and for cells in the minute of the last one read. False for any other. */
  readBytes(bytes: Buffer, start: number, end: number, day: string, into: Instant): boolean {
    if (this.fineUnit) return false;
    if (this.lastCell !== "") this.minute.learn(this.lastCell, this.previous);
    this.lastCell = "";
    const isRead =
      (day === this.dayOfCell && this.minute.read(bytes, start, end, into)) ||
      (readEpoch(bytes, start, end, into) && into.seconds >= 1e9 && into.seconds < LATEST);
    if (isRead) this.previous = into.seconds;
    return isRead;
  }

  private parse(cell: string, day: string): bigint {
    if (cell.startsWith(this.lastDate.text))
      return this.atClock(this.lastDate.midnight, cell.slice(this.lastDate.text.length));
    const number = NUMBER.exec(cell);
    if (number) return this.fromNumber(number, day);
    const date = DATE.exec(cell);
    if (!date) return this.atClock(CLOCK.test(cell) ? this.midnightOf(day) : NaN, cell);
    const midnight = this.dateOf(date);
    if (date[0] === cell) return this.instant(midnight, 0);
    this.lastDate = { text: date[0], midnight };
    return this.atClock(midnight, cell.slice(date[0].length));
  }

  private midnightOf(day: string): number {
    if (day === this.lastDay.text) return this.lastDay.midnight;
    if (day === "") {
      throw new InputError("which has no date. Add a date column, or put the date in the file's name as YYYY-MM-DD.");
    }
    const date = DATE.exec(day.replace(/^(\d{8})\.0+$/, "$1"));
    const numbered = /^(?:d|day)?[ _]?(\d{1,4})$/i.exec(day);
    if (!date && !numbered) throw new InputError(`but its day, ${JSON.stringify(day.slice(0, 40))}, is no date.`);
    this.lacked.date ||= !date;
    this.lastDay = { text: day, midnight: date ? this.dateOf(date) : NUMBERED_DAY_ZERO + DAY * Number(numbered![1]) };
    return this.lastDay.midnight;
  }

  private dateOf(match: RegExpExecArray): number {
    const [first, middle, last] = (match[1] ? [match[1], match[3], match[4]] : match.slice(5)) as [
      string,
      string,
      string,
    ];
    const namedMonth = MONTHS.indexOf(middle.toLowerCase()) + 1;
    const dayFirst = namedMonth > 0 || match[2] === "." ? "dmy" : undefined;
    const order = first.length === 4 ? "ymd" : (this.options.dateOrder ?? dayFirst);
    if (!order) {
      throw new InputError(
        "whose day and month could be either way round. Say which with --date-order dmy, mdy or ymd.",
      );
    }
    const parts = [Number(first), namedMonth || Number(middle), Number(last)];
    const [year, month, day] = ["y", "m", "d"].map((part) => parts[order.indexOf(part)]!) as [number, number, number];
    const date = new Date(Date.UTC(year < 70 ? year + 2000 : year, month - 1, day));
    if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) {
      throw new InputError(`but ${match[0].replace(/\W+$|[TD]$/, "")} is no date in the order ${order}.`);
    }
    return date.getTime() / 1000;
  }

  private atClock(midnight: number, text: string): bigint {
    const clock = CLOCK.exec(text);
    if (!clock) throw new InputError("but a time is needed, such as 2024-03-01T09:30:00.250Z.");
    const half = clock[10]?.toLowerCase();
    const hour = Number(clock[1] ?? clock[6]);
    const minute = Number(clock[2] ?? clock[7]);
    const second = Number(clock[3] ?? clock[8] ?? 0);
    if (hour > (half ? 12 : 23) || minute > 59 || second > 60) throw new InputError("which is no time of day.");
    const seconds = (half ? (hour % 12) + (half === "pm" ? 12 : 0) : hour) * 3600 + minute * 60 + second;
    const offset = clock[12] ? offsetOf(clock[12]) : clock[11] ? 0 : undefined;
    return this.instant(midnight + seconds, nanosOf(clock[4] ?? clock[5] ?? clock[9]), offset);
  }

  private fromNumber([, digits, decimals = "", exponent = "0"]: RegExpExecArray, day: string): bigint {
    const shift = Number(exponent);
    const whole = digits + decimals.slice(0, shift).padEnd(shift, "0");
    const fraction = decimals.slice(shift);
    /** Whole seconds and nanoseconds, where the last `places` digits lie below a second. */
    const split = (places: number): [string, number] => {
      const padded = whole.padStart(places + 1, "0");
      return [padded.slice(0, padded.length - places), nanosOf(padded.slice(padded.length - places) + fraction)];
    };
    const afterMidnight = (unit: keyof typeof UNIT_DIGITS): bigint | undefined => {
      const [seconds, rest] = split(UNIT_DIGITS[unit]);
      return Number(seconds) > DAY ? undefined : this.instant(this.midnightOf(day) + Number(seconds), rest);
    };
    const withinDay = this.fineUnit && afterMidnight(this.fineUnit);
    if (withinDay !== undefined) return withinDay;
    const places = 3 * Math.floor((whole.length - 9) / 3);
    const [epoch, nanos] = split(Math.max(0, places));
    if (places <= 9 && Number(epoch) >= EARLIEST && Number(epoch) < LATEST)
      return this.instant(Number(epoch), nanos, 0);
    const compact = /^((?:19|20)\d{6})(?:(\d{4})(\d\d)?(\d{3})?)?$/.exec(whole);
    const { timeUnit } = this.options;
    if (compact && (compact[2] || (!timeUnit && day === ""))) {
      return this.parse(
        `${compact[1]}T${compact[2] ?? "0000"}${compact[3] ?? "00"}.${compact[4] ?? ""}${fraction}0`,
        day,
      );
    }
    if (!timeUnit) {
      throw new InputError(
        "which is too small to count from 1970. Say what it is with --time-unit: s, ms, us or ns after midnight, " +
          "hhmmss, hhmmssmmm, or spreadsheet for days since 1900.",
      );
    }
    if (timeUnit === "spreadsheet") {
      // Spreadsheets keep milliseconds.
      const millis = Math.round(Number(`${whole}.${fraction}`) * DAY * 1000);
      const origin = Number(whole) === 0 ? this.midnightOf(day) : -SPREADSHEET_DAYS_TO_1970 * DAY;
      return this.instant(origin + Math.floor(millis / 1000), (millis % 1000) * 1e6);
    }
    if (timeUnit === "hhmmss" || timeUnit === "hhmmssmmm") {
      const [clock, rest] = split(timeUnit.length - 6);
      return this.atClock(this.midnightOf(day), clock.padStart(6, "0")) + BigInt(rest);
    }
    const time = afterMidnight(timeUnit);
    if (time === undefined) throw new InputError(`which is more than a day in the --time-unit ${timeUnit}.`);
    return time;
  }

  private instant(clock: number, nanos: number, offset?: number): bigint {
    const zoned = offset === undefined && this.zone;
    this.lacked.zone ||= offset === undefined && !zoned;
    const seconds = zoned ? zoned.epochOf(clock, this.previous) : clock - (offset ?? 0);
    if (Number.isNaN(seconds)) throw new InputError(`which the clocks of ${this.options.timeZone} skipped.`);
    if (seconds < -LATEST / 2 || seconds >= LATEST) throw new InputError("which is not between 1905 and 2100.");
    this.previous = seconds;
    return BigInt(seconds) * 1_000_000_000n + BigInt(nanos);
  }
}
