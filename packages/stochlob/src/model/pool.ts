// One learned query attends over the trunk's rows. Keys and values are linear in the rows, so neither is ever made:
// the query is carried back to the rows, and only each head's weighted mean of them is carried forward.
import type { Random } from "@lob-papers/lob-core";
import {
  composeDense,
  dense,
  initAttention,
  normal,
  type Attention,
  type Dense,
  type Host,
} from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";
import { HEADS, WIDTH, type Unfinished } from "./trunk.js";

export interface Pool {
  query: tf.Tensor;
  attention: Attention;
}

export interface PoolWeights extends Pick<Attention, "value" | "output"> {
  /** Each head's score of a row is the sum of these two, [128, heads] and [512, heads]. */
  fromMixed: tf.Tensor;
  fromHidden: Dense;
}

export function initPool(random: Random): Host<Pool> {
  return { query: normal(random, [WIDTH], 0.02), attention: initAttention(random, WIDTH) };
}

/** [heads, 128]: 1 where a channel is that head's. */
function ownChannels(): tf.Tensor {
  const isOwn = (_: number, at: number): number =>
    Number(Math.floor(((at % WIDTH) * HEADS) / WIDTH) === Math.floor(at / WIDTH));
  return tf.tensor(new Float32Array(HEADS * WIDTH).map(isOwn), [HEADS, WIDTH]);
}

/** `last` is the trunk's last layer. */
export function collapsePool({ query, attention }: Pool, last: Dense): PoolWeights {
  const queries = tf.mul(tf.mul(ownChannels(), dense(attention.query, query)), (WIDTH / HEADS) ** -0.5);
  const scores = composeDense(attention.key, { weight: tf.transpose(queries), bias: tf.fill([HEADS], 0) });
  const { value, output } = attention;
  return { fromMixed: scores.weight, fromHidden: composeDense(last, scores), value, output };
}

/** To [batch, 128]. */
export function pool(weights: PoolWeights, last: Dense, { mixed, hidden }: Unfinished): tf.Tensor {
  const direct = dense({ weight: weights.fromMixed, bias: tf.fill([HEADS], 0) }, mixed);
  const shares = tf.softmax(tf.transpose(tf.add(direct, dense(weights.fromHidden, hidden)), [0, 2, 1])); // [batch, heads, time]
  const means = tf.add(tf.matMul(shares, mixed), dense(last, tf.matMul(shares, hidden))); // [batch, heads, 128]
  return dense(weights.output, tf.sum(tf.mul(dense(weights.value, means), ownChannels()), 1));
}
