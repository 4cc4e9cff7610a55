import { InputError } from "../errors.js";
import { Clock, SECONDS_PER_DAY } from "../market/clock.js";

/** Turns a zone's clock readings into epoch seconds, also on the nights that its clocks change. */
export class Zone {
  private readonly clock: Clock;
  private minute = NaN;
  /** Those in force at some moment when the clocks show `minute`. */
  private offsets: number[] = [];

  constructor(name: string) {
    try {
      this.clock = Clock.of(name);
    } catch {
      throw new InputError(`"${name}" is no time zone. Give a name such as UTC, America/New_York or Asia/Shanghai.`);
    }
  }

  /** `reading` counts as if the zone were UTC. A repeated one is taken close to `near`; a skipped one gives NaN. */
  epochOf(reading: number, near: number): number {
    if (Math.floor(reading / 60) !== this.minute) {
      this.minute = Math.floor(reading / 60);
      const nearby = new Set([-1, 1].map((days) => this.clock.offsetAt(reading + days * SECONDS_PER_DAY)));
      this.offsets = [...nearby].filter((offset) => this.clock.offsetAt(reading - offset) === offset);
    }
    const first = reading - (this.offsets[0] ?? NaN);
    const second = reading - (this.offsets[1] ?? NaN);
    return Math.abs(second - near) < Math.abs(first - near) ? second : first;
  }
}
