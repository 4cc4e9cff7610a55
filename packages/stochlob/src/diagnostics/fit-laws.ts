import { quantile } from "@lob-papers/lob-core";
import { distributionOf } from "./distribution.js";
import { LAWS, type Law, type Range } from "./laws.js";
import { minimise } from "./simplex.js";

const FEWEST_VALUES = 20;
/** Of the sample's spread. With ties, a heavy-tailed law's likelihood grows without end as it narrows onto one value. */
const LEAST_SCALE = 0.01;
/** In the whole sample's log-likelihood. */
const TOLERANCE = 1e-6;
const QQ_POINTS = 120;

export interface LawFit {
  law: string;
  /** The law's shapes, then `location` and `scale`. */
  parameters: Record<string, number>;
  /** The parameters that ended at an edge of their search: the likelihood has no peak within it. */
  atLimit: string[];
  logLikelihood: number;
  /** The Kolmogorov–Smirnov distance between the sample and the fitted law. */
  ks: number;
  /** Quantiles at equal shares, closer together in the tails. */
  qq: { fitted: number[]; observed: number[] };
}

/** A sample as centre + spread · z, so that the search is the same in any unit. Ties are counted, not repeated. */
interface Sample {
  sorted: Float64Array;
  centre: number;
  spread: number;
  z: Float64Array;
  counts: Float64Array;
}

function standardised(sorted: Float64Array): Sample {
  const centre = quantile(sorted, 0.5);
  const meanDistance = sorted.reduce((sum, value) => sum + Math.abs(value - centre), 0) / sorted.length;
  // A normal's standard deviation, unmoved by outliers, unless nearly all values are one.
  const spread = Math.max((quantile(sorted, 0.9) - quantile(sorted, 0.1)) / 2.56, meanDistance / 100);
  const counts = new Map<number, number>();
  for (const value of sorted) counts.set(value, (counts.get(value) ?? 0) + 1);
  const z = Float64Array.from(counts.keys(), (value) => (value - centre) / spread);
  return { sorted, centre, spread, z, counts: Float64Array.from(counts.values()) };
}

/** The search moves freely in an angle whose sine spans the range, on a log scale if it is positive. */
function angles({ least, most }: Range): { valueAt(angle: number): number; angleOf(value: number): number } {
  const [to, from] = least > 0 ? [Math.log, Math.exp] : [Number, Number];
  const [middle, half] = [(to(most) + to(least)) / 2, (to(most) - to(least)) / 2];
  return {
    valueAt: (angle) => from(middle + half * Math.sin(angle)),
    angleOf: (value) => Math.asin((to(value) - middle) / half),
  };
}

function ksDistance({ z, counts, sorted }: Sample, cdf: (z: number) => number): number {
  let [below, distance] = [0, 0];
  z.forEach((value, at) => {
    const share = cdf(value);
    distance = Math.max(distance, share - below / sorted.length, (below += counts[at]!) / sorted.length - share);
  });
  return distance;
}

/** Even in log-odds, from the smallest value to the largest. */
function qqRanks(count: number): number[] {
  const reach = Math.log(2 * count - 1);
  const share = (at: number): number => 1 / (1 + Math.exp(reach * (1 - (2 * at) / (QQ_POINTS - 1))));
  return [...new Set(Array.from({ length: QQ_POINTS }, (_, at) => Math.floor(count * share(at))))];
}

function fitLaw(name: string, law: Law, sample: Sample): LawFit {
  const { sorted, centre, spread, z, counts } = sample;
  const widest = Math.max(1, -z[0]!, z.at(-1)!);
  const ranges = Object.entries({
    scale: { least: law.leastScale ?? LEAST_SCALE, start: 1, most: 100 * widest },
    ...law.shapes,
  });
  const maps = ranges.map(([, range]) => angles(range));
  // A point is the location, then the angles of the scale and the shapes.
  const valuesAt = (point: number[]): number[] => point.map((each, at) => maps[at - 1]?.valueAt(each) ?? each);
  const cost = (point: number[]): number => {
    const [location = 0, scale = 1, ...shapes] = valuesAt(point);
    const logDensity = law.logDensity(...shapes);
    let sum = 0;
    for (let at = 0; at < z.length; at++) sum += counts[at]! * logDensity((z[at]! - location) / scale);
    return sorted.length * Math.log(scale) - sum;
  };
  // A thin-tailed law needs a wide start to give an outlier any likelihood.
  const start = [0, ...ranges.map(([, range], at) => maps[at]!.angleOf(range.start))];
  const starts = [0.5, 1, widest].map((scale) => start.with(1, maps[0]!.angleOf(scale)));
  const { point, value } = minimise(cost, starts, TOLERANCE);

  const [location = 0, scale = 1, ...shapes] = valuesAt(point);
  const distribution = distributionOf(law.logDensity(...shapes));
  const fitted = { location: centre + spread * location, scale: spread * scale };
  const ranks = qqRanks(sorted.length);
  return {
    law: name,
    parameters: { ...Object.fromEntries(shapes.map((shape, at) => [ranges[at + 1]![0], shape])), ...fitted },
    atLimit: ranges.filter((_, at) => Math.abs(Math.sin(point[at + 1]!)) > 0.9999).map(([parameter]) => parameter),
    logLikelihood: -value - sorted.length * Math.log(spread),
    ks: ksDistance(sample, (each) => distribution.cdf((each - location) / scale)),
    qq: {
      fitted: ranks.map((rank) => fitted.location + fitted.scale * distribution.quantile((rank + 0.5) / sorted.length)),
      observed: ranks.map((rank) => sorted[rank]!),
    },
  };
}

/**
 * Fits every law by maximum likelihood, and ranks them by Kolmogorov–Smirnov distance, the nearest first. No continuous
 * law comes nearer than half the share of the commonest value. Empty for a sample that is tiny or constant.
 */
export function fitLaws(values: ArrayLike<number>): LawFit[] {
  const sorted = Float64Array.from(values).filter(Number.isFinite).sort();
  if (sorted.length < FEWEST_VALUES || sorted[0] === sorted.at(-1)) return [];
  const sample = standardised(sorted);
  return Object.entries(LAWS)
    .map(([name, law]) => fitLaw(name, law, sample))
    .sort((a, b) => a.ks - b.ks);
}
