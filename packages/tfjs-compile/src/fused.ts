import * as tf from "@tensorflow/tfjs";
import type { Attributes, Shape } from "./compiled/graph.js";

/** How the name of a tracing backend begins. */
export const RECORDER = "tfjs-compile";

/** The scope of a trace that only counts multiply-adds. */
export const COUNTING = "count multiply-adds";

/** The scope of a trace that a GPU will run. */
export const FOR_GPU = "compile for a GPU";

const isInScope = (scope: string): boolean => tf.engine().state.scopeStack.some(({ name }) => name === scope);

/** Whether a graph is being recorded for a GPU, where few large nodes beat many that each fit a processor's cache. */
export function isForGpu(): boolean {
  return isInScope(FOR_GPU);
}

/**
 * Whether a graph is being recorded in order to be run. A layer may then take a roundabout, faster way to its result;
 * other engines, and the count of multiply-adds, get the plain one.
 */
export function isCompiling(): boolean {
  return tf.getBackend().startsWith(RECORDER) && !isInScope(COUNTING);
}

export interface OnnxNode {
  /** An operator of opset 20, or one of ONNX Runtime's own, such as `com.microsoft.QuickGelu`. */
  op: string;
  /** A list of numbers becomes an int64 constant. */
  inputs: (tf.Tensor | readonly number[])[];
  attributes?: Attributes;
  /** One for each output. */
  shapes: Shape[];
  /** Of the matrix products inside it. */
  multiplyAdds?: number;
}

function onnx({ inputs, ...node }: OnnxNode): tf.Tensor[] {
  const tensors = inputs.flatMap((input, index) => (Array.isArray(input) ? [] : [[index, input]]));
  const integers = inputs.map((input) => (Array.isArray(input) ? input : undefined));
  return tf.engine().runKernel("OnnxNode", Object.fromEntries(tensors), { ...node, integers } as never);
}

/**
 * One result in two forms. `native` may use ONNX operators that TensorFlow.js lacks, and is what gets compiled.
 * `portable` runs on other engines, and wherever an automatic gradient is being taken: an ONNX operator has none.
 */
export function fused<T>(native: (onnx: (node: OnnxNode) => tf.Tensor[]) => T, portable: () => T): T {
  return tf.getBackend().startsWith(RECORDER) && !tf.engine().isTapeOn() ? native(onnx) : portable();
}
