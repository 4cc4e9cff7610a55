// The noise is u = √W·N(0, I), with one W for the whole window. Its score is −u·h(‖u‖), where h(r) = E[1/W | ‖u‖ = r].

/** The law of W as a table of its values, with their logarithms and those of their chances. */
export type Mixture = Record<"values" | "logValues" | "logChances", Float64Array>;

/** The chances need not add up to 1. */
export function mixtureOf(entries: [value: number, chance: number][]): Mixture {
  const values = Float64Array.from(entries, ([value]) => value);
  const logChances = Float64Array.from(entries, ([, chance]) => Math.log(chance));
  return { values, logValues: values.map(Math.log), logChances };
}

/** A width for bins of ln W. A radius tells ln W to within √(2/d), and a smooth sum over such bins is all but exact. */
export function binWidth(dimensions: number): number {
  return Math.min(0.02, Math.sqrt(2 / dimensions));
}

/** h(r), by way of logarithms: W^(−d/2) overflows long before d = 1,860. */
export function meanPrecision({ values, logValues, logChances }: Mixture, radius: number, dimensions: number): number {
  const logWeight = (at: number): number =>
    logChances[at]! - (dimensions * logValues[at]! + (radius * radius) / values[at]!) / 2;
  let [largest, total, precision] = [-Infinity, 0, 0];
  for (let at = 0; at < values.length; at++) largest = Math.max(largest, logWeight(at));
  for (let at = 0; at < values.length; at++) {
    const weight = Math.exp(logWeight(at) - largest);
    total += weight;
    precision += weight / values[at]!;
  }
  return precision / total;
}
