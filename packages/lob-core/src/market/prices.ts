/** To 13 significant digits, which removes the binary noise from a sum of decimal prices. */
export function withoutNoise(value: number): number {
  const scale = 10 ** (12 - Math.floor(Math.log10(value)));
  return Math.round(value * scale) / scale;
}

/** Equal for 13.99 and 14.02 as for 14.00 and 14.01, which a plain mean need not be. */
export function midOf(bid: number, ask: number): number {
  return withoutNoise((bid + ask) / 2);
}
