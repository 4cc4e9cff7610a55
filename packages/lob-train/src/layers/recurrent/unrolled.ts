// The loop of a recurrent layer and its gradient. Directions are stacked, and what does not feed back (the inputs'
// projections, and the gradients of inputs and weights) is made for a stretch of steps at once.
import { isForGpu } from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";
import { withGradient } from "../differentiable.js";
import type { Cell, Memory } from "./cells.js";

/** A stretch has about this many rows, steps times batch: they fill a product, and stay in the cache. */
const STRETCH_ROWS = 512;

/** What to return: the hidden states of so many last steps and, after them, perhaps the last cell. */
export interface Wanted {
  steps: number;
  cell: boolean;
}

/** The number of steps in each stretch. A GPU takes them all at once. */
function stretchesOf(time: number, batch: number): number[] {
  const longest = isForGpu() ? time : Math.ceil(STRETCH_ROWS / batch);
  return Array.from({ length: Math.ceil(time / longest) }, (_, at) => Math.min(longest, time - at * longest));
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
  const batch = rows / time;
  const lengths = stretchesOf(time, batch);
  const zeros = (): tf.Tensor => tf.fill([directions, batch, hidden.shape[2]!], 0);

  return withGradient([x, input, bias, hidden, ...(hiddenBias ? [hiddenBias] : [])], () => {
    // A column of ones puts the bias inside the product.
    const sizes = lengths.map((length) => length * batch);
    const withOnes = tf
      .split(x, sizes, 1)
      .map((part, at) => tf.concat([part, tf.fill([directions, sizes[at]!, 1], 1)], 2));
    const affine = tf.concat([tf.transpose(input, [0, 2, 1]), bias], 1);
    const transposed = tf.transpose(hidden, [0, 2, 1]);
    let memory: Memory = { h: zeros(), c: zeros() };
    const states = [memory.h];
    const projected = withOnes.flatMap((part, at) => tf.split(tf.matMul(part, affine), lengths[at]!, 1));
    const steps = projected.map((fromInput) => {
      const product = tf.matMul(memory.h, transposed);
      const { saved, ...next } = cell.step(fromInput, hiddenBias ? tf.add(product, hiddenBias) : product, memory);
      states.push((memory = next).h);
      return saved;
    });
    const perStep = steps[0]!.length;

    const gradient = (slope: tf.Tensor, [inputWeights, hiddenWeights, ...saved]: tf.Tensor[]): tf.Tensor[] => {
      const [inputs, earlier] = [saved.splice(0, lengths.length), saved.splice(0, time)];
      const given = tf.split(slope, wanted.steps + Number(wanted.cell), 1);
      const carried = { c: wanted.cell ? given.pop()! : zeros(), h: given.pop()! };
      const stepBack = (): ReturnType<Cell["back"]> => {
        const back = cell.back(saved.splice(-perStep), carried);
        const paths = [tf.matMul(back.fromHidden, hiddenWeights!), back.h, given.pop()];
        carried.h = tf.addN(paths.filter((path) => path !== undefined));
        carried.c = back.c ?? carried.c;
        return back;
      };
      const stretches = lengths.toReversed().map((length) => {
        const backs = Array.from({ length }, stepBack).reverse();
        const joined = (map: "fromInput" | "fromHidden"): tf.Tensor =>
          tf.concat(
            backs.map((back) => back[map]),
            1,
          );
        const [dInput, dHidden] = [joined("fromInput"), joined("fromHidden")];
        return {
          x: tf.matMul(dInput, inputWeights!),
          affine: tf.matMul(inputs.pop()!, dInput, true),
          hidden: tf.matMul(tf.concat(earlier.splice(-length), 1), dHidden, true),
          hiddenBias: tf.matMul(tf.fill([directions, 1, length * batch], 1), dHidden),
        };
      });
      const total = (name: "affine" | "hidden" | "hiddenBias"): tf.Tensor =>
        tf.addN(stretches.map((part) => part[name]));
      const [dWeights, dBias] = tf.split(total("affine"), [width, 1], 1);
      return [
        tf.concat(stretches.map((part) => part.x).reverse(), 1),
        tf.transpose(dWeights!, [0, 2, 1]),
        dBias!,
        tf.transpose(total("hidden"), [0, 2, 1]),
        ...(hiddenBias ? [total("hiddenBias")] : []),
      ];
    };
    return {
      value: tf.concat([...states.slice(-wanted.steps), ...(wanted.cell ? [memory.c] : [])], 1),
      saved: [input, hidden, ...withOnes, ...states.slice(0, -1), ...steps.flat()],
      gradient,
    };
  });
}
