import type { Equation } from "./equation.js";
import { checkedRows, Saturation, type Observations } from "./inputs.js";
import { fitOneLag } from "./one-lag.js";
import { Products } from "./products.js";
import {
  combination,
  linearParameters,
  minimiseSaturating,
  ONE,
  PUSH,
  PUSH_SLOPE,
  SIGN,
  SWITCH,
  SWITCH_SLOPE,
  switchingTerms,
  type FitOptions,
  type Fitter,
  type ReducedFit,
} from "./reduced.js";
import { warmStart, type SeparableProblem } from "./separable.js";

export interface MultiLagOptions extends FitOptions {
  lags: number;
}

/** The first three are derivatives by the logit of a decay. */
const [PUSH_DECAY, SIGN_DECAY, SWITCH_DECAY, TARGET] = [6, 7, 8, 9];
/** From 0 the search cannot end above the one-lag model's error. */
const START_DECAYS = [0, 0.01, 0.5, 0.9];

const logistic = (logit: number): number => 1 / (1 + Math.exp(-logit));

function shapeOf({ beta, lambda, rhoV, rhoR }: Equation): number[] {
  return [beta!, lambda, rhoV / (1 - rhoV), rhoR / (1 - rhoR)].map(Math.log);
}

function ratesOf([beta, lambda, rhoV, rhoR]: number[]): Record<"beta" | "lambda" | "rhoV" | "rhoR", number> {
  return { beta: Math.exp(beta!), lambda: Math.exp(lambda!), rhoV: logistic(rhoV!), rhoR: logistic(rhoR!) };
}

/** Each sum over lags follows from the one before it, so a pass costs the same at any number of lags. */
export function multiLagFitter(observations: Observations, options: MultiLagOptions): Fitter {
  const { lags } = options;
  const rows = checkedRows(observations, lags);
  // `lags` rows of zeros come first, to be what leaves the window while it fills.
  const first = rows[0]! - 2 * lags + 1;
  const padded = (column: ArrayLike<number>): Float64Array => {
    const values = new Float64Array(rows.at(-1)! - first + 1);
    let at = 0;
    for (const row of rows)
      for (at = Math.max(at, row - first - lags + 1); at <= row - first; at++) values[at] = column[first + at]!;
    return values;
  };
  const volumes = new Saturation(padded(observations.volume));
  const moves = new Saturation(padded(observations.returns).map(Math.abs));
  const signs = volumes.levels.map(Math.sign);
  const products = new Products(TARGET + 1);

  function addRows(shape: number[], roots: Float64Array, targets: Float64Array): void {
    const { beta, lambda, rhoV, rhoR } = ratesOf(shape);
    volumes.setRate(beta);
    moves.setRate(lambda);
    const { cells } = products;
    const { places: volumeAt, values: pushes, slopes: pushSlopes } = volumes;
    const { places: moveAt, values: bends, slopes: bendSlopes } = moves;
    const leaveV = rhoV ** lags;
    const leaveR = rhoR ** lags;
    const leaveSlopeV = lags * rhoV ** (lags - 1);
    const leaveSlopeR = lags * rhoR ** (lags - 1);
    let [push, pushSlope, pushDecay, sign, signDecay, bend, bendSlope, bendDecay] = [0, 0, 0, 0, 0, 0, 0, 0];
    for (let row = lags; row < roots.length; row++) {
      const volume = volumeAt[row]!;
      const oldVolume = volumeAt[row - lags]!;
      const move = moveAt[row]!;
      const oldMove = moveAt[row - lags]!;
      const side = signs[volume]!;
      const oldSide = signs[oldVolume]!;
      const oldBend = oldSide * bends[oldMove]!;
      pushDecay = push + rhoV * pushDecay - leaveSlopeV * pushes[oldVolume]!;
      signDecay = sign + rhoR * signDecay - leaveSlopeR * oldSide;
      bendDecay = bend + rhoR * bendDecay - leaveSlopeR * oldBend;
      push = pushes[volume]! + rhoV * push - leaveV * pushes[oldVolume]!;
      pushSlope = pushSlopes[volume]! + rhoV * pushSlope - leaveV * pushSlopes[oldVolume]!;
      sign = side + rhoR * sign - leaveR * oldSide;
      bend = side * bends[move]! + rhoR * bend - leaveR * oldBend;
      bendSlope = side * bendSlopes[move]! + rhoR * bendSlope - leaveR * oldSide * bendSlopes[oldMove]!;

      const root = roots[row]!;
      if (root === 0) continue;
      const at = products.nextRow();
      cells[at + ONE] = root;
      cells[at + PUSH] = root * push;
      cells[at + SIGN] = root * sign;
      cells[at + SWITCH] = root * bend;
      cells[at + PUSH_SLOPE] = root * pushSlope;
      cells[at + SWITCH_SLOPE] = root * bendSlope;
      cells[at + PUSH_DECAY] = root * pushDecay * rhoV * (1 - rhoV);
      cells[at + SIGN_DECAY] = root * signDecay * rhoR * (1 - rhoR);
      cells[at + SWITCH_DECAY] = root * bendDecay * rhoR * (1 - rhoR);
      cells[at + TARGET] = root * targets[row]!;
    }
  }

  function fitFrom(starts: number[][], weights?: ArrayLike<number>): ReducedFit {
    const [roots, targets] = [new Float64Array(volumes.places.length), new Float64Array(volumes.places.length)];
    let count = 0;
    for (let at = 0; at < rows.length; at++) {
      const weight = weights ? weights[at]! : 1;
      roots[rows[at]! - first] = Math.sqrt(weight);
      targets[rows[at]! - first] = observations.target[rows[at]!]!;
      count += weight;
    }
    const problem: SeparableProblem = {
      terms: switchingTerms(options),
      products(shape) {
        addRows(shape, roots, targets);
        return products.take();
      },
      slopes(coefficients) {
        const { C, A, B } = linearParameters(coefficients);
        return [
          combination([PUSH_SLOPE, C]),
          combination([SWITCH_SLOPE, -B]),
          combination([PUSH_DECAY, C]),
          combination([SIGN_DECAY, A], [SWITCH_DECAY, -B]),
        ];
      },
    };
    const { shape, coefficients, cost } = minimiseSaturating(problem, starts);
    return { equation: { lags, ...linearParameters(coefficients), ...ratesOf(shape) }, mse: Math.max(0, cost) / count };
  }

  return {
    fit() {
      const oneLag = fitOneLag({ ...observations, rows }, { freeB: options.freeB });
      return lags === 1
        ? oneLag
        : fitFrom(START_DECAYS.map((rho) => shapeOf({ ...oneLag.equation, rhoV: rho, rhoR: rho })));
    },
    refit: (start, weights) => fitFrom([warmStart(shapeOf(start))], weights),
  };
}

/** The eight parameters, by least squares from the one-lag optimum with several decays. */
export function fitMultiLag(observations: Observations, options: MultiLagOptions): ReducedFit {
  return multiLagFitter(observations, options).fit();
}
