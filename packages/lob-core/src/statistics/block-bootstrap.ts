// The circular block bootstrap (Politis and Romano, 1992), on sums. Samples are added up in bins, and a block is
// a few bins in a row, so a resample costs its number of blocks and not its number of samples.
import type { Tally } from "../learning/metrics.js";
import { Random } from "../random.js";
import { sum } from "./moments.js";

/** Blocks may start at this many places within one block's length. */
const BINS_IN_BLOCK = 4;

/** One set of draws at one block length. Every tally is resampled with the same draws, which pairs them. */
export class BlockBootstrap {
  readonly blockLength: number;
  /** Where only some samples count, blocks hold unequal numbers of them. This is Kish's effective number. */
  readonly blocks: number;
  readonly resamples: number;
  private readonly order: Int32Array;
  private readonly binLength: number;
  private readonly bins: number;
  private readonly binsInBlock: number;
  /** [resamples, blocks drawn] of first bins. */
  private readonly starts: Int32Array;
  private readonly resampled = new Map<Tally, Float64Array>();

  /** `order` is a `Timeline`'s. The block length is rounded up to whole bins. */
  constructor(order: Int32Array, blockLength: number, resamples: number) {
    this.order = order;
    this.resamples = resamples;
    this.binLength = Math.ceil(blockLength / BINS_IN_BLOCK);
    this.binsInBlock = Math.ceil(blockLength / this.binLength);
    this.blockLength = this.binLength * this.binsInBlock;
    this.bins = Math.ceil(order.length / this.binLength);

    const counts = new Float64Array(Math.ceil(order.length / this.blockLength));
    order.forEach((position, at) => (counts[Math.floor(at / this.blockLength)]! += Number(position >= 0)));
    this.blocks = sum(counts) ** 2 / sum(counts.map((count) => count ** 2)) || 0;

    const random = new Random("blocks", this.blockLength);
    this.starts = new Int32Array(resamples * Math.max(1, Math.round(this.bins / this.binsInBlock)));
    for (let index = 0; index < this.starts.length; index++) this.starts[index] = random.below(this.bins);
  }

  /** A metric's value in each resample. */
  replicates(tally: Tally, metric: string): Float64Array {
    const { width } = tally;
    if (!this.resampled.has(tally)) this.resampled.set(tally, this.resample(this.blockSums(tally), width));
    const [all, sums, score] = [this.resampled.get(tally)!, new Float64Array(width), tally.metrics[metric]!];
    return new Float64Array(this.resamples).map((_, resample) => {
      for (let index = 0; index < width; index++) sums[index] = all[resample * width + index]!;
      return score(sums);
    });
  }

  /** What multiplies the replicates' variance: it undoes the rounding of the blocks drawn, and the bias of few. */
  get varianceCorrection(): number {
    const drawn = (this.starts.length / this.resamples) * this.blockLength;
    return ((drawn / this.order.length) * this.blocks) / (this.blocks - 1);
  }

  /** [bins, width]: the sums of the block that starts at each bin. */
  private blockSums(tally: Tally): Float64Array {
    const { order, binLength, binsInBlock } = this;
    const { width } = tally;
    const binned = new Float64Array(this.bins * width);
    for (let at = 0; at < order.length; at++)
      if (order[at]! >= 0) tally.add(order[at]!, binned, Math.floor(at / binLength) * width);
    const sums = new Float64Array(binned.length);
    for (let later = 0; later < binsInBlock; later++)
      for (let at = 0; at < sums.length; at++) sums[at]! += binned[(at + later * width) % sums.length]!;
    return sums;
  }

  /** [resamples, width] */
  private resample(blockSums: Float64Array, width: number): Float64Array {
    const { starts, resamples } = this;
    const drawn = starts.length / resamples;
    const sums = new Float64Array(resamples * width);
    for (let resample = 0; resample < resamples; resample++) {
      const [into, end] = [resample * width, (resample + 1) * drawn];
      let draw = resample * drawn;
      // Four blocks at a time, because the loop over so few sums costs more than the additions.
      for (; draw + 4 <= end; draw += 4) {
        const a = starts[draw]! * width;
        const b = starts[draw + 1]! * width;
        const c = starts[draw + 2]! * width;
        const d = starts[draw + 3]! * width;
        for (let at = 0; at < width; at++)
          sums[into + at]! += blockSums[a + at]! + blockSums[b + at]! + blockSums[c + at]! + blockSums[d + at]!;
      }
      for (; draw < end; draw++)
        for (let at = 0; at < width; at++) sums[into + at]! += blockSums[starts[draw]! * width + at]!;
    }
    return sums;
  }
}
