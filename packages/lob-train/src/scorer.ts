import { forecastWidth, gatherWindows, type Dataset, type DataShape } from "@lob-papers/lob-core";
import { mapLeaves, type Engine, type Host, type Program, type Values } from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";
import { piecesOnGpu } from "./gpu-pieces.js";
import type { AnyNetwork, TrainedNetwork } from "./network.js";
import { Scratch } from "./scratch.js";

/** Windows of this many bytes keep a pass's tensors near the processor: 64 windows of 100 × 40. */
const PIECE_BYTES = 2 ** 20;

/** Beyond this, hidden layers outgrow the cache however small the input is. */
const LARGEST_PIECE = 1024;

/** The windows in about so many bytes: a multiple of 16, the floats in the widest vector register. */
export function pieceSizeFor({ window, featureCount }: DataShape, bytes = PIECE_BYTES): number {
  return Math.min(LARGEST_PIECE, 16 * Math.max(1, Math.floor(bytes / (16 * 4 * window * featureCount))));
}

/** `size` samples from `first` on. A short piece is filled up with its last sample, so that it needs no new graph. */
export function pieceOf(samples: Int32Array, first: number, size: number): Int32Array {
  if (first + size <= samples.length) return samples.subarray(first, first + size);
  const piece = new Int32Array(size).fill(samples.at(-1)!);
  piece.set(samples.subarray(first));
  return piece;
}

type Windows = Pick<Dataset, "shape" | "features">;
type Fixed = Record<"weights" | "state", unknown>;

/** A network's forward pass over a dataset, in pieces. */
export class Scorer {
  /** For a network that asks for none. */
  readonly usualPieceSize: number;
  /** On a GPU it waits for the first call, unless it was given. */
  private pieceSize?: number;
  readonly weightsOf: (params: Host<unknown>) => Promise<Host<unknown>>;
  private readonly network: AnyNetwork;
  private readonly engine: Engine;
  private readonly dataset: Windows;
  private readonly scratch = new Scratch();
  private readonly forward: Program<Fixed & { x: tf.Tensor }, tf.Tensor>;
  private readonly upload: Program<Fixed, Fixed>;

  constructor(network: AnyNetwork, dataset: Windows, engine: Engine, pieceSize?: number) {
    this.network = network;
    this.engine = engine;
    this.dataset = { ...dataset, shape: { ...dataset.shape, window: network.window ?? dataset.shape.window } };
    this.usualPieceSize = pieceSizeFor(this.dataset.shape);
    const onCpu = network.scoringPieceSize ?? network.pieceSize ?? this.usualPieceSize;
    this.pieceSize = pieceSize ?? (engine.device === "cpu" ? onCpu : undefined);
    this.weightsOf = network.collapse
      ? engine.compile((params) => network.collapse!(params))
      : (params) => Promise.resolve(params);
    this.forward = engine.compile((inputs) => this.forecast(inputs));
    this.upload = engine.compile(
      (fixed) => fixed,
      () => true,
    );
  }

  forecastShape(samples: number): number[] {
    const { shape } = this.dataset;
    return [samples, shape.outputNames.length, forecastWidth(shape)];
  }

  /** Valid until the next call. */
  windows(samples: Int32Array): Values {
    const { window, featureCount } = this.dataset.shape;
    const x = this.scratch.take("x", [samples.length, window, featureCount]);
    gatherWindows(this.dataset, samples, x.data);
    return x;
  }

  /**
   * Scoring with the model built into the graph, which is the quickest way for a few windows at a time: [batch, time,
   * features] to [batch, outputs, `forecastWidth`].
   */
  async frozen(model: TrainedNetwork): Promise<Program<tf.Tensor, tf.Tensor>> {
    return this.engine.compile(await this.withConstants(model));
  }

  /** What `frozen` compiles. */
  async withConstants({ params, state }: TrainedNetwork): Promise<(x: tf.Tensor) => tf.Tensor> {
    const fixed = { weights: await this.weightsOf(params), state };
    const constant = ({ data, shape }: Values): tf.Tensor => tf.tensor(data, [...shape]);
    return (x) => this.forecast({ ...(mapLeaves(fixed, constant) as Fixed), x });
  }

  private forecast({ weights, state, x }: Fixed & { x: tf.Tensor }): tf.Tensor {
    const { outputs } = this.network.apply(weights, state, { x }, false);
    tf.util.assertShapesMatch(
      outputs.shape,
      this.forecastShape(x.shape[0]!),
      "The network's outputs do not fit the dataset:",
    );
    return this.dataset.shape.classes ? tf.softmax(outputs) : outputs;
  }

  private pieceSizeOnGpu(fixed: Host<Fixed>): number {
    const { window, featureCount } = this.dataset.shape;
    const x = { shape: [LARGEST_PIECE, window, featureCount] };
    return Math.ceil(LARGEST_PIECE / piecesOnGpu(this.forecast.bind(this), { ...fixed, x }));
  }

  async predict({ params, state }: TrainedNetwork, samples: Int32Array): Promise<Float32Array> {
    const onHost = { weights: await this.weightsOf(params), state };
    const fixed = this.engine.holdsResults ? await this.upload(onHost) : onHost;
    this.pieceSize ??= this.pieceSizeOnGpu(fixed);
    const [, outputs, width] = this.forecastShape(1) as [number, number, number];
    const forecasts = new Float32Array(samples.length * outputs * width);
    const size = Math.min(this.pieceSize, samples.length);
    for (let first = 0; first < samples.length; first += size) {
      const { data } = await this.forward({ ...fixed, x: this.windows(pieceOf(samples, first, size)) });
      forecasts.set(data.subarray(0, (samples.length - first) * outputs * width), first * outputs * width);
    }
    this.engine.release(fixed);
    const broken = forecasts.findIndex((value) => !Number.isFinite(value));
    if (broken >= 0)
      throw new Error(
        `The forecast for sample ${samples[Math.floor(broken / (outputs * width))]} is ${forecasts[broken]}.`,
      );
    return forecasts;
  }
}
