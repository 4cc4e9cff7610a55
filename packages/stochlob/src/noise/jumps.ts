// W = σ² + Gamma(J, 1), with J ~ Poisson(Λ): a sum of J unit exponentials.
import type { Random } from "@lob-papers/lob-core";
import { binWidth, mixtureOf, type Mixture } from "./mixture.js";

export function drawJumps(random: Random, expected: number): number {
  let total = 0;
  for (let clock = random.exponential(); clock < expected; clock += random.exponential()) total += random.exponential();
  return total;
}

/** Of the jumps' sum where there is at least one: e^(−Λ−g) Σ Λ^j g^(j−1) / (j! (j−1)!). */
function density(sum: number, expected: number): number {
  let [total, logUnit] = [0, -expected - sum];
  for (let [term, count] = [expected, 1]; term > 1e-12 * total; count++) {
    total += term;
    term *= (expected * sum) / (count * (count + 1));
    // The series reaches e^(2√(Λg)), which overflows at a rate of a few hundred.
    if (total > 1e100) [logUnit, term, total] = [logUnit + Math.log(total), term / total, 1];
  }
  return Math.exp(logUnit + Math.log(total));
}

export function jumpMixture(variance: number, expected: number, dimensions: number): Mixture {
  const entries: [number, number][] = [[variance, Math.exp(-expected)]];
  // The density falls as exp(−(√g − √Λ)²), so nothing is ever drawn beyond this.
  const [largest, growth] = [variance + (Math.sqrt(expected) + 6) ** 2, Math.exp(binWidth(dimensions))];
  for (let low = variance; low < largest; low *= growth) {
    const middle = low * Math.sqrt(growth);
    entries.push([middle, density(middle - variance, expected) * low * (growth - 1)]);
  }
  return mixtureOf(entries);
}
