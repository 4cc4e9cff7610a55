import { Random } from "@lob-papers/lob-core";
import { expectClose } from "@lob-papers/testing";
import { expect, test } from "vitest";
import { distributionOf } from "../src/diagnostics/distribution.js";
import { fitLaws, hillIndex, hillPlot, jumpRate } from "../src/diagnostics/index.js";
import { LAWS } from "../src/diagnostics/laws.js";
import scipy from "./fixtures/diagnostics.json" with { type: "json" };

function draws(count, draw) {
  const random = new Random("diagnostics");
  return Array.from({ length: count }, () => draw(random));
}

test.for(scipy.tables)("$law $shapes has SciPy's density and distribution", ({ law, shapes, pdf, cdf }) => {
  const logDensity = LAWS[law].logDensity(...shapes);
  const distribution = distributionOf(logDensity);
  const density = scipy.points.map((z) => Math.exp(logDensity(z)));
  expectClose(density, pdf, law === "alpha-stable" ? 2e-3 : 1e-6, "pdf", 1e-12);
  expectClose(
    scipy.points.map((z) => distribution.cdf(z)),
    cdf,
    1e-4,
    "cdf",
  );
  const shares = [1e-4, 0.3, 0.999];
  expectClose(
    shares.map((share) => distribution.cdf(distribution.quantile(share))),
    shares,
    1e-9,
  );
});

test("the fits and their ranking are SciPy's", () => {
  const fits = fitLaws(scipy.sample);
  expect(fits.map(({ law }) => law)).toEqual(scipy.fits.toSorted((a, b) => a.ks - b.ks).map(({ law }) => law));
  for (const theirs of scipy.fits) {
    const { law, parameters, logLikelihood, ks, qq, atLimit } = fits.find((fit) => fit.law === theirs.law);
    if (law === "generalised-normal") {
      // With β under 1 its likelihood peaks at every value, and SciPy stops at a lower peak beside ours.
      expectClose(
        [parameters.beta, Math.min(0, logLikelihood - theirs.logLikelihood)],
        [theirs.parameters[0], 0],
        0.01,
      );
      continue;
    }
    const inUnits = (values) => values.map((value, at) => (at < values.length - 2 ? value : value / 1e-4));
    expectClose(inUnits(Object.values(parameters)), inUnits(theirs.parameters), 2e-3, law);
    expectClose([logLikelihood - theirs.logLikelihood], [0], 1e-3, `${law} likelihood`);
    expectClose([ks], [theirs.ks], 3e-4, `${law} distance`);
    expectClose([qq.fitted[0] / theirs.lowestQuantile], [1], 3e-3, `${law} quantile`);
    expect([qq.observed[0], qq.observed.at(-1), atLimit]).toEqual([
      Math.min(...scipy.sample),
      Math.max(...scipy.sample),
      [],
    ]);
  }
});

test("the laws that hold the Cauchy law find it, in any unit", () => {
  const fits = fitLaws(draws(2500, (random) => 5e6 + 3e3 * Math.tan(Math.PI * (random.uniform() - 0.5))));
  const of = (name) => fits.find(({ law }) => law === name).parameters;
  const { alpha, beta, location, scale } = of("alpha-stable");
  expectClose([of("student-t").df, alpha, beta, (location - 5e6) / 3e3, scale / 3e3], [1, 1, 0, 0, 1], 0.08);
  expect(fits.findIndex(({ law }) => law === "normal")).toBeGreaterThan(9);
});

const sign = (random) => (random.chance(0.5) ? 1 : -1);

test.for([
  ["whole ticks", (random) => 1e-4 * sign(random) * Math.floor(random.pareto(2.5))],
  ["one tick either way", (random) => 1e-4 * sign(random)],
  ["nearly all one value", (random) => (random.chance(0.95) ? 1e-4 : -1e-4 * (1 + random.below(3)))],
  ["a bad print", (random) => (random.chance(0.004) ? -4.6 : 1e-4 * random.normal())],
])("returns of %s give every law a finite fit", ([, draw]) => {
  const sample = draws(500, draw);
  const fits = fitLaws([...sample, Number.NaN]);
  const commonest = Math.max(...sample.map((value) => sample.filter((other) => other === value).length));
  expect(fits).toHaveLength(14);
  for (const { law, parameters, logLikelihood, ks, qq } of fits) {
    expect([...Object.values(parameters), logLikelihood, ...qq.fitted].every(Number.isFinite), law).toBe(true);
    expect(ks >= commonest / 1000 - 1e-12 && ks < 1, law).toBe(true);
  }
  const mean = sample.reduce((sum, value) => sum + value) / 500;
  const sd = Math.hypot(...sample.map((value) => value - mean)) / Math.sqrt(500);
  const { location, scale } = fits.find(({ law }) => law === "normal").parameters;
  expectClose([location / sd, scale / sd], [mean / sd, 1], 1e-3);
});

test("a law that narrows onto a tie says so, and a sample without spread has no fit", () => {
  const tied = draws(200, (random) => (random.chance(0.7) ? 1e-4 : 1e-4 * random.normal()));
  expect(fitLaws(tied).find(({ law }) => law === "cauchy").atLimit).toEqual(["scale"]);
  expect([fitLaws(draws(100, () => 1e-4)), fitLaws([1, 2, 3])]).toEqual([[], []]);
});

test("the Hill index is SciPy's Pareto fit, whatever the zeros and gaps", () => {
  const { share, tail, index } = scipy.hill;
  const found = hillIndex([0, Number.NaN, ...scipy.sample, 0], share);
  expectClose([found.index, found.standardError, found.tail], [index, index / Math.sqrt(tail), tail], 1e-12);
  expect([hillIndex([1, 2, 3]), hillIndex(draws(1000, () => 0.1)), hillPlot([]).tail]).toEqual([null, null, []]);
});

test("the Hill plot of a power law is level at its index", () => {
  const sample = draws(20_000, (random) => sign(random) * random.pareto(1.6));
  const { tail, index, low, high } = hillPlot(sample);
  expect([tail[0], tail.at(-1)]).toEqual([10, 3000]);
  expect(index.at(-1)).toBeCloseTo(hillIndex(sample, 0.15).index, 12);
  expect(tail.filter((_, at) => low[at] < 1.6 && 1.6 < high[at]).length).toBeGreaterThan(0.8 * tail.length);
});

test("the jump rate is pandas', day by day", () => {
  const { jumps, tested } = scipy.jumps;
  expect(jumps).toBeGreaterThan(0);
  const [short, still] = [[1, 2, 3], draws(500, () => 0)];
  expect(jumpRate([scipy.sample, short, still, scipy.sample])).toEqual({
    jumps: 2 * jumps,
    tested: 2 * tested,
    share: jumps / tested,
    rate: (60 * jumps) / tested,
  });
  expect(jumpRate([short, still])).toBeNull();
});

test("planted jumps are found, and nothing else, among moves of one size", () => {
  const day = draws(900, (random) => 1e-4 * sign(random)).map((move, at) => (at % 300 === 200 ? 8 * move : move));
  expect(jumpRate([day])).toMatchObject({ jumps: 3, tested: 900 - 90 });
});
