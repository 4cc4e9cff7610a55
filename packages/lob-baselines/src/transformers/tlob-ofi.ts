// TLOB, as StochLOB's authors ran it on OFI: attention over the rows and over the channels, in turn.
import type { DataShape, Learner, Random } from "@lob-papers/lob-core";
import {
  bin,
  collapseSoftmaxBin,
  collapseStackedAttention,
  dense,
  denseGelu,
  initBin,
  initDense,
  initLayerNorm,
  initStackedAttention,
  layerNorm,
  singleHeadAttention,
  sinusoidalPositions,
  type BinParams,
  type BinWeights,
  type Dense,
  type Host,
  type LayerNorm,
  type Network,
  type SingleHead,
  type StackedAttention,
} from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";
import { asOutputs, baseline, flattened, headWidth, type NeuralOptions } from "../baseline.js";

const WIDEST_HEAD = 128;

interface Sizes {
  width: number;
  /** Of layers: one over the rows, then one over the channels. */
  pairs: number;
}

interface Layer<Attention> {
  attention: Attention;
  norm: LayerNorm;
  hidden: Dense;
  output: Dense;
}

interface Tlob<Bin, Attention> {
  bin: Bin;
  embedding: Dense;
  layers: Layer<Attention>[];
  funnel: Dense[];
  head: Dense;
}

type Params = Tlob<BinParams, StackedAttention>;

const quarter = (size: number): number => Math.max(1, Math.floor(size / 4));

function init(random: Random, shape: DataShape, { width, pairs }: Sizes): Host<Params> {
  const layers = Array.from({ length: 2 * pairs }, (_, index) => {
    const size = index % 2 === 0 ? width : shape.window;
    return {
      attention: initStackedAttention(random, size),
      norm: initLayerNorm(size),
      hidden: initDense(random, size, 4 * size),
      output: initDense(random, 4 * size, index < 2 * pairs - 2 ? size : quarter(size)),
    };
  });
  const funnel: Host<Dense>[] = [];
  let size = quarter(width) * quarter(shape.window);
  for (; size > WIDEST_HEAD; size = quarter(size)) funnel.push(initDense(random, size, quarter(size)));
  return {
    bin: initBin(shape.window, shape.featureCount),
    embedding: initDense(random, shape.featureCount, width),
    layers,
    funnel,
    head: initDense(random, size, headWidth(shape)),
  };
}

/** [batch, tokens, in] to [batch, out, tokens] */
function mix(x: tf.Tensor, { attention, norm, hidden, output }: Layer<SingleHead>): tf.Tensor {
  const y = dense(output, denseGelu(hidden, layerNorm(norm, tf.add(x, singleHeadAttention(attention, x)))));
  return tf.transpose(y.size === x.size ? tf.add(x, y) : y, [0, 2, 1]);
}

function tlobOfiNetwork(shape: DataShape, sizes: Sizes): Network<Params, Tlob<BinWeights, SingleHead>> {
  return {
    pieceSize: 16,
    init: (random) => init(random, shape, sizes),
    collapse: (params) => ({
      ...params,
      bin: collapseSoftmaxBin(params.bin),
      layers: params.layers.map((layer) => ({ ...layer, attention: collapseStackedAttention(layer.attention) })),
    }),
    apply(weights, _state, { x }) {
      const normalised = tf.transpose(bin(weights.bin, tf.transpose(x, [1, 2, 0]), "offset"), [2, 0, 1]);
      const embedded = tf.add(dense(weights.embedding, normalised), sinusoidalPositions(shape.window, sizes.width));
      const mixed = flattened(weights.layers.reduce(mix, embedded));
      const narrowed = weights.funnel.reduce((units, layer) => denseGelu(layer, units), mixed);
      return asOutputs(shape, dense(weights.head, narrowed));
    },
  };
}

export function tlobOfi(options: NeuralOptions & Sizes): Learner {
  return baseline(tlobOfiNetwork, options);
}
