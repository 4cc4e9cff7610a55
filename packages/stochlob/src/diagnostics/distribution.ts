import { countBelow } from "@lob-papers/lob-core";

export type LogDensity = (z: number) => number;

export interface Distribution {
  cdf(z: number): number;
  quantile(share: number): number;
}

// Nodes lie at z = sinh(u): fine near 0, and out to 5e12 for the power tails.
const REACH = 30;
const STEP = 0.001;
const CELLS = (2 * REACH) / STEP;

/** A standardised law's distribution, by integrating its density. It is good to about 1e-5. */
export function distributionOf(logDensity: LogDensity): Distribution {
  const below = new Float64Array(CELLS + 1);
  for (let cell = 0; cell < CELLS; cell++) {
    const u = (cell + 0.5) * STEP - REACH;
    below[cell + 1] = below[cell]! + Math.exp(logDensity(Math.sinh(u))) * Math.cosh(u);
  }
  const total = below[CELLS]!;
  return {
    cdf(z) {
      const place = Math.min(CELLS, Math.max(0, (Math.asinh(z) + REACH) / STEP));
      const cell = Math.min(CELLS - 1, Math.floor(place));
      return (below[cell]! + (place - cell) * (below[cell + 1]! - below[cell]!)) / total;
    },
    quantile(share) {
      const mass = share * total;
      const next = Math.max(1, countBelow(below, mass));
      const cell = next - 1;
      return Math.sinh((cell + (mass - below[cell]!) / (below[next]! - below[cell]!)) * STEP - REACH);
    },
  };
}
