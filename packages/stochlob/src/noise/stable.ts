// W = σ²·A, with A positive and (α/2)-stable, which makes the noise α-stable.
import { quantile, Random } from "@lob-papers/lob-core";
import { binWidth, mixtureOf, type Mixture } from "./mixture.js";

const DRAWS = 2 ** 16;
const CAPPED_SHARE = 0.001;

/** Kanter's (1975) sampler: E[exp(−sA)] = exp(−s^(α/2)). */
export function drawStable(random: Random, alpha: number): number {
  const [b, angle] = [alpha / 2, Math.PI * random.uniform()];
  const spread = (Math.sin((1 - b) * angle) / random.exponential()) ** ((1 - b) / b);
  return (Math.sin(b * angle) / Math.sin(angle) ** (1 / b)) * spread;
}

/** The law of A once it is capped, from a fixed sample. Each bin stands at the mean of its draws. */
export function stableMixture(alpha: number, dimensions: number): { mixture: Mixture; cap: number } {
  const random = new Random("stable table");
  const draws = new Float64Array(DRAWS).map(() => drawStable(random, alpha));
  const cap = quantile(draws, 1 - CAPPED_SHARE);
  const bins = new Map<number, [total: number, count: number]>();
  for (const draw of draws) {
    const value = Math.min(draw, cap);
    const bin = Math.floor(Math.log(value) / binWidth(dimensions));
    const [total, count] = bins.get(bin) ?? [0, 0];
    bins.set(bin, [total + value, count + 1]);
  }
  return { mixture: mixtureOf(Array.from(bins.values(), ([total, count]) => [total / count, count])), cap };
}
