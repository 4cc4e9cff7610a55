import { InputError } from "../errors.js";

const DAY = 86_400;
/** Every zone changes its offset on a quarter of an hour. */
const STEP = 900;

/** Seconds east of UTC in "+08:00", "-0500" or "+08". */
export function offsetOf(text: string): number {
  const digits = text.slice(1).replace(":", "");
  const [hours, minutes] = digits.length > 2 ? [digits.slice(0, -2), digits.slice(-2)] : [digits, "0"];
  return (text.startsWith("-") ? -1 : 1) * (Number(hours) * 3600 + Number(minutes) * 60);
}

/** Turns a zone's clock readings into epoch seconds. */
export class Zone {
  private readonly offsetAt: (second: number) => number;
  private step = NaN;
  private offsets: number[] = [];

  /** An IANA name, or an offset such as +08:00. */
  constructor(name: string) {
    const fixed = /^(?:UTC|GMT)?([+-](?:0?\d|1[0-4])(?::?[0-5]\d)?)$/i.exec(name)?.[1];
    try {
      const format = new Intl.DateTimeFormat("en-US", { timeZone: fixed ? "UTC" : name, timeZoneName: "longOffset" });
      this.offsetAt = (second) => offsetOf(fixed ?? /[+-]\d\d:\d\d/.exec(format.format(second * 1000))?.[0] ?? "+0");
    } catch {
      throw new InputError(
        `"${name}" is no time zone. Give a name such as Asia/Shanghai, or an offset such as +08:00.`,
      );
    }
  }

  /** `clock` counts seconds as if the zone were UTC. A repeated reading is the one closer to `near`; a skipped one is NaN. */
  epochOf(clock: number, near: number): number {
    if (Math.floor(clock / STEP) !== this.step) {
      this.step = Math.floor(clock / STEP);
      const nearby = new Set([this.offsetAt(clock - DAY), this.offsetAt(clock + DAY)]);
      this.offsets = [...nearby].filter((offset) => this.offsetAt(clock - offset) === offset);
    }
    const first = clock - (this.offsets[0] ?? NaN);
    const second = clock - (this.offsets[1] ?? NaN);
    return Math.abs(second - near) < Math.abs(first - near) ? second : first;
  }
}
