import { Random } from "@lob-papers/lob-core";
import { sizeOf, type Values } from "@lob-papers/tfjs-compile";
import type { Scratch } from "./scratch.js";

/** Marks the batch axis in the shape of a draw. */
export const BATCH = -1;

const GAP_BITS = 12;
const gapTables = new Map<number, Int32Array>();

/** Evenly spaced quantiles of the distance from one dropped unit to the next, which is geometric. */
function gapsAt(rate: number): Int32Array {
  const gap = (_: number, index: number): number =>
    Math.min(2 ** 30, Math.ceil(Math.log((index + 0.5) / 2 ** GAP_BITS) / Math.log1p(-rate)));
  if (!gapTables.has(rate)) gapTables.set(rate, new Int32Array(2 ** GAP_BITS).map(gap));
  return gapTables.get(rate)!;
}

/**
 * Masks and noise for one piece of a batch. A sample's draws depend on the seed, the step and its place in the
 * whole batch, so they are the same however the batch is cut.
 */
export class Draws {
  private readonly keys: [seed: number, step: number];
  private readonly first: number;
  private readonly size: number;
  private readonly scratch: Scratch;
  private calls = 0;

  constructor(seed: number, step: number, first: number, size: number, scratch: Scratch) {
    this.keys = [seed, step];
    this.first = first;
    this.size = size;
    this.scratch = scratch;
  }

  /** 0 with probability `rate`, else 1 / (1 − rate). Draws only where the zeros fall. */
  dropout(shape: readonly number[], rate: number): Values {
    const { values, units, inner, streamOf } = this.next(shape);
    const { data } = values;
    const stride = inner * this.size;
    // A sample that lies in one run is filled just before its zeros are written, while it is in the cache.
    const inOneRun = inner === units && rate > 0;
    if (!inOneRun) data.fill(1 / (1 - rate));
    if (rate === 0) return values;
    const gaps = gapsAt(rate);
    for (let sample = 0; sample < this.size; sample++) {
      const [random, start] = [streamOf(sample), sample * inner];
      if (inOneRun) data.fill(1 / (1 - rate), start, start + inner);
      for (let unit = -1; (unit += gaps[random.bits() >>> (32 - GAP_BITS)]!) < units;) {
        if (inner === 1) data[unit * stride + sample] = 0;
        else if (inOneRun) data[start + unit] = 0;
        else data[((unit / inner) | 0) * stride + start + (unit % inner)] = 0;
      }
    }
    return values;
  }

  /** `fill` writes one sample's numbers, in the order of the shape without its batch axis. */
  each(shape: readonly number[], fill: (random: Random, sample: Float32Array) => void): Values {
    const { values, units, inner, streamOf } = this.next(shape);
    const drawn = new Float32Array(units);
    for (let sample = 0; sample < this.size; sample++) {
      fill(streamOf(sample), drawn);
      for (let unit = 0; unit < units; unit += inner)
        values.data.set(drawn.subarray(unit, unit + inner), unit * this.size + sample * inner);
    }
    return values;
  }

  private next(shape: readonly number[]): {
    values: Values;
    units: number;
    inner: number;
    streamOf: (sample: number) => Random;
  } {
    const axis = shape.indexOf(BATCH);
    if (axis < 0) throw new Error(`The shape of a draw needs a BATCH axis, and [${shape.join()}] has none.`);
    const call = this.calls++;
    return {
      values: this.scratch.take(call, shape.with(axis, this.size)),
      units: sizeOf(shape.with(axis, 1)),
      inner: sizeOf(shape.slice(axis + 1)),
      streamOf: (sample) => new Random(...this.keys, call, this.first + sample),
    };
  }
}
