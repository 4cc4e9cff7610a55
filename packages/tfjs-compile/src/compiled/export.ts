import type { Tensor } from "@tensorflow/tfjs";
import { trace, type Port } from "./trace.js";

export interface OnnxFile {
  input: Port;
  /** The output's name. */
  output: string;
  metadata?: Record<string, string>;
}

/** A function of one tensor as an ONNX model of standard operators, which any runtime of opset 20 can run. */
export function exportOnnx(fn: (input: Tensor) => Tensor, { input, output, metadata }: OnnxFile): Uint8Array {
  const { graph, ports } = trace(fn, { shape: input.shape, data: new Float32Array() }, "file");
  const names = new Map([
    ["in.", input.name],
    [(ports as Port).name, output],
  ]);
  return graph.encode({ names, metadata }).model;
}
