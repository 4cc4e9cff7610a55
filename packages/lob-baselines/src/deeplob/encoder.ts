// DeepLOB's convolutions (Zhang, Zohren and Roberts, arXiv 1808.03668), as in the authors' Keras code.
import { InputError, type DataShape, type Random } from "@lob-papers/lob-core";
import {
  convolveTime,
  dense,
  inGroups,
  initConvolution,
  leakyRelu,
  maxPoolTime,
  timeMajor,
  xavier,
} from "@lob-papers/lob-train";
import type { Dense, Host } from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";

export interface Sizes {
  channels: number;
  /** Of each of the three inception paths. */
  pathChannels: number;
  /** The LSTM's. */
  units: number;
}

/** The LSTM is fastest on many windows at once, and the convolutions on a few that fit the cache. */
export const PIECE_SIZE = 64;
const GROUP_VALUES = 4 * 100 * 40;
const MOST_GROUPS = 16;

export interface Encoder {
  /** Each merges neighbouring entries of the book, then convolves twice along time. */
  blocks: { merge: Dense; overTime: Dense[] }[];
  paths: Dense[][];
  pooled: Dense;
}

export function initEncoder(random: Random, shape: DataShape, { channels, pathChannels }: Sizes): Host<Encoder> {
  const levels = shape.featureCount / 4;
  if (!Number.isInteger(levels))
    throw new InputError(`DeepLOB reads four features a level, and ${shape.featureCount} is no multiple of four.`);
  const layer = (taps: number, inputs: number, outputs: number): Host<Dense> =>
    initConvolution(random, taps, inputs, outputs, xavier);
  return {
    // Price with volume, then ask with bid, then all levels.
    blocks: [2, 2, levels].map((width, index) => ({
      merge: layer(width, index === 0 ? 1 : channels, channels),
      overTime: [layer(4, channels, channels), layer(4, channels, channels)],
    })),
    paths: [3, 5].map((taps) => [layer(1, channels, pathChannels), layer(taps, pathChannels, pathChannels)]),
    pooled: layer(1, channels, pathChannels),
  };
}

function convolve(x: tf.Tensor, layer: Dense): tf.Tensor {
  return convolveTime(layer, x, { activation: leakyRelu });
}

function encodeGroup({ blocks, paths, pooled }: Encoder, x: tf.Tensor): tf.Tensor {
  const stem = blocks.reduce((input, { merge, overTime }) => {
    const neighbours = tf.reshape(input, [input.shape[0]!, -1, merge.weight.shape[0]!]); // the stride is the width
    return overTime.reduce(convolve, leakyRelu(dense(merge, neighbours))); // [time, batch · entries left, channels]
  }, timeMajor(x));
  return tf.concat([...paths.map((path) => path.reduce(convolve, stem)), convolve(maxPoolTime(stem), pooled)], 2);
}

/** [batch, time, features] to [time, batch, 3 · pathChannels] */
export function encode(encoder: Encoder, x: tf.Tensor): tf.Tensor {
  const batch = x.shape[0]!;
  const count = Math.min(batch, MOST_GROUPS, Math.ceil(x.size / GROUP_VALUES));
  return inGroups(x, Math.ceil(batch / count), (group) => encodeGroup(encoder, group), 1);
}
