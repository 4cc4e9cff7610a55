import { InputError } from "../errors.js";
import { Clock, isCalendarDay, SECONDS_PER_DAY } from "./clock.js";

/** Which part of the data to read. Dates, and times without an offset, are the venue's own. */
export interface Selection {
  /** In any letter case. */
  instruments?: string[];
  /** YYYY-MM-DD, or with a time: YYYY-MM-DDTHH:MM[:SS][Z|±HH:MM]. */
  from?: string;
  /** A date is read to its end; a time is the first that is left out. */
  to?: string;
}

const BOUND = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(?:\.0+)?(Z|[+-]\d\d:\d\d)?)?$/;

function boundOf(name: "from" | "to", text: string, clock: Clock): number {
  const [, day = "", time, offset] = BOUND.exec(text) ?? [];
  const seconds = Date.parse(`${day}T${time ?? "00:00"}${offset ?? "Z"}`) / 1000;
  if (!isCalendarDay(day) || Number.isNaN(seconds)) {
    throw new InputError(`--${name} is "${text}", but a date such as 2024-06-03 or 2024-06-03T10:30 is needed.`);
  }
  return offset ? seconds : clock.epochOf(seconds + (name === "to" && !time ? SECONDS_PER_DAY : 0));
}

/** The selected epoch seconds: from `start` up to, but not including, `end`. */
export function selectedPeriod({ from, to }: Selection, timeZone: string): { start: number; end: number } {
  const start = from === undefined ? -Infinity : boundOf("from", from, Clock.of(timeZone));
  const end = to === undefined ? Infinity : boundOf("to", to, Clock.of(timeZone));
  if (start >= end) throw new InputError(`--from ${from} is not before --to ${to}.`);
  return { start, end };
}

export function selectsInstrument({ instruments }: Selection, name: string): boolean {
  return instruments?.some((wanted) => wanted.toUpperCase() === name.toUpperCase()) ?? true;
}

/** Whether any of a day (YYYY-MM-DD) in a zone is selected. */
export function selectsDay(selection: Selection, day: string, timeZone: string): boolean {
  const [selected, whole] = [selectedPeriod(selection, timeZone), selectedPeriod({ from: day, to: day }, timeZone)];
  return whole.start < selected.end && selected.start < whole.end;
}

/** As the user would type it. */
export function describeSelection({ instruments, from, to }: Selection): string {
  const options = Object.entries({ instruments: instruments?.join(), from, to });
  return options.flatMap(([name, value]) => (value === undefined ? [] : `--${name} ${value}`)).join(" ");
}
