// A model's return residual as a function φ of its volume residual, and what is left: uʳ = φ(uᵛ) + ε.
import { loadSampleIndex, plainTimeline, truthOf, type SampleIndex } from "@lob-papers/lob-core";
import { inputsNamed, loadForecasts, type TaskContext } from "@lob-papers/lob-study";
import { BinnedMeans, binOf, quantileEdges } from "../bins.js";
import type { Settings } from "../settings.js";
import { trainingHalf } from "../trades/samples.js";
import {
  correlation,
  covarianceOf,
  covarianceTerms,
  estimateEach,
  type SeededEstimate,
  type Statistic,
} from "./estimates.js";
import { loadInSample } from "./scores.js";

export type PhiSettings = Pick<Settings, "phiBins" | "phiHalf">;

export interface Projection {
  estimates: Record<string, SeededEstimate>;
  /** The first seed's φ, at each bin's mean volume residual. */
  phi: { x: number[]; y: number[] };
}

type Residuals = [ofReturn: Float32Array, ofVolume: Float32Array];

function residualsOf({ outputs }: SampleIndex, rows: Int32Array, forecasts: Record<string, Float32Array>): Residuals {
  return outputs.map((output) => {
    const own = forecasts[output.name]!;
    return truthOf(output, rows).map((truth, at) => truth - own[at]!);
  }) as Residuals;
}

/** φ is fitted to the first residuals, and scored on the second. */
export function project(
  fitted: Residuals,
  [ofReturn, ofVolume]: Residuals,
  bins: number,
): Pick<Projection, "phi"> & { statistics: Record<string, Statistic> } {
  const edges = quantileEdges(fitted[1], bins);
  const [y, x] = fitted.map((column) => {
    const binned = new BinnedMeans(edges.length + 1);
    column.forEach((value, at) => binned.add(binOf(edges, fitted[1][at]!), value));
    return [...binned.means()];
  });
  const rest = ofReturn.map((value, at) => value - y![binOf(edges, ofVolume[at]!)]!);
  const plain = (column: Float32Array) => (at: number) => column[at]!;
  const absolute = (column: Float32Array) => (at: number) => Math.abs(column[at]!);
  const statistics = {
    r2Phi: {
      terms: [...covarianceTerms(plain(rest), plain(rest)), ...covarianceTerms(plain(ofReturn), plain(ofReturn))],
      of: (means: number[]) => 1 - covarianceOf(means, 0) / covarianceOf(means, 3),
    },
    correlationBefore: correlation(plain(ofReturn), plain(ofVolume)),
    correlationAfter: correlation(plain(rest), plain(ofVolume)),
    absoluteBefore: correlation(absolute(ofReturn), absolute(ofVolume)),
    absoluteAfter: correlation(absolute(rest), absolute(ofVolume)),
  };
  return { statistics, phi: { x: x!, y: y! } };
}

/** Seed i gives the inputs `run{i}` and `inSample{i}`. */
export async function residuals({ inputs, settings }: TaskContext<PhiSettings, unknown, string>): Promise<Projection> {
  const index = await loadSampleIndex(inputs.dataset!);
  const seeds = [];
  for (const [seed, folder] of inputsNamed(inputs, "run").entries()) {
    const test = residualsOf(index, index.samples.test, (await loadForecasts(folder)).test);
    const fitted =
      settings.phiHalf === "test"
        ? test
        : residualsOf(index, trainingHalf(index), await loadInSample(inputs[`inSample${seed}`]!));
    seeds.push(project(fitted, test, settings.phiBins));
  }
  const timeline = plainTimeline(index.samples.test.length, index.shape.window);
  return {
    estimates: estimateEach(
      timeline,
      seeds.map(({ statistics }) => statistics),
    ),
    phi: seeds[0]!.phi,
  };
}
