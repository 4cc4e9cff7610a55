// A trade's return is its own instant impact, which nobody else can earn, and then the rest.
import { loadSampleIndex, plainTimeline } from "@lob-papers/lob-core";
import { inputsNamed, loadForecasts, loadSeries, type TaskContext } from "@lob-papers/lob-study";
import { midAfter, midBefore, spreadBefore, type QuotedFlow } from "../trades/series.js";
import {
  covarianceOf,
  covarianceTerms,
  estimateEach,
  meanOf,
  type SeededEstimate,
  type Statistic,
} from "./estimates.js";

/** Log returns, one a sample. */
export type Moves = Record<"whole" | "instant" | "halfSpread", Float64Array>;

/** R² is divided as the forecast's covariance with the return is. */
export function impactStatistics(
  { whole, instant, halfSpread }: Moves,
  forecasts: ArrayLike<number>,
): Record<string, Statistic> {
  const [forecast, truth] = [(at: number): number => forecasts[at]!, (at: number): number => whole[at]!];
  const shareTerms = [...covarianceTerms(forecast, truth), ...covarianceTerms(forecast, (at) => instant[at]!)];
  const terms = [...shareTerms, ...covarianceTerms(truth, truth), (at: number) => (whole[at]! - forecasts[at]!) ** 2];
  const share = (means: number[]): number => covarianceOf(means, 3) / covarianceOf(means, 0);
  const r2 = (means: number[]): number => 1 - means[9]! / covarianceOf(means, 6);
  return {
    impactShare: { terms: shareTerms, of: share },
    r2Impact: { terms, of: (means) => r2(means) * share(means) },
    r2Rest: { terms, of: (means) => r2(means) * (1 - share(means)) },
    impactBps: meanOf((at) => 1e4 * Math.sign(forecasts[at]!) * instant[at]!),
    restBps: meanOf((at) => 1e4 * Math.sign(forecasts[at]!) * (whole[at]! - instant[at]!)),
    overHalfSpread: meanOf((at) => Number(Math.abs(forecasts[at]!) > halfSpread[at]!)),
  };
}

/** The dataset's rows are the series's. The setting is the scale of its returns. */
export async function impact({
  inputs,
  settings: scale,
}: TaskContext<number, unknown, string>): Promise<Record<string, SeededEstimate>> {
  const [series, index] = [await loadSeries<QuotedFlow>(inputs.series!), await loadSampleIndex(inputs.dataset!)];
  const trades = new Float64Array(index.samples.test).map((row) => row + 1);
  const moves = {
    whole: trades.map((row) => series.returns[row]!),
    instant: trades.map((row) => Math.log(midAfter(series, row) / midBefore(series, row))),
    halfSpread: trades.map((row) => spreadBefore(series, row) / 2 / midBefore(series, row)),
  };
  const seeds = [];
  for (const folder of inputsNamed(inputs, "run")) {
    const { test } = await loadForecasts(folder);
    seeds.push(
      impactStatistics(
        moves,
        test.return!.map((forecast) => forecast * scale),
      ),
    );
  }
  return estimateEach(plainTimeline(trades.length, index.shape.window), seeds);
}
