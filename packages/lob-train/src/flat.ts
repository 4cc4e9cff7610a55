import { leaves, mapLeaves, sizeOf, type Values } from "@lob-papers/tfjs-compile";
import * as tf from "@tensorflow/tfjs";

/**
 * Lays a tree's leaves end to end in one vector. The optimiser then costs a dozen nodes however many parameters
 * there are, and a step hands the engine a few arrays in place of hundreds.
 */
export class Flattener {
  readonly size: number;
  private readonly example: unknown;
  private readonly places = new Map<string, { start: number; size: number; index: number }>();

  constructor(example: unknown) {
    this.example = example;
    let start = 0;
    for (const [path, { shape }] of leaves(example)) {
      this.places.set(path, { start, size: sizeOf(shape), index: this.places.size });
      start += sizeOf(shape);
    }
    this.size = start;
  }

  pack(tree: unknown, into: Values): Values {
    for (const [path, { data }] of leaves(tree)) into.data.set(data, this.places.get(path)!.start);
    return into;
  }

  /** The leaves are views of the vector. */
  unpack({ data }: Values): unknown {
    return mapLeaves(this.example, ({ shape }: Values, path) => {
      const { start, size } = this.places.get(path)!;
      return { shape, data: data.subarray(start, start + size) };
    });
  }

  join(tree: unknown): tf.Tensor {
    const tensors = leaves<tf.Tensor>(tree);
    return tf.concat(Array.from(this.places.keys(), (path) => tf.reshape(tensors.get(path)!, [-1])));
  }

  split(vector: tf.Tensor): unknown {
    const parts = tf.split(
      vector,
      Array.from(this.places.values(), ({ size }) => size),
    );
    return mapLeaves(this.example, ({ shape }: Values, path) =>
      tf.reshape(parts[this.places.get(path)!.index]!, [...shape]),
    );
  }
}
