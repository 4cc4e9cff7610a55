// Parsers for the values of options.
import { InvalidArgumentError } from "commander";

const UNIT_SECONDS = { "": 1, s: 1, m: 60, min: 60, h: 3600, d: 86_400 };

/** A list with commas, which a repeated option extends. */
export function names(list: string, earlier: string[] = []): string[] {
  const added = list.split(",").flatMap((name) => name.trim() || []);
  if (added.length === 0) throw new InvalidArgumentError("It must name at least one.");
  return [...new Set([...earlier, ...added])];
}

export function day(text: string): string {
  const time = Date.parse(text);
  if (Number.isFinite(time) && new Date(time).toISOString().slice(0, 10) === text) return text;
  throw new InvalidArgumentError("It must be a date, as YYYY-MM-DD.");
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export const jobCount = wholeNumber(1, 9999);
export const threadCount = wholeNumber(1, 1024);

/** "90", "90s", "15m", "2h" or "1d", in seconds. */
export function duration(mostSeconds = Infinity): (text: string) => number {
  return (text) => {
    const match = /^(\d+(?:\.\d+)?) ?(s|m|min|h|d|)$/.exec(text);
    const seconds = match ? Number(match[1]) * UNIT_SECONDS[match[2] as keyof typeof UNIT_SECONDS] : 0;
    if (seconds > mostSeconds) throw new InvalidArgumentError(`It must be at most ${mostSeconds} s.`);
    if (seconds > 0) return seconds;
    throw new InvalidArgumentError("It must be a length of time, such as 90s, 15m, 2h or 1d.");
  };
}

export function address(...schemes: string[]): (text: string) => string {
  return (text) => {
    if (URL.canParse(text) && schemes.includes(new URL(text).protocol.slice(0, -1))) return text;
    throw new InvalidArgumentError(`It must start with ${schemes.map((scheme) => `${scheme}://`).join(" or ")}.`);
  };
}

/** For an option that may be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
