import { mean } from "./moments.js";

/**
 * The integrated autocorrelation time, τ = 1 + 2Σρ: how many values of a series tell as much as one independent
 * value. The sum ends at the first pair of lags that is not positive (Geyer, 1992). It is at least 1.
 */
export function correlationTime(series: Float64Array): number {
  const centre = mean(series);
  const centred = series.map((value) => value - centre);
  const covariance = (lag: number): number => {
    let total = 0;
    for (let index = lag; index < centred.length; index++) total += centred[index]! * centred[index - lag]!;
    return total;
  };
  const spread = covariance(0);
  let total = 0;
  for (let lag = 0; lag < centred.length / 2; lag += 2) {
    const pair = covariance(lag) + covariance(lag + 1);
    if (!(pair > 0)) break;
    total += pair;
  }
  return spread > 0 ? Math.max(1, (2 * total) / spread - 1) : 1;
}
