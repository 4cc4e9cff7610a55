import * as tf from "@tensorflow/tfjs";
import { onBackend } from "../backend.js";
import { COUNTING, FOR_GPU, RECORDER } from "../fused.js";
import { mapLeaves, sizeOf, type Values } from "../tree.js";
import { Graph, type Shape, type Target } from "./graph.js";
import { kernels } from "./kernels/index.js";
import { onnxNode } from "./kernels/onnx-node.js";
import { computed, dense, uniform, type Term } from "./term.js";

const RANDOM_OP = /^(rand|truncatedNormal|multinomial|dropout)/;
const BOOLEAN_KERNEL = /Equal|Greater|Less|Logical/;

/** A TensorFlow.js backend whose tensors are terms of a graph, and hold no numbers. */
class Recorder extends tf.KernelBackend {
  /** A process may hold several bundled copies of this module, and each needs a backend of its own. */
  readonly name = `${RECORDER}-${tf.engine().backendNames().length}`;
  graph = new Graph();
  /** Of the nodes that tensors have stood for. */
  readonly shapes = new Map<string | undefined, Shape>();
  #terms = new WeakMap<object, Term>();

  restart(target: Target): Graph {
    this.#terms = new WeakMap();
    this.shapes.clear();
    return (this.graph = new Graph(target));
  }

  hold(term: Term, dtype: tf.DataType = "float32"): tf.TensorInfo {
    const dataId = {};
    this.#terms.set(dataId, term);
    this.shapes.set(term.node, term.stored);
    return { dataId, shape: [...term.shape], dtype };
  }

  termOf({ dataId }: tf.TensorInfo): Term {
    const term = this.#terms.get(dataId);
    if (!term) throw new Error("A compiled function used a tensor that was made outside it. Pass it as an input.");
    return term;
  }

  override write(values: tf.backend_util.BackendValues, shape: number[]): object {
    // Random ops draw in JavaScript and arrive here as plain numbers; only the op's scope gives them away.
    const random = tf.engine().state.scopeStack.find(({ name }) => RANDOM_OP.test(name));
    if (random) {
      const op = random.name.replace(/_+op$/, "");
      throw new Error(`tf.${op} cannot be compiled: every call would repeat one draw. Pass the noise as an input.`);
    }
    const data = Float32Array.from(values as Float32Array);
    const term = data.length === 1 ? uniform(data[0]!, shape) : computed(this.graph.floats(data, shape), shape);
    return this.hold(term).dataId;
  }

  override readSync(): never {
    throw new Error("A compiled function cannot read a tensor's values: they do not exist while it is traced.");
  }

  override disposeData(): boolean {
    return true;
  }
  override incRef(): void {}
  override numDataIds(): number {
    return 0;
  }
  override refCount(): number {
    return 1;
  }
  override floatPrecision(): 32 {
    return 32;
  }
}

function registerRecorder(): Recorder {
  const recorder = new Recorder();
  tf.registerBackend(recorder.name, () => recorder, -1);
  for (const [kernelName, kernel] of Object.entries({ ...kernels, OnnxNode: onnxNode })) {
    const kernelFunc: tf.KernelFunc = ({ inputs, attrs }) => {
      const tensors = Object.entries(inputs) as [string, tf.TensorInfo][];
      const terms = Object.fromEntries(tensors.map(([name, tensor]) => [name, recorder.termOf(tensor)]));
      const result = kernel(recorder.graph, terms as never, attrs as never);
      const inherited = (attrs?.dtype as tf.DataType | undefined) ?? tensors.at(-1)?.[1].dtype;
      const dtype = BOOLEAN_KERNEL.test(kernelName) ? "bool" : inherited;
      return Array.isArray(result) ? result.map((term) => recorder.hold(term, dtype)) : recorder.hold(result, dtype);
    };
    tf.registerKernel({ kernelName, backendName: recorder.name, kernelFunc });
  }
  return recorder;
}

let shared: Recorder | undefined;

/** Where a leaf of the input or output tree is found in the graph. */
export interface Port {
  name: string;
  shape: readonly number[];
}

/** Runs `fn` once on inputs of the example's shapes. Graph inputs are named `in.<path>`. */
export function trace<In>(
  fn: (inputs: In) => unknown,
  example: unknown,
  target: Target = "cpu",
): { graph: Graph; ports: unknown } {
  const recorder = (shared ??= registerRecorder());
  const graph = recorder.restart(target);
  const input = ({ shape }: Values, path: string): tf.Tensor =>
    tf.engine().makeTensorFromTensorInfo(recorder.hold(computed(graph.input(`in.${path}`, shape), shape)));
  const output = (tensor: tf.Tensor): Port => ({
    name: graph.output(dense(graph, recorder.termOf(tensor)), tensor.shape),
    shape: tensor.shape,
  });
  const run = (): unknown => mapLeaves(fn(mapLeaves(example, input) as In), output);
  try {
    return { graph, ports: onBackend(recorder.name, run, target === "gpu" ? FOR_GPU : undefined) };
  } catch (error) {
    const missing = /Kernel '(\w+)' not registered/.exec(String(error))?.[1];
    throw missing ? new Error(`The compiled engine has no kernel for the op ${missing}.`, { cause: error }) : error;
  }
}

/** The multiply-adds of the matrix products that `fn` needs for inputs of the example's shapes. Nothing is run. */
export function countMultiplyAdds<In>(fn: (inputs: In) => unknown, example: unknown): number {
  const counted = (inputs: In): unknown => tf.tidy(COUNTING, () => fn(inputs) as tf.TensorContainer);
  return trace(counted, example).graph.multiplyAdds();
}

/** The bytes of all the tensors that a GPU would make for `fn` on inputs of the example's shapes. Nothing is run. */
export function countGpuBytes<In>(fn: (inputs: In) => unknown, example: unknown): number {
  const { graph } = trace(fn, example, "gpu");
  const copies = [...shared!.shapes].filter(([node]) => node && !graph.maker(node, "Reshape"));
  return copies.reduce((bytes, [, shape]) => bytes + Float32Array.BYTES_PER_ELEMENT * sizeOf(shape), 0);
}
