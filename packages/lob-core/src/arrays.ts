import { sum } from "./statistics/moments.js";

type Numbers = Int8Array | Int32Array | Float32Array | Float64Array | BigInt64Array;

/** One or more typed arrays of one kind, end to end. */
export function concatenated<Part extends Numbers>(parts: readonly Part[]): Part {
  const whole = new (parts[0]!.constructor as new (length: number) => Part)(sum(parts.map(({ length }) => length)));
  let at = 0;
  for (const part of parts) {
    whole.set(part as never, at);
    at += part.length;
  }
  return whole;
}

/** How many of the ascending values lie below this one, by bisection. That is its place, if it is among them. */
export function countBelow(ascending: ArrayLike<number>, value: number): number {
  let low = 0;
  for (let high = ascending.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (ascending[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
