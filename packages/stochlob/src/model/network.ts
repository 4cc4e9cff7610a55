// StochLOB: a classifier whose trunk also learns, in training, the score of a noisy copy of each window.
import type { DataShape } from "@lob-papers/lob-core";
import {
  asOutputs,
  BATCH,
  dense,
  dropout,
  filled,
  headWidth,
  inGroups,
  initDense,
  type Dense,
  type Draws,
  type Host,
  type Network,
  type Recurrent,
  type Values,
} from "@lob-papers/lob-train";
import * as tf from "@tensorflow/tfjs";
import type { StochLobOptions } from "../models.js";
import { corruptionOf, drawNoise, type Corruption, type Drawn } from "../noise/corruption.js";
import { collapsePool, initPool, pool, type Pool, type PoolWeights } from "./pool.js";
import { initScoreHead, score, type ScoreHead } from "./score-head.js";
import {
  atLevelZero,
  cleanBlock,
  condition,
  drawBlockMasks,
  drawRecurrenceMask,
  embed,
  initBlock,
  initRecurrence,
  modulatedBlock,
  recur,
  WIDTH,
  type Block,
  type BlockMasks,
  type Conditioned,
} from "./trunk.js";

const CLASSIFIER_DROPOUT = 0.2;

/** The GRU is fastest on a large piece, and the layers after it on groups that fit the cache. */
const GROUPS = 8;
const GROUP_CELLS = 8 * 60 * 31;

export interface Params {
  gru: Recurrent[];
  block: Conditioned;
  pool: Pool;
  classifier: Dense;
  score?: ScoreHead;
}

interface Weights extends Pick<Params, "gru" | "classifier"> {
  clean: Block;
  pool: PoolWeights;
  denoiser?: { block: Conditioned; head: ScoreHead };
}

/** `u` is [batch, time, features], `level` is embedded, and the rest are [batch, 1, 1]. */
type Corrupted = Record<keyof Drawn | "u", tf.Tensor> & { masks?: BlockMasks };

interface Randomness {
  masks?: Record<"recurrence" | "pooled", tf.Tensor> & { block: BlockMasks };
  corrupted?: Corrupted;
}

function drawCorrupted(draws: Draws, corruption: Corruption, { window, featureCount }: DataShape): Host<Corrupted> {
  const drawn: Drawn[] = [];
  const u = draws.each([BATCH, window, featureCount], (random, cells) =>
    drawn.push(drawNoise(corruption, random, cells)),
  );
  const column = (name: keyof Drawn): Values => filled([drawn.length, 1, 1], (sample) => drawn[sample]![name]);
  return {
    u,
    level: embed(drawn.map(({ level }) => level)),
    keep: column("keep"),
    scale: column("scale"),
    h: column("h"),
    weight: column("weight"),
    masks: drawBlockMasks(draws, window),
  };
}

/** Each window's weighted squared distance from the true score, −u·h. `rows` are the GRU's, of the noisy window. */
function scoreLoss(
  { block, head }: Weights["denoiser"] & {},
  noisy: tf.Tensor,
  rows: tf.Tensor,
  drawn: Corrupted,
): tf.Tensor {
  const c = condition(block, drawn.level);
  const guess = score(head, noisy, modulatedBlock(block, rows, c, drawn.masks), c);
  return tf.mean(tf.mul(drawn.weight, tf.square(tf.add(guess, tf.mul(drawn.u, drawn.h)))), [1, 2]);
}

/** Without noise it has no score head: that is the control, and also what every variant deploys. */
export function stochLobNetwork(
  shape: DataShape,
  { noise, scoreHead }: Omit<StochLobOptions, "recipe"> = {},
): Network<Params, Weights, undefined, Randomness> {
  const { window, featureCount } = shape;
  const corruption = noise && corruptionOf(noise, window * featureCount);
  const groupSize = Math.max(2, Math.min(8, Math.floor(GROUP_CELLS / (window * featureCount))));
  return {
    pieceSize: GROUPS * groupSize,
    scoringPieceSize: 32,
    init: (random) => ({
      gru: initRecurrence(random, featureCount),
      block: initBlock(random),
      pool: initPool(random),
      classifier: initDense(random, WIDTH, headWidth(shape)),
      ...(noise && { score: initScoreHead(random, featureCount, scoreHead) }),
    }),
    collapse({ gru, block, classifier, ...params }) {
      const clean = atLevelZero(block);
      const denoiser = params.score && { block, head: params.score };
      return { gru, clean, pool: collapsePool(params.pool, clean.output), classifier, denoiser };
    },
    draw: (draws) => ({
      masks: {
        recurrence: drawRecurrenceMask(draws, window, corruption ? 2 : 1),
        block: drawBlockMasks(draws, window),
        pooled: draws.dropout([BATCH, WIDTH], CLASSIFIER_DROPOUT),
      },
      corrupted: corruption && drawCorrupted(draws, corruption, shape),
    }),
    apply({ gru, clean, classifier, denoiser, ...weights }, _state, { x, noise: { masks, corrupted } = {} }) {
      const noisy = corrupted && tf.add(tf.mul(corrupted.keep, x), tf.mul(corrupted.scale, corrupted.u));
      const [rows, noisyRows] = recur(gru, noisy ? [x, noisy] : [x], masks?.recurrence);
      const pooled = inGroups({ rows: rows!, masks: masks?.block }, groupSize, (own) =>
        pool(weights.pool, clean.output, cleanBlock(clean, own.rows, own.masks)),
      );
      const logits = dense(classifier, dropout(pooled, masks?.pooled));
      return {
        ...asOutputs(shape, logits),
        penalty:
          noisy &&
          inGroups({ noisy, rows: noisyRows!, corrupted }, groupSize, (own) =>
            scoreLoss(denoiser!, own.noisy, own.rows, own.corrupted),
          ),
      };
    },
  };
}
