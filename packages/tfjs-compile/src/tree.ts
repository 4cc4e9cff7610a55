import type { Tensor } from "@tensorflow/tfjs";

/** A tensor's numbers in ordinary memory, row-major. */
export interface Values {
  readonly shape: readonly number[];
  readonly data: Float32Array;
}

/** The same plain objects and arrays, with `Values` in place of each tensor. */
export type Host<T> = T extends Tensor ? Values : { [K in keyof T]: Host<T[K]> };

// Every leaf that we handle, a tensor or its values, has a numeric shape; no branch does.
function isLeaf(node: object): boolean {
  const { shape } = node as Partial<Values>;
  return Array.isArray(shape) && shape.every((size) => typeof size === "number");
}

/** Rebuilds a tree with each leaf replaced. Paths look like `layers.0.gain`. */
export function mapLeaves<From, To>(tree: unknown, replace: (leaf: From, path: string) => To, path = ""): unknown {
  if (tree === undefined) return undefined;
  if (typeof tree !== "object" || tree === null) {
    throw new TypeError(
      `"${path}" is of type ${typeof tree}, but only tensors, objects and arrays may stand in a tree.`,
    );
  }
  if (isLeaf(tree)) return replace(tree as From, path);
  const child = (node: unknown, key: string | number): unknown =>
    mapLeaves(node, replace, path ? `${path}.${key}` : `${key}`);
  if (Array.isArray(tree)) return tree.map(child);
  const branches: Record<string, unknown> = { ...tree };
  for (const key of Object.keys(branches)) branches[key] = child(branches[key], key);
  return branches;
}

/** A tree's leaves by path, in order. */
export function leaves<Leaf = Values>(tree: unknown): Map<string, Leaf> {
  const found = new Map<string, Leaf>();
  mapLeaves(tree, (leaf: Leaf, path) => found.set(path, leaf));
  return found;
}

export function sizeOf(shape: readonly number[]): number {
  return shape.reduce((size, length) => size * length, 1);
}

/** Values of the given shape, from one number or from a function of the flat index. */
export function filled(shape: readonly number[], value: number | ((index: number) => number)): Values {
  const data = new Float32Array(sizeOf(shape));
  return { shape, data: typeof value === "number" ? data.fill(value) : data.map((_, index) => value(index)) };
}
