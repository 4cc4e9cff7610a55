// Nolan (1997), "Numerical calculation of stable densities and distribution functions", in his S0 parameters.
import type { LogDensity } from "./distribution.js";

/** The angle is integrated over its logit, where the integrand is a smooth bump for every z. */
const LOGIT_REACH = 36;
/** The integral is singular at α = 1, where the density is smooth, so it is interpolated across this gap. */
const GAP = 0.02;
/** Of the nodes in asinh(z) between which the log density is interpolated. */
const NODE_STEP = 0.04;

/** The density at a distance x > 0 above ζ = −β tan(πα/2). */
function rightSide(alpha: number, beta: number): (x: number) => number {
  const tilt = Math.atan(beta * Math.tan((Math.PI * alpha) / 2));
  const [range, power] = [Math.PI / 2 + tilt / alpha, alpha / (alpha - 1)];
  const step = 0.6 / (1 + Math.max(alpha, 1) / Math.abs(alpha - 1));
  const count = Math.ceil((2 * LOGIT_REACH) / step);
  const [logV, weights] = [new Float64Array(count), new Float64Array(count)];
  const offset = Math.log(Math.cos(tilt)) / (alpha - 1);
  for (let at = 0; at < count; at++) {
    // The angle's distances from its two ends, which keep their precision where the angle would not.
    const odds = Math.exp(at * step - LOGIT_REACH);
    const [fromStart, toEnd] = [(range * odds) / (1 + odds), range / (1 + odds)];
    const cosine = Math.sin(toEnd);
    logV[at] =
      offset +
      power * Math.log(cosine / Math.sin(alpha * fromStart)) +
      Math.log(Math.sin(alpha * fromStart + toEnd) / cosine);
    weights[at] = (step * fromStart * toEnd) / range;
  }
  return (x) => {
    const shift = power * Math.log(x);
    let integral = 0;
    for (let at = 0; at < count; at++) {
      const logG = logV[at]! + shift;
      if (logG > -28 && logG < 4) integral += weights[at]! * Math.exp(logG - Math.exp(logG));
    }
    return (Math.abs(power) * integral) / (Math.PI * x);
  };
}

function integrated(alpha: number, beta: number): LogDensity {
  const zeta = -beta * Math.tan((Math.PI * alpha) / 2);
  const [right, left] = [rightSide(alpha, beta), rightSide(alpha, -beta)];
  return (z) => Math.log(Math.max(1e-300, (z > zeta ? right : left)(Math.max(1e-7, Math.abs(z - zeta)))));
}

function acrossTheGap(alpha: number, beta: number): LogDensity {
  const [below, above] = [integrated(1 - GAP, beta), integrated(1 + GAP, beta)];
  const share = (alpha - 1 + GAP) / (2 * GAP);
  return (z) => (1 - share) * below(z) + share * above(z);
}

/** For 0.5 ≤ α < 2 and |β| < 1. Each node is integrated when first needed, and a cubic joins the nearest four. */
export function stableLogDensity(alpha: number, beta: number): LogDensity {
  const exact = (Math.abs(alpha - 1) < GAP ? acrossTheGap : integrated)(alpha, beta);
  const nodes = new Map<number, number>();
  const node = (at: number): number => {
    let value = nodes.get(at);
    if (value === undefined) nodes.set(at, (value = exact(Math.sinh(at * NODE_STEP))));
    return value;
  };
  return (z) => {
    const place = Math.asinh(z) / NODE_STEP;
    const at = Math.floor(place);
    const t = place - at;
    const outer = (t * (t - 1) * ((t + 1) * node(at + 2) - (t - 2) * node(at - 1))) / 6;
    return outer + ((t + 1) * (t - 2) * ((t - 1) * node(at) - t * node(at + 1))) / 2;
  };
}
