import { EigenvalueDecomposition } from "ml-matrix";
import { Products } from "./products.js";

/** Directions with less than this share of the largest eigenvalue are rounding noise. */
const NEGLIGIBLE = 1e-12;

/**
 * Least squares of several targets on the same regressors, without holding the design. `write` puts a sample's
 * regressors and then its targets into `cells`, from index `at`. Returns [targets][regressors]. A regressor that
 * repeats others, or is always 0, does no harm.
 */
export function fitLinear(
  { samples, regressors, targets }: Record<"samples" | "regressors" | "targets", number>,
  write: (sample: number, cells: Float64Array, at: number) => void,
): number[][] {
  const sums = new Products(regressors + targets);
  for (let sample = 0; sample < samples; sample++) write(sample, sums.cells, sums.nextRow());
  const products = sums.take();
  const last = regressors - 1;
  // With columns of unit length, what is negligible does not depend on their units.
  const scales = products
    .diag()
    .slice(0, regressors)
    .map((square) => (square > 0 ? square ** -0.5 : 0));
  const normal = products.subMatrix(0, last, 0, last).mulRowVector(scales).mulColumnVector(scales);
  const right = products.subMatrix(0, last, regressors, last + targets).mulColumnVector(scales);
  const { eigenvectorMatrix: axes, realEigenvalues } = new EigenvalueDecomposition(normal, { assumeSymmetric: true });
  const largest = Math.max(...realEigenvalues);
  const inverses = realEigenvalues.map((value) => (value > NEGLIGIBLE * largest ? 1 / value : 0));
  const solution = axes.mmul(axes.transpose().mmul(right).mulColumnVector(inverses));
  return solution.mulColumnVector(scales).transpose().to2DArray();
}
