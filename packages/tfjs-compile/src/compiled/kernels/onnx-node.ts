import type { OnnxNode } from "../../fused.js";
import { computed, dense } from "../term.js";
import type { Kernel } from "./kernel.js";

type Attrs = Omit<OnnxNode, "inputs"> & { integers: (number[] | undefined)[] };

/** Records the node that `fused` was given. Each input is either a tensor or a list of integers. */
export const onnxNode: Kernel<string, Attrs> = (graph, tensors, { op, attributes = {}, shapes, ...node }) => {
  // A Gemm applies its first operand's factor for nothing.
  const { node: first, factor } = tensors[0] ?? {};
  if (op === "Gemm" && first && factor !== 1 && !attributes.alpha) {
    tensors = { ...tensors, 0: { ...tensors[0]!, factor: 1 } };
    attributes = { ...attributes, alpha: { float: factor! } };
  }
  const inputs = node.integers.map((list, index) => (list ? graph.ints(list) : dense(graph, tensors[index]!)));
  const outputs = graph.nodeWithOutputs(op, inputs, attributes, shapes.length);
  graph.charge(outputs[0]!, node.multiplyAdds ?? 0);
  return outputs.map((name, index) => computed(name, shapes[index]!));
};
