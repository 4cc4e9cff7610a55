// TensorLOB: BiN, two multi-head projections that keep the book's axes apart, and a CP classifier.
// The batch is the innermost axis throughout, so that every sum over another axis runs on whole vectors. A
// layer's entries are the outermost, so that its largest product is a single one.
import type { DataShape, Random } from "@lob-papers/lob-core";
import {
  asOutputs,
  BATCH,
  bin,
  centredNormGelu,
  collapseBin,
  constrainBin,
  dropout,
  filled,
  headWidth,
  initBin,
  matMulEach,
  neural,
  normal,
  outer,
  pieceSizeFor,
} from "@lob-papers/lob-train";
import type { BinParams, BinWeights, Host, Network, NeuralLearner, Recipe, Values } from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";

export const SIDES = 2;
const BOOK_ATTRIBUTES = 2;
export const LAYERS = [
  { heads: 24, steps: 35, attributes: 6 },
  { heads: 44, steps: 20, attributes: 12 },
] as const;
const RANK = 16;
export const DROPOUT = 0.1;

export interface Projection {
  /** U: [steps in, steps out], shared by the heads. */
  time: tf.Tensor;
  /** V, W and G: [heads, in, out]. */
  side: tf.Tensor;
  level: tf.Tensor;
  attribute: tf.Tensor;
  /** LayerNorm's: [attributes out]. */
  gain: tf.Tensor;
  bias: tf.Tensor;
}

/** Factors are [classes, rank, length of the axis]. */
export type Classifier = Record<"time" | "side" | "level" | "attribute" | "bias", tf.Tensor>;

export interface Params {
  bin: BinParams;
  layers: Projection[];
  classifier: Classifier;
}

export type CollapsedProjection = Record<"time" | "entries" | "gain" | "bias", tf.Tensor>;

/** `classes` is [classes, the last layer's entries · steps]. */
export type ClassWeights = Record<"classes" | "bias", tf.Tensor>;

export interface Weights extends ClassWeights {
  /** One ablation goes without. */
  bin?: BinWeights;
  layers: CollapsedProjection[];
}

function init(random: Random, window: number, levels: number, classes: number): Host<Params> {
  const layers = LAYERS.map(({ heads, steps, attributes }, index) => {
    const before = LAYERS[index - 1] ?? { steps: window, attributes: BOOK_ATTRIBUTES };
    const perHead = (from: number, to: number): Values => normal(random, [heads, from, to], from ** -0.5);
    return {
      time: normal(random, [before.steps, steps], before.steps ** -0.5),
      side: perHead(SIDES, SIDES),
      level: perHead(levels, levels),
      attribute: perHead(before.attributes, attributes),
      gain: filled([attributes], 1),
      bias: filled([attributes], 0),
    };
  });
  const factor = (length: number, scale = 1): Values => normal(random, [classes, RANK, length], scale * length ** -0.5);
  const { steps, attributes } = LAYERS[1];
  const classifier = {
    time: factor(steps, RANK ** -0.5),
    side: factor(SIDES),
    level: factor(levels),
    attribute: factor(attributes),
    bias: filled([classes], 0),
  };
  return { bin: initBin(window, levels * SIDES * BOOK_ATTRIBUTES), layers, classifier };
}

/**
 * All heads as one matrix over a time step's entries, (1/√H) Σ V ⊗ W ⊗ G. Its output is ordered by attribute, side
 * and level. So is its input, except in the first layer, which reads the book's order: level, side, attribute.
 */
export function collapseProjection(
  { time, side, level, attribute, gain, bias }: Projection,
  index: number,
): CollapsedProjection {
  const [heads, attributesIn, attributesOut] = attribute.shape as [number, number, number];
  const levels = level.shape[1]!;
  const perHead = (factor: tf.Tensor): tf.Tensor => tf.reshape(factor, [heads, -1]);
  const centred = tf.sub(attribute, tf.mean(attribute, 2, true)); // LayerNorm's centring, moved into the weights
  const sum = tf.matMul(outer(perHead(side), perHead(level)), perHead(centred), true);
  const byAxis = tf.reshape(sum, [SIDES, SIDES, levels, levels, attributesIn, attributesOut]);
  const ordered = tf.transpose(byAxis, index === 0 ? [5, 1, 3, 2, 0, 4] : [5, 1, 3, 4, 0, 2]);
  return {
    time: tf.transpose(time),
    entries: tf.div(tf.reshape(ordered, [attributesOut * SIDES * levels, -1]), Math.sqrt(heads)),
    gain: tf.reshape(gain, [-1, 1]),
    bias: tf.reshape(bias, [-1, 1]),
  };
}

export function collapseClassifier({ time, side, level, attribute, bias }: Classifier): ClassWeights {
  const classes = tf.matMul(outer(outer(attribute, side), level), time, true); // [classes, entries, steps]
  return { classes: tf.reshape(classes, [bias.size, -1]), bias };
}

/** [entries in, steps out, batch], which time's matrix has made, to [entries out, steps out, batch]. */
function mixEntries({ entries, gain, bias }: CollapsedProjection, timed: tf.Tensor, mask?: tf.Tensor): tf.Tensor {
  const mixed = tf.matMul(entries, tf.reshape(timed, [entries.shape[1]!, -1]));
  const activated = centredNormGelu(tf.reshape(mixed, [gain.size, -1]), 0, gain, bias);
  return tf.reshape(dropout(activated, mask && tf.reshape(mask, activated.shape)), timed.shape.with(0, -1));
}

/** [time, entries, batch] to [entries, steps, batch] of the last layer. */
function project(layers: CollapsedProjection[], x: tf.Tensor, masks?: tf.Tensor[]): tf.Tensor {
  const [first, second] = layers as [CollapsedProjection, CollapsedProjection];
  const timed = tf.reshape(tf.matMul(first.time, tf.reshape(x, [x.shape[0]!, -1])), x.shape.with(0, -1));
  const hidden = mixEntries(first, tf.transpose(timed, [1, 0, 2]), masks?.[0]);
  return mixEntries(second, matMulEach(second.time, hidden), masks?.[1]);
}

/** `hidden` is [entries, steps, batch]. Gives [batch, classes]. */
export function classify({ classes, bias }: ClassWeights, hidden: tf.Tensor): tf.Tensor {
  return tf.add(tf.transpose(tf.matMul(classes, tf.reshape(hidden, [classes.shape[1]!, -1]))), bias);
}

/** Features are a book of any depth, by level, side and attribute. */
export function levelsOf(shape: DataShape): number {
  const levels = shape.featureCount / (SIDES * BOOK_ATTRIBUTES);
  if (!Number.isInteger(levels))
    throw new Error(`TensorLOB reads four features a level, and ${shape.featureCount} is no multiple of four.`);
  return levels;
}

export function tensorLobNetwork(shape: DataShape): Network<Params, Weights, undefined, tf.Tensor[]> {
  const levels = levelsOf(shape);
  return {
    pieceSize: pieceSizeFor(shape, 2 ** 19), // so that a hidden layer fits a core's own cache
    scoringPieceSize: pieceSizeFor(shape),
    init: (random) => init(random, shape.window, levels, headWidth(shape)),
    collapse: (params) => ({
      bin: collapseBin(params.bin),
      layers: params.layers.map(collapseProjection),
      ...collapseClassifier(params.classifier),
    }),
    draw: (draws) =>
      LAYERS.map(({ steps, attributes }) => draws.dropout([attributes, SIDES, levels, steps, BATCH], DROPOUT)),
    apply(weights, _state, { x, noise }) {
      const windows = tf.transpose(x, [1, 2, 0]); // [time, entries, batch]
      const normalised = weights.bin ? bin(weights.bin, windows) : windows;
      return asOutputs(shape, classify(weights, project(weights.layers, normalised, noise)));
    },
    constrain: (params) => ({ ...params, bin: constrainBin(params.bin) }),
  };
}

export function tensorLob(recipe: Recipe): NeuralLearner {
  return neural(tensorLobNetwork, recipe);
}
