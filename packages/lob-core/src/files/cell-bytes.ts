// Plain numbers, texts and times, straight from a cell's bytes. What these decline is left to each reader's own rules.
import type { Instant } from "../market/events.js";
import { POWERS_OF_TEN } from "./cells.js";

const PLUS = 43;
const COMMA = 44;
const MINUS = 45;
const DOT = 46;
const ZERO = 48;
const LOWER_E = 101;

/** Ten times this, and one more digit, is still exact. */
const ROOM_FOR_A_DIGIT = 9e14;

/** What `a * b` loses by rounding (Dekker, 1971). */
function productError(a: number, b: number): number {
  const aHigh = 134_217_729 * a - (134_217_729 * a - a);
  const bHigh = 134_217_729 * b - (134_217_729 * b - b);
  return aHigh * bHigh - a * b + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

/** The digits from `start` to `end`, too many for one double, over `divisor`. NaN where the rounding is in doubt. */
function longQuotient(bytes: Buffer, start: number, end: number, divisor: number): number {
  let head = 0;
  let tail = 0;
  let scale = 1;
  for (let at = start; at < end; at++) {
    const digit = bytes[at]! - ZERO;
    if (digit < 0) continue; // the decimal mark
    if (head < ROOM_FOR_A_DIGIT) head = head * 10 + digit;
    else {
      tail = tail * 10 + digit;
      scale *= 10;
    }
  }
  const rough = (head * scale) / divisor;
  const left = head * scale - rough * divisor - productError(rough, divisor) + (productError(head, scale) + tail);
  const value = rough + (left / divisor) * (1 + 1e-9);
  return scale <= 1e7 && value === rough + (left / divisor) * (1 - 1e-9) ? value : NaN;
}

/**
 * Reads a number such as -12, 0.5 or 1.5e-07 into `values[place]`, exactly as `Number` would. Returns where it ends,
 * or -1. `mark` is the decimal mark's byte, or -1 where only whole numbers are plain.
 */
export function readDecimal(bytes: Buffer, at: number, mark: number, values: Float64Array, place: number): number {
  const negative = bytes[at] === MINUS;
  if (negative) at++;
  const first = at;
  let value = 0;
  let decimals = 0;
  let digit = 0;
  for (; (digit = bytes[at]! - ZERO) >>> 0 < 10; at++) value = value * 10 + digit;
  if (at === first) return -1;
  if (digit + ZERO === mark) {
    for (; (digit = bytes[++at]! - ZERO) >>> 0 < 10; decimals++) value = value * 10 + digit;
  }
  const last = at;
  if (((digit + ZERO) | 32) === LOWER_E && mark >= 0) {
    const sign = bytes[at + 1];
    if ((sign !== PLUS && sign !== MINUS) || (bytes[at + 2]! - ZERO) >>> 0 >= 10) return -1;
    let exponent = 0;
    for (at += 2; (digit = bytes[at]! - ZERO) >>> 0 < 10; at++) exponent = exponent * 10 + digit;
    decimals += sign === MINUS ? exponent : -exponent;
  }
  if (!(decimals >= 0 && decimals < POWERS_OF_TEN.length)) return -1;
  const divisor = POWERS_OF_TEN[decimals]!;
  value = value <= Number.MAX_SAFE_INTEGER ? value / divisor : longQuotient(bytes, first, last, divisor);
  values[place] = negative ? -value : value;
  return Number.isNaN(value) ? -1 : at;
}

const recentTexts = Array.from({ length: 2 ** 14 }, () => "");

/** Undefined unless the bytes are ASCII. A text that comes again, as names and dates do, is not decoded again. */
export function asciiOf(bytes: Buffer, start: number, end: number): string | undefined {
  let hash = 0;
  for (let at = start; at < end; at++) {
    const byte = bytes[at]!;
    if (byte > 127) return undefined;
    hash = ((hash << 5) - hash + byte) | 0;
  }
  const slot = Math.imul(hash, 0x9e3779b1) >>> 18;
  const recent = recentTexts[slot]!;
  let same = recent.length === end - start;
  for (let at = start; same && at < end; at++) same = recent.charCodeAt(at - start) === bytes[at];
  return same ? recent : (recentTexts[slot] = bytes.toString("latin1", start, end));
}

/** Epoch times from 2001 to 2286 have ten digits of seconds, and then 0, 3, 6 or 9 more. */
const SECOND_DIGITS = 10;

export function readEpoch(bytes: Buffer, start: number, end: number, into: Instant): boolean {
  const decimals = end - start - SECOND_DIGITS;
  if (decimals < 0 || decimals > 9 || decimals % 3 !== 0) return false;
  let at = start;
  let seconds = 0;
  let fraction = 0;
  let digit = 0;
  for (; at < end - decimals && (digit = bytes[at]! - ZERO) >>> 0 < 10; at++) seconds = seconds * 10 + digit;
  for (; at < end && (digit = bytes[at]! - ZERO) >>> 0 < 10; at++) fraction = fraction * 10 + digit;
  into.seconds = seconds;
  into.nanos = fraction * POWERS_OF_TEN[9 - decimals]!;
  return at === end;
}

/** A time of day, or epoch seconds with decimals: what precedes the last two digits of seconds, those, and the rest. */
const AROUND_SECONDS = /^(.*?\d:\d\d:|[1-3]\d{7}(?=\d\d\.\d+$))(\d\d)(?:[.,]\d+)?(?![\d:])(.*)$/;

/** Reads the times that differ from a known one only in their seconds, in whatever way that one is written. */
export class SameMinute {
  private before = Buffer.alloc(0);
  private after = Buffer.alloc(0);
  private firstSecond = NaN;
  /** How many seconds share `before`. */
  private span = 0;

  /** `text` is a time within the epoch second `seconds`. */
  learn(text: string, seconds: number): void {
    const parts = AROUND_SECONDS.exec(text);
    this.span = !parts ? 0 : parts[1]!.endsWith(":") ? 60 : 100;
    if (!parts) return;
    this.before = Buffer.from(parts[1]!);
    this.after = Buffer.from(parts[3]!);
    this.firstSecond = seconds - Number(parts[2]);
  }

  read(bytes: Buffer, start: number, end: number, into: Instant): boolean {
    const { before, after } = this;
    const first = start + before.length;
    const last = end - after.length;
    const decimals = Math.max(0, last - first - 3);
    if (this.span === 0 || decimals > 9) return false;
    if (decimals === 0 ? last - first !== 2 : bytes[first + 2] !== DOT && bytes[first + 2] !== COMMA) return false;
    for (let at = before.length - 1; at >= 0; at--) if (bytes[start + at] !== before[at]) return false;
    for (let at = 0; at < after.length; at++) if (bytes[last + at] !== after[at]) return false;
    const tens = bytes[first]! - ZERO;
    const ones = bytes[first + 1]! - ZERO;
    if (tens >>> 0 >= 10 || ones >>> 0 >= 10 || 10 * tens >= this.span) return false;
    let fraction = 0;
    for (let at = first + 3; at < last; at++) {
      const digit = bytes[at]! - ZERO;
      if (digit >>> 0 >= 10) return false;
      fraction = (fraction * 10 + digit) | 0;
    }
    into.seconds = this.firstSecond + 10 * tens + ones;
    into.nanos = fraction * POWERS_OF_TEN[9 - decimals]!;
    return true;
  }
}
