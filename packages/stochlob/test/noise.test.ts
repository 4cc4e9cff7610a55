import { mean, quantile, Random, variance } from "@lob-papers/lob-core";
import { expectClose } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { corruptionOf, drawNoise } from "../dist/noise/corruption.js";
import { drawJumps } from "../dist/noise/jumps.js";
import { drawStable, stableMixture } from "../dist/noise/stable.js";

const D = 1860;
const [GAUSSIAN, JUMP, STABLE] = [
  { kind: "gaussian" },
  { kind: "jump", rate: 3.987 },
  { kind: "stable", alpha: 1.687 },
];
const sample = (count, draw) => Float64Array.from({ length: count }, draw);

/** E[1/W | r] by the midpoint rule over W from `low` to `high`, with any point masses. */
function integrated(logDensity, [low, high], atoms, radius, dimensions) {
  const step = (high - low) / 100_000;
  const points = Array.from({ length: 100_000 }, (_, at) => low + (at + 0.5) * step);
  const terms = [...points.map((w) => [w, logDensity(w) + Math.log(step)]), ...atoms].map(([w, logChance]) => [
    w,
    logChance - (dimensions / 2) * Math.log(w) - radius ** 2 / (2 * w),
  ]);
  const top = terms.reduce((most, [, log]) => Math.max(most, log), -Infinity);
  const total = (f) => terms.reduce((sum, [w, log]) => sum + f(w) * Math.exp(log - top), 0);
  return total((w) => 1 / w) / total(() => 1);
}

test("the schedules have their known ends", () => {
  const [linear, cosine] = [corruptionOf(GAUSSIAN, D).signal, corruptionOf(STABLE, D).signal];
  expectClose([linear[0], linear[999]], [0.9999, 4.0358e-5], 1e-4, "linear", 0);
  expectClose([cosine[0], cosine[499], cosine[999]], [0.9999, 0.49384, 1e-6], 1e-4, "cosine", 0);
});

test("h is 1/σ² for Gaussian noise, and falls with r for the others", () => {
  const radii = Array.from({ length: 40 }, (_, at) => Math.sqrt(D) * 0.2 * 1.08 ** at);
  const gaussian = corruptionOf(GAUSSIAN, D);
  for (const radius of radii) expect(gaussian.h(300, radius)).toBe(1 / (1 - gaussian.signal[300]));
  for (const noise of [JUMP, STABLE]) {
    const corruption = corruptionOf(noise, D);
    for (const level of [0, 300, 999]) {
      const h = [0, ...radii, 1e6].map((radius) => corruption.h(level, radius));
      expect(h.every((value, at) => value > 0 && value < Infinity && !(value > h[at - 1] * (1 + 1e-12)))).toBe(true);
      expect(h.at(-1)).toBeLessThan(h[0] / 10);
    }
  }
});

test.for([4, D, 12_950])(
  "the jumps' h matches an integral over Poisson and gamma densities at d = %i",
  (dimensions) => {
    const corruption = corruptionOf(JUMP, dimensions);
    const [floor, expected] = [1 - corruption.signal[499], JUMP.rate / 2];
    const logDensity = (w) => {
      let [total, poisson, gamma] = [0, Math.exp(-expected), Math.exp(floor - w)];
      for (let count = 1; count < 25; count++) {
        total += (poisson *= expected / count) * gamma;
        gamma *= (w - floor) / count;
      }
      return Math.log(total);
    };
    for (const w of [0.95, 1.5, 9]) {
      const radius = Math.sqrt(w * dimensions);
      const truth = integrated(logDensity, [floor, 50], [[floor, -expected]], radius, dimensions);
      expectClose([corruption.h(499, radius)], [truth], 1e-3, `W = ${w}`, 0);
    }
  },
);

test.for([300, 1000])("the jumps' h is one over W at their mean, at a rate of %i", (rate) => {
  expectClose([corruptionOf({ kind: "jump", rate }, D).h(999, Math.sqrt(rate * D))], [1 / rate], 5e-3, "h", 0);
});

test.for([4, D])(
  "the stable h matches the Cauchy law's, (d + 1) / (r² + σ²/2), at alpha 1 and d = %i",
  (dimensions) => {
    const corruption = corruptionOf({ kind: "stable", alpha: 1 }, dimensions);
    const floor = 1 - corruption.signal[499];
    for (const w of [0.1, 1, 20]) {
      const radius = Math.sqrt(w * dimensions);
      expectClose([corruption.h(499, radius)], [(dimensions + 1) / (radius ** 2 + floor / 2)], 0.01, `W = ${w}`, 0);
    }
  },
);

test.for([1.1, 1.687, 1.9])("the stable sampler has the Laplace transform exp(−s^(α/2)) at alpha %f", (alpha) => {
  const random = new Random(1);
  const draws = sample(100_000, () => drawStable(random, alpha));
  const points = [0.05, 0.5, 1, 3];
  const found = points.map((s) => mean(draws.map((draw) => Math.exp(-s * draw))));
  expectClose(
    found,
    points.map((s) => Math.exp(-(s ** (alpha / 2)))),
    0.004,
  );
  const { cap } = stableMixture(alpha, D);
  expect(mean(draws.map((draw) => Number(draw > cap)))).toBeCloseTo(0.001, 3);
});

test("the jumps' sum has mean Λ, variance 2Λ, and is 0 with chance exp(−Λ)", () => {
  const random = new Random(2);
  const draws = sample(100_000, () => drawJumps(random, 2));
  expectClose(
    [mean(draws), variance(draws), mean(draws.map((sum) => Number(sum === 0)))],
    [2, 4, Math.exp(-2)],
    0.03,
    "",
    0,
  );
});

test("h at the drawn radius all but recovers 1/W", () => {
  const [corruption, random, u] = [corruptionOf(JUMP, D), new Random(3), new Float32Array(D)];
  let drawn = 0;
  const watched = { ...corruption, drawVariance: (...args) => (drawn = corruption.drawVariance(...args)) };
  const products = sample(2000, () => drawNoise(watched, random, u).h * drawn);
  expectClose([quantile(products, 0.01), quantile(products, 0.99)], [0.93, 1.08], 0.015);
});

test("a twin differs from its variant only in having a constant W", () => {
  for (const noise of [JUMP, STABLE]) {
    const [variant, twin] = [corruptionOf(noise, D), corruptionOf({ ...noise, constant: true }, D)];
    const rest = ({ signal, inputScale, lossWeight }) => [signal, inputScale(3), lossWeight(400)];
    expect(rest(twin)).toEqual(rest(variant));
    const w = 1 - twin.signal[499] + (noise.rate ?? 0) / 2;
    expectClose([twin.drawVariance(new Random(), 499), 1 / twin.h(499, 7)], [w, w], 1e-12);
  }
});
