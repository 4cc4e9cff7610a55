import * as tf from "@tensorflow/tfjs";
import { sizeOf } from "../../tree.js";
import type { Attributes, Graph, Shape } from "../graph.js";
import { computed, dense, expanded, sameShape, uniform, type Term } from "../term.js";
import type { Kernel, Kernels } from "./kernel.js";

/** A node that only moves numbers about, so the factor stays pending. */
function move(graph: Graph, op: string, x: Term, shape: Shape, operands: Shape[], attributes: Attributes = {}): Term {
  if (x.node === undefined) return { ...x, shape };
  const node = graph.node(op, [expanded(graph, x), ...operands.map((values) => graph.ints(values))], attributes);
  return computed(node, shape, x.factor);
}

function reshape(graph: Graph, x: Term, shape: Shape): Term {
  if (x.node === undefined || sameShape(x.shape, shape)) return { ...x, shape };
  return computed(graph.reshape(expanded(graph, x), x.shape, shape), shape, x.factor);
}

const fromStart = (axis: number, rank: number): number => (axis < 0 ? axis + rank : axis);

function expandDims(graph: Graph, x: Term, axis: number): Term {
  return reshape(graph, x, x.shape.toSpliced(fromStart(axis, x.shape.length + 1), 0, 1));
}

function concat(graph: Graph, given: Term[], axis: number): Term {
  const parts = given.filter((part) => part.shape.at(axis)! > 0);
  if (parts.length <= 1) return parts[0] ?? given[0]!;
  const length = parts.reduce((sum, part) => sum + part.shape.at(axis)!, 0);
  const node = graph.node(
    "Concat",
    parts.map((part) => dense(graph, part)),
    { axis },
  );
  return computed(node, parts[0]!.shape.with(axis, length));
}

/** A shader is sure of only eight buffers, and one is the input. */
const MOST_GPU_OUTPUTS = 7;

/** Into a few parts, and each of those again. */
function splitInStages(graph: Graph, x: Term, sizes: number[], axis: number): Term[] {
  const length = Math.ceil(sizes.length / MOST_GPU_OUTPUTS);
  const groups = Array.from({ length: Math.ceil(sizes.length / length) }, (_, at) =>
    sizes.slice(at * length, (at + 1) * length),
  );
  const totals = groups.map((group) => group.reduce((sum, size) => sum + size));
  return split(graph, x, totals, axis).flatMap((part, at) => split(graph, part, groups[at]!, axis));
}

function split(graph: Graph, x: Term, sizes: number[], axis: number): Term[] {
  if (sizes.includes(x.shape[axis]!))
    return sizes.map((size) => (size === x.shape[axis] ? x : uniform(0, x.shape.with(axis, size))));
  if (x.node === undefined) return sizes.map((size) => ({ ...x, shape: x.shape.with(axis, size) }));
  if (graph.target === "gpu" && sizes.length > MOST_GPU_OUTPUTS) return splitInStages(graph, x, sizes, axis);
  const nodes = graph.nodeWithOutputs("Split", [expanded(graph, x), graph.ints(sizes)], { axis }, sizes.length);
  return nodes.map((node, index) => computed(node, x.shape.with(axis, sizes[index]!), x.factor));
}

const info = (x: Term): tf.TensorInfo => ({ dataId: x, shape: [...x.shape], dtype: "float32" });

const splitV: Kernel<"x", { numOrSizeSplits: number | number[]; axis: number }> = (graph, { x }, attrs) => {
  const axis = fromStart(attrs.axis, x.shape.length);
  return split(graph, x, tf.backend_util.prepareSplitSize(info(x), attrs.numOrSizeSplits, axis), axis);
};

const unpack: Kernel<"value", { axis: number }> = (graph, { value }, attrs) => {
  const axis = fromStart(attrs.axis, value.shape.length);
  const parts = split(graph, value, Array<number>(value.shape[axis]!).fill(1), axis);
  return parts.map((part) => reshape(graph, part, value.shape.toSpliced(axis, 1)));
};

const pack: Kernel<string, { axis: number }> = (graph, parts, { axis }) =>
  concat(
    graph,
    Object.values(parts).map((part) => expandDims(graph, part, axis)),
    axis,
  );

const slice: Kernel<"x", { begin: number | number[]; size?: number | number[] }> = (graph, { x }, { begin, size }) => {
  const [starts, shape] = tf.slice_util.parseSliceParams(info(x), begin, size) as [number[], number[]];
  tf.slice_util.assertParamsValid(info(x), starts, shape);
  if (sameShape(x.shape, shape)) return x;
  return move(graph, "Slice", x, shape, [starts, starts.map((start, axis) => start + shape[axis]!)]);
};

const reverse: Kernel<"x", { dims: number | number[] }> = (graph, { x }, { dims }) => {
  const axes = tf.util.parseAxisParam(dims, [...x.shape]);
  const each = (value: number): number[] => axes.map(() => value);
  return move(graph, "Slice", x, x.shape, [each(-1), each(Number.MIN_SAFE_INTEGER), axes, each(-1)]);
};

const pad: Kernel<"x", { paddings: [number, number][]; constantValue: number }> = (
  graph,
  { x },
  { paddings, constantValue },
) => {
  const amounts = graph.ints([...paddings.map(([before]) => before), ...paddings.map(([, after]) => after)]);
  const node = graph.node("Pad", [dense(graph, x), amounts, graph.scalar(constantValue)]);
  return computed(
    node,
    paddings.map(([before, after], axis) => before + x.shape[axis]! + after),
  );
};

const tile: Kernel<"x", { reps: number[] }> = (graph, { x }, { reps }) => {
  const shape = x.shape.map((size, axis) => size * reps[axis]!);
  const isBroadcast = reps.every((count, axis) => count === 1 || x.shape[axis] === 1);
  return isBroadcast ? { ...x, shape } : move(graph, "Tile", x, shape, [reps]);
};

const transpose: Kernel<"x", { perm: number[] }> = (graph, { x }, { perm }) => {
  const shape = perm.map((axis) => x.shape[axis]!);
  const long = perm.filter((axis) => x.shape[axis] !== 1);
  if (long.every((axis, index) => index === 0 || axis > long[index - 1]!)) return reshape(graph, x, shape);
  const earlier = x.node && sameShape(x.stored, x.shape) && graph.maker(x.node, "Transpose");
  if (earlier && perm.every((axis, index) => (earlier.attributes.perm as number[])[axis] === index))
    return computed(earlier.input[0]!, shape, x.factor);
  return move(graph, "Transpose", x, shape, [], { perm });
};

export const shapes: Kernels = {
  Reshape: ((graph, { x }, { shape }) =>
    reshape(graph, x, tf.util.inferFromImplicitShape(shape, sizeOf(x.shape)))) satisfies Kernel<
    "x",
    { shape: number[] }
  >,
  ExpandDims: ((graph, { input }, { dim }) => expandDims(graph, input, dim)) satisfies Kernel<"input", { dim: number }>,
  Concat: ((graph, parts, { axis }) => concat(graph, Object.values(parts), axis)) satisfies Kernel<
    string,
    { axis: number }
  >,
  Fill: ((_graph, _inputs, { shape, value }) => uniform(value, shape)) satisfies Kernel<
    never,
    { shape: number[]; value: number }
  >,
  ZerosLike: ((_, { x }) => uniform(0, x.shape)) satisfies Kernel<"x">,
  OnesLike: ((_, { x }) => uniform(1, x.shape)) satisfies Kernel<"x">,
  SplitV: splitV,
  Unpack: unpack,
  Pack: pack,
  Slice: slice,
  Reverse: reverse,
  PadV2: pad,
  Tile: tile,
  Transpose: transpose,
};
