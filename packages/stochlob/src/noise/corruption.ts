// The paper's three corruptions: x_t = √ᾱ_t·x + u, with u = √W·N(0, I) and σ² = 1 − ᾱ_t.
import type { Random } from "@lob-papers/lob-core";
import { drawJumps, jumpMixture } from "./jumps.js";
import { meanPrecision, type Mixture } from "./mixture.js";
import { drawStable, stableMixture } from "./stable.js";

const NOISE_LEVELS = 1000;

/** `constant` gives a variant's Gaussian twin: W is the jumps' mean, or A is 1, and all else stays. */
export type Noise =
  | { kind: "gaussian" }
  | { kind: "jump"; rate: number; constant?: boolean }
  | { kind: "stable"; alpha: number; constant?: boolean };

export interface Corruption {
  /** ᾱ, by level. */
  signal: Float64Array;
  drawVariance(random: Random, level: number): number;
  /** E[1/W] given the noise's length. The score is −u·h. */
  h(level: number, radius: number): number;
  /** What multiplies x_t before the network sees it. */
  inputScale(variance: number): number;
  lossWeight(level: number): number;
}

function linearSchedule(): Float64Array {
  let kept = 1;
  const beta = (level: number): number => 1e-4 + ((0.02 - 1e-4) * level) / (NOISE_LEVELS - 1);
  return new Float64Array(NOISE_LEVELS).map((_, level) => (kept *= 1 - beta(level)));
}

function cosineSchedule(): Float64Array {
  const f = (share: number): number => Math.cos((((share + 0.008) / 1.008) * Math.PI) / 2) ** 2;
  const clamped = (value: number): number => Math.min(0.9999, Math.max(1e-6, value));
  return new Float64Array(NOISE_LEVELS).map((_, level) => clamped(f((level + 1) / NOISE_LEVELS) / f(0)));
}

function withConstant(corruption: Corruption, variance: (level: number) => number): Corruption {
  return { ...corruption, drawVariance: (_, level) => variance(level), h: (level) => 1 / variance(level) };
}

function jump(rate: number, dimensions: number): Corruption {
  const signal = linearSchedule();
  const expected = (level: number): number => (rate * (level + 1)) / NOISE_LEVELS;
  const tables: Mixture[] = [];
  const tableAt = (level: number): Mixture =>
    (tables[level] ??= jumpMixture(1 - signal[level]!, expected(level), dimensions));
  return {
    signal,
    drawVariance: (random, level) => 1 - signal[level]! + drawJumps(random, expected(level)),
    h: (level, radius) => meanPrecision(tableAt(level), radius, dimensions),
    inputScale: () => 1,
    lossWeight: (level) => 1 - signal[level]! + expected(level),
  };
}

function stable(alpha: number, dimensions: number): Corruption {
  const signal = cosineSchedule();
  const { mixture, cap } = stableMixture(alpha, dimensions);
  return {
    signal,
    drawVariance: (random, level) => (1 - signal[level]!) * Math.min(cap, drawStable(random, alpha)),
    h(level, radius) {
      const variance = 1 - signal[level]!;
      return meanPrecision(mixture, radius / Math.sqrt(variance), dimensions) / variance;
    },
    inputScale: (variance) => (1 + variance) ** -0.5,
    lossWeight: () => 1,
  };
}

/** `dimensions` counts the cells of a window. */
export function corruptionOf(noise: Noise, dimensions: number): Corruption {
  if (noise.kind === "gaussian") return corruptionOf({ kind: "jump", rate: 0, constant: true }, dimensions);
  const mixed = noise.kind === "jump" ? jump(noise.rate, dimensions) : stable(noise.alpha, dimensions);
  if (!noise.constant) return mixed;
  return withConstant(mixed, (level) => (noise.kind === "jump" ? mixed.lossWeight(level) : 1 - mixed.signal[level]!));
}

/** What goes with one window's noise u: the network sees `keep`·x + `scale`·u, and should answer −`h`·u. */
export type Drawn = Record<"level" | "keep" | "scale" | "h" | "weight", number>;

/** Marsaglia's polar method, which takes one logarithm for two draws. Gives their sum of squares. */
function fillNormal(random: Random, variance: number, u: Float32Array): number {
  let squares = 0;
  for (let cell = 0; cell < u.length;) {
    const a = 2 * random.uniform() - 1;
    const b = 2 * random.uniform() - 1;
    const square = a * a + b * b;
    if (square >= 1) continue;
    const stretch = Math.sqrt((-2 * variance * Math.log(square)) / square);
    squares += (u[cell++] = a * stretch) ** 2;
    if (cell < u.length) squares += (u[cell++] = b * stretch) ** 2;
  }
  return squares;
}

/** Draws a level and writes that level's noise into `u`. */
export function drawNoise(corruption: Corruption, random: Random, u: Float32Array): Drawn {
  const level = random.below(NOISE_LEVELS);
  const variance = corruption.drawVariance(random, level);
  const squares = fillNormal(random, variance, u);
  const scale = corruption.inputScale(variance);
  return {
    level,
    keep: scale * Math.sqrt(corruption.signal[level]!),
    scale,
    h: corruption.h(level, Math.sqrt(squares)),
    weight: corruption.lossWeight(level),
  };
}
