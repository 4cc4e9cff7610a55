// LSTM and GRU layers. Sequences are time-major, [time, batch, features], and start from a state of zeros.
import type { Random } from "@lob-papers/lob-core";
import { filled, fused, type Host, type OnnxNode, type Values } from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";
import { dropout } from "../activations.js";
import { orthogonal, uniformFanIn, xavier } from "../init.js";
import { gruCell, lstmCell, type Cell, type Memory } from "./cells.js";
import { unrolled, type Wanted } from "./unrolled.js";

export type { Memory };

/** One layer's weights, as PyTorch holds them but for the order of the gates. */
export interface Recurrent {
  /** [directions, gates · units, in] */
  input: tf.Tensor;
  /** [directions, gates · units, units] */
  hidden: tf.Tensor;
  /** [directions, gates · units] */
  bias: tf.Tensor;
  /** PyTorch's second bias. Keras's LSTM has none. */
  hiddenBias?: tf.Tensor;
}

function initLayer(random: Random, directions: number, gates: number, inputs: number, units: number): Host<Recurrent> {
  const draw = (...columns: number[]): Values => uniformFanIn(random, [directions, gates * units, ...columns], units);
  return { input: draw(inputs), hidden: draw(units), bias: draw(), hiddenBias: draw() };
}

/** PyTorch's LSTM and start values. */
export function initLstm(random: Random, inputs: number, units: number): Host<Recurrent> {
  return initLayer(random, 1, 4, inputs, units);
}

/** Keras's: one bias, which is 1 at the forget gate, and orthogonal hidden weights. */
export function initKerasLstm(random: Random, inputs: number, units: number): Host<Recurrent> {
  return {
    input: xavier(random, [1, 4 * units, inputs], inputs, 4 * units),
    hidden: { ...orthogonal(random, 4 * units, units), shape: [1, 4 * units, units] },
    bias: filled([1, 4 * units], (at) => Number(Math.floor(at / units) === 2)),
  };
}

/** PyTorch's GRU and start values. */
export function initGru(
  random: Random,
  inputs: number,
  units: number,
  { layers = 1, directions = 1 }: { layers?: number; directions?: 1 | 2 } = {},
): Host<Recurrent>[] {
  return Array.from({ length: layers }, (_, layer) =>
    initLayer(random, directions, 3, layer === 0 ? inputs : directions * units, units),
  );
}

function asNode(cell: Cell, { input, hidden, bias, hiddenBias }: Recurrent, x: tf.Tensor): OnnxNode {
  const [[time, batch], [directions, , units]] = [x.shape as [number, number], hidden.shape as [number, 0, number]];
  const last = [directions, batch, units];
  return {
    op: cell.op,
    inputs: [x, input, hidden, tf.concat([bias, hiddenBias ?? tf.zerosLike(bias)], 1)],
    attributes: {
      hidden_size: units,
      direction: directions === 2 ? "bidirectional" : "forward",
      ...(cell === gruCell && { linear_before_reset: 1 }),
    },
    shapes: [[time, ...last], last, ...(cell === lstmCell ? [last] : [])],
    multiplyAdds: time * batch * (input.size + hidden.size),
  };
}

/** [time, batch, in] to [wanted, batch, directions · units]. */
function run(cell: Cell, layer: Recurrent, x: tf.Tensor, wanted: Wanted): tf.Tensor {
  const [time, batch, width] = x.shape as [number, number, number];
  const [directions, , units] = layer.hidden.shape as [number, number, number];
  return fused(
    (onnx) => {
      const [all, , c] = onnx(asNode(cell, layer, x));
      const states = tf.reshape(tf.transpose(all!, [0, 2, 1, 3]), [time, batch, -1]);
      return tf.concat([tf.slice(states, time - wanted.steps), ...(wanted.cell ? [c!] : [])]);
    },
    () => {
      const [bias, hiddenBias] = [layer.bias, layer.hiddenBias].map((row) => row && tf.expandDims(row, 1));
      const both = directions === 2 ? tf.concat([x, tf.reverse(x, 0)]) : x;
      const weights = { ...layer, bias: bias!, hiddenBias };
      const states = unrolled(cell, weights, tf.reshape(both, [directions, -1, width]), time, wanted);
      const inOrder = tf.reshape(states, [-1, batch, units]);
      if (directions === 1) return inOrder;
      const [forward, backward] = tf.split(inOrder, 2);
      return tf.concat([forward!, tf.reverse(backward!, 0)], 2);
    },
  );
}

/**
 * [time, batch, in] to [time, batch, directions · units]. `masks` holds one dropout mask of that shape for each gap
 * between layers.
 */
export function gru(layers: Recurrent[], x: tf.Tensor, masks?: tf.Tensor[]): tf.Tensor {
  const wanted = { steps: x.shape[0]!, cell: false };
  return layers.reduce((input, layer, index) => run(gruCell, layer, dropout(input, masks?.[index - 1]), wanted), x);
}

/** [time, batch, in] to the last hidden state, [batch, units]. */
export function lstmLast(layer: Recurrent, x: tf.Tensor): tf.Tensor {
  return tf.squeeze(run(lstmCell, layer, x, { steps: 1, cell: false }), [0]);
}

/** [time, batch, in] to every hidden state, [time, batch, units], and the last memory, [batch, units]. */
export function lstm(layer: Recurrent, x: tf.Tensor): { states: tf.Tensor; last: Memory } {
  const time = x.shape[0]!;
  const [states, c] = tf.split(run(lstmCell, layer, x, { steps: time, cell: true }), [time, 1]);
  return { states: states!, last: { h: tf.squeeze(tf.slice(states!, time - 1), [0]), c: tf.squeeze(c!, [0]) } };
}

/** An LSTM as a function of one step, for loops that feed back. Its input is [batch, in]. */
export function lstmStepper({ input, hidden, bias, hiddenBias }: Recurrent): (x: tf.Tensor, before: Memory) => Memory {
  const weight = tf.transpose(tf.squeeze(tf.concat([input, hidden], 2), [0]));
  const offset = hiddenBias ? tf.add(bias, hiddenBias) : bias;
  return (x, before) => {
    const { h, c } = lstmCell.step(tf.matMul(tf.concat([x, before.h], 1), weight), offset, before);
    return { h, c };
  };
}
