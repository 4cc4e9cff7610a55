// TLOB, as StochLOB's authors ran it on OFI: attention over the rows and over the channels, in turn.
import type { DataShape, Learner, Random } from "@lob-papers/lob-core";
import {
  asOutputs,
  binSequences,
  collapseSoftmaxBin,
  collapseStackedAttention,
  dense,
  denseGelu,
  headWidth,
  initBin,
  initDense,
  initFunnel,
  initLayerNorm,
  initPairs,
  initStackedAttention,
  layerNorm,
  neuralFrom,
  quarter,
  singleHeadAttention,
  sinusoidalPositions,
  skip,
  throughFunnel,
  throughPairs,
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
  const layers = initPairs(pairs, [width, shape.window], (size, isLast) => ({
    attention: initStackedAttention(random, size),
    norm: initLayerNorm(size),
    hidden: initDense(random, size, 4 * size),
    output: initDense(random, 4 * size, isLast ? quarter(size) : size),
  }));
  return {
    bin: initBin(shape.window, shape.featureCount),
    embedding: initDense(random, shape.featureCount, width),
    layers,
    ...initFunnel(random, quarter(width) * quarter(shape.window), headWidth(shape)),
  };
}

function mix({ attention, norm, hidden, output }: Layer<SingleHead>, x: tf.Tensor): tf.Tensor {
  return skip(x, dense(output, denseGelu(hidden, layerNorm(norm, tf.add(x, singleHeadAttention(attention, x))))));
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
      const normalised = binSequences(weights.bin, x, "offset");
      const embedded = tf.add(dense(weights.embedding, normalised), sinusoidalPositions(shape.window, sizes.width));
      return asOutputs(shape, throughFunnel(weights, throughPairs(weights.layers, embedded, mix)));
    },
  };
}

export function tlobOfi(options: NeuralOptions & Sizes): Learner {
  return neuralFrom(tlobOfiNetwork, options);
}
