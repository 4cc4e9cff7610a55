// MLPLOB and TLOB. Both mix a window along its features and along time in turn; TLOB attends before each mix.
import type { DataShape, Random } from "@lob-papers/lob-core";
import {
  asOutputs,
  binSequences,
  collapseBin,
  collapseStackedAttention,
  constrainBin,
  dense,
  denseGelu,
  gelu,
  headWidth,
  initBin,
  initDense,
  initFunnel,
  initLayerNorm,
  initPairs,
  initStackedAttention,
  layerNorm,
  neuralFrom,
  normal,
  quarter,
  singleHeadAttention,
  sinusoidalPositions,
  skip,
  throughFunnel,
  throughPairs,
} from "@lob-papers/lob-train";
import type {
  BinParams,
  BinWeights,
  Dense,
  Funnel,
  Host,
  LayerNorm,
  Network,
  NeuralLearner,
  NeuralOptions,
  SingleHead,
  StackedAttention,
} from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";

export interface Sizes {
  /** Of blocks: one along the features, then one along time. */
  pairs: number;
  /** True for TLOB. */
  attends: boolean;
}

interface Block<Attention> {
  attention?: { head: Attention; norm: LayerNorm };
  hidden: Dense;
  output: Dense;
  norm: LayerNorm;
}

interface Tree<Bin, Attention> extends Funnel {
  bin: Bin;
  embedding: Dense;
  blocks: Block<Attention>[];
}

type Params = Tree<BinParams, StackedAttention>;

/** A shallow book is embedded as wide as one of ten levels. */
const widthOf = ({ featureCount }: DataShape): number => Math.max(40, featureCount);

/** At least four, since LayerNorm would leave nothing of one or two values. */
const narrowed = (size: number): number => Math.max(4, quarter(size));

/** The last pair narrows both axes to a quarter. */
function initBlock(random: Random, size: number, attends: boolean, isLast: boolean): Host<Block<StackedAttention>> {
  const [units, outputs] = [(isLast && !attends ? 2 : 4) * size, isLast ? narrowed(size) : size];
  return {
    ...(attends && { attention: { head: initStackedAttention(random, size), norm: initLayerNorm(size) } }),
    hidden: initDense(random, size, units),
    output: initDense(random, units, outputs),
    norm: initLayerNorm(outputs),
  } as Host<Block<StackedAttention>>;
}

function init(random: Random, shape: DataShape, { pairs, attends }: Sizes): Host<Params> {
  const { window, featureCount } = shape;
  const width = widthOf(shape);
  const { overTime, overFeatures } = initBin(window, featureCount);
  const xavierNormal = (size: number): typeof overTime.gain => normal(random, [size], Math.sqrt(2 / (size + 1)));
  return {
    bin: {
      overTime: { ...overTime, gain: xavierNormal(featureCount) },
      overFeatures: { ...overFeatures, gain: xavierNormal(window) },
    },
    embedding: initDense(random, featureCount, width),
    blocks: initPairs(pairs, [width, window], (size, isLast) => initBlock(random, size, attends, isLast)),
    ...initFunnel(random, narrowed(width) * narrowed(window), headWidth(shape)),
  };
}

function mix({ hidden, output, norm }: Block<SingleHead>, x: tf.Tensor): tf.Tensor {
  return gelu(layerNorm(norm, skip(x, dense(output, denseGelu(hidden, x)))));
}

function throughBlock(block: Block<SingleHead>, x: tf.Tensor): tf.Tensor {
  const { attention } = block;
  return attention
    ? skip(x, mix(block, layerNorm(attention.norm, tf.add(x, singleHeadAttention(attention.head, x)))))
    : mix(block, x);
}

export function network(shape: DataShape, sizes: Sizes): Network<Params, Tree<BinWeights, SingleHead>> {
  return {
    pieceSize: 32, // a whole batch: adding up millions of gradients costs more than pieces save
    init: (random) => init(random, shape, sizes),
    collapse: (params) => ({
      ...params,
      bin: collapseBin(params.bin),
      blocks: params.blocks.map(({ attention, ...rest }) => ({
        ...rest,
        ...(attention && { attention: { ...attention, head: collapseStackedAttention(attention.head) } }),
      })),
    }),
    apply(weights, _state, { x }) {
      const normalised = binSequences(weights.bin, x);
      const embedded = sizes.attends
        ? tf.add(dense(weights.embedding, normalised), sinusoidalPositions(shape.window, widthOf(shape)))
        : denseGelu(weights.embedding, normalised);
      return asOutputs(shape, throughFunnel(weights, throughPairs(weights.blocks, embedded, throughBlock)));
    },
    constrain: (params) => ({ ...params, bin: constrainBin(params.bin) }),
  };
}

export function learner(options: NeuralOptions & Sizes): NeuralLearner {
  return neuralFrom(network, options);
}
