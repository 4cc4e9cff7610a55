// TLOB, as StochLOB's authors ran it on OFI: attention over the rows and over the channels, in turn.
import type { DataShape, Learner, Random } from "@lob-papers/lob-core";
import {
  asOutputs,
  bin,
  collapseSoftmaxBin,
  collapseStackedAttention,
  dense,
  denseGelu,
  flattened,
  headWidth,
  initBin,
  initDense,
  initFunnel,
  initLayerNorm,
  initStackedAttention,
  layerNorm,
  neuralFrom,
  quarter,
  singleHeadAttention,
  sinusoidalPositions,
  throughFunnel,
  type BinParams,
  type BinWeights,
  type Dense,
  type Funnel,
  type Host,
  type LayerNorm,
  type Network,
  type NeuralOptions,
  type SingleHead,
  type StackedAttention,
} from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";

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

interface Tlob<Bin, Attention> extends Funnel {
  bin: Bin;
  embedding: Dense;
  layers: Layer<Attention>[];
}

type Params = Tlob<BinParams, StackedAttention>;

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
  return {
    bin: initBin(shape.window, shape.featureCount),
    embedding: initDense(random, shape.featureCount, width),
    layers,
    ...initFunnel(random, quarter(width) * quarter(shape.window), headWidth(shape)),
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
      return asOutputs(shape, throughFunnel(weights, mixed));
    },
  };
}

export function tlobOfi(options: NeuralOptions & Sizes): Learner {
  return neuralFrom(tlobOfiNetwork, options);
}
