import type { Graph } from "../graph.js";
import type { Term } from "../term.js";

/**
 * Records one TensorFlow.js kernel. Inputs and attributes have TensorFlow.js's names; a kernel over a list of
 * tensors gets them under the keys 0, 1, …
 */
export type Kernel<Input extends string = never, Attrs = never> = (
  graph: Graph,
  inputs: Record<Input, Term>,
  attrs: Attrs,
) => Term | Term[];

export type Kernels = Record<string, (graph: Graph, inputs: never, attrs: never) => Term | Term[]>;
