// Winograd's minimal filtering along time (Lavin and Gray, arXiv 1509.09308). A tile of 8 steps gives 9 − taps
// outputs from 8 channel products: 2.5 times fewer than a direct convolution of 4 taps takes.
import * as tf from "@tensorflow/tfjs";
import { alongRow } from "../channels.js";
import type { Dense } from "../dense.js";
import { withGradient } from "../differentiable.js";

export const WINOGRAD_TAPS = [3, 4, 5];

/** Where the polynomials are evaluated, beside infinity. These keep float32's error near 1e-6. */
const POINTS = [0, 1, -1, 2, -2, 0.5, -0.5];
const TILE = POINTS.length + 1;

/** [TILE, terms]: a polynomial's coefficients to its values. */
function evaluation(terms: number): tf.Tensor {
  const powers = Array.from({ length: terms }, (_, power) => power);
  const finite = POINTS.map((point) => powers.map((power) => point ** power));
  return tf.tensor([...finite, powers.map((power) => Number(power === terms - 1))]);
}

/** [TILE, TILE]: each row holds the coefficients of one point's Lagrange polynomial. */
function interpolation(): tf.Tensor {
  const one = Array.from({ length: TILE }, (_, power) => Number(power === 0));
  const withRoots = (roots: number[]): number[] =>
    roots.reduce((terms, root) => terms.map((term, power) => (terms[power - 1] ?? 0) - root * term), one);
  const finite = POINTS.map((point) => {
    const others = POINTS.filter((other) => other !== point);
    const atPoint = others.reduce((product, other) => product * (point - other), 1);
    return withRoots(others).map((term) => term / atPoint);
  });
  return tf.tensor([...finite, withRoots(POINTS)]);
}

/** Moves rows one place later (1) or earlier (−1), as the parts to be joined. Zeros come in. */
function shifted(rows: tf.Tensor, by: number): tf.Tensor[] {
  const [count, length] = rows.shape as [number, number];
  const zeros = tf.fill([1, length], 0);
  if (count === 1) return [zeros];
  const kept = tf.slice(rows, by > 0 ? 0 : 1, count - 1);
  return by > 0 ? [zeros, kept] : [kept, zeros];
}

/**
 * Surrounds each tile's own steps with `before` steps of the tile before and the rest from the tile after:
 * [own · tiles, length] to [TILE · tiles, length].
 */
function overlap(steps: tf.Tensor, own: number, before: number): tf.Tensor {
  const tiles = steps.shape[0]! / own;
  const after = TILE - own - before;
  return withGradient([steps], () => {
    const borrowed = (first: number, count: number, by: number): tf.Tensor[] =>
      Array.from({ length: count }, (_, index) => shifted(tf.slice(steps, (first + index) * tiles, tiles), by)).flat();
    return {
      value: tf.concat([...borrowed(own - before, before, 1), steps, ...borrowed(0, after, -1)]),
      saved: [],
      gradient(slope) {
        const parts = tf.split(slope, TILE);
        const sums = parts.slice(before, before + own);
        const giveBack = (step: number, part: tf.Tensor, by: number): void =>
          void (sums[step] = tf.add(sums[step]!, tf.concat(shifted(part, by))));
        parts.slice(0, before).forEach((part, index) => giveBack(own - before + index, part, -1));
        parts.slice(before + own).forEach((part, index) => giveBack(index, part, 1));
        return [tf.concat(sums)];
      },
    };
  });
}

/** Output step t reads input steps t − `before` onwards, with zeros outside. There are `time` of them. */
export function winograd(
  { weight, bias }: Dense,
  x: tf.Tensor,
  before: number,
  time: number,
  activation: (y: tf.Tensor) => tf.Tensor,
): tf.Tensor {
  const [steps, inputs, outputs] = [x.shape[0]!, x.shape.at(-1)!, bias.size];
  const taps = weight.shape[0]! / inputs;
  const own = TILE - taps + 1;
  const tiles = Math.ceil(steps / own);
  const rows = tf.reshape(x, [steps, -1]);
  const whole = tf.concat([rows, tf.fill([tiles * own - steps, rows.shape[1]!], 0)]);
  const byPlace = tf.transpose(tf.reshape(whole, [tiles, own, -1]), [1, 0, 2]); // [own, tiles, …]
  const overlapping = tf.reshape(overlap(tf.reshape(byPlace, [own * tiles, -1]), own, before), [TILE, -1]);

  const signal = tf.reshape(tf.matMul(interpolation(), overlapping), [TILE, -1, inputs]);
  const filter = tf.reshape(tf.matMul(evaluation(taps), tf.reshape(weight, [taps, -1])), [TILE, inputs, outputs]);
  const products = tf.reshape(tf.matMul(signal, filter), [TILE, -1]);
  const sums = tf.reshape(tf.matMul(evaluation(own), products, true), [own * tiles, -1]);

  const y = activation(tf.add(sums, alongRow(bias, sums.shape[1]!)));
  const inOrder = tf.reshape(tf.transpose(tf.reshape(y, [own, tiles, -1]), [1, 0, 2]), [tiles * own, -1]);
  return tf.reshape(time < tiles * own ? tf.slice(inOrder, 0, time) : inOrder, [
    time,
    ...x.shape.slice(1, -1),
    outputs,
  ]);
}
