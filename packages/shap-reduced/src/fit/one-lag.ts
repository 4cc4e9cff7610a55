import { distinct } from "./distinct.js";
import type { Equation } from "./equation.js";
import { checkedRows, Saturation, type Observations } from "./inputs.js";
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
import { minimise, warmStart, type SeparableProblem } from "./separable.js";

export interface OneLagOptions extends FitOptions {
  /** An ablation: C·v in place of C·tanh(β·v); that and A = 0, since A·sign(v) is a saturation too; or B = 0. */
  without?: "saturation" | "saturation-and-step" | "switch";
}

const TARGET = 6;
/** The place of A among the linear terms. */
const STEP_TERM = 2;

interface Groups {
  volumes: Saturation;
  moves: Saturation;
  /** Of each distinct volume. */
  signs: Float64Array;
  /** For each group: its volume's and its move's place, the root of its weight, and its mean target times that. */
  volumeOf: Int32Array;
  moveOf: Int32Array;
  roots: Float64Array;
  scaledMeans: Float64Array;
}

function addGroups(products: Products, { volumes, moves, signs, volumeOf, moveOf, roots, scaledMeans }: Groups): void {
  const { cells } = products;
  const { values: pushes, slopes: pushSlopes } = volumes;
  const { values: bends, slopes: bendSlopes } = moves;
  for (let group = 0; group < roots.length; group++) {
    const root = roots[group]!;
    if (root === 0) continue;
    const at = products.nextRow();
    const volume = volumeOf[group]!;
    const move = moveOf[group]!;
    const sign = root * signs[volume]!;
    cells[at + ONE] = root;
    cells[at + PUSH] = root * pushes[volume]!;
    cells[at + SIGN] = sign;
    cells[at + SWITCH] = sign * bends[move]!;
    cells[at + PUSH_SLOPE] = root * pushSlopes[volume]!;
    cells[at + SWITCH_SLOPE] = sign * bendSlopes[move]!;
    cells[at + TARGET] = scaledMeans[group]!;
  }
}

/** Rows of one volume and one size of move get one forecast, so they are fitted as their mean, weighted by count. */
export function oneLagFitter(observations: Observations, options: OneLagOptions = {}): Fitter {
  const rows = checkedRows(observations, 1);
  const column = (): Float64Array => new Float64Array(rows.length);
  const [ownVolumes, ownMoves, targets, keys] = [column(), column(), column(), column()];
  for (let at = 0; at < rows.length; at++) {
    ownVolumes[at] = observations.volume[rows[at]!]!;
    ownMoves[at] = Math.abs(observations.returns[rows[at]!]!);
    targets[at] = observations.target[rows[at]!]!;
  }
  const [volumes, moves] = [new Saturation(ownVolumes), new Saturation(ownMoves)];
  for (let at = 0; at < rows.length; at++) keys[at] = volumes.places[at]! * moves.levels.length + moves.places[at]!;
  const groups = distinct(keys);
  const [volumeOf, moveOf] = [new Int32Array(groups.levels.length), new Int32Array(groups.levels.length)];
  for (let at = 0; at < rows.length; at++) {
    volumeOf[groups.places[at]!] = volumes.places[at]!;
    moveOf[groups.places[at]!] = moves.places[at]!;
  }
  const signs = volumes.levels.map(Math.sign);
  const products = new Products(TARGET + 1);

  const [steps, switches] = [options.without !== "saturation-and-step", options.without !== "switch"];
  const saturates = steps && options.without !== "saturation";
  /** The shape is ln β and ln λ, less any that the form lacks. */
  const inShape = <T>(forBeta: T, forLambda: T): T[] => [
    ...(saturates ? [forBeta] : []),
    ...(switches ? [forLambda] : []),
  ];
  const ratesOf = (shape: number[]): Pick<Equation, "beta" | "lambda"> => ({
    beta: saturates ? Math.exp(shape[0]!) : null,
    lambda: switches ? Math.exp(shape.at(-1)!) : 1,
  });
  const full = switchingTerms(options).filter((_, term) => steps || term !== STEP_TERM);
  const parametersOf = (coefficients: number[]): ReturnType<typeof linearParameters> =>
    linearParameters(steps ? coefficients : coefficients.toSpliced(STEP_TERM, 0, 0));
  const terms = switches ? full : [...full.slice(0, 2), { columns: combination([SIGN, 1]), positive: true }];

  function fitFrom(starts: number[][], weights?: ArrayLike<number>): ReducedFit {
    const [counts, sums] = [new Float64Array(volumeOf.length), new Float64Array(volumeOf.length)];
    let [count, squares] = [0, 0];
    for (let at = 0; at < targets.length; at++) {
      const weight = weights ? weights[at]! : 1;
      counts[groups.places[at]!]! += weight;
      sums[groups.places[at]!]! += weight * targets[at]!;
      count += weight;
      squares += weight * targets[at]! ** 2;
    }
    const roots = counts.map(Math.sqrt);
    const scaledMeans = sums.map((sum, group) => sum / roots[group]!);
    const problem: SeparableProblem = {
      terms,
      products(shape) {
        const { beta, lambda } = ratesOf(shape);
        if (beta !== null) volumes.setRate(beta);
        moves.setRate(lambda);
        addGroups(products, { volumes, moves, signs, volumeOf, moveOf, roots, scaledMeans });
        // The groups' means lack the spread within them.
        return products.take().set(TARGET, TARGET, squares);
      },
      slopes(coefficients) {
        const { C, B } = parametersOf(coefficients);
        return inShape(combination([PUSH_SLOPE, C]), combination([SWITCH_SLOPE, -B]));
      },
    };
    const { shape, coefficients, cost } = (saturates ? minimiseSaturating : minimise)(problem, starts);
    const equation = { lags: 1, ...parametersOf(coefficients), ...ratesOf(shape), rhoV: 0, rhoR: 0 };
    return { equation, mse: Math.max(0, cost) / count };
  }

  const starts = options.without ? [[-1], [1]] : [-1, 1].flatMap((beta) => [-1, 1].map((lambda) => [beta, lambda]));
  return {
    fit: () => fitFrom(starts),
    refit: ({ beta, lambda }, weights) => fitFrom([warmStart(inShape(beta!, lambda).map(Math.log))], weights),
  };
}

/** The six parameters, by least squares from four starts. The starts suit inputs of about unit spread. */
export function fitOneLag(observations: Observations, options: OneLagOptions = {}): ReducedFit {
  return oneLagFitter(observations, options).fit();
}
