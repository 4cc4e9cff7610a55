// OFSATNet, as StochLOB's authors ran it: one transformer encoder over the rows, and one over the first OFI columns.
import type { DataShape, Learner, Random } from "@lob-papers/lob-core";
import {
  asOutputs,
  BATCH,
  dense,
  denseGelu,
  dropout,
  headWidth,
  initAttention,
  initDense,
  initLayerNorm,
  layerNorm,
  neuralFrom,
  selfAttention,
  sinusoidalPositions,
  type Attention,
  type Dense,
  type Draws,
  type Host,
  type LayerNorm,
  type Network,
  type NeuralOptions,
} from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";

const DROPOUT = 0.1;

interface Sizes {
  width: number;
  heads: number;
  layers: number;
  /** How many of the first features are tokens of the second path. */
  columns: number;
}

interface Layer {
  attention: Attention;
  attentionNorm: LayerNorm;
  hidden: Dense;
  output: Dense;
  outputNorm: LayerNorm;
}

interface Path {
  embedding: Dense;
  layers: Layer[];
}

type Params = Record<"overTime" | "overLevels", Path> & { head: Dense };
type LayerMasks = Record<"weights" | "attended" | "hidden" | "output", tf.Tensor>;
type Masks = Record<"overTime" | "overLevels", LayerMasks[]> & { joined: tf.Tensor };

function initPath(random: Random, inputs: number, { width, layers }: Sizes): Host<Path> {
  const layer = (): Host<Layer> => ({
    attention: initAttention(random, width),
    attentionNorm: initLayerNorm(width),
    hidden: initDense(random, width, 4 * width),
    output: initDense(random, 4 * width, width),
    outputNorm: initLayerNorm(width),
  });
  return { embedding: initDense(random, inputs, width), layers: Array.from({ length: layers }, layer) };
}

function drawPath(draws: Draws, tokens: number, { width, heads, layers }: Sizes): Host<LayerMasks[]> {
  return Array.from({ length: layers }, () => ({
    weights: draws.dropout([BATCH, heads, tokens, tokens], DROPOUT),
    attended: draws.dropout([BATCH, tokens, width], DROPOUT),
    hidden: draws.dropout([BATCH, tokens, 4 * width], DROPOUT),
    output: draws.dropout([BATCH, tokens, width], DROPOUT),
  }));
}

/** PyTorch's post-norm encoder layer. */
function encode(layer: Layer, x: tf.Tensor, heads: number, masks?: LayerMasks): tf.Tensor {
  const attended = dropout(selfAttention(layer.attention, x, heads, masks?.weights), masks?.attended);
  const y = layerNorm(layer.attentionNorm, tf.add(x, attended));
  const hidden = dropout(denseGelu(layer.hidden, y), masks?.hidden);
  return layerNorm(layer.outputNorm, tf.add(y, dropout(dense(layer.output, hidden), masks?.output)));
}

/** [batch, tokens, inputs] to [batch, width] */
function summarise(path: Path, tokens: tf.Tensor, { width, heads }: Sizes, masks?: LayerMasks[]): tf.Tensor {
  const embedded = tf.add(dense(path.embedding, tokens), sinusoidalPositions(tokens.shape[1]!, width));
  const encoded = path.layers.reduce((x, layer, index) => encode(layer, x, heads, masks?.[index]), embedded);
  return tf.mean(encoded, 1);
}

function ofsatnetNetwork(shape: DataShape, sizes: Sizes): Network<Params, Params, undefined, Masks> {
  const columns = Math.min(sizes.columns, shape.featureCount);
  return {
    pieceSize: 16,
    init: (random) => ({
      overTime: initPath(random, shape.featureCount, sizes),
      overLevels: initPath(random, shape.window, sizes),
      head: initDense(random, 2 * sizes.width, headWidth(shape)),
    }),
    draw: (draws) => ({
      overTime: drawPath(draws, shape.window, sizes),
      overLevels: drawPath(draws, columns, sizes),
      joined: draws.dropout([BATCH, 2 * sizes.width], DROPOUT),
    }),
    apply({ overTime, overLevels, head }, _state, { x, noise }) {
      const levels = tf.transpose(tf.slice(x, [0, 0, 0], [-1, -1, columns]), [0, 2, 1]);
      const paths = [
        summarise(overTime, x, sizes, noise?.overTime),
        summarise(overLevels, levels, sizes, noise?.overLevels),
      ];
      return asOutputs(shape, dense(head, dropout(tf.concat(paths, 1), noise?.joined)));
    },
  };
}

export function ofsatnet(options: NeuralOptions & Sizes): Learner {
  return neuralFrom(ofsatnetNetwork, options);
}
