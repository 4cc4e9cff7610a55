import { expectClose } from "@lob-papers/testing";
import { describe, expect, test } from "vitest";
import {
  BlockBootstrap,
  classTally,
  combineVariances,
  Comparison,
  confidenceSetPValues,
  correlationTime,
  FEWEST_BLOCKS,
  halfWidth,
  holm,
  logSpreadRatio,
  mean,
  metrics,
  modelConfidenceSet,
  plainTimeline,
  pValue,
  Random,
  restrictTimeline,
  sum,
  timelineOf,
  variance,
} from "../src/index.js";
import reference from "./fixtures/welch-holm.json";

function autoregressive(random, length, memory) {
  let value = random.normal();
  return new Float64Array(length).map(() => (value = memory * value + Math.sqrt(1 - memory ** 2) * random.normal()));
}

/** A run whose one metric is the mean of a series. */
const meanOf = (series) => ({
  samples: series.length,
  width: 2,
  add(sample, sums, at) {
    sums[at] += 1;
    sums[at + 1] += series[sample];
  },
  loss: (sample) => series[sample],
  metrics: { mean: (sums) => sums[1] / sums[0] },
});

/** Three seeds of a model that is right where a slow series, shared by its seeds, passes a bar. */
function model(random, { length, memory, seedNoise = 0, edge = 0 }) {
  const luck = autoregressive(random, length, memory);
  return [0, 1, 2].map(() => {
    const bar = seedNoise * random.normal() - edge;
    return meanOf(luck.map((value) => Number(value + 0.5 * (random.uniform() - 0.5) > bar)));
  });
}

const difference = (comparison, a, b) =>
  comparison.estimate(
    [
      { runs: a, weight: 1 },
      { runs: b, weight: -1 },
    ],
    ["mean"],
  )[0];

/** The share of rejections among the first `wanted` simulations that have enough blocks for a verdict. */
function rejectionRate(wanted, { timeline, edge, ...market }) {
  let [tested, rejected] = [0, 0];
  for (let seed = 0; tested < wanted; seed++) {
    const random = new Random("size", seed);
    const comparison = new Comparison(timeline?.(random) ?? plainTimeline(market.length, 20));
    const found = difference(comparison, model(random, { ...market, edge }), model(random, market));
    expect(seed).toBeLessThan(3 * wanted);
    if (found.blocks < FEWEST_BLOCKS) continue;
    tested++;
    if (pValue(found.value, found) < 0.05) rejected++;
  }
  return rejected / tested;
}

describe("with two equal models, the 5% test rejects in at most 8% of 1,000 simulations", () => {
  const turbulentTenth = (random) => {
    const stress = autoregressive(random, 6000, 0.8);
    return restrictTimeline(plainTimeline(6000, 40), (sample) => stress[sample] > 1.2816);
  };
  test.for([
    ["with autocorrelated errors", { length: 5000, memory: 0.9 }],
    ["with seed noise alone", { length: 1000, memory: 0, seedNoise: 0.3 }],
    [
      "on the shortest series that gets a verdict",
      { length: 1800, memory: 0.8, timeline: () => plainTimeline(1800, 60) },
    ],
    ["on a clustered tenth of the windows", { length: 6000, memory: 0.8, timeline: turbulentTenth }],
  ])("%s", ([name, market]) => {
    const rate = rejectionRate(1000, market);
    expect(rate, name).toBeLessThanOrEqual(0.08);
    expect(rate, name).toBeGreaterThan(0.01);
  });
});

test("a weak but lasting dependence, which holds half the variance, does not fool the test", () => {
  const rejections = Array.from({ length: 500 }, (_, seed) => {
    const random = new Random("lasting", seed);
    const gaps = autoregressive(random, 10_000, 0.98).map((slow) => 0.1 * slow + random.normal());
    const [found] = new Comparison(plainTimeline(10_000, 20)).estimate([{ runs: [meanOf(gaps)], weight: 1 }], ["mean"]);
    return Number(pValue(found.value, found) < 0.05);
  });
  expect(mean(rejections)).toBeLessThanOrEqual(0.08);
});

test("a planted difference is found", () => {
  expect(rejectionRate(50, { length: 5000, memory: 0.8, seedNoise: 0.01, edge: 0.3 })).toBeGreaterThan(0.9);
});

test("Welch's test and interval equal SciPy's, and Holm's correction statsmodels'", () => {
  const { a, b, p, low, high, pValues, adjusted } = reference;
  const error = combineVariances(
    [a, b].map((values) => ({ variance: variance(values) / values.length, degreesOfFreedom: values.length - 1 })),
  );
  const gap = mean(a) - mean(b);
  expectClose([pValue(gap, error), gap - halfWidth(error), gap + halfWidth(error)], [p, low, high], 1e-9);
  expectClose(holm(pValues), adjusted, 1e-12);
});

test("an estimate without any error is certain, and one block gives no interval", () => {
  const constant = (value) => [meanOf(new Float64Array(400).fill(value))];
  const comparison = new Comparison(plainTimeline(400, 10));
  const [same, apart] = [1, 0].map((other) => difference(comparison, constant(1), constant(other)));
  expect([pValue(same.value, same), pValue(apart.value, apart), halfWidth(apart)]).toEqual([1, 0, 0]);
  expect(difference(new Comparison(plainTimeline(400, 400)), constant(1), constant(0)).standardError).toBeNaN();
});

test("the correlation time and the effective sample size are those of an AR(1) series", () => {
  const series = autoregressive(new Random(1), 200_000, 0.8);
  const exact = (1 + 0.8) / (1 - 0.8);
  const [found] = new Comparison(plainTimeline(200_000)).estimate([{ runs: [meanOf(series)], weight: 1 }], ["mean"]);
  expectClose([correlationTime(series), 200_000 / found.effectiveSamples], [exact, exact], 0.1);
});

test("the variance of an AR(1) series' mean is right on average", () => {
  const ratios = Array.from({ length: 100 }, (_, seed) => {
    const runs = [meanOf(autoregressive(new Random("unbiased", seed), 10_000, 0.8))];
    const [found] = new Comparison(plainTimeline(10_000)).estimate([{ runs, weight: 1 }], ["mean"]);
    return found.standardError ** 2 / (9 / 10_000);
  });
  expectClose([mean(ratios)], [1], 0.07);
});

test("resampling sums gives the spread that resampling windows and scoring them afresh does", () => {
  const [length, block] = [1200, 40];
  const random = new Random(2);
  const truth = Float32Array.from(autoregressive(random, length, 0.9), (x) => (x < -0.5 ? 0 : x < 0.5 ? 1 : 2));
  const guess = autoregressive(random, length, 0.9).map((x, at) => Math.min(2, Math.max(0, Math.round(truth[at] + x))));
  const forecasts = new Float32Array(3 * length).map((_, at) => Number(guess[Math.floor(at / 3)] === at % 3));
  const slow = Array.from({ length: 1500 }, () => {
    const starts = Array.from({ length: length / block }, () => random.below(length));
    const drawn = (at) => (starts[Math.floor(at / block)] + (at % block)) % length;
    return metrics.macroF1(
      truth.map((_, at) => truth[drawn(at)]),
      forecasts.map((_, at) => forecasts[3 * drawn(Math.floor(at / 3)) + (at % 3)]),
    );
  });
  const bootstrap = new BlockBootstrap(plainTimeline(length).order, block, 2000);
  const fast = bootstrap.replicates(classTally(truth, forecasts), "macroF1");
  expectClose([Math.sqrt(variance(fast) / variance(slow))], [1], 0.07);
  expectClose([mean(fast)], [mean(slow)], 0.003);
});

test("instruments are resampled together, so a copy of one adds no information", () => {
  const series = autoregressive(new Random(3), 4000, 0.5);
  const errorOf = (copies) => {
    const rows = copies * 4000;
    const index = {
      shape: { window: 20 },
      time: new BigInt64Array(rows).map((_, row) => 2n ** 60n + BigInt(row % 4000)),
      segments: Array.from({ length: copies }, (_, at) => ({
        instrument: `${at}`,
        start: 4000 * at,
        end: 4000 * (at + 1),
      })),
    };
    const run = meanOf(new Float64Array(rows).map((_, row) => series[row % 4000]));
    const timeline = timelineOf(index, plainTimeline(rows).order, 1);
    return new Comparison(timeline).estimate([{ runs: [run], weight: 1 }], ["mean"])[0].standardError;
  };
  expectClose([errorOf(3) / errorOf(1)], [1], 0.1);
});

test("without times, stocks are interleaved within each day, so their differences are no noise over time", () => {
  const segments = [2000, 6000, 1000, 3000].map((rows, at, all) => {
    const start = sum(all.slice(0, at));
    return { instrument: `stock-${at % 2}`, day: `day ${9 + (at >> 1)}`, start, end: start + rows };
  });
  const timeline = timelineOf({ shape: { window: 20 }, time: null, segments }, plainTimeline(12_000).order, 1);
  expect([...timeline.order.subarray(0, 6), timeline.order[8000]]).toEqual([0, 2000, 2001, 2002, 1, 2003, 8000]);
  const random = new Random(6);
  const gaps = new Float64Array(12_000).map(() => random.normal());
  for (const { start, end } of [segments[0], segments[2]]) for (let row = start; row < end; row++) gaps[row] += 1;
  const [found] = new Comparison(timeline).estimate([{ runs: [meanOf(gaps)], weight: 1 }], ["mean"]);
  expect(found.blocks).toBeGreaterThanOrEqual(FEWEST_BLOCKS);
  expectClose([found.standardError * Math.sqrt(12_000)], [1], 0.3);
});

describe("the model confidence set", () => {
  test("keeps equal models even with four blocks", () => {
    const dropped = Array.from({ length: 300 }, (_, seed) => {
      const random = new Random("short", seed);
      const models = [0, 1].map(() => [meanOf(autoregressive(random, 80, 0))]);
      return Number(modelConfidenceSet(new Comparison(plainTimeline(80, 20)), models, "mean").some((p) => p < 0.05));
    });
    expect(mean(dropped)).toBeLessThanOrEqual(0.08);
  });

  test("equals the procedure written plainly", () => {
    const random = new Random(4);
    const noise = (size) => new Float64Array(300).map(() => size * random.normal());
    const models = [0, 0.5, 2, 3.5, 4, 4.2].map((score) => ({
      score,
      overTime: noise(0.5 + random.uniform()),
      overSeeds: noise(0.3),
      seedVariance: 0.09,
    }));
    const scale = (a, b) => Math.sqrt(variance(a.overTime.map((x, at) => x - b.overTime[at])) + 0.18);
    const error = (one, draw) => one.overTime[draw] + one.overSeeds[draw];
    const expected = new Map();
    for (let left = models, floor = 0; left.length > 1;) {
      const widest = (a, gap) => Math.max(...left.filter((b) => b !== a).map((b) => gap(a, b) / scale(a, b)));
      const deficits = left.map((one) => widest(one, (a, b) => b.score - a.score));
      const nulls = Array.from({ length: 300 }, (_, draw) =>
        Math.max(...left.map((one) => widest(one, (a, b) => error(a, draw) - error(b, draw)))),
      );
      floor = Math.max(floor, nulls.filter((value) => value >= Math.max(...deficits)).length / 300);
      expected.set(left[deficits.indexOf(Math.max(...deficits))], floor);
      left = left.filter((one) => !expected.has(one));
    }
    expect(confidenceSetPValues(models)).toEqual(models.map((one) => expected.get(one) ?? 1));
  });

  test("keeps equal models and drops a worse one", () => {
    const market = { length: 3000, memory: 0.7, seedNoise: 0.02 };
    const sets = Array.from({ length: 100 }, (_, seed) => {
      const random = new Random("set", seed);
      const models = [0, 0, 0, -0.6].map((edge) => model(random, { ...market, edge }));
      return modelConfidenceSet(new Comparison(plainTimeline(3000, 30)), models, "mean").map((p) => p >= 0.05);
    });
    expect(sets.filter(([a, b, c]) => a && b && c).length).toBeGreaterThanOrEqual(92);
    expect(sets.filter((kept) => kept[3]).length).toBeLessThanOrEqual(5);
  });
});

describe("the test of equal spreads over seeds", () => {
  const times = (count, sds) => Array(count).fill(sds).flat();
  /** How often the first groups are found to agree more closely, and how often less. */
  function rates(own, others) {
    const random = new Random(5);
    const groups = (sds) => sds.map((sd, mid) => [0, 1, 2].map(() => mid + sd * random.normal()));
    const found = Array.from({ length: 1000 }, () => logSpreadRatio(groups(own), groups(others)));
    const clear = found.filter((one) => pValue(one.value, one) < 0.05);
    return [-1, 1].map((sign) => clear.filter(({ value }) => Math.sign(value) === sign).length / 1000);
  }

  test("keeps its size, also where the spread differs between horizons", () => {
    for (const sds of [[1], [1, 1, 1, 1], [1, 0.5, 1, 8]])
      for (const rivals of [1, 9]) expect(sum(rates(sds, times(rivals, sds)))).toBeLessThan(0.06);
  });

  test("finds a spread ten times as wide", () => {
    expect(rates(times(4, 1), times(36, 10))[0]).toBeGreaterThan(0.99);
  });

  test("is not won by one wild rival where eight agree more closely", () => {
    expect(rates(times(4, 1), [...times(32, 0.5), ...times(4, 10)])[0]).toBeLessThan(0.025);
  });

  test("leaves out seeds that all score the same", () => {
    const [narrow, wide, same] = [
      [1, 2, 3],
      [10, 20, 30],
      [0.1, 0.1, 0.1],
    ];
    expectClose([logSpreadRatio([narrow], [wide, same]).value], [Math.log(0.1)], 1e-12);
    expect(logSpreadRatio([narrow], [same]).value).toBeNaN();
  });
});
