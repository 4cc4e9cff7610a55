// Epoch nanoseconds as the two halves of their 64 bits, which spares a BigInt for each row.
import type { Instant } from "./events.js";

export const halvesOf = (times: BigInt64Array): Int32Array =>
  new Int32Array(times.buffer, times.byteOffset, 2 * times.length);

export function setNanos(halves: Int32Array, row: number, { seconds, nanos }: Instant): void {
  const low = (Math.imul(seconds, 1e9) + nanos) >>> 0;
  halves[2 * row] = low;
  // The product's rounding is far below 2^31.
  halves[2 * row + 1] = Math.round((seconds * 1e9 + nanos - low) / 2 ** 32);
}

export function getNanos(halves: Int32Array, row: number, into: Instant): void {
  const low = halves[2 * row]!;
  // The nearest second, from which the rest is within 2^31 either way.
  const near = Math.round((halves[2 * row + 1]! * 2 ** 32 + (low >>> 0)) / 1e9);
  const rest = (low - Math.imul(near, 1e9)) | 0;
  into.seconds = rest < 0 ? near - 1 : near;
  into.nanos = rest < 0 ? rest + 1e9 : rest;
}
