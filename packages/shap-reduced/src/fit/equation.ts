// The paper's reduced model of one target y, in returns r and signed volumes v:
//
//   y(t) = a + C·Σ ρv^(ℓ−1)·tanh(β·v(t−ℓ)) + Σ ρr^(ℓ−1)·sign(v(t−ℓ))·[A − B·tanh(λ·|r(t−ℓ)|)]      ℓ = 1 … lags
import { InputError } from "@lob-papers/lob-core";

export interface Equation {
  /** 1 for the one-lag model, whose decays then play no part. */
  lags: number;
  a: number;
  C: number;
  /** Null stands for C·v in place of C·tanh(β·v). */
  beta: number | null;
  A: number;
  B: number;
  lambda: number;
  rhoV: number;
  rhoR: number;
}

/** One entry a trade, in time order. */
export interface Trades {
  returns: ArrayLike<number>;
  volume: ArrayLike<number>;
}

/** The saturating effect of a trade's volume. */
export function push({ C, beta }: Equation, volume: number): number {
  return C * (beta === null ? volume : Math.tanh(beta * volume));
}

/** What multiplies a trade's sign: A after no move, and less after a larger one. */
export function bracket({ A, B, lambda }: Equation, move: number): number {
  return A - B * Math.tanh(lambda * Math.abs(move));
}

/** The size of move at which the bracket changes sign, or NaN if it never does. */
export function reversalPoint({ A, B, lambda }: Equation): number {
  return B > A ? Math.atanh(A / B) / lambda : NaN;
}

/** The forecast that follows each of the `rows`, from it and the `lags` − 1 rows before it. */
export function forecast(equation: Equation, { returns, volume }: Trades, rows: ArrayLike<number>): Float64Array {
  const { lags, a, rhoV, rhoR } = equation;
  const forecasts = new Float64Array(rows.length);
  if (rows.length === 0) return forecasts;
  let [first, end] = [Infinity, 0];
  for (let sample = 0; sample < rows.length; sample++) {
    first = Math.min(first, rows[sample]! - lags + 1);
    end = Math.max(end, rows[sample]! + 1);
  }
  if (first < 0 || end > volume.length)
    throw new InputError(`With ${lags} lags, only rows ${lags - 1} to ${volume.length - 1} can be forecast from.`);
  const pushes = new Float64Array(end - first).map((_, at) => push(equation, volume[first + at]!));
  const switches = pushes.map((_, at) => Math.sign(volume[first + at]!) * bracket(equation, returns[first + at]!));
  for (let sample = 0; sample < rows.length; sample++) {
    let pushed = 0;
    let switched = 0;
    for (let last = rows[sample]! - first, at = last - lags + 1; at <= last; at++) {
      pushed = rhoV * pushed + pushes[at]!;
      switched = rhoR * switched + switches[at]!;
    }
    forecasts[sample] = a + pushed + switched;
  }
  return forecasts;
}
