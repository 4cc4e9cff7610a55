// Each law at location 0 and scale 1, with SciPy's parameters unless its comment says otherwise.
import gammaln from "@stdlib/math-base-special-gammaln";
import bessel from "bessel";
import type { LogDensity } from "./distribution.js";
import { stableLogDensity } from "./stable-density.js";

/** Where a parameter is searched. */
export interface Range {
  least: number;
  start: number;
  most: number;
}

export interface Law {
  shapes?: Record<string, Range>;
  /** Relative to the sample's spread, for a law whose shape also widens it greatly. */
  leastScale?: number;
  /** Takes the shapes in their order. */
  logDensity(...shapes: number[]): LogDensity;
}

const { abs, exp, log, log1p, PI, sqrt } = Math;
const LOG_ROOT_2PI = log(2 * PI) / 2;

const range = (least: number, start: number, most: number): Range => ({ least, start, most });
const softplus = (z: number): number => Math.max(z, 0) + log1p(exp(-abs(z)));
const logBeta = (a: number, b: number): number => gammaln(a) + gammaln(b) - gammaln(a + b);
/** ln √(1 + z²) */
const logHypotenuse = (z: number): number => log1p(z * z) / 2;

/** ln K₁(x), also where K₁ underflows. */
function logBesselK1(x: number): number {
  return x < 600 ? log(bessel.besselk(x, 1)) : log(PI / (2 * x)) / 2 - x + log1p(3 / (8 * x));
}

export const LAWS: Record<string, Law> = {
  normal: { logDensity: () => (z) => (-z * z) / 2 - LOG_ROOT_2PI },
  laplace: { logDensity: () => (z) => -abs(z) - Math.LN2 },
  logistic: { logDensity: () => (z) => -z - 2 * softplus(-z) },
  cauchy: { logDensity: () => (z) => -log(PI * (1 + z * z)) },
  "hyperbolic-secant": { logDensity: () => (z) => log(2 / PI) - z - softplus(-2 * z) },
  gumbel: { logDensity: () => (z) => -z - exp(-z) },
  "student-t": {
    shapes: { df: range(0.5, 4, 1000) },
    logDensity(df) {
      const constant = -logBeta(0.5, df / 2) - log(df) / 2;
      return (z) => constant - ((df + 1) / 2) * log1p((z * z) / df);
    },
  },
  // Jones and Faddy's.
  "skew-t": {
    shapes: { a: range(0.25, 2, 100), b: range(0.25, 2, 100) },
    logDensity(a, b) {
      const constant = -(a + b - 1) * Math.LN2 - logBeta(a, b) - log(a + b) / 2;
      return (z) => {
        // 1 ± z / √(a + b + z²) is e^±u / cosh u, which does not cancel in the tails.
        const scaled = z / sqrt(a + b);
        return constant + (a - b) * Math.asinh(scaled) - (a + b + 1) * logHypotenuse(scaled);
      };
    },
  },
  "asymmetric-laplace": {
    shapes: { kappa: range(0.05, 1, 20) },
    logDensity(kappa) {
      const constant = -log(kappa + 1 / kappa);
      return (z) => constant - (z > 0 ? z * kappa : -z / kappa);
    },
  },
  "generalised-logistic": {
    shapes: { c: range(0.02, 1, 50) },
    logDensity: (c) => (z) => log(c) - z - (c + 1) * softplus(-z),
  },
  "generalised-normal": {
    shapes: { beta: range(0.2, 1.2, 20) },
    leastScale: 1e-5,
    logDensity(beta) {
      const constant = log(beta / 2) - gammaln(1 / beta);
      return (z) => constant - abs(z) ** beta;
    },
  },
  // `skew` is SciPy's b / a.
  "normal-inverse-gaussian": {
    shapes: { a: range(1e-4, 1, 100), skew: range(-0.99, 0, 0.99) },
    logDensity(a, skew) {
      const constant = log(a / PI) + a * sqrt(1 - skew * skew);
      return (z) => {
        const radius = sqrt(1 + z * z);
        return constant + a * skew * z + logBesselK1(a * radius) - log(radius);
      };
    },
  },
  "johnson-su": {
    shapes: { a: range(-5, 0, 5), b: range(0.3, 1.2, 20) },
    logDensity(a, b) {
      const constant = log(b) - LOG_ROOT_2PI;
      return (z) => constant - logHypotenuse(z) - (a + b * Math.asinh(z)) ** 2 / 2;
    },
  },
  // In Nolan's S0 form. SciPy's default, S1, has the location less by β · scale · tan(πα/2).
  "alpha-stable": {
    shapes: { alpha: range(0.5, 1.5, 1.9999), beta: range(-0.999, 0, 0.999) },
    logDensity: stableLogDensity,
  },
};
