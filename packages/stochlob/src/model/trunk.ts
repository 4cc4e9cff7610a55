// The trunk: a bidirectional GRU, then one attention block that the noise level modulates (adaLN-Zero).
import type { Random } from "@lob-papers/lob-core";
import {
  BATCH,
  dense,
  denseGelu,
  dropout,
  filled,
  gru,
  initAttention,
  initDense,
  initGru,
  selfAttention,
  silu,
  standardise,
  type Attention,
  type Dense,
  type Draws,
  type Host,
  type Initialiser,
  type Recurrent,
  type Values,
} from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";

export const WIDTH = 128;
export const HEADS = 4;
const HIDDEN = 512;
const DROPOUT = 0.1;
const EPSILON = 1e-6;

export interface Block {
  attention: Attention;
  hidden: Dense;
  output: Dense;
}

export interface Conditioned extends Block {
  time: Record<"first" | "second", Dense>;
  modulation: Dense;
}

export type BlockMasks = Record<"weights" | "hidden", tf.Tensor>;

export const zeros: Initialiser = (_, shape) => filled(shape, 0);

export function initRecurrence(random: Random, features: number): Host<Recurrent[]> {
  return initGru(random, features, WIDTH / 2, { layers: 2, directions: 2 });
}

export function initBlock(random: Random): Host<Conditioned> {
  return {
    time: { first: initDense(random, WIDTH, WIDTH), second: initDense(random, WIDTH, WIDTH) },
    modulation: initDense(random, WIDTH, 6 * WIDTH, zeros),
    attention: initAttention(random, WIDTH),
    hidden: initDense(random, WIDTH, HIDDEN),
    output: initDense(random, HIDDEN, WIDTH),
  };
}

export function drawRecurrenceMask(draws: Draws, window: number, passes: number): Values {
  return draws.dropout([window, passes, BATCH, WIDTH], DROPOUT);
}

export function drawBlockMasks(draws: Draws, window: number): Host<BlockMasks> {
  return {
    weights: draws.dropout([BATCH, HEADS, window, window], DROPOUT),
    hidden: draws.dropout([BATCH, window, HIDDEN], DROPOUT),
  };
}

/** [places, 128] of cosines, then sines. It embeds a row's position and a noise level alike. */
export function embed(places: number[]): Values {
  const half = WIDTH / 2;
  return filled([places.length, WIDTH], (at) => {
    const angle = places[Math.floor(at / WIDTH)]! * 10_000 ** (-(at % half) / (half - 1));
    return at % WIDTH < half ? Math.cos(angle) : Math.sin(angle);
  });
}

const embedded = (places: number[]): tf.Tensor => tf.tensor(embed(places).data, [places.length, WIDTH]);

/** Each pass's [batch, time, features] to [batch, time, 128]. They run as one batch, which halves the GRU's steps. */
export function recur(layers: Recurrent[], passes: tf.Tensor[], mask?: tf.Tensor): tf.Tensor[] {
  const time = passes[0]!.shape[1]!;
  const swap = (x: tf.Tensor): tf.Tensor => tf.transpose(x, [1, 0, 2]);
  const states = gru(layers, swap(tf.concat(passes)), mask && [tf.reshape(mask, [time, -1, WIDTH])]);
  const rows = tf.add(swap(states), embedded([...Array(time).keys()]));
  return passes.length === 1 ? [rows] : tf.split(rows, passes.length);
}

/** Embedded levels to the condition c, [batch, 128]. */
export function condition({ time }: Conditioned, levels: tf.Tensor): tf.Tensor {
  return dense(time.second, silu(dense(time.first, levels)));
}

/** Each is [batch, 1, 128]. */
type Modulation = Record<"shift" | "scale" | "gate", tf.Tensor>;

/** For the attention, and for the MLP. */
function modulations(block: Conditioned, c: tf.Tensor): [Modulation, Modulation] {
  const parts = tf.split(tf.expandDims(dense(block.modulation, silu(c)), 1), 6, 2);
  const from = (at: number): Modulation => ({
    shift: parts[at]!,
    scale: tf.add(parts[at + 1]!, 1),
    gate: parts[at + 2]!,
  });
  return [from(0), from(3)];
}

/** The block as the paper writes it, at each window's own noise level. */
export function modulatedBlock(block: Conditioned, h: tf.Tensor, c: tf.Tensor, masks?: BlockMasks): tf.Tensor {
  const [first, second] = modulations(block, c);
  const modulated = (x: tf.Tensor, { shift, scale }: Modulation): tf.Tensor =>
    tf.add(tf.mul(standardise(x, EPSILON), scale), shift);
  const attended = selfAttention(block.attention, modulated(h, first), HEADS, masks?.weights);
  const mixed = tf.add(h, tf.mul(first.gate, attended));
  const hidden = dropout(denseGelu(block.hidden, modulated(mixed, second)), masks?.hidden);
  return tf.add(mixed, tf.mul(second.gate, dense(block.output, hidden)));
}

/** A clean window's level is 0, so its modulation is the same for all, and goes into the weights. */
export function atLevelZero(block: Conditioned): Block {
  const [first, second] = modulations(block, condition(block, embedded([0])));
  const after = ({ shift, scale }: Modulation, layer: Dense): Dense => ({
    weight: tf.mul(tf.reshape(scale, [-1, 1]), layer.weight),
    bias: dense(layer, tf.reshape(shift, [-1])),
  });
  const gated = ({ gate }: Modulation, { weight, bias }: Dense): Dense => ({
    weight: tf.mul(weight, tf.reshape(gate, [-1])),
    bias: tf.mul(bias, tf.reshape(gate, [-1])),
  });
  const { query, key, value, output } = block.attention;
  return {
    attention: {
      query: after(first, query),
      key: after(first, key),
      value: after(first, value),
      output: gated(first, output),
    },
    hidden: after(second, block.hidden),
    output: gated(second, block.output),
  };
}

/** The block's result is `mixed` + `output`(`hidden`), a product that the pool makes for four rows instead of all. */
export type Unfinished = Record<"mixed" | "hidden", tf.Tensor>;

export function cleanBlock(block: Block, h: tf.Tensor, masks?: BlockMasks): Unfinished {
  const mixed = tf.add(h, selfAttention(block.attention, standardise(h, EPSILON), HEADS, masks?.weights));
  return { mixed, hidden: dropout(denseGelu(block.hidden, standardise(mixed, EPSILON)), masks?.hidden) };
}
