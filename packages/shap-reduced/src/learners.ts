// The models that are fitted by least squares. They need no validation, so they fit the whole training half.
import { recordStorage, type Dataset, type FitReport, type Learner } from "@lob-papers/lob-core";
import { forecast, type Equation } from "./fit/equation.js";
import { fitLinear } from "./fit/linear.js";
import { multiLagFitter } from "./fit/multi-lag.js";
import { oneLagFitter, type OneLagOptions } from "./fit/one-lag.js";
import type { Fitter } from "./fit/reduced.js";
import { tradesOf, trainingHalf } from "./trades/samples.js";

interface Options {
  /** If fewer than the dataset's window. */
  lags?: number;
  /** Leaves the validation samples out, so that they can choose between fits. */
  holdOut?: boolean;
}

export interface LinearOptions extends Options {
  /** Each volume's sign in place of the volume. */
  signs?: boolean;
  /** Adds the volume of the very trade whose return is fitted, as Hasbrouck (1991) does. That is no forecast. */
  sameTrade?: boolean;
}

export type ReducedOptions = Options & OneLagOptions;

/** One equation for each output. */
export interface ReducedModel {
  equations: Equation[];
}

const rowsToFit = (dataset: Dataset, { holdOut }: Options): Int32Array =>
  holdOut ? dataset.samples.train : trainingHalf(dataset);

function timed<Model>(
  rows: Int32Array,
  fit: () => { model: Model; parameters: number },
): Promise<{ model: Model; report: FitReport }> {
  const began = performance.now();
  const { model, parameters } = fit();
  const trainSeconds = (performance.now() - began) / 1000;
  return Promise.resolve({ model, report: { parameters, trainSamples: rows.length, trainSeconds } });
}

/** A VAR. For each output it has an intercept, and then a return and a volume for each lag, the oldest first. */
export function linear(options: LinearOptions): Learner<{ coefficients: number[][] }> {
  function design({ features, shape }: Dataset): {
    regressors: number;
    write(row: number, cells: Float64Array, at: number): void;
  } {
    const lagged = 2 * (options.lags ?? shape.window);
    const values = options.signs ? features.map((value, at) => (at % 2 === 1 ? Math.sign(value) : value)) : features;
    return {
      regressors: 1 + lagged + (options.sameTrade ? 1 : 0),
      write(row, cells, at) {
        cells[at] = 1;
        for (let lag = 0; lag < lagged; lag++) cells[at + 1 + lag] = values[2 * (row + 1) - lagged + lag]!;
        if (options.sameTrade) cells[at + 1 + lagged] = values[2 * (row + 1) + 1]!;
      },
    };
  }
  return {
    ...recordStorage(),
    fit(dataset) {
      const [rows, { outputs }] = [rowsToFit(dataset, options), dataset];
      return timed(rows, () => {
        const own = design(dataset);
        const { regressors } = own;
        const coefficients = fitLinear(
          { samples: rows.length, regressors, targets: outputs.length },
          (sample, cells, at) => {
            own.write(rows[sample]!, cells, at);
            for (let output = 0; output < outputs.length; output++)
              cells[at + regressors + output] = outputs[output]!.truth[rows[sample]!]!;
          },
        );
        return { model: { coefficients }, parameters: regressors * outputs.length };
      });
    },
    predict({ coefficients }, dataset, samples) {
      const own = design(dataset);
      const cells = new Float64Array(own.regressors);
      const forecasts = new Float32Array(samples.length * coefficients.length);
      let at = 0;
      for (const row of samples) {
        own.write(row, cells, 0);
        for (const weights of coefficients) {
          let total = 0;
          for (let index = 0; index < cells.length; index++) total += weights[index]! * cells[index]!;
          forecasts[at++] = total;
        }
      }
      return Promise.resolve(forecasts);
    },
  };
}

export function fitterOf(dataset: Dataset, output: number, options: ReducedOptions): Fitter {
  const { lags = dataset.shape.window } = options;
  const observations = {
    ...tradesOf(dataset),
    target: dataset.outputs[output]!.truth,
    rows: rowsToFit(dataset, options),
  };
  return lags === 1 ? oneLagFitter(observations, options) : multiLagFitter(observations, { ...options, lags });
}

const ABLATED_PARAMETERS = { saturation: 5, "saturation-and-step": 4, switch: 4 };

/** The paper's equation, with one lag or many. */
export function reduced(options: ReducedOptions): Learner<ReducedModel> {
  return {
    ...recordStorage(),
    fit: (dataset) =>
      timed(rowsToFit(dataset, options), () => {
        const equations = dataset.outputs.map((_, output) => fitterOf(dataset, output, options).fit().equation);
        const each = equations[0]!.lags > 1 ? 8 : options.without ? ABLATED_PARAMETERS[options.without] : 6;
        return { model: { equations }, parameters: each * equations.length };
      }),
    predict({ equations }, dataset, samples) {
      const trades = tradesOf(dataset);
      const forecasts = new Float32Array(samples.length * equations.length);
      equations.forEach((equation, output) =>
        forecast(equation, trades, samples).forEach(
          (value, sample) => (forecasts[sample * equations.length + output] = value),
        ),
      );
      return Promise.resolve(forecasts);
    },
  };
}
