const LEVEL = 0.01;
const FEWEST_TESTED = 5;

export interface JumpRate {
  /** Jumps expected in a window. */
  rate: number;
  share: number;
  jumps: number;
  tested: number;
}

/** Each return over the local volatility, where the returns before it give one. */
function statistics(day: ArrayLike<number>): number[] {
  const sizes = Float64Array.from(day, Math.abs).filter(Number.isFinite);
  const span = Math.min(270, Math.max(15, Math.floor(3 * Math.sqrt(sizes.length))));
  const found: number[] = [];
  for (let now = span; now < sizes.length; now++) {
    // Summed afresh: a running sum would not come back to exactly 0 on a still price.
    let bipower = 0;
    for (let at = now - span + 2; at <= now; at++) bipower += sizes[at]! * sizes[at - 1]!;
    if (bipower > 0) found.push(sizes[now]! / Math.sqrt(((2 / Math.PI) * bipower) / (span - 2)));
  }
  return found;
}

/** What the largest of `count` absolute normal draws exceeds with chance `LEVEL`, by Gumbel's limit. */
function threshold(count: number): number {
  const c = Math.sqrt(2 * Math.log(count));
  return c - (Math.log(Math.PI) + Math.log(Math.log(count))) / (2 * c) - Math.log(-Math.log(1 - LEVEL)) / c;
}

/**
 * Lee and Mykland's (2008) jump test on each day's log returns, in the form that the paper's authors ran. Their
 * statistic is π/2 times the test's own, so it flags some returns even of a Brownian motion. Null if no day can be tested.
 */
export function jumpRate(days: ArrayLike<number>[], window = 60): JumpRate | null {
  let [jumps, tested] = [0, 0];
  for (const day of days) {
    const found = statistics(day);
    if (found.length < FEWEST_TESTED) continue;
    const limit = threshold(found.length);
    jumps += found.filter((statistic) => statistic > limit).length;
    tested += found.length;
  }
  return tested === 0 ? null : { rate: (window * jumps) / tested, share: jumps / tested, jumps, tested };
}
