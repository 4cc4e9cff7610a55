import { readFileSync } from "node:fs";
import { InputError, mean, Random } from "@lob-papers/lob-core";
import { expectClose } from "@lob-papers/testing";
import { expect, test } from "vitest";
import {
  bracket,
  fitLinear,
  fitMultiLag,
  fitOneLag,
  forecast,
  multiLagFitter,
  oneLagFitter,
  reversalPoint,
} from "../src/fit/index.js";

const TRUTH = { lags: 1, a: 0.02, C: 0.5, beta: 1.7, A: 0.3, B: 0.8, lambda: 0.6, rhoV: 0, rhoR: 0 };
const range = (first, end) => new Int32Array(end - first).map((_, at) => first + at);

/** The paper's formula, term by term. */
function plainly({ lags, a, C, beta, A, B, lambda, rhoV, rhoR }, { returns, volume }, row) {
  let y = a;
  for (let lag = 0; lag < lags; lag++) {
    const [r, v] = [returns[row - lag], volume[row - lag]];
    y += C * rhoV ** lag * (beta === null ? v : Math.tanh(beta * v));
    y += rhoR ** lag * Math.sign(v) * (A - B * Math.tanh(lambda * Math.abs(r)));
  }
  return y;
}

function generated(equation, rows, noise, seed = 1) {
  const random = new Random(seed);
  const trades = {
    returns: new Float64Array(rows).map(() => (random.chance(0.4) ? 0 : Math.round(4 * random.normal()) / 3)),
    volume: new Float64Array(rows).map(() => (random.chance(0.5) ? 0.1 : -0.1) * Math.ceil(8 * random.exponential())),
  };
  const target = trades.returns.map((_, row) =>
    row < equation.lags - 1 ? NaN : plainly(equation, trades, row) + noise * random.normal(),
  );
  return { ...trades, target };
}

const errorOf = (equation, data, rows) =>
  mean(Array.from(rows, (row: number) => (data.target[row] - plainly(equation, data, row)) ** 2));

test.for([
  ["one lag", TRUTH, {}],
  ["B below A, when B is free", { ...TRUTH, B: -0.2 }, { freeB: true }],
  ["no saturation", { ...TRUTH, beta: null }, { without: "saturation" }],
  ["no switch", { ...TRUTH, B: 0, lambda: 1 }, { without: "switch" }],
  ["many lags", { ...TRUTH, lags: 20, rhoV: 0.85, rhoR: 0.3 }, {}],
] as const)("recovers the parameters of its own equation: %s", ([, truth, options]) => {
  const fit = (data) => (truth.lags === 1 ? fitOneLag(data, options) : fitMultiLag(data, { lags: truth.lags }));
  const valuesOf = (equation) => Object.keys(truth).map((name) => equation[name] ?? 0);
  expectClose(valuesOf(fit(generated(truth, 2000, 0)).equation), valuesOf(truth), 1e-5);
  expectClose(valuesOf(fit(generated(truth, 40_000, 0.3)).equation), valuesOf(truth), 0.05);
});

test("reaches SciPy's errors and NumPy's coefficients", () => {
  const fixture = JSON.parse(readFileSync(new URL("./fixtures/fits.json", import.meta.url), "utf8"));
  const [returns, volume, target] = ["returns", "volume", "target"].map((name) => fixture[name].split(" ").map(Number));
  const data = { returns, volume, target, rows: range(fixture.lags - 1, target.length) };
  const found = [fitOneLag(data), fitOneLag(data, { freeB: true }), fitMultiLag(data, { lags: fixture.lags })];
  expectClose(
    found.map(({ mse }) => mse),
    [fixture.oneLagMse, fixture.freeBMse, fixture.multiLagMse],
    1e-7,
  );

  // The repeated and the empty regressor must change nothing but the split of one weight.
  const [weights] = fitLinear({ samples: data.rows.length, regressors: 5, targets: 1 }, (sample, cells, at) => {
    const row = data.rows[sample];
    cells.set([1, returns[row], volume[row], volume[row], 0, target[row]], at);
  });
  expectClose([weights[0], weights[1], weights[2] + weights[3], weights[4]], [...fixture.linear, 0], 1e-9);
});

test("on any data, the fits keep their constraints, report their true error, and nest", () => {
  for (let seed = 0; seed < 25; seed++) {
    const random = new Random(seed, "truth");
    const [C, A, B] = [random.normal(), random.normal(), random.normal()];
    const data = generated(
      { ...TRUTH, C, A, B, lags: 3, rhoV: random.uniform(), rhoR: random.uniform() },
      400,
      1,
      seed,
    );
    // Rows with a gap between them, as at the end of a day.
    const rows = range(5, 400).filter((row) => row < 200 || row > 215);
    const [one, free, many] = [
      fitOneLag({ ...data, rows }),
      fitOneLag({ ...data, rows }, { freeB: true }),
      fitMultiLag({ ...data, rows }, { lags: 6 }),
    ];
    for (const { equation, mse } of [one, free, many]) {
      expectClose([mse], [errorOf(equation, data, rows)], 1e-6);
      expectClose(
        forecast(equation, data, rows),
        Array.from(rows, (row) => plainly(equation, data, row)),
        1e-9,
      );
    }
    for (const { equation } of [one, many])
      expect(Math.min(equation.C, equation.A, equation.B - equation.A)).toBeGreaterThanOrEqual(0);
    expect(many.mse).toBeLessThan(one.mse + 1e-8);
  }
});

test("a refit with weights of 0 and 1 is the fit to the rows that remain", () => {
  const data = generated({ ...TRUTH, lags: 4, rhoV: 0.5, rhoR: 0.4 }, 3000, 0.5);
  const rows = range(3, 3000);
  const weights = Array.from(rows, (row) => Number(row % 700 < 400));
  const remaining = { ...data, rows: rows.filter((_, at) => weights[at]) };
  for (const fitter of [(own) => oneLagFitter(own), (own) => multiLagFitter(own, { lags: 4 })]) {
    const whole = fitter({ ...data, rows });
    expectClose([whole.refit(whole.fit().equation, weights).mse], [fitter(remaining).fit().mse], 1e-8);
  }
});

test("fits where the price never moves, every trade has one size, or the target is 0", () => {
  const data = generated(TRUTH, 500, 0.2);
  for (const change of [
    { returns: data.returns.map(() => 0) },
    { volume: data.volume.map(Math.sign) },
    { target: data.target.map(() => 0) },
  ]) {
    const own = { ...data, ...change };
    for (const { equation, mse } of [fitOneLag(own), fitMultiLag(own, { lags: 3 })])
      expectClose([mse], [errorOf(equation, own, range(equation.lags - 1, 500))], 1e-6);
  }
});

test("the bracket is 0 at the reversal point, which needs B above A", () => {
  expect(bracket(TRUTH, -reversalPoint(TRUTH))).toBeCloseTo(0, 12);
  expect(reversalPoint({ ...TRUTH, B: 0.3 })).toBeNaN();
});

test("names what is wrong with its observations", () => {
  const data = generated(TRUTH, 50, 0);
  expect(() => fitOneLag({ ...data, volume: [1] })).toThrow(/50 returns, 1 volumes/);
  expect(() => fitOneLag({ ...data, returns: data.returns.with(7, NaN) })).toThrow(/row 7/);
  expect(() => fitOneLag({ ...data, rows: Int32Array.of(4, 3) })).toThrow(/Row 3 is out of order/);
  expect(() => fitMultiLag(data, { lags: 51 })).toThrow(InputError);
  expect(() => forecast({ ...TRUTH, lags: 5 }, data, [3])).toThrow(/rows 4 to 49/);
});

test("only the ablation without the step tells a fully saturated effect from a straight line", () => {
  const random = new Random(3);
  const volume = Array.from({ length: 500 }, () => random.normal());
  const returns = volume.map(() => random.below(3));
  const fitted = (effect, without) => {
    const target = volume.map((size, at) => effect(size) - 0.8 * Math.sign(size) * Math.tanh(0.5 * returns[at]));
    return fitOneLag({ returns, volume, target }, { without });
  };
  const step = (size) => 0.4 * Math.sign(size);
  expect(fitted(step, "saturation").mse).toBeLessThan(1e-8);
  expect(fitted(step, "saturation-and-step").mse).toBeGreaterThan(0.01);
  const { A, B, C, lambda } = fitted((size) => 0.3 * size, "saturation-and-step").equation;
  expectClose([A, B, C, lambda], [0, 0.8, 0.3, 0.5], 1e-3);
});
