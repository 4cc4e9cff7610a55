// The score head, used in training only. The paper lifts the noisy window to 16 channels Z, applies twice
//
//     Y = GroupNorm(Z)·(1 + s) + b + Linear(H);   Z += g·SiLU(conv(Y))
//
// and projects Z to one channel. Z and Y are never made here. Z is a small matrix times a few planes (ones, the window,
// and each block's SiLU), so every linear step acts on that matrix, and only the convolution and SiLU touch the planes.
import type { Random } from "@lob-papers/lob-core";
import { dense, denseGelu, gram, initDense, silu, type Dense, type Host } from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";
import { WIDTH, zeros } from "./trunk.js";

const CHANNELS = 16;
const GROUPS = 8;
const TAPS = 3;
const EPSILON = 1e-5;

interface ScoreBlock {
  modulation: Dense;
  context: Dense;
  /** Its weight is [taps · in, out]. */
  convolution: Dense;
}

interface ConvolutionalHead {
  input: Dense;
  blocks: ScoreBlock[];
  output: Dense;
}

/** The head of the paper's figure, which reads the trunk alone. */
type MlpHead = Record<"hidden" | "output", Dense>;

export type ScoreHead = ConvolutionalHead | MlpHead;

/** Z = `mix` · `planes`, which are [batch, channels, count] and [batch, count, features · time]. Plane 0 is ones. */
interface Factored {
  mix: tf.Tensor;
  /** In parts, to be joined along `count`. */
  planes: tf.Tensor[];
}

export function initScoreHead(random: Random, features: number, kind?: "mlp"): Host<ScoreHead> {
  if (kind === "mlp")
    return { hidden: initDense(random, WIDTH, WIDTH), output: initDense(random, WIDTH, features, zeros) };
  const block = (): Host<ScoreBlock> => ({
    modulation: initDense(random, WIDTH, 3 * CHANNELS, zeros),
    context: initDense(random, WIDTH, CHANNELS),
    convolution: initDense(random, TAPS * CHANNELS, CHANNELS),
  });
  return {
    input: initDense(random, 1, CHANNELS),
    blocks: [block(), block()],
    output: initDense(random, CHANNELS, 1, zeros),
  };
}

/** Each channel's group mean and one over its group's deviation, [batch, channels, 1], from the planes' moments. */
function groupStatistics(mix: tf.Tensor, planes: tf.Tensor): Record<"mean" | "precision", tf.Tensor> {
  const moments = tf.matMul(mix, tf.div(gram(planes), planes.shape[2]!));
  const overGroup = (perChannel: tf.Tensor): tf.Tensor => {
    const grouped = tf.mean(tf.reshape(perChannel, [-1, GROUPS, CHANNELS / GROUPS]), 2, true);
    return tf.reshape(tf.concat(Array<tf.Tensor>(CHANNELS / GROUPS).fill(grouped), 2), [-1, CHANNELS, 1]);
  };
  const mean = overGroup(tf.slice(moments, [0, 0, 0], [-1, -1, 1]));
  const variance = tf.sub(overGroup(tf.sum(tf.mul(moments, mix), 2)), tf.square(mean));
  return { mean, precision: tf.rsqrt(tf.add(tf.abs(variance), EPSILON)) };
}

/** Each plane as the three taps see it, reflected at the first and last feature: [batch, count · taps, cells]. */
function underTaps(planes: tf.Tensor, time: number): tf.Tensor {
  const [batch, , cells] = planes.shape as [number, number, number];
  const [first, second, middle, nextToLast, last] = tf.split(planes, [time, time, cells - 4 * time, time, time], 2);
  const before = [second, first, second, middle, nextToLast];
  const after = [second, middle, nextToLast, last, nextToLast];
  return tf.reshape(tf.concat([...before, planes, ...after] as tf.Tensor[], 2), [batch, -1, cells]);
}

function scoreBlock(block: ScoreBlock, z: Factored, h: tf.Tensor, c: tf.Tensor): Factored {
  const [batch, time] = h.shape as [number, number];
  const [shift, scale, gate] = tf.split(tf.expandDims(dense(block.modulation, c), 2), 3, 1);
  const planes = tf.concat(z.planes, 1);
  const { mean, precision } = groupStatistics(z.mix, planes);
  const gain = tf.mul(tf.add(scale!, 1), precision);
  const taps = tf.reshape(block.convolution.weight, [TAPS, CHANNELS, CHANNELS]);

  // The part of Y that is the same for all features meets the sum of the taps.
  const offset = tf.reshape(tf.sub(shift!, tf.mul(gain, mean)), [batch, 1, CHANNELS]);
  const summed = { weight: tf.sum(taps, 0), bias: block.convolution.bias };
  const shared = tf.transpose(dense(summed, tf.add(dense(block.context, h), offset)), [0, 2, 1]); // [batch, out, time]

  const byInput = {
    weight: tf.reshape(tf.transpose(taps, [1, 0, 2]), [CHANNELS, -1]),
    bias: tf.fill([TAPS * CHANNELS], 0),
  };
  const kernels = tf.reshape(dense(byInput, tf.transpose(tf.mul(gain, z.mix), [0, 2, 1])), [batch, -1, CHANNELS]);
  const convolved = tf.reshape(tf.matMul(kernels, underTaps(planes, time), true), [batch, CHANNELS, -1, time]);
  const added = silu(tf.add(convolved, tf.expandDims(shared, 2)));

  return {
    mix: tf.concat([z.mix, tf.mul(gate!, tf.eye(CHANNELS))], 2),
    planes: [planes, tf.reshape(added, [batch, CHANNELS, -1])],
  };
}

/** The noisy windows, the trunk's rows of them and their conditions, to [batch, time, features]. */
export function score(head: ScoreHead, noisy: tf.Tensor, h: tf.Tensor, c: tf.Tensor): tf.Tensor {
  if ("hidden" in head) return dense(head.output, denseGelu(head.hidden, h));
  const [batch, time, features] = noisy.shape as [number, number, number];
  const window = tf.reshape(tf.transpose(noisy, [0, 2, 1]), [batch, 1, -1]);
  const lift = tf.stack([head.input.bias, tf.reshape(head.input.weight, [-1])], 1);
  const lifted = { mix: tf.add(lift, tf.fill([batch, 1, 1], 0)), planes: [tf.onesLike(window), window] };
  const { mix, planes } = head.blocks.reduce((z, block) => scoreBlock(block, z, h, c), lifted);
  const counts = planes.map(({ shape }) => shape[1]!);
  const shares = tf.split(tf.sum(tf.mul(mix, head.output.weight), 1, true), counts, 2);
  const projected = tf.addN(planes.map((part, at) => tf.matMul(shares[at]!, part)));
  return tf.add(tf.transpose(tf.reshape(projected, [batch, features, time]), [0, 2, 1]), head.output.bias);
}
