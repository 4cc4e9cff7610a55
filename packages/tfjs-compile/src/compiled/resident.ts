import type { Tensor } from "onnxruntime-node";
import type { Values } from "../tree.js";

/** A result that stayed in a GPU's memory. */
export class Resident implements Values {
  readonly shape: readonly number[];
  /** Never call its `getData`: the Node binding has no download, and aborts the process. */
  readonly tensor: Tensor;

  constructor(shape: readonly number[], tensor: Tensor) {
    this.shape = shape;
    this.tensor = tensor;
  }

  get data(): never {
    throw new Error("These values are on the GPU. Fetch them through their engine first.");
  }
}

/** Whether a leaf's numbers are on the device. */
export function isHeld(leaf: unknown): leaf is Values {
  return leaf instanceof Resident;
}
