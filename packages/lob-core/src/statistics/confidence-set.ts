import type { Tally } from "../learning/metrics.js";
import { Random } from "../random.js";
import { replicatesOf, seedVariance, type Comparison } from "./comparison.js";
import { mean, variance } from "./moments.js";

/** A model's score, higher being better, with draws of its error and their variance from seeds alone. */
export interface Contender {
  score: number;
  overTime: Float64Array;
  overSeeds: Float64Array;
  seedVariance: number;
}

/**
 * The p-values of the model confidence set, by the range statistic (Hansen, Lunde and Nason, 2011). The models with
 * p ≥ 0.05 hold the best one with 95% confidence. Every pair is allowed for, so no further correction is needed.
 */
export function confidenceSetPValues(contenders: readonly Contender[]): number[] {
  const draws = contenders[0]?.overTime.length ?? 0;
  const pairs = contenders.flatMap((a, first) =>
    contenders.slice(0, first).map((b, second) => {
      const overTime = a.overTime.map((error, draw) => error - b.overTime[draw]!);
      const scale = Math.sqrt(variance(overTime) + a.seedVariance + b.seedVariance);
      // Two models that never differ give 0 / 0.
      const standardised = (gap: number): number => Math.abs(gap) / scale || 0;
      return {
        members: [first, second],
        loser: a.score < b.score ? first : second,
        t: standardised(a.score - b.score),
        nulls: overTime.map((error, draw) => standardised(error + a.overSeeds[draw]! - b.overSeeds[draw]!)),
      };
    }),
  );
  const pValues = contenders.map(() => 1);
  let floor = 0;
  for (let left = pairs; left.length > 0;) {
    const { t, loser } = left.reduce((widest, pair) => (pair.t > widest.t ? pair : widest));
    let exceeding = 0;
    for (let draw = 0; draw < draws; draw++) if (left.some(({ nulls }) => nulls[draw]! >= t)) exceeding++;
    pValues[loser] = floor = Math.max(floor, exceeding / draws);
    left = left.filter(({ members }) => !members.includes(loser));
  }
  return pValues;
}

/** What multiplies a normal draw to make it one of Student's t. */
function drawWidening(random: Random, degreesOfFreedom: number): number {
  let squares = 0;
  for (let count = 0; count < degreesOfFreedom; count++) squares += random.normal() ** 2;
  return Math.sqrt(degreesOfFreedom / squares);
}

function drawStudentT(random: Random, degreesOfFreedom: number): number {
  return drawWidening(random, degreesOfFreedom) * random.normal();
}

/**
 * The confidence set among models, each given as its seeds' runs. A model's error is its bootstrap error, with
 * Student's tails, plus a Student t draw for its seeds. Blocks are as long as any comparison with the best
 * model needs.
 */
export function modelConfidenceSet(
  comparison: Comparison,
  models: readonly (readonly Tally[])[],
  metric: string,
  higherIsBetter = true,
): number[] {
  const weight = higherIsBetter ? 1 : -1;
  const seeds = models.map((runs) => comparison.values(runs, metric));
  const scores = seeds.map((values) => weight * mean(values));
  const best = { runs: models[scores.indexOf(Math.max(...scores))] ?? [], weight: 1 };
  const needed = models.map((runs) => comparison.measure([best, { runs, weight: -1 }]).blockLength);
  const bootstrap = comparison.bootstrap(Math.max(0, ...needed));
  if (bootstrap.blocks < 2 || !scores.every(Number.isFinite)) return models.map(() => NaN);
  // Few blocks measure the variance poorly. The models share each draw's widening, as they share its blocks.
  const forBlocks = new Random("few blocks");
  const stretches = new Float64Array(bootstrap.resamples).map(
    () => Math.sqrt(bootstrap.varianceCorrection) * drawWidening(forBlocks, Math.floor(bootstrap.blocks) - 1),
  );
  return confidenceSetPValues(
    models.map((runs, index) => {
      const replicates = replicatesOf(bootstrap, [{ runs, weight }], metric);
      const centre = mean(replicates.filter(Number.isFinite));
      const { variance: spread, degreesOfFreedom } = seedVariance(seeds[index]!);
      const random = new Random("seeds", index);
      return {
        score: scores[index]!,
        overTime: replicates.map((value, draw) => stretches[draw]! * (value - centre) || 0),
        overSeeds: replicates.map(() => (spread > 0 ? Math.sqrt(spread) * drawStudentT(random, degreesOfFreedom) : 0)),
        seedVariance: spread,
      };
    }),
  );
}
