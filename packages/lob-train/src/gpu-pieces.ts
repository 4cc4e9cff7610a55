import { countGpuBytes } from "@lob-papers/tfjs-compile";

/**
 * What the results of all the nodes of one call may add up to. Only some are alive at once. Neither WebGPU nor ONNX
 * Runtime tells how much memory is free, and a fixed figure gives the same pieces, and so the same sums, on every card.
 */
const GPU_BYTES = 4e9;

/** Into how many pieces a GPU needs a batch cut: one, wherever that fits. `example` holds the whole batch. */
export function piecesOnGpu<In>(fn: (inputs: In) => unknown, example: unknown): number {
  return Math.max(1, Math.ceil(countGpuBytes(fn, example) / GPU_BYTES));
}
