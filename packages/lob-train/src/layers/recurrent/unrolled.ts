// The loop of a recurrent layer and its gradient. Directions are stacked, a small batch's inputs are projected in one
// product before the loop, and each weight's gradient is one product after it.
import * as tf from "@tensorflow/tfjs";
import { withGradient } from "../differentiable.js";
import type { Cell, Memory } from "./cells.js";

/** From this batch size on, one step's inputs fill a product, and all steps' projections would outgrow the cache. */
const STEPWISE_BATCH = 128;

/** What to return: the hidden states of so many last steps and, after them, perhaps the last cell. */
export interface Wanted {
  steps: number;
  cell: boolean;
}

/**
 * `x` is [directions, time · batch, in], each direction in the order that it reads. `input` is [directions, gates ·
 * units, in], `hidden` [directions, gates · units, units], and the biases [directions, 1, gates · units]. The result
 * is [directions, wanted · batch, units].
 */
export function unrolled(
  cell: Cell,
  weights: Record<"input" | "hidden" | "bias", tf.Tensor> & { hiddenBias?: tf.Tensor },
  x: tf.Tensor,
  time: number,
  wanted: Wanted,
): tf.Tensor {
  const { input, hidden, bias, hiddenBias } = weights;
  const [directions, rows, width] = x.shape as [number, number, number];
  const zeros = (): tf.Tensor => tf.fill([directions, rows / time, hidden.shape[2]!], 0);

  return withGradient([x, input, bias, hidden, ...(hiddenBias ? [hiddenBias] : [])], () => {
    // A column of ones puts the bias inside the product.
    const withOnes = tf.concat([x, tf.fill([directions, rows, 1], 1)], 2);
    const affine = tf.concat([tf.transpose(input, [0, 2, 1]), bias], 1);
    const transposed = tf.transpose(hidden, [0, 2, 1]);
    let memory: Memory = { h: zeros(), c: zeros() };
    const states = [memory.h];
    const projected =
      rows / time < STEPWISE_BATCH
        ? tf.split(tf.matMul(withOnes, affine), time, 1)
        : tf.split(withOnes, time, 1).map((step) => tf.matMul(step, affine));
    const steps = projected.map((fromInput) => {
      const product = tf.matMul(memory.h, transposed);
      const { saved, ...next } = cell.step(fromInput, hiddenBias ? tf.add(product, hiddenBias) : product, memory);
      states.push((memory = next).h);
      return saved;
    });
    const perStep = steps[0]!.length;

    const gradient = (slope: tf.Tensor, [inputs, inputWeights, hiddenWeights, ...rest]: tf.Tensor[]): tf.Tensor[] => {
      const [earlier, saved] = [rest.slice(0, time), rest.slice(time)];
      const given = tf.split(slope, wanted.steps + Number(wanted.cell), 1);
      const carried = { c: wanted.cell ? given.pop()! : zeros(), h: given.pop()! };
      const [fromInput, fromHidden]: [tf.Tensor[], tf.Tensor[]] = [[], []];
      for (let step = time - 1; step >= 0; step--) {
        const back = cell.back(saved.slice(step * perStep, (step + 1) * perStep), carried);
        fromInput.unshift(back.fromInput);
        fromHidden.unshift(back.fromHidden);
        const paths = [tf.matMul(back.fromHidden, hiddenWeights!), back.h, given.pop()];
        carried.h = paths.filter((path) => path !== undefined).reduce((sum, path) => tf.add(sum, path));
        carried.c = back.c ?? carried.c;
      }
      const [dInput, dHidden] = [tf.concat(fromInput, 1), tf.concat(fromHidden, 1)];
      const [dWeights, dBias] = tf.split(tf.matMul(inputs!, dInput, true), [width, 1], 1);
      return [
        tf.matMul(dInput, inputWeights!),
        tf.transpose(dWeights!, [0, 2, 1]),
        dBias!,
        tf.transpose(tf.matMul(tf.concat(earlier, 1), dHidden, true), [0, 2, 1]),
        ...(hiddenBias ? [tf.sum(dHidden, 1, true)] : []),
      ];
    };
    return {
      value: tf.concat([...states.slice(-wanted.steps), ...(wanted.cell ? [memory.c] : [])], 1),
      saved: [withOnes, input, hidden, ...states.slice(0, -1), ...steps.flat()],
      gradient,
    };
  });
}
