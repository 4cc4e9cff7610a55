import onnxProto from "onnx-proto";
import type { onnx } from "onnx-proto";
import { scheduled } from "./schedule.js";

const { AttributeProto, ModelProto, TensorProto } = onnxProto.onnx;
export const { FLOAT, INT64, BOOL } = TensorProto.DataType;

export type Shape = readonly number[];
export type Attributes = Record<string, number | string | readonly number[] | { float: number }>;

export interface Node {
  /** With its domain before it, unless that is the standard one: `com.microsoft.FusedMatMul`. */
  opType: string;
  input: string[];
  output: string[];
  attributes: Attributes;
}

function encodeAttribute([name, value]: [string, Attributes[string]]): onnx.IAttributeProto {
  const types = AttributeProto.AttributeType;
  if (typeof value === "number") return { name, type: types.INT, i: value };
  if (typeof value === "string") return { name, type: types.STRING, s: Buffer.from(value) };
  return "float" in value ? { name, type: types.FLOAT, f: value.float } : { name, type: types.INTS, ints: [...value] };
}

function encodeNode({ opType, input, output, attributes }: Node): onnx.INodeProto {
  const dot = opType.lastIndexOf(".");
  const attribute = Object.entries(attributes).map(encodeAttribute);
  return { opType: opType.slice(dot + 1), domain: opType.slice(0, Math.max(dot, 0)), input, output, attribute };
}

function describe(name: string, shape: Shape): onnx.IValueInfoProto {
  const dim = shape.map((dimValue) => ({ dimValue }));
  return { name, type: { tensorType: { elemType: FLOAT, shape: { dim } } } };
}

interface Encoding {
  /** Names for inputs and outputs, in place of their own. */
  names?: Map<string, string>;
  metadata?: Record<string, string>;
}

/** What will run a graph: ONNX Runtime on the CPU or on a GPU, or whatever opens an exported file. */
export type Target = "cpu" | "gpu" | "file";

/** An ONNX graph under construction. Asking for the same node twice gives the first one's name. */
export class Graph {
  readonly target: Target;
  /** Whether it must do without ONNX Runtime's own operators, most of which its WebGPU provider lacks. */
  readonly standard: boolean;
  readonly #nodes = new Map<string, Node>();
  readonly #makers = new Map<string, Node>();
  readonly #origins = new Map<string, { name: string; shape: Shape }>();
  readonly #constants = new Map<string, onnx.ITensorProto>();
  readonly #values = new Map<string, Float32Array>();
  readonly #inputs = new Map<string, Shape>();
  readonly #outputs = new Map<string, Shape>();
  readonly #multiplyAdds = new Map<string, number>();

  constructor(target: Target = "cpu") {
    this.target = target;
    this.standard = target !== "cpu";
  }

  input(name: string, shape: Shape): string {
    this.#inputs.set(name, shape);
    return name;
  }

  /** Gives the name by which `source` is fetched. Only a node's result can be; an input or constant is copied. */
  output(source: string, shape: Shape): string {
    const isFree = this.#makers.has(source) && !this.#outputs.has(source);
    const name = isFree ? source : `out${this.#outputs.size}`;
    if (!isFree) this.#nodes.set(name, { opType: "Identity", input: [source], output: [name], attributes: {} });
    this.#outputs.set(name, shape);
    return name;
  }

  floats(data: Float32Array, shape: Shape): string {
    const name = this.#constant(data, shape, FLOAT);
    this.#values.set(name, data);
    return name;
  }

  /** Absent unless `name` is a constant. */
  valuesOf(name: string): Float32Array | undefined {
    return this.#values.get(name);
  }

  scalar(value: number): string {
    return this.floats(Float32Array.of(value), []);
  }

  ints(values: readonly number[]): string {
    return this.#constant(BigInt64Array.from(values, BigInt), [values.length], INT64);
  }

  node(opType: string, input: string[], attributes: Attributes = {}): string {
    return this.nodeWithOutputs(opType, input, attributes, 1)[0]!;
  }

  nodeWithOutputs(opType: string, input: string[], attributes: Attributes, count: number): string[] {
    if (this.standard && opType.includes(".")) throw new Error(`${opType} is no standard ONNX operator.`);
    const key = JSON.stringify([opType, input, attributes]);
    if (!this.#nodes.has(key)) {
      const output = Array.from({ length: count }, (_, index) => `t${this.#nodes.size}_${index}`);
      const node = { opType, input, output, attributes };
      this.#nodes.set(key, node);
      this.#makers.set(output[0]!, node);
    }
    return this.#nodes.get(key)!.output;
  }

  /** The node of this type whose first output is `name`, if there is one. */
  maker(name: string, opType: string): Node | undefined {
    const node = this.#makers.get(name);
    return node?.opType === opType ? node : undefined;
  }

  /** Reshapes of reshapes become one, or none. */
  reshape(name: string, from: Shape, to: Shape): string {
    const origin = this.#origins.get(name) ?? { name, shape: from };
    if (origin.shape.join() === to.join()) return origin.name;
    const values = this.valuesOf(origin.name);
    if (values) return this.floats(values, to);
    const reshaped = this.node("Reshape", [origin.name, this.ints(to)], { allowzero: 1 });
    this.#origins.set(reshaped, origin);
    return reshaped;
  }

  /** Notes how many multiply-adds the product that makes `name` takes. */
  charge(name: string, multiplyAdds: number): void {
    this.#multiplyAdds.set(name, multiplyAdds);
  }

  multiplyAdds(): number {
    return this.#live().nodes.reduce((sum, { output }) => sum + (this.#multiplyAdds.get(output[0]!) ?? 0), 0);
  }

  operators(): string[] {
    return [...new Set(this.#live().nodes.map(({ opType }) => opType))].sort();
  }

  /** The nodes that an output depends on, in order, and every name that they read. */
  #live(): { nodes: Node[]; live: Set<string> } {
    const live = new Set(this.#outputs.keys());
    const nodes: Node[] = [];
    for (const node of [...this.#nodes.values()].reverse()) {
      if (!node.output.some((name) => live.has(name))) continue;
      for (const name of node.input) live.add(name);
      nodes.push(node);
    }
    return { nodes: nodes.reverse(), live };
  }

  /** The serialised model, without what no output depends on, and the inputs that it still reads. */
  encode({ names, metadata = {} }: Encoding = {}): { model: Uint8Array; inputs: string[] } {
    const { nodes, live } = this.#live();
    const inputs = [...this.#inputs].filter(([name]) => live.has(name));
    const renamed = (name: string): string => names?.get(name) ?? name;
    const port = ([name, shape]: [string, Shape]): onnx.IValueInfoProto => describe(renamed(name), shape);
    const graph = {
      name: "traced",
      node: (this.target === "cpu" ? scheduled(nodes) : nodes).map((node) =>
        encodeNode({ ...node, input: node.input.map(renamed), output: node.output.map(renamed) }),
      ),
      initializer: [...this.#constants.values()].filter(({ name }) => live.has(name!)),
      input: inputs.map(port),
      output: [...this.#outputs].map(port),
    };
    const opsetImport = [{ version: 20 }, ...(this.standard ? [] : [{ domain: "com.microsoft", version: 1 }])];
    const metadataProps = Object.entries(metadata).map(([key, value]) => ({ key, value }));
    const model = ModelProto.encode({ irVersion: 9, opsetImport, graph, metadataProps }).finish();
    return { model, inputs: inputs.map(([name]) => name) };
  }

  #constant(data: Float32Array | BigInt64Array, shape: Shape, dataType: number): string {
    const rawData = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
    const key = `${dataType} ${shape.join()} ${rawData.toString("latin1")}`;
    if (!this.#constants.has(key)) {
      this.#constants.set(key, { name: `c${this.#constants.size}`, dims: [...shape], dataType, rawData });
    }
    return this.#constants.get(key)!.name!;
  }
}
