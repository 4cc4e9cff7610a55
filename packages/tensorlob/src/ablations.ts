// TensorLOB with one part replaced. Each export makes a learner from a recipe.
import { Random, type DataShape } from "@lob-papers/lob-core";
import {
  asOutputs,
  BATCH,
  bin,
  centredNormGelu,
  collapseBin,
  constrainBin,
  countParameters,
  dense,
  dropout,
  filled,
  headWidth,
  initBin,
  initDense,
  neural,
  normal,
} from "@lob-papers/lob-train";
import type { BinParams, BinWeights, Dense, Host, Network, NeuralLearner, Recipe, Values } from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";
import {
  classify,
  collapseClassifier,
  collapseProjection,
  DROPOUT,
  LAYERS,
  levelsOf,
  SIDES,
  tensorLobNetwork,
} from "./model.js";
import type { ClassWeights, CollapsedProjection, Params, Weights } from "./model.js";

type Variant<Own, Collapsed = Weights> = Network<Own, Collapsed, undefined, tf.Tensor[]>;

function constrain<Own extends { bin: BinParams }>(params: Own): Own {
  return { ...params, bin: constrainBin(params.bin) };
}

/** [out, in], drawn as TensorLOB's projections are. */
const freeMatrix = (random: Random, to: number, from: number): Values => normal(random, [to, from], from ** -0.5);

function denseHead(random: Random, shape: DataShape, inputs: number): Host<ClassWeights> {
  const classes = headWidth(shape);
  return { classes: freeMatrix(random, classes, inputs), bias: filled([classes], 0) };
}

/** The entries of one time step that go into each layer, and at the end those that come out of the last. */
function entryCounts(shape: DataShape): number[] {
  return [shape.featureCount, ...LAYERS.map(({ attributes }) => attributes * SIDES * levelsOf(shape))];
}

function withoutBin(shape: DataShape): Variant<Omit<Params, "bin">> {
  const whole = tensorLobNetwork(shape);
  return {
    ...whole,
    init(random) {
      const { layers, classifier } = whole.init(random);
      return { layers, classifier };
    },
    collapse: ({ layers, classifier }) => ({
      layers: layers.map(collapseProjection),
      ...collapseClassifier(classifier),
    }),
    constrain: undefined,
  };
}

function withDenseClassifier(shape: DataShape): Variant<Omit<Params, "classifier"> & { classifier: ClassWeights }> {
  const whole = tensorLobNetwork(shape);
  const inputs = LAYERS[1].steps * entryCounts(shape)[2]!;
  return {
    ...whole,
    init: (random) => ({ ...whole.init(random), classifier: denseHead(random, shape, inputs) }),
    collapse({ classifier: { classes, bias }, ...params }) {
      const byStep = tf.reshape(classes, [bias.size, LAYERS[1].steps, -1]);
      return {
        bin: collapseBin(params.bin),
        layers: params.layers.map(collapseProjection),
        classes: tf.reshape(tf.transpose(byStep, [0, 2, 1]), classes.shape),
        bias,
      };
    },
    constrain,
  };
}

/** The time matrix is kept, and one free matrix stands for the heads. */
function withFlatFeatures(shape: DataShape): Variant<Omit<Params, "layers"> & { layers: CollapsedProjection[] }> {
  const [whole, counts] = [tensorLobNetwork(shape), entryCounts(shape)];
  const collapseLayer = ({ time, entries, gain, bias }: CollapsedProjection): CollapsedProjection => {
    const byAttribute = tf.reshape(entries, [gain.size, -1]);
    return {
      time: tf.transpose(time),
      entries: tf.reshape(tf.sub(byAttribute, tf.mean(byAttribute, 0, true)), entries.shape), // LayerNorm's centring
      gain: tf.reshape(gain, [-1, 1]),
      bias: tf.reshape(bias, [-1, 1]),
    };
  };
  return {
    ...whole,
    init(random) {
      const params = whole.init(random);
      const layers = params.layers.map(({ time, gain, bias }, index) => ({
        time,
        entries: freeMatrix(random, counts[index + 1]!, counts[index]!),
        gain,
        bias,
      }));
      return { ...params, layers };
    },
    collapse: (params) => ({
      bin: collapseBin(params.bin),
      layers: params.layers.map(collapseLayer),
      ...collapseClassifier(params.classifier),
    }),
    constrain,
  };
}

/** Which entry of the book each of the network's inputs holds. It is the same for every seed. */
export function shuffledOrder(entries: number): Int32Array {
  return new Random("shuffled axes").shuffled(new Int32Array(entries).map((_, index) => index));
}

/** BiN treats all entries alike, so permuting the first layer's columns is permuting the book, and costs less. */
function withShuffledAxes(shape: DataShape): Variant<Params> {
  const whole = tensorLobNetwork(shape);
  const count = shape.featureCount;
  const order = shuffledOrder(count);
  const { data } = filled([count, count], (at) => Number(order[Math.floor(at / count)] === at % count));
  return {
    ...whole,
    collapse(params) {
      const weights = whole.collapse!(params);
      const [first, second] = weights.layers as [CollapsedProjection, CollapsedProjection];
      const entries = tf.matMul(first.entries, tf.tensor(data, [count, count]));
      return { ...weights, layers: [{ ...first, entries }, second] };
    },
  };
}

/** `matrix` is [outputs, inputs]; `gain` and `bias` are [attributes out]. */
type FlatLayer = Record<"matrix" | "gain" | "bias", tf.Tensor>;
type Flat<Bin, Head> = { bin: Bin; layers: FlatLayer[]; classifier: Head };

/** A product without structure, and then TensorLOB's own LayerNorm, GELU and dropout. */
function flatLayer({ matrix, gain, bias }: FlatLayer, x: tf.Tensor, steps: number, mask?: tf.Tensor): tf.Tensor {
  const mixed = tf.reshape(tf.matMul(matrix, tf.reshape(x, [matrix.shape[1]!, -1])), [steps, gain.size, -1]);
  const centred = tf.sub(mixed, tf.mean(mixed, 1, true));
  const activated = centredNormGelu(centred, 1, tf.reshape(gain, [-1, 1]), tf.reshape(bias, [-1, 1]));
  return mask ? tf.mul(activated, tf.reshape(mask, activated.shape)) : activated;
}

/** Each projection is one matrix from its whole input to its whole output: 37 million parameters at 10 levels. */
function withDenseProjections(
  shape: DataShape,
): Variant<Flat<BinParams, Params["classifier"]>, Flat<BinWeights, ClassWeights>> {
  const whole = tensorLobNetwork(shape);
  const sizes = entryCounts(shape).map((entries, index) => entries * (LAYERS[index - 1]?.steps ?? shape.window));
  return {
    // Every piece reads all the weights and writes all their gradients, so pieces are as large as batches.
    pieceSize: 1024,
    init(random) {
      const params = whole.init(random);
      const layers = params.layers.map(({ gain, bias }, index) => ({
        matrix: freeMatrix(random, sizes[index + 1]!, sizes[index]!),
        gain,
        bias,
      }));
      return { ...params, layers };
    },
    collapse: (params) => ({
      ...params,
      bin: collapseBin(params.bin),
      classifier: collapseClassifier(params.classifier),
    }),
    draw: (draws) => whole.draw!(draws),
    apply(weights, _state, { x, noise }) {
      const hidden = weights.layers.reduce(
        (input, layer, index) => flatLayer(layer, input, LAYERS[index]!.steps, noise?.[index]),
        bin(weights.bin, tf.transpose(x, [1, 2, 0])),
      );
      const byEntry = tf.transpose(tf.reshape(hidden, [LAYERS[1].steps, -1, x.shape[0]!]), [1, 0, 2]);
      return asOutputs(shape, classify(weights.classifier, byEntry));
    },
    constrain,
  };
}

interface Matched<Bin> {
  bin: Bin;
  /** [narrow, window · features] */
  bottleneck: tf.Tensor;
  hidden: Dense;
  head: Dense;
}

/**
 * With TensorLOB's parameter count, a flat first layer has only a few units. They stay linear, so that none is lost
 * to a dead activation or a LayerNorm, and the parameters that are left buy a wide second layer.
 */
function matchedDense(shape: DataShape): Variant<Matched<BinParams>, Matched<BinWeights>> {
  const { layers, classifier } = tensorLobNetwork(shape).init(new Random());
  const [budget, inputs] = [countParameters({ layers, classifier }), shape.window * shape.featureCount];
  const classes = headWidth(shape);
  const narrow = Math.max(1, Math.floor((0.97 * budget) / inputs));
  const wide = Math.max(8, Math.round((budget - narrow * inputs - classes) / (narrow + 1 + classes)));
  return {
    init: (random) => ({
      bin: initBin(shape.window, shape.featureCount),
      bottleneck: freeMatrix(random, narrow, inputs),
      hidden: initDense(random, narrow, wide),
      head: initDense(random, wide, classes),
    }),
    collapse: (params) => ({ ...params, bin: collapseBin(params.bin) }),
    draw: (draws) => [draws.dropout([BATCH, wide], DROPOUT)],
    apply(weights, _state, { x, noise }) {
      const flat = tf.reshape(bin(weights.bin, tf.transpose(x, [1, 2, 0])), [inputs, -1]);
      const hidden = tf.relu(dense(weights.hidden, tf.transpose(tf.matMul(weights.bottleneck, flat))));
      const logits = dense(weights.head, dropout(hidden, noise?.[0]));
      return asOutputs(shape, logits);
    },
    constrain,
  };
}

export const denseProjections = (recipe: Recipe): NeuralLearner => neural(withDenseProjections, recipe);
export const denseClassifier = (recipe: Recipe): NeuralLearner => neural(withDenseClassifier, recipe);
export const noBin = (recipe: Recipe): NeuralLearner => neural(withoutBin, recipe);
export const flatFeatures = (recipe: Recipe): NeuralLearner => neural(withFlatFeatures, recipe);
export const matched = (recipe: Recipe): NeuralLearner => neural(matchedDense, recipe);
export const shuffledAxes = (recipe: Recipe): NeuralLearner => neural(withShuffledAxes, recipe);
