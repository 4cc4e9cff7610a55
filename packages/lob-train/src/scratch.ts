import { sizeOf, type Values } from "@lob-papers/tfjs-compile";

/** Arrays that each piece overwrites. Allocating them afresh would cost as much as filling them. */
export class Scratch {
  private readonly arrays = new Map<string | number, Float32Array>();

  take(slot: string | number, shape: readonly number[]): Values {
    const size = sizeOf(shape);
    if ((this.arrays.get(slot)?.length ?? -1) < size) this.arrays.set(slot, new Float32Array(size));
    return { shape, data: this.arrays.get(slot)!.subarray(0, size) };
  }
}
